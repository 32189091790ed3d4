//! Elements whose size does not follow what they show, so that nothing round them moves when that changes.

use super::element::{Content, Element, Page};
use super::share::Span;
use super::stack::space;
use crate::wimp::{Rect, Style};

struct Alternatives<'a> {
    /// Measured, and never shown.
    model: Element<'a>,
    shown: Vec<Element<'a>>,
}

/// `shown`, in the room that `model` would take.
pub fn sized_as<'a>(model: impl Into<Element<'a>>, shown: impl Into<Element<'a>>) -> Element<'a> {
    Element::new(Alternatives { model: model.into(), shown: vec![shown.into()] })
}

/// The first of these that the room holds, or else the last. It asks for no room itself.
pub fn first_that_fits<'a>(longest_first: impl IntoIterator<Item: Into<Element<'a>>>) -> Element<'a> {
    Element::new(Alternatives { model: space(), shown: longest_first.into_iter().map(Into::into).collect() })
}

impl Content for Alternatives<'_> {
    fn widths(&self, style: Style) -> Span {
        self.model.widths(style)
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        self.model.heights(style, width)
    }

    fn place(mut self: Box<Self>, rect: Rect, page: &mut Page) {
        let last = self.shown.pop();
        let fits = |element: &Element| element.heights(page.style, rect.width).least <= rect.height;
        if let Some(element) = self.shown.into_iter().find(fits).or(last) {
            element.place(rect, page);
        }
    }
}
