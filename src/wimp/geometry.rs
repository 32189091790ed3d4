//! Whole desktop pixels, with y growing downwards.

use std::ops::{Add, Sub};

use crate::settings::Scale;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Point {
    /// From the desktop to the device.
    pub fn scaled(self, scale: Scale) -> Point {
        Point::new(scale.down(self.x), scale.down(self.y))
    }

    pub fn unscaled(self, scale: Scale) -> Point {
        Point::new(scale.back(self.x), scale.back(self.y))
    }

    pub const ORIGIN: Point = Point::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }

    /// The larger of the distances along the two axes.
    pub fn distance(self, other: Point) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Size {
    pub fn scaled(self, scale: Scale) -> Size {
        Size::new(scale.down(self.width), scale.down(self.height))
    }

    /// The least size on the desktop that covers this one of the device's.
    pub fn unscaled(self, scale: Scale) -> Size {
        Size::new(scale.back(self.width - 1) + 1, scale.back(self.height - 1) + 1)
    }

    /// The largest scale, in quarters, at which it fits in `whole`. It is 1 if none does.
    pub fn scale_to_fit(self, whole: Size) -> Scale {
        Scale::nearest(f64::from((4 * whole.width / self.width).min(4 * whole.height / self.height)) / 4.0)
    }

    /// The smallest desktop. Everything fits it.
    pub const SMALLEST_SCREEN: Size = Size::new(640, 480);
    /// A browser's at 400% zoom. On any less than the smallest desktop, a window takes the whole screen.
    pub const NARROWEST_SCREEN: Size = Size::new(320, 256);

    pub const LARGEST_SCREEN: Size = Size::new(16_384, 16_384);

    /// The least screen on which windows overlap. Controls at a finger's size need more height round a board.
    pub fn smallest_desktop(for_fingers: bool) -> Size {
        Size::SMALLEST_SCREEN.max(Size::new(0, if for_fingers { 572 } else { 0 }))
    }

    /// The nearest size that a desktop can have.
    pub fn as_screen(self) -> Size {
        self.max(Size::NARROWEST_SCREEN).min(Size::LARGEST_SCREEN)
    }

    pub const fn new(width: i32, height: i32) -> Size {
        Size { width, height }
    }

    pub fn max(self, other: Size) -> Size {
        Size::new(self.width.max(other.width), self.height.max(other.height))
    }

    pub fn min(self, other: Size) -> Size {
        Size::new(self.width.min(other.width), self.height.min(other.height))
    }

    pub fn fits(self, room: Size) -> bool {
        self.width <= room.width && self.height <= room.height
    }
}

impl Rect {
    /// Rectangles that touch on the desktop touch on the device.
    #[inline]
    pub fn scaled(self, scale: Scale) -> Rect {
        let (x, y) = (scale.down(self.x), scale.down(self.y));
        Rect::new(x, y, scale.down(self.right()) - x, scale.down(self.bottom()) - y)
    }

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    pub const fn at(origin: Point, size: Size) -> Rect {
        Rect::new(origin.x, origin.y, size.width, size.height)
    }

    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column beyond the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn area(self) -> i64 {
        if self.is_empty() { 0 } else { i64::from(self.width) * i64::from(self.height) }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    #[cfg(feature = "internals")]
    pub fn encloses(self, other: Rect) -> bool {
        self.intersection(other) == other
    }

    pub fn overlaps(self, other: Rect) -> bool {
        !self.intersection(other).is_empty()
    }

    #[inline]
    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Rect::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// What `hole` leaves of it, in pieces that do not overlap.
    pub fn minus(self, hole: Rect) -> impl Iterator<Item = Rect> {
        let cut =
            Some(self.intersection(hole)).filter(|cut| !cut.is_empty()).unwrap_or(Rect { height: 0, ..self });
        let pieces = [
            Rect { height: cut.y - self.y, ..self },
            Rect { width: cut.x - self.x, x: self.x, ..cut },
            Rect { x: cut.right(), width: self.right() - cut.right(), ..cut },
            Rect { y: cut.bottom(), height: self.bottom() - cut.bottom(), ..self },
        ];
        pieces.into_iter().filter(|piece| !piece.is_empty())
    }

    /// The smallest rectangle round both.
    pub fn union(self, other: Rect) -> Rect {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn moved(self, by: Point) -> Rect {
        Rect::at(self.origin() + by, self.size())
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    pub fn inset(self, margin: i32) -> Rect {
        Rect::new(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)
    }

    /// A rectangle of `size` with the same centre.
    pub fn centred(self, size: Size) -> Rect {
        let corner = Point::new((self.width - size.width) / 2, (self.height - size.height) / 2);
        Rect::at(self.origin() + corner, size)
    }

    /// Moved as little as will put it inside `bounds`. If it is too large, its top left corner is inside.
    pub fn kept_inside(self, bounds: Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.height).max(bounds.y);
        Rect::new(x, y, self.width, self.height)
    }
}
