//! The lines of a table. Lines that have the same columns line up.

use super::controls::text_heights;
use super::element::{Arrange, Content, Element, Page, Painter};
use super::share::{Claim, Places, Span, share, total};
use crate::wimp::control::TextColumn;
use crate::wimp::{Align, Colour, Control, Kind, Rect, Shape, Style};

/// Between two columns, and at each end of a line.
const GUTTER: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Overflow {
    Cut,
    Abridge,
    Wrap,
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    claim: Claim,
    align: Align,
    overflow: Overflow,
}

impl Column {
    pub fn new(width: i32, align: Align) -> Column {
        Column {
            claim: Claim { span: Span::exactly(width), ..Claim::default() },
            align,
            overflow: Overflow::Cut,
        }
    }

    /// Just wide enough for the widest of `samples`.
    pub fn fitting(style: Style, align: Align, samples: &[&str]) -> Column {
        Column::new(style.look.font.widest(samples), align)
    }

    pub fn shrinks_to(self, least: i32) -> Column {
        let span = Span::new(least.min(self.claim.span.natural), self.claim.span.natural);
        Column { claim: Claim { span, ..self.claim }, ..self }
    }

    /// Takes a part of the spare width.
    pub fn grows(self) -> Column {
        Column { claim: Claim { grows: true, ..self.claim }, ..self }
    }

    /// Left out of a narrow table.
    pub fn optional(self) -> Column {
        Column { claim: Claim { optional: true, ..self.claim }, ..self }
    }

    /// Text that is too wide makes its line taller.
    pub fn wraps(self) -> Column {
        Column { overflow: Overflow::Wrap, ..self }
    }

    /// Text that is too wide loses its middle, and not its end.
    pub fn abridges(self) -> Column {
        Column { overflow: Overflow::Abridge, ..self }
    }

    /// The only column of a line that is a paragraph.
    pub fn prose() -> Column {
        Column::new(240, Align::Left).shrinks_to(100).grows().wraps()
    }
}

enum Cell<'a> {
    Text(String),
    Art(Painter<'a>),
}

pub struct Line<'a> {
    control: Control,
    cells: Vec<(Column, Cell<'a>)>,
    note: Option<String>,
}

/// A line that a screen reader reads as `spoken`.
pub fn line<'a>(spoken: impl Into<String>) -> Line<'a> {
    Line {
        control: Control::new(Kind::Line(Vec::new()), Rect::default(), spoken),
        cells: Vec::new(),
        note: None,
    }
}

/// Rules off a heading, which should be dark blue too.
pub fn underlined<'a>(heading: impl Into<Element<'a>>) -> Element<'a> {
    heading.painted(|rect| {
        vec![Shape::rule(Rect::new(GUTTER, rect.height - 2, rect.width - 2 * GUTTER, 1), Colour::DarkBlue)]
    })
}

impl<'a> Line<'a> {
    pub fn text(mut self, column: Column, text: impl Into<String>) -> Line<'a> {
        self.cells.push((column, Cell::Text(text.into())));
        self
    }

    pub fn texts<const N: usize>(self, columns: [Column; N], texts: [impl Into<String>; N]) -> Line<'a> {
        columns.into_iter().zip(texts).fold(self, |line, (column, text)| line.text(column, text))
    }

    /// A cell that holds a drawing.
    pub fn art(mut self, column: Column, paint: impl Fn(Rect) -> Vec<Shape> + 'a) -> Line<'a> {
        self.cells.push((column, Cell::Art(Box::new(paint))));
        self
    }

    /// Words that go under the cells, and have the whole width.
    pub fn note(self, note: Option<String>) -> Line<'a> {
        Line { note, ..self }
    }

    /// Gives the line's control its id, help, actions and the like.
    pub fn control(self, describe: impl FnOnce(Control) -> Control) -> Line<'a> {
        Line { control: describe(self.control), ..self }
    }

    fn columns(&self) -> impl Iterator<Item = Column> {
        self.cells.iter().map(|cell| cell.0)
    }
}

