use std::io;

use super::console::write_line;
use crate::messages::{Language, Token};
use crate::rules::{Column, Position, Row, Side, Square};

/// Writes the position, narrow enough for a braille display of twenty cells, and then its key.
pub(super) fn draw(position: &Position, marks: bool, language: Language) -> io::Result<()> {
    let cell = |square| match position.at(square) {
        Some(Side::Black) => " X",
        Some(Side::White) => " O",
        None if marks && position.legal_squares().contains(square) => " *",
        None => " .",
    };
    let letters = Column::all().fold(" ".to_owned(), |line, column| format!("{line} {column}"));
    let rows = Row::all()
        .map(|row| Column::all().fold(row.to_string(), |line, at| line + cell(Square::new(at, row))));
    let counts = position.counts();
    let key = language.fill(Token::TermBoardKey, &[&counts.black, &counts.white]);
    let marks_key = marks.then(|| language.text(Token::TermBoardMarks).to_owned());
    [letters].into_iter().chain(rows).chain([key]).chain(marks_key).try_for_each(|line| write_line(&line))
}
