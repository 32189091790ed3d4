//! Writing GGF and SGF.

use super::properties::{AGREED_DRAW, GGF_BRACKET};
use crate::formats::replay::{moves_with_sides, push_square, tournament_counts};
use crate::formats::result::{Cause, GameResult};
use crate::formats::text::{escape, label};
use crate::formats::variations::forks;
use crate::formats::{Record, board, date};
use crate::rules::{BySide, Move, Outcome, Position, Side, Square, Squares};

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
    match record.result.map(|result| (result.outcome(), result.cause())) {
        Some((Outcome::Draw, _)) => text.extend(["CO[", AGREED_DRAW, "]"]),
        Some((_, Some(cause @ (Cause::Forfeit | Cause::Agreement)))) => {
            text.extend(["CO[", cause.word(), "]"])
        }
        _ => {}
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
    let (black, white) = (&record.names.black, &record.names.white);
    for (name, value) in [("EV", &record.event), ("DT", &record.date), ("PB", black), ("PW", white)] {
        push_property(&mut text, name, value.as_deref().and_then(label));
    }
    push_property(&mut text, "RE", record.result.or_else(|| GameResult::of_board(end)).map(GameResult::sgf));
    if *start != Position::default() {
        push_points(&mut text, "AB", start.counters(Side::Black));
        push_points(&mut text, "AW", start.counters(Side::White));
        push_points(&mut text, "AE", start.empty_squares() & Squares::CENTRE);
        text.extend(['P', 'L', '[', LETTERS[start.mover()], ']']);
    }
    push_property(&mut text, "C", record.comment(&[]));
    push_tree(&mut text, record, &record.lines(), 0, start.mover());
    text + ")"
}

/// Writes what follows the first `ply` moves, which all the `lines` share.
fn push_tree(text: &mut String, record: &Record, lines: &[&[Move]], ply: usize, mover: Side) {
    let forks = forks(lines, ply);
    // Where the game stops and a side line goes on, an empty variation stands for the game.
    let ends_game = !forks.is_empty() && lines[0] == record.game.moves() && lines[0].len() == ply;
    if ends_game {
        *text += "\n(;)";
    }
    let is_fork = ends_game || forks.len() > 1;
    for fork in forks {
        if is_fork {
            *text += "\n(";
        } else if ply.is_multiple_of(MOVES_A_LINE) {
            text.push('\n');
        }
        text.extend([';', LETTERS[mover]]);
        match fork[0][ply] {
            Move::Place(square) => text.extend(point(square)),
            Move::Pass => *text += "[]",
        }
        push_property(text, "C", record.comment(&fork[0][..=ply]));
        push_tree(text, record, &fork, ply + 1, mover.opponent());
        if is_fork {
            text.push(')');
        }
    }
}

fn push_property(text: &mut String, name: &str, value: Option<String>) {
    if let Some(value) = value {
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
