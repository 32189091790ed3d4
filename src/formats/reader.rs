//! Telling the formats apart, and refusing a file that is past a limit. A text may hold several formats.

use std::io::{self, Read};

use super::encoding::{Decoded, decode, decode_more};
use super::scanner::Scanner;
use super::text::{excerpt, is_blank, lines};
use super::{Collection, MAX_BYTES, MAX_GAMES, MAX_TEXT_LINE_BYTES, Note, Problem, ReadError, WthorNames};
use super::{json, pgn, plain, sgf, wthor};

/// How many bytes at the start of a text decide what kind of file it is.
const HEAD_BYTES: usize = 16_384;
/// A byte becomes at most three as UTF-8, so only a longer file can pass the limit by being decoded.
const MAY_SWELL_BYTES: usize = MAX_BYTES / 3;
/// How much of a file is counted at a time: whole units of any encoding.
const PART_BYTES: usize = 1 << 20;
/// How much text is carried from one part to the next, for what lies across the join.
const OVERLAP_BYTES: usize = 16;
/// A large file with no sign of a game in this much of its start is not a file of games.
const GLANCE_BYTES: usize = 1 << 16;

/// Reads the games in a file or a clipboard, recognising the format by content.
///
/// # Errors
/// If there is no game, if a limit is passed, or if there is one game and we cannot play it.
/// A board that lacks only its mover is not refused, since the player can be asked.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    read_with_names(bytes, &WthorNames::default())
}

/// As [`read`], but one square alone is accepted whether or not a game could start there.
pub fn read_pasted(text: &str) -> Result<Collection, ReadError> {
    match (read(text.as_bytes()), plain::lone_move(text)) {
        (games, Some(reply)) => Ok(games.unwrap_or_default().with_lone_move(reply)),
        (games, None) => games,
    }
}

/// As [`read`], with the names for WTHOR games.
pub fn read_with_names(bytes: &[u8], names: &WthorNames) -> Result<Collection, ReadError> {
    let mut games = Collection::default();
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    } else if bytes.len() > MAY_SWELL_BYTES {
        check_size(bytes, bytes.len()).unwrap_or(Ok(()))?;
    }
    if wthor::is_wthor(bytes) {
        wthor::read(bytes, names, &mut games)?;
    } else {
        let Decoded { text, encoding, is_guess } = decode(bytes);
        if is_guess {
            games.note(Note::Encoding(encoding));
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            games.note(Note::LostCharacters);
        }
        read_text(&text, &mut games)?;
    }
    games.finish()
}

/// The text formats that share a reader.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Plain,
    /// SGF or GGF.
    Sgf,
    Pgn,
    Json,
}

impl Family {
    /// The family of the first game in `text`.
    fn of(text: &str) -> Result<Family, Problem> {
        let text = text.trim_start_matches(is_blank);
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        match next_marked_game(head) {
            _ if head.starts_with("{\"reversi-backup\":") => Err(Problem::Backup),
            Some((_, family)) => Ok(family),
            None if head.is_empty() => Err(Problem::Empty),
            None if head.trim_end_matches('\0').contains('\0') => {
                let runs = head.split('\0').filter(|run| !run.is_empty()).take(32);
                // A name in another script has no zeros between its letters.
                let (short, long): (Vec<_>, Vec<_>) = runs.partition(|run| run.chars().count() <= 2);
                Err(if short.len() >= 7 * long.len() { Problem::WideText } else { Problem::NoGame })
            }
            None if pgn::has_no_tags(head) => Ok(Family::Pgn),
            None => Ok(Family::Plain),
        }
    }

    /// Whether `text` is another game of this family, though perhaps too damaged or bare to be known alone.
    fn goes_on_with(self, text: &str) -> bool {
        match self {
            Family::Sgf => sgf::may_start_game(text),
            Family::Pgn => text.starts_with(['[', '{']) || text.starts_with("1."),
            Family::Plain | Family::Json => false,
        }
    }
}

/// The games of every family but the plain one start with a bracket.
fn marked_game(text: &str) -> Option<Family> {
    match text.as_bytes().first()? {
        b'(' => sgf::starts_game(text).then_some(Family::Sgf),
        b'[' => pgn::starts_with_tag(text).then_some(Family::Pgn),
        b'{' => json::starts_object(text).then_some(Family::Json),
        _ => None,
    }
}

fn next_marked_game(text: &str) -> Option<(usize, Family)> {
    let brackets = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'(' | b'[' | b'{'));
    brackets.into_iter().find_map(|(at, _)| Some((at, marked_game(&text[at..])?)))
}

