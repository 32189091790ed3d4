//! Telling the formats apart, and choosing the reader or the writer.

use std::io::{self, Read};

use super::text::{decode, decode_part, is_blank, lines};
use super::{Collection, MAX_BYTES, MAX_GAMES, Problem, ReadError, Record, WthorNames};
use super::{board, pgn, transcript, tree, wthor};

/// How many bytes at the start of a text decide its format.
const HEAD_BYTES: usize = 16_384;
/// How much of a file is counted at a time: whole units of any encoding.
const PART_BYTES: u64 = 1 << 20;
/// How much text is carried from one part to the next, for what lies across the join.
const OVERLAP_BYTES: usize = 16;

/// A format that we write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    #[default]
    Transcript,
    /// The last position alone.
    Board,
    Ggf,
    Sgf,
    Pgn,
}

impl Format {
    pub const ALL: [Format; 5] = [Format::Transcript, Format::Board, Format::Ggf, Format::Sgf, Format::Pgn];

    /// The format's name on the command line.
    pub fn key(self) -> &'static str {
        ["transcript", "board", "ggf", "sgf", "pgn"][self as usize]
    }

    /// How a file's name usually ends, without the full stop.
    pub fn extension(self) -> &'static str {
        ["txt", "obf", "ggf", "sgf", "pgn"][self as usize]
    }
}

/// One game, ending with a line end, so that several can follow one another in a file.
pub fn write(record: &Record, format: Format) -> String {
    let text = match format {
        Format::Transcript => transcript::write(&record.game),
        Format::Board => board::write(record.game.position()),
        Format::Ggf => tree::ggf(record),
        Format::Sgf => tree::sgf(record),
        Format::Pgn => pgn::write(record),
    };
    text + "\n"
}

/// Reads the games in a file or a clipboard, recognising the format by content.
///
/// # Errors
/// If there is no game, if a limit is passed, or if there is one game and we cannot play it.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    read_with_names(bytes, &WthorNames::default())
}

/// As [`read`], with the names for WTHOR games.
pub fn read_with_names(bytes: &[u8], names: &WthorNames) -> Result<Collection, ReadError> {
    let mut games = Collection::default();
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    } else if wthor::is_wthor(bytes) {
        check_games(wthor::count(bytes, bytes.len()))?;
        wthor::read(bytes, names, &mut games)?;
    } else {
        let (text, guess) = decode(bytes);
        if let Some(note) = guess {
            games.note(note);
        }
        let family = family_of(&text)?;
        family.check(family.count(&text))?;
        family.read(text.trim_end_matches('\0'), &mut games)?;
    }
    games.finish()
}

/// Counts a file's games a part at a time, so that too many are refused without holding them.
///
/// # Errors
/// The outer one if the file cannot be read, and the inner one if it has too many games.
pub fn check_size(mut file: impl Read, length: usize) -> io::Result<Result<(), Problem>> {
    let mut next_part = || {
        let mut part = Vec::with_capacity(PART_BYTES as usize);
        file.by_ref().take(PART_BYTES).read_to_end(&mut part).map(|_| part)
    };
    let head = next_part()?;
    if wthor::is_wthor(&head) {
        return Ok(check_games(wthor::count(&head, length.max(head.len()))));
    }
    let mut text = decode(&head).0.into_owned();
    let Ok(family) = family_of(&text) else { return Ok(Ok(())) };
    let mut count = family.count(&text);
    while count <= MAX_GAMES
        && let part = next_part()?
        && !part.is_empty()
    {
        text.drain(..text.floor_char_boundary(text.len().saturating_sub(OVERLAP_BYTES)));
        count -= family.count(&text);
        text += &decode_part(&head, &part).0;
        count += family.count(&text);
    }
    Ok(family.check(count))
}

fn check_games(count: usize) -> Result<(), Problem> {
    if count > MAX_GAMES { Err(Problem::TooManyGames) } else { Ok(()) }
}

/// The text formats that share a reader.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Plain,
    Tree,
    Pgn,
}

impl Family {
    /// Counts the marks that open games, which is far quicker than replaying them.
    fn count(self, text: &str) -> usize {
        let marks = |first: char, mark| {
            text.match_indices(first)
                .filter(|&(at, _)| text[at..].starts_with::<&str>(mark))
                .take(MAX_GAMES + 1)
                .count()
        };
        match self {
            Family::Plain => lines(text).take(MAX_GAMES + 1).count(),
            Family::Tree => marks('G', "GM["),
            Family::Pgn => marks('[', "[Event "),
        }
    }

    fn check(self, count: usize) -> Result<(), Problem> {
        check_games(count).map_err(|games| if self == Family::Plain { Problem::TooManyLines } else { games })
    }

    fn read(self, text: &str, games: &mut Collection) -> Result<(), ReadError> {
        match self {
            Family::Plain => transcript::read(text, games),
            Family::Tree => tree::read(text, games),
            Family::Pgn => pgn::read(text, games),
        }
    }
}

fn family_of(text: &str) -> Result<Family, Problem> {
    let text = text.trim_start_matches(is_blank);
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let tag = head.match_indices('[').find(|&(at, _)| pgn::starts_with_tag(&head[at..]));
    let game = head.match_indices('(').find(|&(at, _)| tree::starts_game(&head[at..]));
    // Whichever comes first decides, since the other may be part of a name.
    match (tag, game) {
        (Some(tag), Some(game)) if game < tag => Ok(Family::Tree),
        (Some(_), _) => Ok(Family::Pgn),
        (None, Some(_)) => Ok(Family::Tree),
        _ if head.is_empty() => Err(Problem::Empty),
        _ if head.trim_end_matches('\0').contains('\0') => Err(Problem::NoGame),
        _ if is_pgn_without_tags(head) => Ok(Family::Pgn),
        _ => Ok(Family::Plain),
    }
}

fn is_pgn_without_tags(head: &str) -> bool {
    let has_result = |(_, line): (usize, &str)| line.rsplit(' ').next().is_some_and(pgn::is_result);
    head.starts_with("1.")
        && board::count_cells(head).0 < 8
        && (head.contains('{') || lines(head).any(has_result))
}
