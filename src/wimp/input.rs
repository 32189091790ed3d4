//! What the host tells the desktop. Positions are in desktop pixels, before any scaling.

use super::{AccessRequest, NodeId, Point, Size};
use crate::settings::keys::{Chord, Key, Modifiers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    PointerMoved(Point),
    /// The pointer is no longer over the desktop.
    PointerLeft,
    Pressed(Button, Point),
    Released(Button, Point),
    /// A finger has come down. It goes on as the pointer, and ends with `Released`, or with `PointerLeft` alone
    /// if it is cancelled. The toolkit is told only of a finger that slides, since a tap becomes a click.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser tells of it"))]
    Touched(Point),
    /// Whether Shift is held, for the button that follows.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "not every host tells of it"))]
    Shift(bool),
    /// Notches of the wheel: positive is down or to the right.
    Wheel {
        at: Point,
        notches: Point,
    },
    Key(Keystroke),
    Resized(Size),
    /// A screen reader acts on a node of the accessibility tree.
    Access(NodeId, AccessRequest),
}

/// The mouse buttons, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Select,
    Menu,
    Adjust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub modifiers: Modifiers,
    /// The key is being held down, and this is not its first stroke.
    pub repeat: bool,
    /// The layout's own character, where `key` goes by position. This is what a field takes.
    pub typed: Option<char>,
}

impl Keystroke {
    pub fn new(key: Key, modifiers: Modifiers, repeat: bool) -> Keystroke {
        Keystroke { key, modifiers, repeat, typed: None }
    }

    /// For a layout with no Latin letters: the key acts as the one that an American keyboard has in its
    /// place. Its digits and ASCII punctuation stay themselves, unless they are on a letter's key.
    pub fn at_position(self, american: char) -> Keystroke {
        match self.key {
            Key::Char(typed) if american.is_ascii_alphabetic() || !typed.is_ascii() => {
                let is_capital = self.modifiers.shift || typed.is_uppercase();
                let key = Key::Char(if is_capital { american.to_ascii_uppercase() } else { american });
                Keystroke { key, typed: Some(typed), ..self }
            }
            _ => self,
        }
    }

    /// What it would be bound as.
    pub fn chord(self) -> Chord {
        let small = |symbol: char| symbol.to_lowercase().next().unwrap_or(symbol);
        Chord(
            if let Key::Char(symbol) = self.key { Key::Char(small(symbol)) } else { self.key },
            self.modifiers,
        )
    }

    /// As text takes it.
    pub fn as_typed(self) -> Keystroke {
        let typed = self.typed.filter(|_| !self.modifiers.ctrl);
        Keystroke { key: typed.map_or(self.key, Key::Char), ..self }
    }
}

/// Whether a layout that has this character on a letter's key is a Latin one.
pub fn is_latin(character: char) -> bool {
    matches!(character, ..'\u{370}' | '\u{1E00}'..'\u{1F00}')
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Keystroke {
        Keystroke::new(key, Modifiers::default(), false)
    }
}
