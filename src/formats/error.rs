//! Why a file cannot be read, and the limits that it may pass.

use std::fmt::Display;

use super::text::excerpt;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, IllegalMove, Position, Side, Square};

/// The longest file. 100,000 games from a server, with a value and a time for each move, are about 100 MB.
pub const MAX_BYTES: usize = 256_000_000;
/// The most games in a file, and the most lines in a file of transcripts or boards.
pub const MAX_GAMES: usize = 500_000;
/// The deepest nesting of variations.
pub const MAX_DEPTH: usize = 1_000;
/// The most side lines that are kept from one file.
pub const MAX_SIDE_LINES: usize = 200_000;
/// The most comments that are kept from one file.
pub const MAX_COMMENTS: usize = 500_000;
/// The longest JSON object, which takes some forty times its length in memory. A list may hold any number.
pub const MAX_JSON_BYTES: usize = 4_000_000;
/// The longest line of plain text, not counting its spaces.
pub const MAX_TEXT_LINE_BYTES: usize = 1_000_000;

/// Why a file, or one game in it, cannot be played, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    place: Place,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Whole,
    Line(usize),
    Move { number: usize, written: String },
}

/// The cause of a [`ReadError`]. Text from the file is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    NoGame,
    /// Only so many bytes of a large file were searched.
    NoGameAtStart(usize),
    TooLarge,
    TooManyGames,
    TooManyLines,
    TooManySideLines,
    TooDeep,
    CutShort,
    Unexpected(String),
    NotAMove,
    /// This side's move breaks a rule.
    Illegal(Side, IllegalMove),
    /// A move is marked with one colour when it is this side's turn.
    TurnOf(Side),
    CellCount(usize),
    /// A board does not say who moves. It is kept, so that the player can be asked, unless moves follow it.
    NoMover(Option<Position>),
    BadRow,
    RowLabels,
    /// A grid has this text on a square.
    BadCell(String, Square),
    /// A grid has this number on two squares.
    RepeatedNumber(u8, Square, Square),
    /// A grid lacks this number, and only this square would suit it.
    MissingNumber(u8, Square),
    /// A grid lacks a number, and no one square suits it. The `next` that it has is on `square`.
    MissingBefore {
        number: u8,
        next: u8,
        square: Square,
    },
    BadColumns,
    OpenQuote,
    BadJson {
        column: usize,
    },
    JsonTooLarge,
    NoClosingResult,
    NotText,
    Backup,
    /// Zeros lie between the letters: UTF-32, or UTF-16 with no mark.
    WideText,
    TooMuchText,
    LineTooLong,
    ZeroAmongLetters,
    BadSetUp(String),
    LateSetUp,
    BoardSize(String),
    Anti,
    OtherGame(String),
    /// One file of a folder gives no game.
    InFile(String, Box<ReadError>),
    WthorNames,
    WthorPuzzles,
    WthorSpareBytes(usize),
    WthorCutShort {
        promised: usize,
        found: usize,
    },
}

impl Problem {
    pub(super) fn unexpected(text: &str) -> Problem {
        Problem::Unexpected(excerpt(text))
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { place: Place::Line(line), problem: self }
    }

    pub(super) fn at_move(self, number: usize, written: &str) -> ReadError {
        ReadError { place: Place::Move { number, written: excerpt(written) }, problem: self }
    }

