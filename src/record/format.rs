//! Telling the formats apart, and choosing the reader or the writer.

use super::text::{decode, is_blank, lines};
use super::{Collection, MAX_BYTES, Problem, ReadError, Record, WthorNames};
use super::{board, pgn, transcript, tree, wthor};

/// How many bytes at the start of a text decide its format.
const HEAD_BYTES: usize = 16_384;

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
        wthor::read(bytes, names, &mut games)?;
    } else {
        let (text, guess) = decode(bytes);
        if let Some(note) = guess {
            games.note(note);
        }
        reader_for(&text)?(text.trim_end_matches('\0'), &mut games)?;
    }
    games.finish()
}

type Reader = fn(&str, &mut Collection) -> Result<(), ReadError>;

fn reader_for(text: &str) -> Result<Reader, Problem> {
    let text = text.trim_start_matches(is_blank);
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let tag = head.match_indices('[').find(|&(at, _)| pgn::starts_with_tag(&head[at..]));
    let game = head.match_indices('(').find(|&(at, _)| tree::starts_game(&head[at..]));
    // Whichever comes first decides, since the other may be part of a name.
    match (tag, game) {
        (Some(tag), Some(game)) if game < tag => Ok(tree::read),
        (Some(_), _) => Ok(pgn::read),
        (None, Some(_)) => Ok(tree::read),
        _ if head.is_empty() => Err(Problem::Empty),
        _ if head.trim_end_matches('\0').contains('\0') => Err(Problem::NoGame),
        _ if is_pgn_without_tags(head) => Ok(pgn::read),
        _ => Ok(transcript::read),
    }
}

fn is_pgn_without_tags(head: &str) -> bool {
    let has_result = |(_, line): (usize, &str)| line.rsplit(' ').next().is_some_and(pgn::is_result);
    head.starts_with("1.")
        && board::count_cells(head).0 < 8
        && (head.contains('{') || lines(head).any(has_result))
}
