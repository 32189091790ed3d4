//! A square, such as a board, that is as large as the rest of its window lets it be.

use super::controls::caption;
use super::element::{Arrange, Content, Element, Page};
use super::share::Span;
use super::stack::GAP;
use crate::wimp::{Align, Rect, Size, Style};

struct Square<'a> {
    square: Element<'a>,
    finger_side: i32,
    rest: Element<'a>,
}

/// `rest` goes to the right of the square or under it, whichever leaves the square larger. For a finger the square
/// has at least `finger_side`, if the screen is that large, even if the rest then has to scroll.
pub fn square_and<'a>(square: Element<'a>, finger_side: i32, rest: impl Into<Element<'a>>) -> Element<'a> {
    Element::new(Square { square, finger_side, rest: rest.into() })
}

/// The side of the largest square that the screen shows whole, inside a window's outline and margin.
fn largest_side(style: Style) -> i32 {
    style.screen.width.min(style.screen.height) - 6
}

impl Square<'_> {
    fn side(&self, style: Style) -> Span {
        let is_for_fingers = style.is_for_fingers() && self.finger_side <= largest_side(style);
        self.square.widths(style).max(Span::exactly(if is_for_fingers { self.finger_side } else { 0 }))
    }
}

fn end_to_end(one: Span, other: Span, style: Style) -> Span {
    Span::new(one.least + other.least, one.natural + other.natural).plus(style.scaled(GAP))
}

impl Content for Square<'_> {
    fn widths(&self, style: Style) -> Span {
        let (side, rest) = (self.side(style), self.rest.widths(style));
        Span::new(side.least.max(rest.least), end_to_end(side, rest, style).natural)
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        let (side, rest) = (self.side(style), self.rest.widths(style));
        if width < end_to_end(side, rest, style).least {
            let side = Span::new(side.least, side.natural.min(width));
            return end_to_end(side, self.rest.heights(style, width), style);
        }
        let side = Span::new(side.least, side.natural.min(width - rest.least));
        if style.is_sideways() {
            let left = width - style.scaled(GAP) - largest_side(style);
            return side.max(self.rest.heights(style, left.max(rest.least)).plus(style.least_control));
        }
        side.max(self.rest.heights(style, rest.least))
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        let (style, gap) = (page.style, page.style.scaled(GAP));
        let widths = self.rest.widths(style);
        // A window that scrolls is taller than the screen.
        let height = rect.height.min(style.screen.height - 6);
        let beside = height.min(rect.width - gap - widths.least);
        let above = rect.width.min(rect.height - gap - self.rest.heights(style, rect.width).least);
        let side = beside.max(above);
        let (square, rest) = if above > beside {
            (
                Rect { height: side, ..rect },
                Rect { y: rect.y + side + gap, height: rect.height - side - gap, ..rect },
            )
        } else {
            // What neither of them can use is left at the two sides.
            let widest = if style.is_narrow() { rect.width } else { widths.natural.max(side / 2) };
            let width = (rect.width - side - gap).min(widest);
            let both = rect.centred(Size::new(side + gap + width, rect.height));
            (Rect { width: side, height, ..both }, Rect { x: both.right() - width, width, ..both })
        };
        self.square.place(square.centred(Size::new(side, side)), page);
        // The title goes over the rest alone, so that the square can have the whole height.
        let title = page.title.take().filter(|_| above <= beside);
        let bar = Rect { height: title.as_ref().map_or(0, |_| style.least_control), ..rest };
        if let Some(title) = title {
            let words = caption(Align::Left, style.look.font.abridged(&title, bar.width - bar.height - 8));
            words.padded(4, 0).place(Rect { width: bar.width - bar.height, ..bar }, page);
        }
        self.rest.place(Rect { y: bar.bottom(), height: rest.height - bar.height, ..rest }, page);
    }
}
