//! The formats that we write, and what each cannot hold.

use std::collections::BTreeSet;

use super::result::Cause;
use super::{Record, board, pgn, picture, plain, sgf};
use crate::messages::{Language, Token};
use crate::rules::Outcome;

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
    /// Each move's number on its square.
    Grid,
    /// The grid as a picture to print. It holds one game, and cannot be read back.
    Svg,
}

impl Format {
    pub const ALL: [Format; 7] =
        [Format::Transcript, Format::Board, Format::Ggf, Format::Sgf, Format::Pgn, Format::Grid, Format::Svg];

    /// The format's name on the command line.
    pub fn key(self) -> &'static str {
        ["transcript", "board", "ggf", "sgf", "pgn", "grid", "svg"][self as usize]
    }

    /// How a file's name usually ends, without the full stop.
    pub fn extension(self) -> &'static str {
        ["txt", "obf", "ggf", "sgf", "pgn", "grid", "svg"][self as usize]
    }
}

/// One game, ending with a line end, so that several can follow one another in a file.
pub fn write(record: &Record, format: Format) -> String {
    write_in(record, format, Language::English)
}

/// As [`write`], with a picture's words in `language`.
pub fn write_in(record: &Record, format: Format, language: Language) -> String {
    let text = match format {
        Format::Transcript => plain::write(&record.game),
        Format::Board => board::write(record.game.position()),
        Format::Ggf => sgf::ggf(record),
        Format::Sgf => sgf::sgf(record),
        Format::Pgn => pgn::write(record),
        Format::Grid => plain::grid::write(record),
        Format::Svg => picture::write(record, language),
    };
    text + "\n"
}

/// A part of a record that a format may have no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Names,
    Event,
    Date,
    Result,
    Margin,
    Cause,
    Comments,
    SideLines,
}

impl Loss {
    /// What `record` has and `format` cannot hold.
    pub fn of(record: &Record, format: Format) -> BTreeSet<Loss> {
        let is_bare = matches!(format, Format::Transcript | Format::Board);
        let has_tree = matches!(format, Format::Sgf | Format::Pgn);
        let win = record.result.filter(|result| format == Format::Sgf && result.outcome() != Outcome::Draw);
        let (margin, cause) = win.map_or((None, None), |win| (win.margin(), win.cause()));
        let losses = [
            (Loss::Names, is_bare && (record.names.black.is_some() || record.names.white.is_some())),
            (Loss::Event, is_bare && record.event.is_some()),
            (Loss::Date, is_bare && record.date.is_some()),
            (Loss::Result, is_bare && record.ruling().is_some()),
            (Loss::Margin, margin.is_some() && cause.is_some_and(|cause| cause != Cause::Agreement)),
            (Loss::Cause, cause == Some(Cause::Agreement)),
            (Loss::Comments, !has_tree && !record.comments.is_empty()),
            (Loss::SideLines, !has_tree && !record.side_lines.is_empty()),
        ];
        losses.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect()
    }

    /// Names the `losses`, if there are any.
    pub fn sentence(losses: &BTreeSet<Loss>, language: Language) -> Option<String> {
        let tokens = [
            Token::LossNames,
            Token::LossEvent,
            Token::LossDate,
            Token::LossResult,
            Token::LossMargin,
            Token::LossCause,
            Token::LossComments,
            Token::LossSideLines,
        ];
        let parts: Vec<&str> = losses.iter().map(|&loss| language.text(tokens[loss as usize])).collect();
        let list = match parts.split_last()? {
            (only, []) => only.to_string(),
            (last, others) => language.fill(Token::LossLast, &[&others.join(", "), last]),
        };
        Some(language.fill(Token::LossNote, &[&list]))
    }
}
