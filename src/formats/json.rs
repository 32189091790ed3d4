//! JSON, such as Othello Quest's. A game is a list called `moves`, or a transcript, at any depth.

use serde_json::{Deserializer, Map, Value};

use super::field::Field;
use super::heading::Heading;
use super::notation::{parse_move, take_side};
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

/// Reads the games in one object.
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
    scanner.rest = after_broken(text);
    games.push_fault(fault)
}

/// The text from the next line that opens an object with the same first key. Any other may lie inside
/// the broken one.
fn after_broken(text: &str) -> &str {
    let opening = text.split_inclusive(':').next().unwrap_or(text);
    let starts_line = |&at: &usize| text[..at].trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
    text.match_indices(opening).map(|(at, _)| at).find(starts_line).map_or("", |at| &text[at..])
}

/// The list or the transcript that an object gives as its moves.
fn moves_of(object: &Map<String, Value>) -> Option<&Value> {
    object.iter().find(|(key, value)| is_moves(key, value)).map(|(_, moves)| moves)
}

fn is_moves(key: &str, value: &Value) -> bool {
    key.eq_ignore_ascii_case("moves") && (value.is_array() || value.is_string())
}

fn names_moves(value: &Value) -> bool {
    match value {
        Value::Object(object) => moves_of(object).is_some() || object.values().any(names_moves),
        Value::Array(values) => values.iter().any(names_moves),
        _ => false,
    }
}

/// `outer` is what the objects around `value` say of its games. Other strings are tried only if
/// `any_string`, since an id may look like moves. The parser bounds the depth.
fn visit(value: &Value, outer: &Heading, any_string: bool, games: &mut Collection) -> Result<(), ReadError> {
    match value {
        Value::Object(object) => {
            let mut heading = Heading::default();
            take_keys(object, &mut heading);
            heading.inherit(outer);
            match moves_of(object) {
                Some(Value::Array(moves)) => read_list(moves, start(object), heading, games),
                Some(Value::String(moves)) => read_string(moves, start(object), heading, games),
                _ => object.values().try_for_each(|inner| visit(inner, &heading, any_string, games)),
            }
        }
        Value::Array(values) => values.iter().try_for_each(|inner| visit(inner, outer, any_string, games)),
        Value::String(text) if any_string && runs::is_game(text) => {
            let mut heading = Heading::default();
            heading.inherit(outer);
            read_string(text, Replay::new(Ok(Position::default())), heading, games)
        }
        _ => Ok(()),
    }
}

/// Puts in `heading` what an object says of its games.
fn take_keys(object: &Map<String, Value>, heading: &mut Heading) {
    let is_game = moves_of(object).is_some();
    for (key, value) in object {
        match (key.as_str(), value) {
            _ if is_moves(key, value) || value.as_str().is_some_and(runs::is_game) => {}
            ("startPos", _) => {}
            // Around a list of games it is more likely their number.
            ("size", _) if !is_game => {}
            // Around a game, it names a message or a file.
            ("name", _) if !is_game => {}
            ("players", Value::Array(players)) => {
                for (player, place) in players.iter().zip(Side::BOTH) {
                    let colour = ["color", "colour", "side"].iter().find_map(|key| player.get(key)?.as_str());
                    let side = colour.and_then(take_side).map_or(place, |(side, _)| side);
                    take_value(&format!("{side:?}"), player, heading);
                }
            }
            ("players" | "headers" | "tags" | "result", Value::Object(inner)) => take_keys(inner, heading),
            (_, Value::Array(_) | Value::Object(_)) if !is_game && Field::named(key).is_none() => {}
            _ => take_value(key, value, heading),
        }
    }
}

fn take_value(key: &str, value: &Value, heading: &mut Heading) {
    let is_name = matches!(Field::named(key), Some(Field::Name(_) | Field::Event));
    match ["name", "username", "id"].iter().find_map(|key| value.get(key)).unwrap_or(value) {
        Value::String(text) => heading.set_named(key, text),
        Value::Null => {}
        // A number for a player is a code that we cannot know.
        plain @ (Value::Number(_) | Value::Bool(_)) if !is_name => heading.set_named(key, &plain.to_string()),
        _ => heading.pass_over_key(key),
    }
}

/// The game before its list of moves. It may have been given an opening, or a board.
fn start(object: &Map<String, Value>) -> Replay {
    let given = object.get("startPos").and_then(Value::as_str).unwrap_or_default();
    let (position, opening) = board::take(given).unwrap_or((Position::default(), given));
    let mut replay = Replay::new(Ok(position));
    replay.play_all(opening);
    replay
}

fn read_string(
    moves: &str,
    mut replay: Replay,
    mut heading: Heading,
    games: &mut Collection,
) -> Result<(), ReadError> {
    heading.play(&mut replay, moves);
    heading.add(replay.finish(), games)
}

/// Each item is a move, or has one as `m`. A last one may have instead a status, `s`, such as `LOSE:TIMEUP`,
/// which speaks of the side to move.
fn read_list(
    items: &[Value],
    mut replay: Replay,
    mut heading: Heading,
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
        let keys = item.as_object().into_iter().flat_map(Map::keys);
        keys.filter(|key| !["m", "move", "s"].contains(&key.as_str()))
            .for_each(|key| heading.pass_over_key(key));
        if let Some((status, now)) = status.zip(replay.position())
            && (!now.is_over() || Cause::named_in(status).is_some())
        {
            heading.set(Field::Result, &format!("{:?} {status}", now.mover()));
        }
    }
    heading.add(replay.finish(), games)
}
