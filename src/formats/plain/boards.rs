//! Finding a board in plain text, drawn or on one line, and who is to move on it.

use super::{diagram, runs};
use crate::formats::notation::{moves_in, stated_mover};
use crate::formats::text::{excerpt, narrow};
use crate::formats::{Note, Problem, ReadError, board};
use crate::rules::{BySide, Position, Side};

/// A line that starts with this many cells is meant as a board.
const BOARD_LIKE: usize = 20;
/// How many lines after a board are searched for the side to move.
const MOVER_WITHIN: usize = 4;

pub struct FoundBoard {
    pub start: Result<Position, ReadError>,
    /// What follows the side to move on its line.
    pub rest: String,
    pub notes: Vec<Note>,
    pub is_drawn: bool,
}

/// The board with which `lines` start, if they do. They are then left after its end.
/// `announced` is the side that a title above it said is to move.
pub fn take<'a>(
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    announced: Option<Side>,
) -> Option<FoundBoard> {
    let (line, _) = lines.clone().next()?;
    let drawn = diagram::take(lines);
    let (is_drawn, marked) = (drawn.is_some(), drawn.as_ref().and_then(|diagram| diagram.marked));
    let (cells, stated, mut notes) = match drawn {
        Some(diagram) => (diagram.cells, diagram.mover, diagram.notes),
        None => {
            let (title, cells) = take_line(lines)?;
            let note =
                title.contains(char::is_alphabetic).then(|| Note::Skipped { line, text: excerpt(&title) });
            (Ok(cells.clone()), stated_mover(&cells).or(stated_mover(&title)), Vec::from_iter(note))
        }
    };
    let found = cells.and_then(|cells| match board::take(&cells) {
        Ok((position, rest)) => Ok((position, rest.to_owned())),
        Err(Problem::NoMover(Some(position))) => {
            let said = stated.or(announced).map(|side| (side, String::new()));
            let (side, rest) = said
                .or_else(|| take_mover_below(lines, &mut notes))
                .or(marked.map(|side| (side, String::new())))
                .ok_or_else(|| Problem::NoMover(Some(position)).on_line(line))?;
            let start = Position::new(BySide::from_fn(|owner| position.counters(owner)), side);
            Ok((start.unwrap_or(position), rest))
        }
        Err(problem) => Err(problem.on_line(line)),
    });
    let (start, rest) =
        found.map_or_else(|fault| (Err(fault), String::new()), |(start, rest)| (Ok(start), rest));
    Some(FoundBoard { start, rest, notes, is_drawn })
}

/// What comes before a board on one line, and the board, which may be broken over two.
fn take_line<'a>(lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone)) -> Option<(String, String)> {
    let first = narrow(lines.clone().next()?.1);
    let (title, cells) = first.split_at(board_start(&first)?);
    let (title, mut cells) = (bounded(title), bounded(cells));
    lines.next();
    if let (count @ ..64, "") = board::count_cells(&cells)
        && let Some(next) = lines.clone().next().map(|(_, next)| narrow(next))
        && (64..=65).contains(&(count + board::count_cells(&next).0))
    {
        cells = format!("{cells} {next}");
        lines.next();
    }
    Some((title, cells))
}

/// Room for any board with its moves and their values.
fn bounded(text: &str) -> String {
    text[..text.floor_char_boundary(1 << 16)].into()
}

pub fn board_start(line: &str) -> Option<usize> {
    let (count, rest) = board::count_cells(line);
    let is_underline = count != 64
        && rest.is_empty()
        && line.chars().all(|symbol| symbol == '*' || board::side_of(symbol).is_none());
    let starts_line =
        (count >= BOARD_LIKE || is_damaged_board(line)) && (!is_underline || line.contains('*'));
    board::find(line)
        .filter(|_| !starts_line || count > 65 && board::take(line).is_err())
        .or(starts_line.then_some(0))
}

/// Whether the line starts with a run of counters as long as a board, which no title does, whatever lies
/// between them.
fn is_damaged_board(line: &str) -> bool {
    let word = line.split(' ').next().unwrap_or_default();
    word.len() >= 60
        && moves_in(word).next().is_some_and(|first| first.is_err() || word.starts_with('-'))
        && word.matches(['X', 'O', 'x', 'o']).nth(3).is_some()
        && runs::most_squares(word) < 3
        && !word.contains(['/', ':', '='])
}

/// The side that the next few lines name, and any moves after its name. Remarks before it are skipped.
fn take_mover_below<'a>(
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    notes: &mut Vec<Note>,
) -> Option<(Side, String)> {
    let mut ahead = lines.clone();
    let mut skipped = Vec::new();
    for _ in 0..MOVER_WITHIN {
        let (line, text) = ahead.next()?;
        let text = narrow(text);
        if diagram::is_like_row(&text) || board_start(&text).is_some() {
            break;
        }
        let alone = board::take_mover_alone(&text).map(|(side, rest)| (side, rest.into()));
        if let Some(found) = alone.or_else(|| Some((stated_mover(&text)?, String::new()))) {
            notes.append(&mut skipped);
            *lines = ahead;
            return Some(found);
        } else if runs::most_squares(&text) > 1 && !runs::is_remark(&text) {
            break;
        } else if text.contains(char::is_alphanumeric) {
            skipped.push(Note::Skipped { line, text: excerpt(&text) });
        }
    }
    None
}
