//! A column of controls with labels to their left.

use super::controls::caption;
use super::element::{Content, Element, Page};
use super::share::{Claim, Span, share, total};
use super::stack::GAP;
use crate::messages::Phrase;
use crate::wimp::{Align, Control, Kind, Rect, Style};

/// Between a label and its control.
const SPACE: i32 = 6;

pub struct Form<'a> {
    rows: Vec<(Option<Control>, Element<'a>)>,
    gap: i32,
}

/// The controls line up as far as the width lets them. One with no room beside its label goes under it.
pub fn form<'a>() -> Form<'a> {
    Form { rows: Vec::new(), gap: GAP }
}

impl<'a> Form<'a> {
    /// `help` is for the label, and should be that of the control.
    pub fn field(mut self, label: &str, help: impl Into<Phrase>, field: impl Into<Element<'a>>) -> Form<'a> {
        self.rows.push((Some(caption(Align::Right, label).help(help)), field.into()));
        self
    }

    /// A row with no label, such as an option button. It takes the whole width.
    pub fn with(mut self, row: impl Into<Element<'a>>) -> Form<'a> {
        self.rows.push((None, row.into()));
        self
    }

    /// Between each row and the next.
    pub fn gap(self, gap: i32) -> Form<'a> {
        Form { gap, ..self }
    }

    fn widest_label(&self, style: Style) -> i32 {
        self.rows.iter().map(|(label, _)| label_width(label.as_ref(), style)).max().unwrap_or(0)
    }

    /// For each row, what it asks of the height, and how far in and down its control starts.
    fn measure(&self, style: Style, width: i32) -> (Vec<Claim>, Vec<(i32, i32)>) {
        let widest = self.widest_label(style);
        let row = |(label, field): &(Option<Control>, Element)| {
            let indent = widest.min(width - field.widths(style).least);
            let (left, top) = match label {
                None => (0, 0),
                Some(_) if indent >= label_width(label.as_ref(), style) => (indent, 0),
                Some(label) => (0, label.heights(style, width).natural),
            };
            (field.claim(field.heights(style, width - left).plus(top)), (left, top))
        };
        self.rows.iter().map(row).unzip()
    }
}

fn label_width(label: Option<&Control>, style: Style) -> i32 {
    label.map_or(0, |label| label.widths(style).natural + SPACE)
}

impl Content for Form<'_> {
    fn widths(&self, style: Style) -> Span {
        let widest = self.widest_label(style);
        let row = |(label, field): &(Option<Control>, Element)| {
            let Span { least, natural } = field.widths(style);
            Span::new(least, natural + if label.is_some() { widest } else { 0 })
        };
        self.rows.iter().map(row).fold(Span::default(), Span::max)
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        total(&self.measure(style, width).0, style.scaled(self.gap))
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        let (claims, corners) = self.measure(page.style, rect.width);
        let downs = share(&claims, page.style.scaled(self.gap), rect.height);
        for (((label, field), (left, top)), down) in self.rows.into_iter().zip(corners).zip(downs) {
            let Some((y, height)) = down else { continue };
            let row = Rect { y: rect.y + y, height, ..rect };
            page.controls.extend(label.map(|label| match top {
                0 => Control { rect: Rect { width: left - SPACE, ..row }, ..label },
                _ => Control { kind: Kind::Text(Align::Left), rect: Rect { height: top, ..row }, ..label },
            }));
            field.place(Rect::new(row.x + left, row.y + top, row.width - left, height - top), page);
        }
    }
}

impl<'a> From<Form<'a>> for Element<'a> {
    fn from(form: Form<'a>) -> Element<'a> {
        Element::new(form)
    }
}
