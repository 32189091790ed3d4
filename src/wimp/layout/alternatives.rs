//! Elements whose size does not follow what they show, so that nothing round them moves when that changes.

use super::element::{Content, Element, Page};
use super::share::Span;
use crate::wimp::{Rect, Style};

struct Alternatives<'a> {
    /// Measured in place of the last of the others, and never shown.
    model: Option<Element<'a>>,
    shown: Vec<Element<'a>>,
}

/// `shown`, in the room that `model` would take.
pub fn sized_as<'a>(model: impl Into<Element<'a>>, shown: impl Into<Element<'a>>) -> Element<'a> {
    Element::new(Alternatives { model: Some(model.into()), shown: vec![shown.into()] })
}

/// The first of these that the room holds, or else the last. It asks for the room of the last.
pub fn first_that_fits<'a>(longest_first: impl IntoIterator<Item: Into<Element<'a>>>) -> Element<'a> {
    Element::new(Alternatives { model: None, shown: longest_first.into_iter().map(Into::into).collect() })
}

impl<'a> Alternatives<'a> {
    fn measured(&self) -> Option<&Element<'a>> {
        self.model.as_ref().or(self.shown.last())
    }
}

impl Content for Alternatives<'_> {
    fn widths(&self, style: Style) -> Span {
        self.measured().map_or_else(Span::default, |element| element.widths(style))
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        self.measured().map_or_else(Span::default, |element| element.heights(style, width))
    }

    fn place(mut self: Box<Self>, rect: Rect, page: &mut Page) {
        let last = self.shown.pop();
        let fits = |element: &Element| element.heights(page.style, rect.width).least <= rect.height;
        if let Some(element) = self.shown.into_iter().find(fits).or(last) {
            element.place(rect, page);
        }
    }
}
