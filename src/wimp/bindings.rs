//! The toolkit's keys, as one table that both binds them and lists them.

use super::{Key, Keystroke, Modifiers, Point};
use crate::messages::{Language, Phrase, Token};

/// A key with the modifiers that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord(pub Key, pub Modifiers);

impl Chord {
    pub const fn plain(key: Key) -> Chord {
        Chord(key, Modifiers { shift: false, ctrl: false })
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

    /// What a stroke would be bound as: its letter is a small one.
    pub fn of(Keystroke { key, modifiers, .. }: Keystroke) -> Chord {
        let small = |symbol: char| symbol.to_lowercase().next().unwrap_or(symbol);
        Chord(if let Key::Char(symbol) = key { Key::Char(small(symbol)) } else { key }, modifiers)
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

    /// The name of the key that now does this one's job, unless it has been turned off.
    fn name_in_force(self, language: Language) -> Option<String> {
        let changed = language.changed_key(&self.name(Language::English));
        Some(changed.unwrap_or_else(|| self.name(language))).filter(|name| !name.is_empty())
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

/// One line of a table of keys. Neighbours with the same help are listed together.
pub type Binding<T, Help = Phrase> = (Chord, T, Help);

/// What `stroke` is bound to in `table`, whose letters are small ones.
pub fn look_up<T: Clone, Help>(table: &[Binding<T, Help>], stroke: Keystroke) -> Option<T> {
    let key =
        if let Key::Char(symbol) = stroke.key { Key::Char(symbol.to_ascii_lowercase()) } else { stroke.key };
    let chord = Chord(key, stroke.modifiers);
    table.iter().find(|binding| binding.0 == chord).map(|binding| binding.1.clone())
}

/// A menu's short name for a default key, such as `^V`, changed as the player has changed that key.
pub(super) fn shortcut_in_force(shortcut: &str, language: Language) -> Option<String> {
    Some(language.changed_key(&shortcut.replace('^', "Ctrl-"))?.replace("Ctrl-", "^"))
}

/// The names of the keys in `table`, beside what they do.
pub fn list_keys<T, Help: Copy + PartialEq + Into<Phrase>>(
    table: &[Binding<T, Help>],
    language: Language,
) -> Vec<(String, Phrase)> {
    let line = |bindings: &[Binding<T, Help>]| {
        let mut names: Vec<String> =
            bindings.iter().filter_map(|binding| binding.0.name_in_force(language)).collect();
        names.dedup();
        if names.is_empty() {
            names.push(language.text(Token::NoKey).into());
        }
        (names.join(", "), bindings[0].2.into())
    };
    table.chunk_by(|a, b| a.2 == b.2).map(line).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    Step(Point),
    /// `true` is forwards, here and below.
    Tab(bool),
    Page(bool),
    Extreme(bool),
    Act,
    Back,
    Menu,
    WindowMenu,
    NextWindow(bool),
    IconBar,
    Close,
}

impl Navigation {
    /// Whether holding the key down does it again.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Navigation::Step(_) | Navigation::Tab(_) | Navigation::Page(_))
    }
}

pub const NAVIGATION_KEYS: &[Binding<Navigation, Token>] = &[
    (Chord::plain(Key::Left), Navigation::Step(Point::new(-1, 0)), Token::KeyArrows),
    (Chord::plain(Key::Right), Navigation::Step(Point::new(1, 0)), Token::KeyArrows),
    (Chord::plain(Key::Up), Navigation::Step(Point::new(0, -1)), Token::KeyArrows),
    (Chord::plain(Key::Down), Navigation::Step(Point::new(0, 1)), Token::KeyArrows),
    (Chord::plain(Key::Return), Navigation::Act, Token::KeyAct),
    (Chord::plain(Key::Char(' ')), Navigation::Act, Token::KeyAct),
    (Chord::plain(Key::Escape), Navigation::Back, Token::KeyBack),
    (Chord::plain(Key::Tab), Navigation::Tab(true), Token::KeyTab),
    (Chord::shift(Key::Tab), Navigation::Tab(false), Token::KeyTab),
    (Chord::plain(Key::PageUp), Navigation::Page(false), Token::KeyPage),
    (Chord::plain(Key::PageDown), Navigation::Page(true), Token::KeyPage),
    (Chord::plain(Key::Home), Navigation::Extreme(false), Token::KeyExtreme),
    (Chord::plain(Key::End), Navigation::Extreme(true), Token::KeyExtreme),
    (Chord::function(10), Navigation::Menu, Token::KeyMenu),
    (Chord::plain(Key::Menu), Navigation::Menu, Token::KeyMenu),
    (Chord::function(4), Navigation::WindowMenu, Token::KeyWindowMenu),
    (Chord::function(6), Navigation::NextWindow(true), Token::KeyNextWindow),
    (Chord::shift(Key::Function(6)), Navigation::NextWindow(false), Token::KeyNextWindow),
    (Chord::function(12), Navigation::IconBar, Token::KeyIconBar),
    (Chord::ctrl(Key::Function(2)), Navigation::Close, Token::KeyCloseWindow),
];
