//! The toolkit's keys, as one table that both binds them and lists them.

use super::{Keystroke, Point};
use crate::messages::{Language, Phrase, Token, Words};
use crate::settings::keys::{Chord, Key};

/// One line of a table of keys. Neighbours with the same help are listed together.
pub type Binding<T, Help = Phrase> = (Chord, T, Help);

/// What `stroke` is bound to in `table`, whose letters are small ones.
pub fn look_up<T: Clone, Help>(table: &[Binding<T, Help>], stroke: Keystroke) -> Option<T> {
    let chord = stroke.chord();
    table.iter().find(|binding| binding.0 == chord).map(|binding| binding.1.clone())
}

/// The name of the key that now does the job of `default`, unless it has been turned off.
pub(super) fn name_in_force(default: Chord, words: Words) -> Option<String> {
    words.key(&default.name(Language::English), default.name(words.language))
}

/// The names of the keys in `table`, beside what they do.
pub fn list_keys<T, Help: Copy + PartialEq + Into<Phrase>>(
    table: &[Binding<T, Help>],
    words: Words,
) -> Vec<(String, Phrase)> {
    let line = |bindings: &[Binding<T, Help>]| {
        let mut names: Vec<String> =
            bindings.iter().filter_map(|binding| name_in_force(binding.0, words)).collect();
        names.dedup();
        if names.is_empty() {
            names.push(words.text(Token::NoKey).into());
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
