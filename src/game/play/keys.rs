//! The letter keys, which are the same on the desktop, in the terminal and in every language.

use super::{Command, Query};
use crate::messages::Token;
use crate::settings::preferences::Preference;

/// What a letter key does.
#[derive(Clone, Debug, PartialEq)]
pub enum KeyAction {
    Apply(Command),
    Prefer(Preference),
    /// Asks for two names, then sends [`Command::NewMatch`].
    AskNames,
    ShowScoresheet,
    HideScoresheet,
    ShowStrength,
    Quit,
    /// Offers [`Session::next_to_offer`](super::Session::next_to_offer).
    NextLegalMove,
    SayRow,
    SayColumn,
    ListKeys,
}

#[derive(Debug)]
pub struct LetterKey {
    /// In upper case.
    pub letter: char,
    pub action: KeyAction,
    pub help: Token,
}

impl LetterKey {
    /// The key for a letter in either case.
    pub fn find(letter: char) -> Option<&'static LetterKey> {
        LETTER_KEYS.iter().find(|key| key.letter.eq_ignore_ascii_case(&letter))
    }
}

const fn key(letter: char, action: KeyAction, help: Token) -> LetterKey {
    LetterKey { letter, action, help }
}

pub static LETTER_KEYS: [LetterKey; 22] = [
    key('M', KeyAction::Apply(Command::MissTurn), Token::LetterMiss),
    key('Y', KeyAction::Apply(Command::NextGame), Token::LetterNextGame),
    key('P', KeyAction::AskNames, Token::LetterNewMatch),
    key('S', KeyAction::ShowScoresheet, Token::LetterShowScoresheet),
    key('N', KeyAction::HideScoresheet, Token::LetterHideScoresheet),
    key('Q', KeyAction::Prefer(Preference::Sound(false)), Token::LetterSoundOff),
    key('T', KeyAction::Prefer(Preference::Sound(true)), Token::LetterSoundOn),
    key('X', KeyAction::Quit, Token::LetterQuit),
    key('U', KeyAction::Apply(Command::Undo), Token::LetterUndo),
    key('R', KeyAction::Apply(Command::Redo), Token::LetterRedo),
    key('I', KeyAction::Apply(Command::Hint), Token::LetterHint),
    key('J', KeyAction::NextLegalMove, Token::LetterNextLegal),
    key('L', KeyAction::Apply(Command::Ask(Query::LegalMoves)), Token::LetterLegalMoves),
    key('K', KeyAction::Apply(Command::Ask(Query::Score)), Token::LetterScore),
    key('W', KeyAction::Apply(Command::Ask(Query::Turn)), Token::LetterTurn),
    key('V', KeyAction::Apply(Command::Ask(Query::LastMove)), Token::LetterLastMove),
    key('O', KeyAction::SayRow, Token::LetterRow),
    key('Z', KeyAction::SayColumn, Token::LetterColumn),
    key('/', KeyAction::Apply(Command::Ask(Query::Time)), Token::LetterTime),
    key('*', KeyAction::Apply(Command::Ask(Query::Opening)), Token::LetterOpening),
    key('+', KeyAction::ShowStrength, Token::KeyStrength),
    key('?', KeyAction::ListKeys, Token::LetterKeys),
];
