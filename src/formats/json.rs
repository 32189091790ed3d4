//! JSON, such as Othello Quest's. A game is a list called `moves`, or a transcript, at any depth.

use serde_json::{Deserializer, Map, Value};

use super::notation::parse_move;
use super::plain::runs;
use super::replay::Replay;
use super::scanner::Scanner;
use super::text::{excerpt, label, split_while};
use super::{Collection, GameResult, MAX_JSON_BYTES, Note, Problem, ReadError, Record, board, date};
use crate::rules::{BySide, Move, Position, Side};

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
            visit(&value, &Record::default(), !names_moves(&value), games)?;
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
    games.push(Record::default(), Err(fault))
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
fn visit(value: &Value, outer: &Record, any_string: bool, games: &mut Collection) -> Result<(), ReadError> {
    match value {
        Value::Object(object) => {
            let details = details(object, outer);
            match object.get("moves") {
                Some(Value::Array(moves)) => read_list(moves, start(object), details, games),
                Some(Value::String(moves)) => read_string(moves, start(object), details, games),
                _ => object.values().try_for_each(|inner| visit(inner, &details, any_string, games)),
            }
        }
        Value::Array(values) => values.iter().try_for_each(|inner| visit(inner, outer, any_string, games)),
        Value::String(text) if any_string && runs::is_game(text) => {
            read_string(text, Replay::new(Ok(Position::default())), outer.clone(), games)
        }
        _ => Ok(()),
    }
}

fn details(object: &Map<String, Value>, outer: &Record) -> Record {
    let player = |side| {
        let (index, key) = BySide { black: (0, "black"), white: (1, "white") }[side];
        let player = object.get(key).or_else(|| object.get("players")?.get(index))?;
        label(player.get("name").or(player.get("id")).unwrap_or(player).as_str()?)
    };
    let text = |keys: [&str; 2]| keys.iter().find_map(|&key| object.get(key)?.as_str());
    let day = text(["created", "date"]).and_then(|time| date::read(time.split(['T', ' ']).next()?));
    Record {
        names: BySide::from_fn(|side: Side| player(side).or_else(|| outer.names[side].clone())),
        event: text(["event", "tournament"]).and_then(label).or_else(|| outer.event.clone()),
        date: day.or_else(|| outer.date.clone()),
        ..Record::default()
    }
}

/// The game before its list of moves. It may have been given an opening, or a board.
fn start(object: &Map<String, Value>) -> Replay {
    let given = object.get("startPos").and_then(Value::as_str).unwrap_or_default();
    let (position, opening) = board::take(given).unwrap_or((Position::default(), given));
    let mut replay = Replay::new(match object.get("size").and_then(Value::as_u64) {
        None | Some(8) => Ok(position),
        Some(size) => Err(Problem::BoardSize(size.to_string()).into()),
    });
    replay.play_all(opening);
    replay
}

fn read_string(
    moves: &str,
    mut replay: Replay,
    details: Record,
    games: &mut Collection,
) -> Result<(), ReadError> {
    replay.play_all(moves);
    games.push(details, replay.finish())
}

/// Each item is a move, or has one as `m`. A last one may have instead a status, `s`, such as `LOSE:TIMEUP`.
fn read_list(
    items: &[Value],
    mut replay: Replay,
    mut details: Record,
    games: &mut Collection,
) -> Result<(), ReadError> {
    for item in items {
        let status = item.get("s").and_then(Value::as_str);
        match item.get("m").or(item.get("move")).unwrap_or(item).as_str() {
            Some("-") => drop(replay.play(None, Ok(Move::Pass))),
            Some(written) => drop(replay.play(None, parse_move(written).ok_or(written))),
            None if status.is_some() => {}
            None => drop(replay.play(None, Err(&item.to_string()))),
        }
        if let Some(how) = status.and_then(|status| status.strip_prefix("LOSE:")) {
            let loss = if how == "TIMEUP" { GameResult::loss_on_time } else { GameResult::resignation };
            details.result = replay.position().map(|position| loss(position.mover()));
        }
    }
    games.push(details, replay.finish())
}
