//! Refusing a file that is past a limit, before it is held or replayed.

use std::io::{self, Read};

use super::encoding::{decode, decode_part};
use super::reader::{Family, read};
use super::text::lines;
use super::{MAX_BYTES, MAX_GAMES, MAX_TEXT_LINE_BYTES, Problem, ReadError, wthor};

/// A byte becomes at most three as UTF-8, so only a longer file can pass the limit by being decoded.
pub const MAY_SWELL_BYTES: usize = MAX_BYTES / 3;
/// How much of a file is counted at a time: whole units of any encoding.
const PART_BYTES: usize = 1 << 20;
/// How much text is carried from one part to the next, for what lies across the join.
const OVERLAP_BYTES: usize = 16;
/// A large file with no sign of a game in this much of its start is not a file of games.
const GLANCE_BYTES: usize = 1 << 16;

/// Measures a large file a part at a time.
///
/// # Errors
/// The outer one if the file cannot be read, and the inner one if it is past a limit or not of games.
pub fn check_size(mut file: impl Read, length: usize) -> io::Result<Result<(), Problem>> {
    let mut next_part = || {
        let mut part = Vec::with_capacity(PART_BYTES);
        file.by_ref().take(PART_BYTES as u64).read_to_end(&mut part).map(|_| part)
    };
    let head = next_part()?;
    if wthor::is_wthor(&head) {
        return Ok(check_count(Family::Tree, wthor::count(&head, length.max(head.len()))));
    } else if read(&head[..head.len().min(GLANCE_BYTES)]) == Err(Problem::NoGame.into()) {
        return Ok(Err(Problem::NoGame));
    }
    let mut text = decode(&head).0.into_owned();
    let family = Family::of(&text).unwrap_or(Family::Plain);
    let (mut games, mut text_bytes) = (count(family, &text), text.len());
    while games <= MAX_GAMES
        && let part = next_part()?
        && !part.is_empty()
    {
        let decoded = decode_part(&head, &part).0;
        text_bytes += decoded.len();
        if text_bytes > MAX_BYTES + PART_BYTES {
            return Ok(Err(Problem::TooMuchText));
        }
        text.drain(..text.floor_char_boundary(text.len().saturating_sub(OVERLAP_BYTES)));
        games -= count(family, &text);
        text += &decoded;
        games += count(family, &text);
    }
    Ok(check_count(family, games))
}

/// Counts the marks that open games, which is far quicker than replaying them.
pub fn count(family: Family, text: &str) -> usize {
    let marks = |first: char, mark| {
        text.match_indices(first)
            .filter(|&(at, _)| text[at..].starts_with::<&str>(mark))
            .take(MAX_GAMES + 1)
            .count()
    };
    match family {
        Family::Plain => lines(text).take(MAX_GAMES + 1).count(),
        Family::Tree => marks('G', "GM["),
        Family::Pgn => marks('[', "[Event "),
        Family::Json => marks('m', "moves\""),
    }
}

pub fn check_count(family: Family, count: usize) -> Result<(), Problem> {
    match family {
        _ if count <= MAX_GAMES => Ok(()),
        Family::Plain => Err(Problem::TooManyLines),
        _ => Err(Problem::TooManyGames),
    }
}

/// `text` is plain, and starts on `first_line`.
pub fn check_lines(text: &str, first_line: usize) -> Result<(), ReadError> {
    let is_too_long = |line: &str| {
        line.len() > MAX_TEXT_LINE_BYTES
            && line.split_ascii_whitespace().map(str::len).sum::<usize>() > MAX_TEXT_LINE_BYTES
    };
    let long = lines(text).find(|(_, line)| is_too_long(line));
    long.map_or(Ok(()), |(number, _)| Err(Problem::LineTooLong.on_line(first_line - 1 + number)))
}
