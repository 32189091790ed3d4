use std::fmt;

use crate::rules::{Column, Row, Square};

/// A square that is being typed, number or letter first. It prints as the half that it holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareEntry {
    row: Option<Row>,
    column: Option<Column>,
}

/// What a character did to a [`SquareEntry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// It names no row or column, and the entry is as it was.
    Other,
    Half,
    /// It completed this square, and the entry is empty again.
    Whole(Square),
}

impl SquareEntry {
    /// A second number, or a second letter, replaces the first.
    pub fn push(&mut self, symbol: char) -> Typed {
        match (Row::from_digit(symbol), Column::from_letter(symbol)) {
            (None, None) => return Typed::Other,
            (row, column) => *self = SquareEntry { row: row.or(self.row), column: column.or(self.column) },
        }
        let (Some(column), Some(row)) = (self.column, self.row) else { return Typed::Half };
        self.cancel();
        Typed::Whole(Square::new(column, row))
    }

    /// Forgets the half-typed square, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        !std::mem::take(self).is_empty()
    }

    pub fn is_empty(&self) -> bool {
        *self == SquareEntry::default()
    }

    pub fn row(&self) -> Option<Row> {
        self.row
    }

    pub fn column(&self) -> Option<Column> {
        self.column
    }
}

impl fmt::Display for SquareEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.column.iter().try_for_each(|column| column.fmt(f))?;
        self.row.iter().try_for_each(|row| row.fmt(f))
    }
}
