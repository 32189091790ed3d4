//! The keys that name, step to and ask about squares, for a board other than the game's.

use super::Board;
use crate::game::commands::{CommandEntry, Intent};
use crate::game::play::{Command, Query, Survey};
use crate::rules::{Position, Square};
use crate::wimp::{Key, Keystroke};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardKey {
    Symbol(char),
    RubOut,
    NextLegalMove,
    Ask(Query),
    Row,
    Column,
    Survey(Survey),
}

/// What a key leaves for the board's owner to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pressed {
    Typed(Square),
    /// Take the focus to this square, or else to whatever is worth doing instead.
    Step(Option<Square>),
    Ask(Query),
    Nothing,
}

impl BoardKey {
    /// Takes every letter but the desktop's own, so that none falls through to a game behind.
    pub fn of(stroke: Keystroke) -> Option<BoardKey> {
        let symbol = match stroke.key {
            Key::Backspace => return Some(BoardKey::RubOut),
            Key::Char(symbol) if !stroke.modifiers.ctrl => symbol,
            _ => return None,
        };
        Some(match CommandEntry::for_symbol(symbol).map(|entry| &entry.intent) {
            Some(Intent::Choose(_) | Intent::ListKeys) => return None,
            Some(Intent::NextLegalMove) => BoardKey::NextLegalMove,
            Some(Intent::SayRow) => BoardKey::Row,
            Some(Intent::SayColumn) => BoardKey::Column,
            Some(&Intent::Apply(Command::Ask(query))) => BoardKey::Ask(query),
            Some(&Intent::Survey(survey)) => BoardKey::Survey(survey),
            _ => BoardKey::Symbol(symbol),
        })
    }
}

impl Board {
    pub fn press(&mut self, key: BoardKey, position: &Position) -> Pressed {
        if let BoardKey::Symbol(symbol) = key {
            return self.type_symbol(symbol).map_or(Pressed::Nothing, Pressed::Typed);
        }
        let (row, column) = self.take_lines();
        match key {
            BoardKey::NextLegalMove => Pressed::Step(position.legal_squares().next_after(Some(self.cursor))),
            BoardKey::Ask(query) => Pressed::Ask(query),
            BoardKey::Row => Pressed::Ask(Query::Row(row)),
            BoardKey::Column => Pressed::Ask(Query::Column(column)),
            BoardKey::Survey(survey) => Pressed::Ask(Query::Survey(survey, self.cursor)),
            BoardKey::Symbol(_) | BoardKey::RubOut => Pressed::Nothing,
        }
    }
}
