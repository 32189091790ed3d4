use std::borrow::Cow;

use super::properties::{AGREED_DRAW, GGF_BRACKET};
use crate::formats::replay::{margin, moves_with_sides, push_square, tournament_counts};
use crate::formats::result::GameResult;
use crate::formats::text::{escape, label};
use crate::formats::{Record, board, date};
use crate::rules::{BySide, Game, Move, Outcome, Position, Side, Square, Squares};

const LETTERS: BySide<char> = BySide { black: 'B', white: 'W' };
const MOVES_A_LINE: usize = 12;

/// One line, as game servers write it. The board is always there, since readers expect it.
pub fn ggf(record: &Record) -> String {
    let (start, end) = (record.game.start(), record.game.position());
    let mut text = String::from("(;GM[Othello]");
    let day = record.date.as_deref().map(date::dotted);
    for (name, value) in
        [("PC", &record.event), ("DT", &day), ("PB", &record.names.black), ("PW", &record.names.white)]
    {
        if let Some(value) = value.as_deref().and_then(label) {
            text.extend([name, "[", &value.replace('\\', "\\\\").replace(']', GGF_BRACKET), "]"]);
        }
    }
    let lead = |counts: BySide<u8>| format!("{:+}.000", i16::from(counts.black) - i16::from(counts.white));
    let result = record.result.map(GameResult::ggf).or_else(|| tournament_counts(end).map(lead));
    text.extend(["TY[8]RE[", result.as_deref().unwrap_or("?"), "]"]);
    if record.result.is_some_and(|result| result.outcome() == Outcome::Draw) {
        text.extend(["CO[", AGREED_DRAW, "]"]);
    }
    text += "BO[8";
    for square in Square::all() {
        if square.column().index() == 0 {
            text.push(' ');
        }
        text.push(board::symbol(start.at(square), '*'));
    }
    text.extend([' ', board::symbol(Some(start.mover()), '*'), ']']);
    for (side, played) in moves_with_sides(&record.game) {
        text.extend([LETTERS[side], '[']);
        match played {
            Move::Place(square) => push_square(&mut text, square),
            Move::Pass => text += "PA",
        }
        text.push(']');
    }
    text + ";)"
}

/// The standard dialect, with two letters for a square.
pub fn sgf(record: &Record) -> String {
    let (start, end) = (record.game.start(), record.game.position());
    let mut text = String::from("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
    push_property(&mut text, "EV", record.event.as_deref());
    push_property(&mut text, "DT", record.date.as_deref());
    push_property(&mut text, "PB", record.names.black.as_deref());
    push_property(&mut text, "PW", record.names.white.as_deref());
    let result = record.result.map(GameResult::sgf).or_else(|| end.is_over().then(|| margin(end.counts())));
    push_property(&mut text, "RE", result.as_deref());
    if *start != Position::default() {
        push_points(&mut text, "AB", start.counters(Side::Black));
        push_points(&mut text, "AW", start.counters(Side::White));
        push_points(&mut text, "AE", start.empty_squares() & Squares::CENTRE);
        text.extend(['P', 'L', '[', LETTERS[start.mover()], ']']);
    }
    let side_lines = record.side_lines.iter().filter(|line| line.start() == start);
    let lines: Vec<&[Move]> = [&record.game].into_iter().chain(side_lines).map(Game::moves).collect();
    push_tree(&mut text, &lines, 0, start.mover(), true);
    text + ")"
}

/// Writes what follows the first `ply` moves, which all the `lines` share. The game is the first line.
fn push_tree(text: &mut String, lines: &[&[Move]], ply: usize, mover: Side, has_game: bool) {
    let mut choices: Vec<Option<&Move>> = Vec::new();
    for (index, next) in lines.iter().map(|line| line.get(ply)).enumerate() {
        // Where the game stops and a side line goes on, an empty variation stands for the game.
        if (next.is_some() || has_game && index == 0) && !choices.contains(&next) {
            choices.push(next);
        }
    }
    let is_fork = choices.len() > 1;
    for (index, &next) in choices.iter().enumerate() {
        let Some(&played) = next else {
            *text += if is_fork { "\n(;)" } else { "" };
            continue;
        };
        if is_fork {
            *text += "\n(";
        } else if ply.is_multiple_of(MOVES_A_LINE) {
            text.push('\n');
        }
        text.extend([';', LETTERS[mover]]);
        match played {
            Move::Place(square) => text.extend(point(square)),
            Move::Pass => *text += "[]",
        }
        let chosen: Cow<'_, [_]> = match lines {
            [_] => lines.into(),
            _ => lines.iter().copied().filter(|line| line.get(ply) == next).collect(),
        };
        push_tree(text, &chosen, ply + 1, mover.opponent(), has_game && index == 0);
        if is_fork {
            text.push(')');
        }
    }
}

fn push_property(text: &mut String, name: &str, value: Option<&str>) {
    if let Some(value) = value.and_then(label) {
        let value = escape(&value, ']');
        // An opening bracket after a closing one is escaped too, so that it cannot pass for a property's.
        let (start, rest) = value.split_at(value.find(']').unwrap_or(value.len()));
        text.extend([name, "[", start, &rest.replace('[', "\\["), "]"]);
    }
}

fn push_points(text: &mut String, name: &str, squares: Squares) {
    if !squares.is_empty() {
        *text += name;
        text.extend(squares.iter().flat_map(point));
    }
}

fn point(square: Square) -> [char; 4] {
    ['[', char::from(b'a' + square.column().index()), char::from(b'a' + square.row().index()), ']']
}
