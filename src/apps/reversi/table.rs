//! Lines of a table, for the scoresheet, the review and a file's games.

use crate::apps::programs::Apps;
use crate::wimp::{Align, Colour, Column, Control, Kind, Rect, Shape};

pub const ROW: i32 = 22;
const GUTTER: i32 = 8;

/// The width and the alignment of each column, from the left.
pub type Columns<const N: usize> = [(i32, Align); N];

/// The line in `row`, which a screen reader reads as `spoken`.
pub fn line<const N: usize>(
    row: usize,
    width: i32,
    columns: &Columns<N>,
    cells: [String; N],
    spoken: String,
) -> Control<Apps> {
    let mut left = GUTTER;
    let columns = columns.iter().zip(cells).map(|(&(width, align), text)| {
        left += width + GUTTER;
        Column { left: left - width - GUTTER, width, align, text }
    });
    Control::new(Kind::Line(columns.collect()), Rect::new(0, row as i32 * ROW, width, ROW), spoken)
        .numbered(row)
}

pub fn heading<const N: usize>(
    row: usize,
    width: i32,
    columns: &Columns<N>,
    labels: [String; N],
) -> Control<Apps> {
    let rule = Shape::Fill(Rect::new(GUTTER, ROW - 1, width - 2 * GUTTER, 1), Colour::DarkBlue);
    line(row, width, columns, labels, String::new()).colour(Colour::DarkBlue).art(vec![rule])
}