    pub fn sentence(&self, language: Language) -> String {
        let fill = |token, value: &dyn Display| language.fill(token, &[value]);
        let megabytes = |token, bytes: usize| fill(token, &(bytes / 1_000_000));
        let token = match self {
            Problem::TooLarge => return megabytes(Token::ReadTooLarge, MAX_BYTES),
            Problem::TooMuchText => return megabytes(Token::ReadTooMuchText, MAX_BYTES),
            Problem::JsonTooLarge => return megabytes(Token::ReadJsonTooLarge, MAX_JSON_BYTES),
            Problem::LineTooLong => return megabytes(Token::ReadLineTooLong, MAX_TEXT_LINE_BYTES),
            Problem::TooManyGames => return fill(Token::ReadTooManyGames, &MAX_GAMES),
            Problem::NoGameAtStart(bytes) => return fill(Token::ReadNoGameAtStart, &(bytes / 1024)),
            Problem::TooManyLines => return fill(Token::ReadTooManyLines, &MAX_GAMES),
            Problem::TooManySideLines => return fill(Token::ReadTooManySideLines, &MAX_SIDE_LINES),
            Problem::TooDeep => return fill(Token::ReadTooDeep, &MAX_DEPTH),
            Problem::BadJson { column } => return fill(Token::ReadBadJson, column),
            Problem::Unexpected(text) => return fill(Token::ReadUnexpected, text),
            Problem::CellCount(count) => return fill(Token::ReadCellCount, count),
            Problem::BadSetUp(text) => return fill(Token::ReadBadSetUp, text),
            Problem::BoardSize(size) => return fill(Token::ReadBoardSize, size),
            Problem::OtherGame(name) => return fill(Token::ReadOtherGame, name),
            Problem::WthorSpareBytes(count) => return fill(Token::ReadWthorSpareBytes, count),
            Problem::WthorCutShort { promised, found } => {
                return language.fill(Token::ReadWthorCutShort, &[promised, found]);
            }
            Problem::BadCell(text, square) => return language.fill(Token::ReadBadCell, &[text, square]),
            Problem::RepeatedNumber(number, one, other) => {
                return language.fill(Token::ReadRepeatedNumber, &[number, one, other]);
            }
            Problem::MissingNumber(number, square) => {
                return language.fill(Token::ReadMissingNumber, &[number, square]);
            }
            Problem::MissingBefore { number, next, square } => {
                return language.fill(Token::ReadMissingBefore, &[number, next, square]);
            }
            Problem::InFile(name, fault) => {
                return language.fill(Token::DiscAbout, &[name, &fault.sentence(language)]);
            }
            Problem::Empty => Token::ReadEmpty,
            Problem::NoGame => Token::ReadNoGame,
            Problem::CutShort => Token::ReadCutShort,
            Problem::NotAMove => Token::ReadNotAMove,
            Problem::Illegal(_, IllegalMove::GameOver) => Token::ReadGameOver,
            Problem::Illegal(_, IllegalMove::Taken) => Token::ReadTaken,
            Problem::Illegal(_, IllegalMove::TrapsNothing) => Token::ReadTrapsNothing,
            Problem::Illegal(_, IllegalMove::OutsideCentre) => Token::ReadOutsideCentre,
            Problem::Illegal(Side::Black, IllegalMove::MustPlay) => Token::ReadBlackMustPlay,
            Problem::Illegal(Side::White, IllegalMove::MustPlay) => Token::ReadWhiteMustPlay,
            Problem::TurnOf(Side::Black) => Token::ReadBlacksTurn,
            Problem::TurnOf(Side::White) => Token::ReadWhitesTurn,
            Problem::NoMover(_) => Token::ReadNoMover,
            Problem::BadRow => Token::ReadBadRow,
            Problem::RowLabels => Token::ReadRowLabels,
            Problem::BadColumns => Token::ReadBadColumns,
            Problem::OpenQuote => Token::ReadOpenQuote,
            Problem::NoClosingResult => Token::ReadNoClosingResult,
            Problem::WideText => Token::ReadWideText,
            Problem::NotText => Token::ReadNotText,
            Problem::Backup => Token::ReadBackup,
            Problem::ZeroAmongLetters => Token::ReadZeroAmongLetters,
            Problem::LateSetUp => Token::ReadLateSetUp,
            Problem::Anti => Token::ReadAnti,
            Problem::WthorNames => Token::ReadWthorNames,
            Problem::WthorPuzzles => Token::ReadWthorPuzzles,
        };
        language.text(token).into()
    }
}

impl ReadError {
    /// Whether the record is sound, but of a game that we do not play.
    pub fn is_variant(&self) -> bool {
        matches!(self.problem, Problem::BoardSize(_) | Problem::Anti | Problem::OtherGame(_))
    }

    /// If all that is wrong is a board that does not say who moves: the game for each answer.
    pub fn games_by_mover(&self) -> Option<BySide<Game>> {
        let Problem::NoMover(Some(board)) = &self.problem else { return None };
        let counters = BySide::from_fn(|side| board.counters(side));
        Some(BySide::from_fn(|side| Game::new(Position::new(counters, side).unwrap_or(*board))))
    }

    pub(super) fn forget_board(&mut self) {
        if let Problem::NoMover(board) = &mut self.problem {
            *board = None;
        }
    }

    /// The place and the cause, such as "move 2, d4: that square is taken".
    pub fn sentence(&self, language: Language) -> String {
        let cause = self.problem.sentence(language);
        match &self.place {
            Place::Whole => cause,
            Place::Line(line) => language.fill(Token::ReadOnLine, &[line, &cause]),
            Place::Move { number, written } => language.fill(Token::ReadAtMove, &[number, written, &cause]),
        }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { place: Place::Whole, problem }
    }
}
