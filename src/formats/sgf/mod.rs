//! SGF and GGF. Both are `NAME[value]` properties between `(;` and `)`, so one reader takes either.

mod properties;
mod write;

use properties::Properties;
pub use write::{ggf, sgf};

use super::scanner::Scanner;
use super::text::{after, excerpt, is_blank, split_while};
use super::{Collection, MAX_DEPTH, Note, Problem, ReadError};

/// The properties that only a game's first node may have.
const ROOT_PROPERTIES: [&str; 6] = ["GM[", "FF[", "CA[", "AP[", "SZ[", "ST["];

/// Whether `text` starts with a bracket, a semicolon and a property.
pub fn starts_game(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('(') else { return false };
    let (gap, node) = split_while(inside, |symbol| symbol == ';' || is_blank(symbol));
    let (name, value) = split_while(node, |symbol| symbol.is_ascii_alphabetic());
    gap.contains(';') && !name.is_empty() && value.trim_start().starts_with('[')
}

/// As [`starts_game`], but the game may be empty or cut off.
pub fn may_start_game(text: &str) -> bool {
    let inside = text.strip_prefix('(').map(|inside| inside.trim_start_matches(is_blank));
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(';'))
}

/// Whether `text` starts a game and cannot be a variation.
fn starts_root(text: &str) -> bool {
    let node = after(text, "(;").map(str::trim_start);
    node.is_some_and(|node| ROOT_PROPERTIES.iter().any(|name| after(node, name).is_some()))
}

/// Reads from a game's opening bracket to its closing one, or to the start of the next game.
pub fn read_game(scanner: &mut Scanner<'_>, games: &mut Collection) -> Result<(), ReadError> {
    scanner.skip();
    let mut properties = Properties::default();
    let mut fault = None;
    let mut depth = 1;
    let mut name = "";
    while depth > 0 {
        let problem = match scanner.peek() {
            None => break,
            Some('(') if properties.is_ggf() || starts_root(scanner.rest) => break,
            Some('(') if depth > MAX_DEPTH => return Err(Problem::TooDeep.on_line(scanner.line())),
            Some(mark @ ('(' | ')' | ';')) => {
                scanner.skip();
                depth = depth + usize::from(mark == '(') - usize::from(mark == ')');
                properties.end_node(mark);
                name = "";
                None
            }
            Some('[') => {
                let Some(value) = take_value(scanner) else { break };
                if may_hide_property(value) {
                    games.note(Note::Escaped { line: scanner.line() });
                }
                let added = properties.add(name, value);
                if added == Ok(false) {
                    games.note(Note::Skipped {
                        line: scanner.line(),
                        text: excerpt(&format!("{name}[{value}]")),
                    });
                }
                added.err()
            }
            Some(letter) if letter.is_ascii_alphabetic() => {
                name = scanner.take_while(|symbol| symbol.is_ascii_alphanumeric());
                scanner.peek().is_some_and(|next| next != '[').then(|| Problem::unexpected(name))
            }
            Some(_) => {
                let stray = scanner.take_while(|symbol| !"()[;".contains(symbol) && !is_blank(symbol));
                Some(Problem::unexpected(stray))
            }
        };
        if fault.is_none() {
            fault = problem.map(|problem| problem.on_line(scanner.line()));
        }
    }
    if depth > 0 {
        fault = Some(Problem::CutShort.into());
    }
    properties.push_to(games, fault)
}

/// The text between square brackets, or `None` if the game breaks off inside them.
fn take_value<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.skip();
    let start = scanner.rest;
    let value = scanner.take_until(b']')?;
    match value.rfind('(').map(|at| value.split_at(at)) {
        // The closing bracket is that of a game on the next line, which must not be lost with this one.
        Some((broken, next)) if starts_root(next) && !next.contains(']') && broken.contains(['\n', '\r']) => {
            scanner.rest = &start[broken.len()..];
            None
        }
        _ => Some(value),
    }
}

/// Whether a `\]` inside `value` is followed by what looks like a property. Not every program escapes a
/// backslash, so the bracket may have been meant to end the value.
fn may_hide_property(value: &str) -> bool {
    let starts_property = |text: &str| {
        let text = text.trim_start_matches(|symbol| matches!(symbol, ';' | '(' | ')') || is_blank(symbol));
        let (name, rest) = split_while(text, |symbol| symbol.is_ascii_uppercase());
        !name.is_empty() && rest.starts_with('[')
    };
    value.contains(']') && value.split("\\]").skip(1).any(starts_property)
}
