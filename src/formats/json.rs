//! JSON, such as Othello Quest's. A game is a list called `moves`, or a transcript, at any depth.

use serde_json::{Deserializer, Map, Value};

use super::heading::{Field, Heading};
use super::notation::parse_move;
use super::plain::runs;
use super::replay::Replay;
use super::result::Cause;
use super::scanner::Scanner;
use super::text::{excerpt, split_while};
use super::{Collection, MAX_JSON_BYTES, Note, Problem, ReadError, board};
use crate::rules::{Move, Position, Side};

/// Whether `text` starts like `{"name":`.
pub fn starts_object(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|inside| inside.trim_start().strip_prefix('"'));
    let rest = key.and_then(|key| split_while(key, |symbol| symbol != '"').1.strip_prefix('"'));
    rest.is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Reads the games in one object. Nothing after a broken one can be trusted.
pub fn read_object(scanner: &mut Scanner<'_>, games: &mut Collection) -> Result<(), ReadError> {
    let (line, text) = (scanner.line(), std::mem::take(&mut scanner.rest));
    let allowed = &text[..text.floor_char_boundary(MAX_JSON_BYTES)];
    let mut values = Deserializer::from_str(allowed).into_iter::<Value>();
    let fault = match values.next() {
        Some(Ok(value)) => {
            let (object, before) = (&text[..values.byte_offset()], games.len());
            scanner.rest = &text[object.len()..];
            visit(&value, &Heading::default(), !names_moves(&value), games)?;
            if games.len() == before {
                games.note(Note::Skipped { line, text: excerpt(object) });
            }
            return Ok(());
        }
        Some(Err(error)) if !error.is_eof() => {
            Problem::BadJson { column: error.column() }.on_line(line - 1 + error.line())
        }
        _ if allowed.len() < text.len() => return Err(Problem::JsonTooLarge.on_line(line)),
        _ => Problem::CutShort.into(),
    };
    games.push_fault(fault)
}

fn names_moves(value: &Value) -> bool {
    match value {
        Value::Object(object) => {
            object.get("moves").is_some_and(|moves| moves.is_array() || moves.is_string())
                || object.values().any(names_moves)
        }
        Value::Array(values) => values.iter().any(names_moves),
        _ => false,
    }
}

/// `outer` is what the objects around `value` say of its games. Other strings are tried only if
/// `any_string`, since an id may look like moves. The parser bounds the depth.
fn visit(value: &Value, outer: &Heading, any_string: bool, games: &mut Collection) -> Result<(), ReadError> {
    match value {
        Value::Object(object) => {
            let heading = heading(object, outer);
            match object.get("moves") {
                Some(Value::Array(moves)) => read_list(moves, start(object), &heading, games),
                Some(Value::String(moves)) => read_string(moves, start(object), &heading, games),
                _ => object.values().try_for_each(|inner| visit(inner, &heading, any_string, games)),
            }
        }
        Value::Array(values) => values.iter().try_for_each(|inner| visit(inner, outer, any_string, games)),
        Value::String(text) if any_string && runs::is_game(text) => {
            read_string(text, Replay::new(Ok(Position::default())), outer, games)
        }
        _ => Ok(()),
    }
}

/// What an object says of its games, and then what the objects around it say.
fn heading(object: &Map<String, Value>, outer: &Heading) -> Heading {
    let mut heading = Heading::default();
    let mut set = |field, value: &Value| match value.get("name").or(value.get("id")).unwrap_or(value) {
        Value::String(text) => heading.set(field, text),
        // A number for a player or a status is a code that we cannot know.
        Value::Number(number)
            if matches!(field, Field::Date | Field::Count(_) | Field::Margin | Field::Winner) =>
        {
            heading.set(field, &number.to_string());
        }
        _ => {}
    };
    object.iter().for_each(|(key, value)| Field::named(key).into_iter().for_each(|field| set(field, value)));
    for (index, (side, key)) in Side::BOTH.into_iter().zip(["black", "white"]).enumerate() {
        let player = object.get("players").and_then(|players| players.get(index).or(players.get(key)));
        player.into_iter().for_each(|player| set(Field::Name(side), player));
    }
    heading.fill_from(outer);
    heading
}

/// The game before its list of moves. It may have been given an opening, or a board.
/// eOthello numbers its rules: 0 is ours, 1 is anti, and the rest have other boards.
fn start(object: &Map<String, Value>) -> Replay {
    let given = object.get("startPos").and_then(Value::as_str).unwrap_or_default();
    let (position, opening) = board::take(given).unwrap_or((Position::default(), given));
    let number = |key| {
        let value = object.get(key)?;
        value.as_f64().or_else(|| value.as_str()?.parse().ok()).map(|number| number as u64)
    };
    let mut replay = Replay::new(match (number("size").unwrap_or(8), number("type").unwrap_or(0)) {
        (8, 0) => Ok(position),
        (8, 1) => Err(Problem::Anti.into()),
        (8, kind) => Err(Problem::OtherGame(format!("type {kind}")).into()),
        (size, _) => Err(Problem::BoardSize(size.to_string()).into()),
    });
    replay.play_all(opening);
    replay
}

fn read_string(
    moves: &str,
    mut replay: Replay,
    heading: &Heading,
    games: &mut Collection,
) -> Result<(), ReadError> {
    replay.play_all(moves);
    heading.add(replay.finish(), games)
}

/// Each item is a move, or has one as `m`. A last one may have instead a status, `s`, such as `LOSE:TIMEUP`,
/// which speaks of the side to move.
fn read_list(
    items: &[Value],
    mut replay: Replay,
    outer: &Heading,
    games: &mut Collection,
) -> Result<(), ReadError> {
    let mut heading = Heading::default();
    for item in items {
        let status = item.get("s").and_then(Value::as_str);
        match item.get("m").or(item.get("move")).unwrap_or(item).as_str() {
            Some("-") => drop(replay.play(None, Ok(Move::Pass))),
            Some(written) => drop(replay.play(None, parse_move(written).ok_or(written))),
            None if status.is_some() => {}
            None => drop(replay.play(None, Err(&item.to_string()))),
        }
        if let Some((status, now)) = status.zip(replay.position()) {
            heading.set(Field::Termination, status);
            if !now.is_over() || Cause::named_in(status).is_some() {
                heading.set(Field::Result, &format!("{:?} {status}", now.mover()));
            }
        }
    }
    heading.fill_from(outer);
    heading.add(replay.finish(), games)
}
