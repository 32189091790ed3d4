//! The programs' keys, and the list of every key there is.

use super::WindowId;
use super::action::Action;
use super::filer::{FilerAction, Folder};
use super::page::Block;
use super::reversi::{GameAction, SaveKind};
use crate::messages::{Language, Token};
use crate::play::{self, Command, LETTER_KEYS, LetterKey};
use crate::record::Format;
use crate::wimp::{Binding, Chord, Key, Keystroke, Modifiers, NAVIGATION_KEYS, list_keys, look_up};

/// What a French keyboard's top row gives without Shift, so that a move needs no chord.
const AZERTY_DIGITS: [&str; 8] = ["&", "éÉ", "\"", "'", "(", "-", "èÈ", "_"];

const fn function(number: u8) -> Chord {
    Chord::plain(Key::Function(number))
}

const SHUTDOWN: Chord = Chord(Key::Function(12), Modifiers { shift: true, ctrl: true });

static FUNCTION_KEYS: [Binding<Action>; 12] = [
    (Chord::plain(Key::Backspace), Action::Game(GameAction::RubOut), Token::KeyRubOut),
    (function(1), Action::Game(GameAction::TypeComputer), Token::KeyComputer),
    (function(2), Action::Open(WindowId::Keys), Token::LetterKeys),
    (function(3), Action::Open(WindowId::Save(SaveKind::USUAL)), Token::KeySave),
    (function(5), Action::Open(WindowId::Review), Token::KeyReview),
    (function(7), Action::Open(WindowId::Filer(Folder::Games)), Token::KeyLoad),
    (function(8), Action::Game(GameAction::Apply(Command::Undo)), Token::LetterUndo),
    (function(9), Action::Game(GameAction::Apply(Command::Redo)), Token::LetterRedo),
    (Chord::ctrl(Key::Char('c')), Action::Game(GameAction::Copy(Format::Transcript)), Token::KeyCopy),
    (Chord::ctrl(Key::Char('v')), Action::Game(GameAction::Paste), Token::KeyPaste),
    (Chord::plain(Key::Delete), Action::Filer(FilerAction::Delete), Token::KeyDelete),
    (SHUTDOWN, Action::Shutdown, Token::KeyShutdown),
];

/// What a key does once the toolkit has found no use for it.
pub fn action_for(stroke: Keystroke) -> Option<Action> {
    let Key::Char(symbol) = stroke.key else { return look_up(&FUNCTION_KEYS, stroke) };
    if stroke.modifiers.ctrl {
        return look_up(&FUNCTION_KEYS, stroke);
    }
    let Some(letter) = LetterKey::find(symbol) else {
        let digit = AZERTY_DIGITS.iter().zip('1'..).find(|(keys, _)| keys.contains(symbol));
        return Some(GameAction::Type(digit.map_or(symbol, |(_, digit)| digit)).into());
    };
    Some(match &letter.action {
        play::Action::Apply(command) => command.clone().into(),
        play::Action::AskNames => GameAction::AskNames.into(),
        play::Action::ShowScoresheet => Action::Open(WindowId::Scoresheet),
        play::Action::HideScoresheet => Action::Close(WindowId::Scoresheet),
        play::Action::Quit => Action::Quit,
        play::Action::NextLegalMove => GameAction::NextLegalMove.into(),
        play::Action::SayRow => GameAction::SayRow.into(),
        play::Action::SayColumn => GameAction::SayColumn.into(),
        play::Action::ListKeys => Action::Open(WindowId::Keys),
    })
}

/// Every key, from the tables that bind them.
pub fn listing(language: Language) -> Vec<Block> {
    let key = |(keys, help): (String, Token)| Block::Key(keys, language.text(help));
    let heading = |token| Block::Heading(language.text(token));
    let squares = (language.text(Token::NameSquareKeys).to_owned(), Token::KeySquare);
    let letters = LETTER_KEYS.iter().map(|letter| (letter.letter.to_string(), letter.help));
    let mut blocks = vec![heading(Token::KeysPlaying)];
    blocks.extend([squares].into_iter().chain(letters).chain(list_keys(&FUNCTION_KEYS, language)).map(key));
    blocks.push(heading(Token::KeysDesktop));
    blocks.extend(list_keys(NAVIGATION_KEYS, language).into_iter().map(key));
    blocks
}
