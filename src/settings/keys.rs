//! Keys, as they are bound, named and stored.

use crate::messages::{Language, Token};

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

/// A key with the modifiers that go with it. Its letter is a small one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord(pub Key, pub Modifiers);

impl Chord {
    pub const fn plain(key: Key) -> Chord {
        Chord(key, Modifiers { shift: false, ctrl: false })
    }

    pub const fn symbol(symbol: char) -> Chord {
        Chord::plain(Key::Char(symbol.to_ascii_lowercase()))
    }

    pub const fn function(number: u8) -> Chord {
        Chord::plain(Key::Function(number))
    }

    pub const fn shift(key: Key) -> Chord {
        Chord(key, Modifiers { shift: true, ctrl: false })
    }

    pub const fn ctrl(key: Key) -> Chord {
        Chord(key, Modifiers { shift: false, ctrl: true })
    }

    /// The key that has this English [`name`](Chord::name), other than those that work dialogues.
    pub fn named(name: &str) -> Option<Chord> {
        let last = name.chars().last()?.to_lowercase().map(Key::Char);
        let others = [Key::Delete, Key::Home, Key::End, Key::PageUp, Key::PageDown, Key::Menu];
        let modifiers = Modifiers { ctrl: name.starts_with("Ctrl-"), shift: name.contains("Shift-") };
        let mut chords =
            last.chain(others).chain((1..=12).map(Key::Function)).map(|key| Chord(key, modifiers));
        chords.find(|chord| chord.name(Language::English) == name)
    }

    /// The character that it types, if any.
    pub fn typed(self) -> Option<char> {
        match self {
            Chord(Key::Char(symbol), Modifiers { ctrl: false, .. }) => Some(symbol),
            _ => None,
        }
    }

    /// Such a key never reaches a web page, so whatever it does needs a button or a menu row too.
    pub fn is_kept_by_browsers(self) -> bool {
        let Chord(key, Modifiers { shift, ctrl }) = self;
        match key {
            Key::Function(5 | 6 | 11 | 12) => true,
            Key::Char('a' | 'c' | 'v') => ctrl && shift,
            _ => ctrl,
        }
    }

    /// As a list of keys gives it: `Ctrl-F2`.
    pub fn name(self, language: Language) -> String {
        let Chord(key, Modifiers { shift, ctrl }) = self;
        let named = |token| language.text(token).to_owned();
        let key = match key {
            Key::Char(' ') => named(Token::NameSpace),
            Key::Char(symbol) => symbol.to_uppercase().collect(),
            Key::Function(number) => format!("F{number}"),
            Key::Return => named(Token::NameReturn),
            Key::Escape => named(Token::NameEscape),
            Key::Backspace => named(Token::NameBackspace),
            Key::Delete => named(Token::NameDelete),
            Key::Tab => named(Token::NameTab),
            Key::Left | Key::Right | Key::Up | Key::Down => named(Token::NameArrows),
            Key::Home => named(Token::NameHome),
            Key::End => named(Token::NameEnd),
            Key::PageUp => named(Token::NamePageUp),
            Key::PageDown => named(Token::NamePageDown),
            Key::Menu => named(Token::NameMenu),
        };
        let held = [(ctrl, Token::NameCtrl), (shift, Token::NameShift)].into_iter().filter(|(down, _)| *down);
        held.map(|(_, token)| named(token)).chain([key]).collect::<Vec<_>>().join("-")
    }
}
