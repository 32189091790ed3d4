//! Reversi's keys, which work whichever window has the focus, so long as the game is on the screen.

use super::{GameAction, GameWindow, Reversi, SaveKind};
use crate::desktop::apps::Message;
use crate::desktop::board::survey_keys;
use crate::desktop::shell::Shell;
use crate::formats::Format;
use crate::game::play::{Command, KeyAction, LETTER_KEYS, ReviewCommand};
use crate::messages::Token;
use crate::wimp::{Binding, Chord, Key, Keystroke};

pub fn bindings() -> Vec<Binding<GameAction>> {
    let letters = LETTER_KEYS.iter().map(|key| {
        (Chord::plain(Key::Char(key.letter.to_ascii_lowercase())), letter_action(&key.action), key.help)
    });
    let others = [
        (Chord::plain(Key::Backspace), GameAction::RubOut, Token::KeyRubOut),
        (Chord::function(1), GameAction::TypeComputer, Token::KeyComputer),
        (Chord::function(2), GameAction::Send(Message::ListKeys), Token::LetterKeys),
        (Chord::function(3), GameAction::Open(GameWindow::Save(SaveKind::USUAL)), Token::KeySave),
        (Chord::function(5), GameAction::Open(GameWindow::Review), Token::KeyReview),
        (
            Chord::ctrl(Key::Char('k')),
            Command::Review(ReviewCommand::KeyMove(None)).into(),
            Token::KeyKeyMove,
        ),
        (Chord::shift(Key::Function(5)), Command::Review(ReviewCommand::ShowMe).into(), Token::KeyShowMe),
        (
            Chord::ctrl(Key::Char('d')),
            Command::Review(ReviewCommand::LookDeeper).into(),
            Token::KeyLookDeeper,
        ),
        (Chord::function(7), GameAction::Send(Message::ShowGames { by_key: true }), Token::KeyLoad),
        (Chord::function(8), Command::Undo.into(), Token::LetterUndo),
        (Chord::function(9), Command::Redo.into(), Token::LetterRedo),
        (Chord::ctrl(Key::Char('c')), GameAction::Copy(Format::Transcript), Token::KeyCopy),
        (Chord::ctrl(Key::Char('v')), GameAction::Paste, Token::KeyPaste),
    ];
    let bind = |(chord, action, help): Binding<GameAction, Token>| (chord, action, help.into());
    letters.map(bind).chain(survey_keys(GameAction::Survey)).chain(others.map(bind)).collect()
}

fn letter_action(action: &KeyAction) -> GameAction {
    match action {
        KeyAction::Apply(command) => command.clone().into(),
        KeyAction::Prefer(preference) => GameAction::Prefer(*preference),
        KeyAction::AskNames => GameAction::AskNames,
        KeyAction::ShowScoresheet => GameAction::Open(GameWindow::Scoresheet),
        KeyAction::HideScoresheet => GameAction::Close(GameWindow::Scoresheet),
        KeyAction::ShowStrength => GameAction::Open(GameWindow::Strength),
        KeyAction::Quit => GameAction::Quit,
        KeyAction::NextLegalMove => GameAction::NextLegalMove,
        KeyAction::SayRow => GameAction::SayRow,
        KeyAction::SayColumn => GameAction::SayColumn,
        KeyAction::ListKeys => GameAction::Send(Message::ListKeys),
    }
}

impl Reversi {
    pub(super) fn key_action(
        &self,
        stroke: Keystroke,
        bound: Option<GameAction>,
        shell: &Shell,
    ) -> Option<GameAction> {
        let typed = if let (Key::Char(symbol), false) = (stroke.key, stroke.modifiers.ctrl) {
            Some(symbol)
        } else {
            None
        };
        bound.or(typed.map(GameAction::Type)).filter(|action| match action {
            GameAction::Send(_) => true,
            // Between the two name fields no letter is a command.
            _ if self.is_naming() && typed.is_some() => {
                matches!(action, GameAction::Quit) && !shell.message_is_open()
            }
            GameAction::Quit => true,
            GameAction::Paste
            | GameAction::Prefer(_)
            | GameAction::Open(GameWindow::Scoresheet)
            | GameAction::Close(_) => self.presence.running,
            _ => self.presence.watched,
        })
    }
}