fn widths(columns: impl Iterator<Item = Column>) -> Span {
    total(&columns.map(|column| column.claim).collect::<Vec<_>>(), GUTTER).plus(2 * GUTTER)
}

/// A narrow screen has no wider window to offer, so there every column is kept if squeezing makes room.
fn places(columns: impl Iterator<Item = Column>, style: Style, width: i32) -> Places {
    let (claims, room): (Vec<Claim>, _) = (columns.map(|column| column.claim).collect(), width - 2 * GUTTER);
    let all: Vec<Claim> = claims.iter().map(|&claim| Claim { optional: false, ..claim }).collect();
    let keeps_all = style.is_narrow() && total(&all, GUTTER).least <= room;
    share(if keeps_all { &all } else { &claims }, GUTTER, room)
}

impl Content for Line<'_> {
    fn widths(&self, _: Style) -> Span {
        widths(self.columns())
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        let wrapped = self.cells.iter().zip(places(self.columns(), style, width)).filter_map(
            |(cell, place)| match cell {
                (Column { overflow: Overflow::Wrap, .. }, Cell::Text(text)) => {
                    let lines = text_heights(text, style, place?.1);
                    Some(Span::new(lines.least + 6, lines.natural + 2))
                }
                _ => None,
            },
        );
        let least = if self.control.takes_focus() { style.row_height() } else { style.scaled(22) };
        let least = if self.note.is_some() { least.max(2 * style.line_height()) } else { least };
        wrapped.fold(Span::exactly(least), Span::max)
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        let (places, mut texts, mut art) =
            (places(self.columns(), page.style, rect.width), Vec::new(), Vec::new());
        let (font, note) = (page.style.look.font, self.note.filter(|note| !note.is_empty()));
        let (y, height) = if note.is_some() { (3, rect.height / 2 - 3) } else { (0, rect.height) };
        for ((Column { align, overflow, .. }, cell), place) in self.cells.into_iter().zip(places) {
            let Some(rect) = place.map(|(left, width)| Rect::new(left + GUTTER, y, width, height)) else {
                continue;
            };
            match cell {
                Cell::Art(paint) => art.extend(paint(rect)),
                Cell::Text(text) if overflow == Overflow::Abridge => {
                    texts.push(TextColumn { rect, align, text: font.abridged(&text, rect.width) })
                }
                Cell::Text(text) => texts.push(TextColumn { rect, align, text }),
            }
        }
        let under = Rect::new(GUTTER, y + height, rect.width - 2 * GUTTER, height);
        texts.extend(note.map(|note| TextColumn {
            rect: under,
            align: Align::Left,
            text: font.abridged(&note, under.width),
        }));
        page.controls.push(Control { kind: Kind::Line(texts), rect, art, ..self.control });
    }
}

/// The headings of a table, each a control of its own, in line with the `columns` below.
pub fn headings<'a>(cells: impl IntoIterator<Item = (Column, String, Control)>) -> Element<'a> {
    Element::new(Headings(cells.into_iter().collect()))
}

struct Headings(Vec<(Column, String, Control)>);

impl Content for Headings {
    fn widths(&self, _: Style) -> Span {
        widths(self.0.iter().map(|cell| cell.0))
    }

    fn heights(&self, style: Style, _: i32) -> Span {
        Span::exactly(style.row_height())
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        let places = places(self.0.iter().map(|cell| cell.0), page.style, rect.width);
        for ((Column { align, .. }, text, control), place) in self.0.into_iter().zip(places) {
            let Some((left, width)) = place else { continue };
            let kind = Kind::Line(vec![TextColumn {
                rect: Rect::new(GUTTER / 2, 0, width, rect.height),
                align,
                text,
            }]);
            let rect = Rect { x: rect.x + left + GUTTER / 2, width: width + GUTTER, ..rect };
            page.controls.push(Control { kind, rect, ..control });
        }
    }
}

impl<'a> From<Line<'a>> for Element<'a> {
    fn from(line: Line<'a>) -> Element<'a> {
        Element::new(line)
    }
}
