//! How the desktop's pixels lie on the host's.

use crate::wimp::{Point, Rect, Size};

const SMALLEST: Size = Size::SMALLEST_SCREEN;
const COMFORTABLE: Size = Size::new(800, 600);
const ROOMY: Size = Size::new(1024, 768);
/// Left for the host's panels and the window's frame.
const MARGIN: Size = Size::new(32, 96);
const LARGEST_SCALE: i32 = 16;

/// How many times `part` fits in `whole`, and at least once.
fn times(part: Size, whole: Size) -> i32 {
    (whole.width / part.width).min(whole.height / part.height).clamp(1, LARGEST_SCALE)
}

fn magnified(size: Size, scale: i32) -> Size {
    Size::new(size.width * scale, size.height * scale)
}

/// The monitor that the window opens on.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    size: Size,
    /// What we count on when choosing for the player.
    usable: Size,
}

impl Screen {
    /// For a host that does not tell: we choose modestly, and allow what a large monitor would.
    pub const UNKNOWN: Screen = Screen { size: Size::new(3840, 2160), usable: COMFORTABLE };

    pub fn new(size: Size) -> Screen {
        Screen { size, usable: Size::new(size.width - MARGIN.width, size.height - MARGIN.height) }
    }

    pub fn largest_scale(self) -> i32 {
        times(SMALLEST, self.size)
    }

    /// A window that fits the screen, as near as can be to this scale and size of desktop.
    pub fn view(self, scale: Option<u8>, desktop: Option<Size>) -> Viewport {
        let scale = match scale {
            Some(scale) => i32::from(scale).clamp(1, self.largest_scale()),
            None => times(COMFORTABLE, self.usable),
        };
        let room = Size::new(self.usable.width / scale, self.usable.height / scale);
        let first = if room.min(ROOMY) == ROOMY { ROOMY } else { COMFORTABLE };
        let desktop = desktop.unwrap_or(first).max(COMFORTABLE).min(room).max(SMALLEST);
        Viewport { host: magnified(desktop, scale), wanted_scale: scale }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The inside of the host's window.
    pub host: Size,
    pub wanted_scale: i32,
}

impl Viewport {
    /// A tiling window manager may give us less than the smallest size that we asked for.
    pub fn scale(self) -> i32 {
        self.wanted_scale.min(times(SMALLEST, self.host))
    }

    pub fn smallest_host(self) -> Size {
        magnified(SMALLEST, self.wanted_scale)
    }

    /// Rounded up, so that the window's edge cuts the last pixels and leaves no bare strip.
    pub fn desktop(self) -> Size {
        let corner = self.to_desktop(Point::new(self.host.width - 1, self.host.height - 1));
        Size::new(corner.x + 1, corner.y + 1).max(SMALLEST)
    }

    pub fn to_desktop(self, point: Point) -> Point {
        Point::new(point.x.div_euclid(self.scale()), point.y.div_euclid(self.scale()))
    }

    /// The part of the window that shows this area of the desktop.
    #[cfg(target_os = "linux")]
    pub fn to_host(self, area: Rect) -> Rect {
        let scale = self.scale();
        let origin = Point::new(area.x * scale, area.y * scale);
        Rect::at(origin, magnified(area.size(), scale)).intersection(Rect::at(Point::ORIGIN, self.host))
    }
}

#[cfg(test)]
mod tests {
    use super::{Point, Screen, Size, Viewport};

    fn opened(width: i32, height: i32, scale: Option<u8>) -> (i32, i32, i32) {
        let view = Screen::new(Size::new(width, height)).view(scale, None);
        assert!(view.host.width <= width && view.host.height <= height, "{view:?} is beyond the screen");
        (view.scale(), view.desktop().width, view.desktop().height)
    }

    #[test]
    fn the_first_window_suits_the_screen() {
        assert_eq!(opened(640, 480, None), (1, 640, 480));
        assert_eq!(opened(1366, 768, None), (1, 800, 600));
        assert_eq!(opened(1920, 1080, None), (1, 1024, 768));
        assert_eq!(opened(2560, 1440, None), (2, 800, 600));
        assert_eq!(opened(3840, 2160, None), (3, 800, 600));
    }

    #[test]
    fn a_scale_is_cut_to_what_the_screen_holds() {
        assert_eq!(opened(1920, 1080, Some(9)), (2, 800, 492));
        assert_eq!(opened(1280, 960, Some(2)), (2, 640, 480));
        assert_eq!(opened(1280, 959, Some(2)).0, 1);
        assert_eq!(opened(1280, 960, Some(0)).0, 1);
    }

    #[test]
    fn the_desktop_covers_a_window_of_any_size() {
        let view = |width, height| Viewport { host: Size::new(width, height), wanted_scale: 3 };
        assert_eq!(view(1921, 1442).desktop(), Size::new(641, 481));
        assert_eq!((view(1400, 1000).scale(), view(1400, 1000).desktop()), (2, Size::new(700, 500)));
        assert_eq!(view(300, 200).desktop(), Size::SMALLEST_SCREEN);
        assert_eq!(view(1920, 1440).to_desktop(Point::new(-1, 5)), Point::new(-1, 1));
    }
}
