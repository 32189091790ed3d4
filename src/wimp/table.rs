//! Lines of a table.

use super::{Align, Colour, Control, ControlId, Kind, Rect, Shape, TextColumn};

/// Each line has this id, with its row as the number.
pub const LINE: ControlId = ControlId::new("line");
pub const ROW: i32 = 22;
const GUTTER: i32 = 8;

/// The width and the alignment of each column, from the left.
pub type Columns<const N: usize> = [(i32, Align); N];

/// A column with no width is left out.
pub fn cells<const N: usize>(columns: &Columns<N>, texts: [String; N]) -> Vec<TextColumn> {
    let mut left = GUTTER;
    let shown = columns.iter().zip(texts).filter(|((width, _), _)| *width > 0);
    let cells = shown.map(|(&(width, align), text)| {
        left += width + GUTTER;
        TextColumn { left: left - width - GUTTER, width, align, text }
    });
    cells.collect()
}

/// The line in `row`, which a screen reader reads as `spoken`.
pub fn line<const N: usize>(
    row: usize,
    width: i32,
    columns: &Columns<N>,
    texts: [String; N],
    spoken: String,
) -> Control {
    Control::new(Kind::Line(cells(columns, texts)), Rect::new(0, row as i32 * ROW, width, ROW), spoken)
        .id(LINE.nth(row))
}

pub fn heading<const N: usize>(row: usize, width: i32, columns: &Columns<N>, labels: [String; N]) -> Control {
    let rule = Shape::rule(Rect::new(GUTTER, ROW - 1, width - 2 * GUTTER, 1), Colour::DarkBlue);
    line(row, width, columns, labels, String::new())
        .id(ControlId::new("heading").nth(row))
        .colour(Colour::DarkBlue)
        .art(vec![rule])
}
