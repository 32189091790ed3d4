use super::plain_board::with_mover;
use super::text::excerpt;
use super::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_JSON_BYTES, MAX_SIDE_LINES, MAX_TEXT_LINE_BYTES};
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, IllegalMove, Position, Side};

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
    /// The board, if asking who moves is all that it needs. Its own mover means nothing.
    NoMover(Option<Position>),
    BadRow,
    RowLabels,
    BadColumns,
    BadJson {
        column: usize,
    },
    JsonTooLarge,
    NoClosingResult,
    NotText,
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
        let token = match self {
            Problem::TooLarge => return language.fill(Token::ReadTooLarge, &[&(MAX_BYTES / 1_000_000)]),
            Problem::TooMuchText => {
                return language.fill(Token::ReadTooMuchText, &[&(MAX_BYTES / 1_000_000)]);
            }
            Problem::JsonTooLarge => {
                return language.fill(Token::ReadJsonTooLarge, &[&(MAX_JSON_BYTES / 1_000_000)]);
            }
            Problem::BadJson { column } => return language.fill(Token::ReadBadJson, &[column]),
            Problem::WthorSpareBytes(count) => return language.fill(Token::ReadWthorSpareBytes, &[count]),
            Problem::InFile(name, fault) => {
                return language.fill(Token::DiscAbout, &[name, &fault.sentence(language)]);
            }
            Problem::LineTooLong => {
                return language.fill(Token::ReadLineTooLong, &[&(MAX_TEXT_LINE_BYTES / 1_000_000)]);
            }
            Problem::TooManyGames => return language.fill(Token::ReadTooManyGames, &[&MAX_GAMES]),
            Problem::TooManyLines => return language.fill(Token::ReadTooManyLines, &[&MAX_GAMES]),
            Problem::TooManySideLines => {
                return language.fill(Token::ReadTooManySideLines, &[&MAX_SIDE_LINES]);
            }
            Problem::TooDeep => return language.fill(Token::ReadTooDeep, &[&MAX_DEPTH]),
            Problem::Unexpected(text) => return language.fill(Token::ReadUnexpected, &[text]),
            Problem::CellCount(count) => return language.fill(Token::ReadCellCount, &[count]),
            Problem::BadSetUp(text) => return language.fill(Token::ReadBadSetUp, &[text]),
            Problem::BoardSize(size) => return language.fill(Token::ReadBoardSize, &[size]),
            Problem::OtherGame(name) => return language.fill(Token::ReadOtherGame, &[name]),
            Problem::WthorCutShort { promised, found } => {
                return language.fill(Token::ReadWthorCutShort, &[promised, found]);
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
            Problem::NoClosingResult => Token::ReadNoClosingResult,
            Problem::NotText => Token::ReadNotText,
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
        Some(BySide::from_fn(|side| Game::new(with_mover(board, side))))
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
