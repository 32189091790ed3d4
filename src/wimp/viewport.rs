//! How the desktop lies in a host's window, and how large a window suits a monitor.

use serde::{Deserialize, Serialize};

use super::{Scale, Size};

const SMALLEST: Size = Size::SMALLEST_SCREEN;
const COMFORTABLE: Size = Size::new(800, 600);
const ROOMY: Size = Size::new(1024, 768);
/// The automatic scale is the largest that leaves the desktop this much room.
const AMPLE: Size = Size::new(960, 540);
/// Left for the host's panels and the window's frame.
const MARGIN: Size = Size::new(32, 96);

/// A host's window, or a page's canvas, with the scale that the desktop has in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// In the device's pixels.
    pub window: Size,
    pub scale: Scale,
}

impl Viewport {
    /// `density` is how much the host enlarges every program, and a `chosen` scale comes on top of that.
    /// Without one the scale follows the window. It is never more than the window can hold.
    pub fn new(window: Size, density: Scale, chosen: Option<Scale>) -> Viewport {
        let automatic = || AMPLE.scale_to_fit(window).max(density);
        let wanted = chosen.map_or_else(automatic, |chosen| chosen.times(density));
        let fits = SMALLEST.scaled(wanted).min(window) == SMALLEST.scaled(wanted);
        Viewport { window, scale: if fits { wanted } else { SMALLEST.scale_to_fit(window) } }
    }

    /// Rounded up, so that the window's edge cuts the last pixels and leaves no bare strip.
    pub fn desktop(self) -> Size {
        self.window.unscaled(self.scale).max(SMALLEST)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monitor {
    /// In the device's pixels.
    pub size: Size,
    /// How much the host enlarges every program on it.
    pub density: Scale,
}

impl Monitor {
    /// For a host that does not tell.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Wayland may not tell"))]
    pub const UNKNOWN: Monitor = Monitor::new(Size::new(1920, 1080), Scale::ONE);

    pub const fn new(size: Size, density: Scale) -> Monitor {
        Monitor { size, density }
    }

    pub fn smallest_window(self) -> Size {
        SMALLEST.scaled(self.density).min(self.size)
    }

    /// The largest scale that a player can choose here.
    pub fn largest_scale(self) -> Scale {
        SMALLEST.scale_to_fit(self.size.unscaled(self.density))
    }

    /// A window that fits, as near as can be to this size of desktop at the `chosen` scale.
    pub fn window_for(self, chosen: Option<Scale>, desktop: Option<Size>) -> Size {
        let margin = MARGIN.scaled(self.density);
        let usable = Size::new(self.size.width - margin.width, self.size.height - margin.height);
        let scale = match chosen {
            Some(chosen) => chosen.min(self.largest_scale()).times(self.density),
            None => Scale::nearest(COMFORTABLE.scale_to_fit(usable).factor().floor()).max(self.density),
        };
        let first = if ROOMY.scaled(scale).min(usable) == ROOMY.scaled(scale) { ROOMY } else { COMFORTABLE };
        let desktop = desktop.unwrap_or(first).min(self.size).max(COMFORTABLE);
        desktop.scaled(scale).min(usable).max(SMALLEST.scaled(scale).min(self.size)).max(SMALLEST)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct WindowState {
    pub maximised: bool,
    pub full_screen: bool,
}

impl WindowState {
    pub fn is_normal(self) -> bool {
        !self.maximised && !self.full_screen
    }
}

/// What is kept of the host's window from one run to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedGeometry {
    /// The width and height of the normal window, before the host enlarges it.
    size: Option<[u16; 2]>,
    /// The scale that was chosen for that size.
    scale: Option<Scale>,
    #[serde(flatten)]
    pub state: WindowState,
}

impl SavedGeometry {
    pub fn new(monitor: Monitor, window: Size, scale: Option<Scale>, state: WindowState) -> SavedGeometry {
        let Size { width, height } = window.unscaled(monitor.density);
        SavedGeometry { size: Some([width as u16, height as u16]), scale, state }
    }

    /// The size to open at, unless it was for another scale or a larger monitor.
    pub fn size_on(self, monitor: Monitor, scale: Option<Scale>) -> Option<Size> {
        let [width, height] = self.size.filter(|_| self.scale == scale)?;
        let size =
            Size::new(width.into(), height.into()).scaled(monitor.density).max(monitor.smallest_window());
        (size.min(monitor.size) == size).then_some(size)
    }
}

/// What a host tells the desktop about its window, besides the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowStatus {
    /// The one that the canvas is to draw at.
    pub scale: Scale,
    /// The largest that the player can choose.
    pub largest_scale: Scale,
    pub geometry: SavedGeometry,
}

impl WindowStatus {
    pub fn is_full_screen(self) -> bool {
        self.geometry.state.full_screen
    }
}

impl Default for WindowStatus {
    fn default() -> WindowStatus {
        WindowStatus {
            scale: Scale::ONE,
            largest_scale: Scale::LARGEST_CHOICE,
            geometry: SavedGeometry::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Monitor, Scale, Size, Viewport};

    fn seen(window: Size, density: f64, chosen: Option<f64>) -> (f64, i32, i32) {
        let viewport = Viewport::new(window, Scale::nearest(density), chosen.map(Scale::nearest));
        (viewport.scale.factor(), viewport.desktop().width, viewport.desktop().height)
    }

    fn opened(width: i32, height: i32, density: f64, chosen: Option<f64>) -> (f64, i32, i32) {
        let monitor = Monitor::new(Size::new(width, height), Scale::nearest(density));
        let window = monitor.window_for(chosen.map(Scale::nearest), None);
        assert_eq!(window.min(monitor.size), window, "it is beyond the screen");
        seen(window, density, chosen)
    }

    #[test]
    fn the_first_window_suits_the_monitor() {
        assert_eq!(opened(640, 480, 1.0, None), (1.0, 640, 480));
        assert_eq!(opened(1366, 768, 1.0, None), (1.0, 800, 600));
        assert_eq!(opened(1920, 1080, 1.0, None), (1.0, 1024, 768));
        assert_eq!(opened(1920, 1080, 1.5, None), (1.5, 800, 600));
        assert_eq!(opened(3840, 2160, 1.0, None), (2.5, 960, 720));
    }

    #[test]
    fn the_automatic_scale_follows_the_window() {
        assert_eq!(seen(Size::new(1366, 700), 1.0, None), (1.25, 1093, 560));
        assert_eq!(seen(Size::new(1920, 1080), 1.0, None), (2.0, 960, 540));
        assert_eq!(seen(Size::new(1170, 2000), 3.0, None), (1.75, 669, 1143));
    }

    #[test]
    fn a_chosen_scale_is_cut_to_the_largest_that_fits() {
        assert_eq!(opened(1366, 768, 1.0, Some(1.25)), (1.25, 800, 538));
        assert_eq!(opened(1366, 768, 1.0, Some(2.0)), (1.5, 800, 480));
        assert_eq!(opened(1280, 960, 1.0, Some(2.0)), (2.0, 640, 480));
        assert_eq!(opened(3840, 2160, 2.0, Some(1.5)), (3.0, 800, 600));
        assert_eq!(seen(Size::new(300, 200), 1.0, Some(3.0)), (1.0, 640, 480));
    }
}
