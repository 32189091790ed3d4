//! The letter keys, which are the same on the desktop, in the terminal and in every language.

use super::{Choice, Command, Query};
use crate::messages::Token;

/// What a letter key does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Apply(Command),
    /// Asks for two names, then sends [`Command::NewMatch`].
    AskNames,
    ShowScoresheet,
    HideScoresheet,
    Quit,
    /// Goes to [`Session::legal_square_after`](super::Session::legal_square_after).
    NextLegalMove,
    SayRow,
    SayColumn,
    ListKeys,
}

#[derive(Debug)]
pub struct LetterKey {
    /// In upper case.
    pub letter: char,
    pub action: Action,
    pub help: Token,
}

impl LetterKey {
    /// The key for a letter in either case.
    pub fn find(letter: char) -> Option<&'static LetterKey> {
        LETTER_KEYS.iter().find(|key| key.letter.eq_ignore_ascii_case(&letter))
    }
}

const fn key(letter: char, action: Action, help: Token) -> LetterKey {
    LetterKey { letter, action, help }
}

pub static LETTER_KEYS: [LetterKey; 19] = [
    key('M', Action::Apply(Command::MissTurn), Token::LetterMiss),
    key('Y', Action::Apply(Command::NextGame), Token::LetterNextGame),
    key('P', Action::AskNames, Token::LetterNewMatch),
    key('S', Action::ShowScoresheet, Token::LetterShowScoresheet),
    key('N', Action::HideScoresheet, Token::LetterHideScoresheet),
    key('Q', Action::Apply(Command::Choose(Choice::Sound(false))), Token::LetterSoundOff),
    key('T', Action::Apply(Command::Choose(Choice::Sound(true))), Token::LetterSoundOn),
    key('X', Action::Quit, Token::LetterQuit),
    key('U', Action::Apply(Command::Undo), Token::LetterUndo),
    key('R', Action::Apply(Command::Redo), Token::LetterRedo),
    key('I', Action::Apply(Command::Hint), Token::LetterHint),
    key('J', Action::NextLegalMove, Token::LetterNextLegal),
    key('L', Action::Apply(Command::Ask(Query::LegalMoves)), Token::LetterLegalMoves),
    key('K', Action::Apply(Command::Ask(Query::Score)), Token::LetterScore),
    key('W', Action::Apply(Command::Ask(Query::Turn)), Token::LetterTurn),
    key('V', Action::Apply(Command::Ask(Query::LastMove)), Token::LetterLastMove),
    key('O', Action::SayRow, Token::LetterRow),
    key('Z', Action::SayColumn, Token::LetterColumn),
    key('?', Action::ListKeys, Token::LetterKeys),
];
