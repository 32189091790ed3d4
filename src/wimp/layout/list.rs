//! Lists that may be very long. Only the members near the part in view are made.

use super::element::{Content, Element, Page};
use super::share::Span;
use crate::wimp::{Rect, Size, Style};

/// So many rows beyond those in view are made, for the focus to move on to.
const BEYOND: i32 = 2;
/// A grid never asks for more width than this many cells take.
const MOST_ACROSS: usize = 6;

/// Which rows of a grid there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    All,
    /// As many as there is room for, from the start.
    First,
    /// As many as there is room for, from the end.
    Last,
}

struct List<'a> {
    count: usize,
    /// `None` for lines, which are as wide as the list.
    cell: Option<Size>,
    shown: Shown,
    make: Box<dyn Fn(usize) -> Element<'a> + 'a>,
}

/// `count` lines, each as high as the first.
pub fn lines<'a, E: Into<Element<'a>>>(count: usize, make: impl Fn(usize) -> E + 'a) -> Element<'a> {
    Element::new(List {
        count,
        cell: None,
        shown: Shown::All,
        make: Box::new(move |index| make(index).into()),
    })
}

/// `count` cells of one size, with as many to a row as fit.
pub fn grid<'a, E>(count: usize, cell: Size, shown: Shown, make: impl Fn(usize) -> E + 'a) -> Element<'a>
where
    E: Into<Element<'a>>,
{
    Element::new(List { count, cell: Some(cell), shown, make: Box::new(move |index| make(index).into()) })
}

impl List<'_> {
    /// The size of a cell, how many there are to a row, and how many rows.
    fn shape(&self, style: Style, width: i32) -> (Size, usize, i32) {
        let scaled = |cell: Size| Size::new(style.scaled(cell.width), style.scaled(cell.height));
        let first = || if self.count == 0 { 0 } else { (self.make)(0).heights(style, width).least };
        let cell = self.cell.map_or_else(|| Size::new(width, first().max(style.row_height())), scaled);
        let cell = Size { width: cell.width.min(width).max(1), ..cell };
        let across = (width / cell.width).max(1) as usize;
        (cell, across, self.count.div_ceil(across) as i32)
    }
}

impl Content for List<'_> {
    fn widths(&self, style: Style) -> Span {
        match self.cell {
            Some(cell) => Span::new(0, style.scaled(cell.width) * self.count.min(MOST_ACROSS) as i32),
            None if self.count == 0 => Span::default(),
            None => (self.make)(0).widths(style),
        }
    }

    fn heights(&self, style: Style, width: i32) -> Span {
        let (cell, _, rows) = self.shape(style, width);
        Span::new(if self.shown == Shown::All { rows } else { 1 } * cell.height, rows * cell.height)
    }

    fn place(self: Box<Self>, rect: Rect, page: &mut Page) {
        let (cell, across, rows) = self.shape(page.style, rect.width);
        let [top, bottom] = [page.in_view.y, page.in_view.bottom()].map(|y| (y - rect.y) / cell.height);
        let room = rect.height / cell.height;
        let (first, end, hidden) = match self.shown {
            Shown::All => (top - BEYOND, bottom + 1 + BEYOND, 0),
            Shown::First => (0, room, 0),
            Shown::Last => (rows - room, rows, (rows - room).max(0)),
        };
        let [first, end] = [first, end].map(|row| (row.max(0) as usize * across).min(self.count));
        for index in first..end {
            let (x, y) =
                ((index % across) as i32 * cell.width, ((index / across) as i32 - hidden) * cell.height);
            (self.make)(index).place(Rect::new(rect.x + x, rect.y + y, cell.width, cell.height), page);
        }
    }
}
