//! The lines that other programs send to an engine, and how the answers are spelt.

pub mod gtp;
pub mod nboard;

use crate::formats::{Problem, ReadError, excerpt};
use crate::messages::{Language, Token};

/// The longest line. A whole game, with a value and a time for each move, is under 2,000 bytes.
pub const MAX_LINE_BYTES: usize = 65_536;

/// Why a line cannot be obeyed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    TooLong,
    /// The arguments do not fit this pattern.
    Usage(&'static str),
    BoardSize,
    OtherGame,
    BadGame(ReadError),
    BadMove(Problem),
    NothingToUndo,
    Unfinished,
}

impl Refusal {
    /// Quotes the start of `line`, and says what is wrong with it.
    pub fn sentence(&self, line: &str, language: Language) -> String {
        let cause = match self {
            Refusal::Unknown => language.text(Token::ProtocolUnknown).into(),
            Refusal::TooLong => language.fill(Token::ProtocolTooLong, &[&MAX_LINE_BYTES]),
            Refusal::Usage(pattern) => language.fill(Token::ProtocolUsage, &[pattern]),
            Refusal::BoardSize | Refusal::OtherGame => language.text(Token::ProtocolOnlyReversi).into(),
            Refusal::BadGame(error) => error.sentence(language),
            Refusal::BadMove(problem) => problem.sentence(language),
            Refusal::NothingToUndo => language.text(Token::ProtocolNothingToUndo).into(),
            Refusal::Unfinished => language.text(Token::ProtocolUnfinished).into(),
        };
        language.fill(Token::ProtocolRefused, &[&excerpt(line), &cause])
    }
}
