//! A position as 64 cells and the side to move.

use super::Problem;
use super::notation::is_all_moves;
use super::text::{after, split_while};
use crate::rules::{BySide, Position, Side, Square, Squares};

const CELLS: usize = 64;

pub fn side_of(symbol: char) -> Option<Side> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | 'B' | '0' | '●' | '⚫' | '黒' => Some(Side::Black),
        'O' | 'W' | '1' | '○' | '◯' | '〇' | '⚪' | '白' => Some(Side::White),
        _ => None,
    }
}

pub fn is_empty_square(symbol: char) -> bool {
    matches!(symbol, '-' | '.' | '·' | '・' | '∙' | '□' | '🟩')
}

fn is_cell(symbol: char) -> bool {
    is_empty_square(symbol) || side_of(symbol).is_some()
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '|' | '/' | '"' | '\u{fe0f}')
}

/// How many cells `text` starts with, and what follows them.
pub fn count_cells(text: &str) -> (usize, &str) {
    let (cells, rest) = split_while(text, |symbol| is_cell(symbol) || is_gap(symbol));
    (cells.chars().filter(|&symbol| is_cell(symbol)).count(), rest)
}

/// Where a board starts that has other things before it on its line.
pub fn find(line: &str) -> Option<usize> {
    let is_apart = |symbol: char| !is_cell(symbol) && !symbol.is_alphanumeric();
    let mut rest = line;
    while rest.len() >= CELLS {
        let text = rest.trim_start_matches(is_apart);
        let (word, after_word) = split_while(text, |symbol| !is_apart(symbol));
        rest = after_word;
        if word.len() >= 8 && word.chars().take(CELLS).all(is_cell) {
            let (count, after_cells) = count_cells(text);
            let cells = &text[..text.len() - after_cells.len()];
            let has = |side| cells.chars().any(|symbol| side_of(symbol) == Some(side));
            if count >= CELLS - 4 && Side::BOTH.into_iter().all(has) {
                return Some(line.len() - text.len());
            }
            rest = after_cells;
        }
    }
    None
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
    let found = take_mover(rest).and_then(|(mover, rest)| Some((Position::new(counters, mover)?, rest)));
    found.ok_or_else(|| match miscount(text) {
        Problem::NoMover(_) => Problem::NoMover(Position::new(counters, Side::Black)),
        problem => problem,
    })
}

/// A side standing alone, and what follows it and any "to move".
fn take_mover(text: &str) -> Option<(Side, &str)> {
    let text = text.trim_start_matches(|symbol| is_gap(symbol) || symbol == ';');
    let words = [("black", Side::Black), ("white", Side::White)];
    let word = words.into_iter().find_map(|(word, side)| Some((side, after(text, word)?)));
    let mut symbols = text.chars();
    let (side, rest) = word.or_else(|| Some((side_of(symbols.next()?)?, symbols.as_str())))?;
    if rest.starts_with(|symbol: char| is_cell(symbol) || symbol.is_alphanumeric()) {
        return None;
    }
    let rest = rest.trim_start();
    // A second side means that the first was a cell too many.
    let is_last = count_cells(rest).0 == 0 || rest.contains(|symbol| ('2'..='8').contains(&symbol));
    is_last.then(|| (side, ["to move", "to play"].iter().find_map(|end| after(rest, end)).unwrap_or(rest)))
}

/// As [`take_mover`], where nothing but moves follows. `Black: 15` is a count.
pub fn take_mover_alone(text: &str) -> Option<(Side, &str)> {
    take_mover(text).filter(|(_, rest)| is_all_moves(rest) && !rest.starts_with('.'))
}

/// What is wrong with a board that is not 64 cells and a side.
fn miscount(text: &str) -> Problem {
    let (count, rest) = count_cells(text);
    let last_word = text[..text.len() - rest.len()].split_whitespace().next_back().unwrap_or_default();
    let has_mover =
        last_word.chars().count() == 1 && last_word.chars().all(|symbol| side_of(symbol).is_some());
    match count {
        ..CELLS if !rest.is_empty() && !rest.starts_with(';') => Problem::unexpected(rest),
        CELLS if !has_mover => Problem::NoMover(None),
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
