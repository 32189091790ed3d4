//! The formats that we write.

use super::{Record, board, pgn, plain, sgf};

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
        Format::Transcript => plain::write(&record.game),
        Format::Board => board::write(record.game.position()),
        Format::Ggf => sgf::ggf(record),
        Format::Sgf => sgf::sgf(record),
        Format::Pgn => pgn::write(record),
    };
    text + "\n"
}
