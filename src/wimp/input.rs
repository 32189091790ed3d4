//! What the host tells the desktop. Positions are in desktop pixels, before any scaling.

use super::{AccessRequest, NodeId, Point, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    PointerMoved(Point),
    /// The pointer is no longer over the desktop.
    PointerLeft,
    Pressed(Button, Point),
    Released(Button, Point),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// What the keyboard layout made of the key, space included. With Ctrl, the small letter.
    Char(char),
    Return,
    Escape,
    Backspace,
    Delete,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Menu,
    /// F1 to F12.
    Function(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// Never set for a [`Key::Char`], whose character already shows it.
    pub shift: bool,
    pub ctrl: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub modifiers: Modifiers,
    /// The key is being held down, and this is not its first stroke.
    pub repeat: bool,
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Keystroke {
        Keystroke { key, modifiers: Modifiers::default(), repeat: false }
    }
}
