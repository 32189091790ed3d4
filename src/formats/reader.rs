//! Telling the formats apart. A text may hold several, as when files are joined.

use super::encoding::decode;
use super::scanner::Scanner;
use super::size::{self, MAY_SWELL_BYTES};
use super::text::{excerpt, is_blank, lines};
use super::{Collection, MAX_BYTES, Note, Problem, ReadError, Record, WthorNames};
use super::{csv, json, pgn, transcript, tree, wthor};

/// How many bytes at the start of a text decide what kind of file it is.
const HEAD_BYTES: usize = 16_384;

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
    match (read(text.as_bytes()), transcript::lone_move(text)) {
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
        size::check_size(bytes, bytes.len()).unwrap_or(Ok(()))?;
    }
    if wthor::is_wthor(bytes) {
        wthor::read(bytes, names, &mut games)?;
    } else {
        let (text, guess) = decode(bytes);
        let is_spoilt = text.contains(char::REPLACEMENT_CHARACTER);
        guess.into_iter().chain(is_spoilt.then_some(Note::LostCharacters)).for_each(|note| games.note(note));
        read_text(&text, &mut games)?;
    }
    games.finish()
}

/// The text formats that share a reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Plain,
    Tree,
    Pgn,
    Json,
}

impl Family {
    /// Of a text's first game.
    pub fn of(text: &str) -> Result<Family, Problem> {
        let text = text.trim_start_matches(is_blank);
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        match next_marked_game(head) {
            Some((_, family)) => Ok(family),
            None if head.is_empty() => Err(Problem::Empty),
            None if head.trim_end_matches('\0').contains('\0') => Err(Problem::NoGame),
            None if pgn::has_no_tags(head) => Ok(Family::Pgn),
            None => Ok(Family::Plain),
        }
    }

    /// Whether `text` is another game of this family, though perhaps too damaged or bare to be known alone.
    fn goes_on_with(self, text: &str) -> bool {
        match self {
            Family::Tree => tree::may_start_game(text),
            Family::Pgn => text.starts_with(['[', '{']) || text.starts_with("1."),
            Family::Plain | Family::Json => false,
        }
    }
}

/// The games of every family but the plain one start with a bracket.
fn marked_game(text: &str) -> Option<Family> {
    match text.as_bytes().first()? {
        b'(' => tree::starts_game(text).then_some(Family::Tree),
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
    size::check_count(family, size::count(family, text))?;
    let text = text.trim_end_matches('\0');
    if family == Family::Plain && next_marked_game(text).is_none() {
        size::check_lines(text, 1)?;
        return match csv::Table::find(text) {
            Some(table) => table.read(games),
            None => transcript::read(lines(text), games),
        };
    }
    let mut scanner = Scanner::new(text);
    // The objects in a JSON list are read one at a time, so its brackets are left for us to pair.
    let mut open_lists = 0;
    while scanner.peek().is_some() {
        // Servers number their lines.
        let game = scanner.rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ');
        if family == Family::Tree && family.goes_on_with(game) {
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
            Family::Tree => tree::read_game(&mut scanner, games)?,
            Family::Pgn => pgn::read_game(&mut scanner, games)?,
            Family::Json | Family::Plain => json::read_object(&mut scanner, games)?,
        }
    }
    if open_lists > 0 && games.iter().last().is_some_and(|last| last.record().is_ok()) {
        games.push(Record::default(), Err(Problem::CutShort.into()))?;
    }
    Ok(())
}

/// Reads what lies between marked games: usually a title, but perhaps more games.
fn read_between(text: &str, first_line: usize, games: &mut Collection) -> Result<(), ReadError> {
    size::check_lines(text, first_line)?;
    let is_frame = |symbol: char| symbol.is_ascii_digit() || "[],:".contains(symbol) || is_blank(symbol);
    let strays = lines(text)
        .filter(|(_, stray)| !stray.chars().all(is_frame))
        .map(|(number, stray)| (first_line - 1 + number, stray));
    if text.trim_matches('\0').contains('\0') {
        games.push(Record::default(), Err(Problem::NotText.on_line(first_line)))
    } else if transcript::holds_game(text) {
        transcript::read(strays, games)
    } else {
        strays.for_each(|(line, stray)| games.note(Note::Skipped { line, text: excerpt(stray) }));
        Ok(())
    }
}
