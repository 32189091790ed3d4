//! The title bar and border that we draw where the compositor draws none, as on GNOME and Weston.

use wayland_protocols::xdg::shell::client::xdg_toplevel::ResizeEdge;

use crate::host::native::window::backend::TITLE;
use crate::wimp::{Point, Rect, Scale, Size, THREE_D, WindowState};

/// These are in the compositor's units. Multiples of four are whole pixels at the usual scales.
const BORDER: i32 = 4;
const BAR: i32 = 32;
/// The length of border that sizes the window both ways.
const CORNER: i32 = 24;
/// The width of the symbol on a button.
const SYMBOL: i32 = 10;

/// From the right.
const BUTTONS: [Part; 3] = [Part::Close, Part::Maximise, Part::Minimise];
const ACTIVE_GREY: u8 = 0x30;
const INACTIVE_GREY: u8 = 0x60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Desktop,
    Title,
    Edge(ResizeEdge),
    Close,
    Maximise,
    Minimise,
}

/// Where everything lies in the window. Where there is no frame, its bar and border have no width.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    /// The size of the desktop, in the compositor's units as are the next two.
    inner: Size,
    border: i32,
    bar: i32,
    /// How many pixels make a unit.
    density: f64,
    grey: u8,
}

/// Rounded as compositors round.
pub fn resized(size: Size, factor: f64) -> Size {
    let length = |length| (f64::from(length) * factor).round() as i32;
    Size::new(length(size.width), length(size.height))
}

impl Frame {
    pub fn new(inner: Size, density: f64, is_drawn: bool, state: WindowState, is_active: bool) -> Frame {
        let border = if is_drawn && state.is_normal() { BORDER } else { 0 };
        let bar = if is_drawn && !state.full_screen { BAR } else { 0 };
        Frame { inner, border, bar, density, grey: if is_active { ACTIVE_GREY } else { INACTIVE_GREY } }
    }

    /// The whole window, in units.
    pub fn size(self) -> Size {
        self.around(self.inner)
    }

    pub fn around(self, inner: Size) -> Size {
        Size::new(inner.width + 2 * self.border, inner.height + self.bar + self.border)
    }

    pub fn within(self, whole: Size) -> Size {
        Size::new(whole.width - 2 * self.border, whole.height - self.bar - self.border).max(Size::new(1, 1))
    }

    /// The whole window, in pixels.
    pub fn whole(self) -> Rect {
        Rect::at(Point::ORIGIN, resized(self.size(), self.density))
    }

    /// The desktop, in pixels.
    pub fn inside(self) -> Rect {
        let (whole, border, bar) = (self.whole(), self.pixels(self.border), self.pixels(self.bar));
        Rect::new(border, bar, whole.width - 2 * border, whole.height - bar - border)
    }

    /// An area of the desktop's pixels, in units from the window's corner.
    pub fn in_units(self, area: Rect) -> Rect {
        let (area, units) =
            (area.moved(self.inside().origin()), |pixels| (f64::from(pixels) / self.density) as i32);
        Rect::new(units(area.x), units(area.y), units(area.width), units(area.height))
    }

    /// The part under a place given in units, and its pixel counted from the desktop's corner.
    pub fn locate(self, x: f64, y: f64) -> (Part, Point) {
        let at = Point::new((x * self.density).floor() as i32, (y * self.density).floor() as i32);
        (self.part_at(at), at - self.inside().origin())
    }

    fn part_at(self, at: Point) -> Part {
        let (whole, corner) = (self.whole(), self.pixels(CORNER));
        if self.bar == 0 || self.inside().contains(at) {
            return Part::Desktop;
        }
        if self.border == 0 || whole.inset(self.pixels(self.border)).contains(at) {
            return self.buttons().find(|(_, area)| area.contains(at)).map_or(Part::Title, |(part, _)| part);
        }
        let side = |place, length| i32::from(place >= length - corner) - i32::from(place < corner);
        Part::Edge(match (side(at.x, whole.width), side(at.y, whole.height)) {
            (-1, -1) => ResizeEdge::TopLeft,
            (1, -1) => ResizeEdge::TopRight,
            (_, -1) => ResizeEdge::Top,
            (-1, 1) => ResizeEdge::BottomLeft,
            (1, 1) => ResizeEdge::BottomRight,
            (_, 1) => ResizeEdge::Bottom,
            (-1, _) => ResizeEdge::Left,
            _ => ResizeEdge::Right,
        })
    }

    /// Draws the frame over `pixels`, which are those of some whole rows of the window.
    pub fn paint(self, rows: Rect, pixels: &mut [u32]) {
        let inside = self.inside();
        let shade =
            |ink: u8| (u32::from(self.grey) + u32::from(!self.grey) * u32::from(ink) / 255) * 0x01_0101;
        for (row, y) in pixels.chunks_mut(rows.width as usize).zip(rows.y..) {
            let is_beside = (inside.y..inside.bottom()).contains(&y);
            row[..if is_beside { inside.x } else { inside.right() } as usize].fill(shade(0));
            row[inside.right() as usize..].fill(shade(0));
        }
        if rows.y < inside.y {
            for (at, ink) in
                self.symbols().chain(self.title()).filter(|&(at, _)| rows.contains(at) && at.y < inside.y)
            {
                let pixel = &mut pixels[((at.y - rows.y) * rows.width + at.x) as usize];
                *pixel = shade(ink).max(*pixel);
            }
        }
    }

    fn buttons(self) -> impl Iterator<Item = (Part, Rect)> {
        let (right, side) = (self.inside().right(), self.pixels(self.bar));
        BUTTONS
            .into_iter()
            .zip(1..)
            .map(move |(part, nth)| (part, Rect::new(right - nth * side, 0, side, side)))
    }

    /// The pixels of a cross, a box and a dash.
    fn symbols(self) -> impl Iterator<Item = (Point, u8)> {
        let (side, pen) = (self.pixels(SYMBOL), self.pixels(1));
        self.buttons().flat_map(move |(part, button)| {
            let area = button.centred(Size::new(side, side));
            let is_inked = move |&at: &Point| match (part, at - area.origin()) {
                (Part::Close, Point { x, y }) => (x - y).abs().min((x + y + 1 - side).abs()) < pen,
                (Part::Maximise, _) => !area.inset(pen).contains(at),
                (_, Point { y, .. }) => y >= side - pen,
            };
            points(area).filter(is_inked).map(|at| (at, u8::MAX))
        })
    }

    /// The pixels of the title, each with how much ink it has.
    fn title(self) -> impl Iterator<Item = (Point, u8)> {
        let (font, scale) = (THREE_D.font, Scale::nearest(self.density));
        let bar = Rect::new(0, 0, self.size().width, self.bar);
        let mut cell = bar.centred(Size::new(font.width(TITLE), font.height())).origin();
        TITLE.chars().flat_map(move |letter| {
            let (glyph, corner) = (font.rasterise(letter, scale), cell.scaled(scale));
            cell.x += font.width(&letter.to_string());
            points(glyph.ink.moved(corner)).zip(glyph.coverage)
        })
    }

    fn pixels(self, units: i32) -> i32 {
        (f64::from(units) * self.density).round() as i32
    }
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}