fn read_text(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut family = Family::of(text)?;
    check_count(family, count(family, text))?;
    let text = text.trim_end_matches('\0');
    if family == Family::Plain && next_marked_game(text).is_none() {
        check_lines(text, 1)?;
        return plain::read(text, games);
    }
    let mut scanner = Scanner::new(text);
    // The objects in a JSON list are read one at a time, so its brackets are left for us to pair.
    let mut open_lists = 0;
    while scanner.peek().is_some() {
        // Servers number their lines.
        let game = scanner.rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ');
        if family == Family::Sgf && family.goes_on_with(game) {
            scanner.rest = game;
        } else if let Some(marked) = marked_game(scanner.rest) {
            family = marked;
        } else if !family.goes_on_with(scanner.rest) {
            let (end, next) = next_marked_game(scanner.rest).unwrap_or((scanner.rest.len(), family));
            let (line, between) = (scanner.line(), &scanner.rest[..end]);
            if [family, next].contains(&Family::Json) {
                open_lists +=
                    between.matches('[').count().cast_signed() - between.matches(']').count().cast_signed();
            }
            read_between(between, line, games)?;
            (scanner.rest, family) = (&scanner.rest[end..], next);
            continue;
        }
        match family {
            Family::Sgf => sgf::read_game(&mut scanner, games)?,
            Family::Pgn => pgn::read_game(&mut scanner, games)?,
            Family::Json | Family::Plain => json::read_object(&mut scanner, games)?,
        }
    }
    if open_lists > 0 && games.iter().last().is_some_and(|last| last.record().is_ok()) {
        games.push_fault(Problem::CutShort)?;
    }
    Ok(())
}

/// Reads what lies between marked games: usually a title, but perhaps more games.
fn read_between(text: &str, first_line: usize, games: &mut Collection) -> Result<(), ReadError> {
    check_lines(text, first_line)?;
    let is_frame = |symbol: char| symbol.is_ascii_digit() || "[],:".contains(symbol) || is_blank(symbol);
    let strays = lines(text)
        .filter(|(_, stray)| !stray.chars().all(is_frame))
        .map(|(number, stray)| (first_line - 1 + number, stray));
    if text.trim_matches('\0').contains('\0') {
        games.push_fault(Problem::NotText.on_line(first_line))
    } else if plain::holds_game(text) {
        plain::read_lines(strays, games)
    } else {
        strays.for_each(|(line, stray)| games.note(Note::Skipped { line, text: excerpt(stray) }));
        Ok(())
    }
}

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
        return Ok(check_count(Family::Sgf, wthor::count(&head, length.max(head.len()))));
    }
    let glance = &head[..head.len().min(GLANCE_BYTES)];
    let fault = read(glance).err();
    if fault == Some(Problem::NoGame.into()) {
        return Ok(Err(Problem::NoGameAtStart(GLANCE_BYTES)));
    } else if fault == Some(Problem::WideText.into()) {
        return Ok(Err(Problem::WideText));
    }
    let encoding = decode(glance).encoding;
    let mut text = decode_more(&head, encoding).into_owned();
    let family = Family::of(&text).unwrap_or(Family::Plain);
    let (mut games, mut text_bytes) = (count(family, &text), text.len());
    while games <= MAX_GAMES
        && let part = next_part()?
        && !part.is_empty()
    {
        let decoded = decode_more(&part, encoding);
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
fn count(family: Family, text: &str) -> usize {
    let marks = |first: char, mark| {
        text.match_indices(first)
            .filter(|&(at, _)| text[at..].starts_with::<&str>(mark))
            .take(MAX_GAMES + 1)
            .count()
    };
    match family {
        Family::Plain => lines(text).take(MAX_GAMES + 1).count(),
        Family::Sgf => marks('G', "GM["),
        Family::Pgn => marks('[', "[Event "),
        Family::Json => marks('m', "moves\""),
    }
}

fn check_count(family: Family, count: usize) -> Result<(), Problem> {
    match family {
        _ if count <= MAX_GAMES => Ok(()),
        Family::Plain => Err(Problem::TooManyLines),
        _ => Err(Problem::TooManyGames),
    }
}

/// `text` is plain, and starts on `first_line`.
fn check_lines(text: &str, first_line: usize) -> Result<(), ReadError> {
    let is_too_long = |line: &str| {
        line.len() > MAX_TEXT_LINE_BYTES
            && line.split_ascii_whitespace().map(str::len).sum::<usize>() > MAX_TEXT_LINE_BYTES
    };
    let long = lines(text).find(|(_, line)| is_too_long(line));
    long.map_or(Ok(()), |(number, _)| Err(Problem::LineTooLong.on_line(first_line - 1 + number)))
}
