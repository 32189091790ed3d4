//! A position as 64 cells and the side to move.

use super::Problem;
use super::text::{after, split_while};
use crate::rules::{BySide, Position, Side, Square, Squares};

const CELLS: usize = 64;

fn side_of(symbol: char) -> Option<Side> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | 'B' | '0' => Some(Side::Black),
        'O' | 'W' | '1' => Some(Side::White),
        _ => None,
    }
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '-' | '.') || side_of(symbol).is_some()
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '|' | '/' | '"')
}

/// How many cells `text` starts with, and what follows them.
pub fn count_cells(text: &str) -> (usize, &str) {
    let (cells, rest) = split_while(text, |symbol| is_cell(symbol) || is_gap(symbol));
    (cells.chars().filter(|&symbol| is_cell(symbol)).count(), rest)
}

/// The cells of `line` if it is row `number` of a drawn board, with or without that number at its ends.
pub fn row(line: &str, number: u8) -> Option<&str> {
    let digit = char::from(b'0' + number);
    let unlabelled = line.strip_prefix(digit);
    let forms = [Some(line), unlabelled, unlabelled.and_then(|rest| rest.strip_suffix(digit))];
    forms.into_iter().flatten().find(|cells| count_cells(cells) == (8, ""))
}

/// Whether `line` is the letters over or under a drawn board.
pub fn is_column_letters(line: &str) -> bool {
    line.chars().filter(|&symbol| !is_gap(symbol)).map(|letter| letter.to_ascii_lowercase()).eq('a'..='h')
}

/// The position at the start of `text`, and what follows it.
pub fn take(text: &str) -> Result<(Position, &str), Problem> {
    let mut counters = BySide::<Squares>::default();
    let mut rest = text;
    for square in Square::all() {
        let mut symbols = rest.trim_start_matches(is_gap).chars();
        let Some(symbol) = symbols.next().filter(|&symbol| is_cell(symbol)) else {
            return Err(miscount(text));
        };
        if let Some(side) = side_of(symbol) {
            counters[side] = counters[side] | square.into();
        }
        rest = symbols.as_str();
    }
    let cells = &text[..text.len() - rest.len()];
    if cells.contains('0') && cells.contains(['X', 'x', '*', 'B', 'b']) {
        return Err(Problem::ZeroAmongLetters);
    }
    let (mover, rest) = take_mover(rest).ok_or_else(|| miscount(text))?;
    Ok((Position::new(counters, mover).ok_or_else(|| miscount(text))?, rest))
}

/// A side standing alone, and what follows it and any "to move".
pub fn take_mover(text: &str) -> Option<(Side, &str)> {
    let text = text.trim_start_matches(|symbol| is_gap(symbol) || symbol == ';');
    let words = [("black", Side::Black), ("white", Side::White)];
    let word = words.into_iter().find_map(|(word, side)| Some((side, after(text, word)?)));
    let (side, rest) = word.or_else(|| Some((side_of(text.chars().next()?)?, text.get(1..)?)))?;
    if rest.starts_with(|symbol: char| is_cell(symbol) || symbol.is_alphanumeric()) {
        return None;
    }
    let rest = rest.trim_start();
    // A second side means that the first was a cell too many.
    let is_last = count_cells(rest).0 == 0 || rest.contains(|symbol| ('2'..='8').contains(&symbol));
    is_last.then(|| (side, ["to move", "to play"].iter().find_map(|end| after(rest, end)).unwrap_or(rest)))
}

/// What is wrong with a board that is not 64 cells and a side.
fn miscount(text: &str) -> Problem {
    let (count, rest) = count_cells(text);
    let last_word = text[..text.len() - rest.len()].split_whitespace().next_back().unwrap_or_default();
    let has_mover = last_word.len() == 1 && last_word.chars().all(|symbol| side_of(symbol).is_some());
    match count {
        ..CELLS if !rest.is_empty() && !rest.starts_with(';') => Problem::unexpected(rest),
        CELLS if !has_mover => Problem::NoMover,
        _ => Problem::CellCount(count - usize::from(has_mover)),
    }
}

/// The cell of a counter or of an empty square, in a format that draws Black as `black`.
pub fn symbol(side: Option<Side>, black: char) -> char {
    match side {
        Some(Side::Black) => black,
        Some(Side::White) => 'O',
        None => '-',
    }
}

/// 64 cells, a space and the side to move.
pub fn write(position: &Position) -> String {
    let cells = Square::all().map(|square| symbol(position.at(square), 'X'));
    cells.chain([' ', symbol(Some(position.mover()), 'X')]).collect()
}
