//! The keys that the player has changed or turned off.
//!
//! Programs bind only the default keys. The desktop turns each key that is pressed into the default one
//! that it stands for, so a change holds in every program.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::messages::{KeyNames, Language};
use crate::settings::storage::{Mergeable, Stored, StoredFile};
use crate::wimp::{Chord, Key, Keystroke};

/// With what a French keyboard's top row gives without Shift.
const SQUARE_KEYS: &str = "abcdefgh12345678&é\"'(-è_";
/// As the Messages files have them.
const SQUARE_KEYS_NAME: &str = "1-8, A-H";
const OFF: &str = "off";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "KeymapFile", into = "KeymapFile")]
pub struct Keymap {
    /// A default key, and the one that takes its place.
    changes: Vec<(Chord, Option<Chord>)>,
    pub ignores_squares: bool,
}

/// Why a key cannot be given another job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reserved {
    /// It works dialogues and fields, so that there is always a way back.
    Fixed,
    Square,
    /// It has no name that can be shown and stored.
    Nameless,
}

impl Reserved {
    pub fn of(chord @ Chord(key, modifiers): Chord) -> Option<Reserved> {
        match key {
            Key::Return | Key::Escape | Key::Tab | Key::Backspace | Key::Char(' ') => Some(Reserved::Fixed),
            Key::Left | Key::Right | Key::Up | Key::Down => Some(Reserved::Fixed),
            Key::Char('u') if modifiers.ctrl => Some(Reserved::Fixed),
            Key::Char(symbol) if !modifiers.ctrl && SQUARE_KEYS.contains(symbol) => Some(Reserved::Square),
            // Messages give a meaning to the first two, and the 1992 font has only Latin-1.
            Key::Char('%' | '{' | 'Ā'..) => Some(Reserved::Nameless),
            _ => (Chord::named(&chord.name(Language::English)) != Some(chord)).then_some(Reserved::Nameless),
        }
    }
}

impl Keymap {
    /// The key that now does what `default` did.
    pub fn key_for(&self, default: Chord) -> Option<Chord> {
        let change = self.changes.iter().find(|change| change.0 == default);
        change.map_or(Some(default).filter(|&key| self.taken_by(key).is_none()), |change| change.1)
    }

    fn taken_by(&self, key: Chord) -> Option<Chord> {
        self.changes.iter().find(|change| change.1 == Some(key)).map(|change| change.0)
    }

    /// The caller has made sure that `key` is free.
    pub fn set(&mut self, default: Chord, key: Option<Chord>) {
        self.changes.retain(|change| change.0 != default);
        self.changes.extend((key != Some(default)).then_some((default, key)));
    }

    pub fn names(&self, by_touch: bool) -> Option<&'static KeyNames> {
        let touched = self.changes.iter().flat_map(|&(default, key)| [Some(default), key]).flatten();
        let names = |key: Chord| Language::ALL.map(|language| key.name(language));
        let renamed = touched.map(|key| (key.name(Language::English), self.key_for(key).map(names)));
        let squares = self.ignores_squares.then(|| (SQUARE_KEYS_NAME.into(), None));
        KeyNames::new(renamed.chain(squares).collect(), by_touch)
    }

    /// The default key that `stroke` stands for, if any. In a field, text stays text.
    pub(super) fn meant(&self, stroke: Keystroke, in_field: impl Fn() -> bool) -> Option<Keystroke> {
        let is_text = |stroke: &Keystroke| {
            matches!(stroke.key, Key::Char(_) | Key::Home | Key::End | Key::Delete) && !stroke.modifiers.ctrl
        };
        match self.translate(stroke) {
            meant if meant == Some(stroke) || !in_field() => meant,
            _ if is_text(&stroke) => Some(stroke),
            meant => meant.filter(|meant| !is_text(meant)),
        }
    }

    fn translate(&self, stroke: Keystroke) -> Option<Keystroke> {
        let pressed = stroke.chord();
        match self.taken_by(pressed) {
            Some(Chord(key, modifiers)) => Some(Keystroke::new(key, modifiers, stroke.repeat)),
            None if self.ignores_squares && Reserved::of(pressed) == Some(Reserved::Square) => None,
            None => (self.key_for(pressed) == Some(pressed)).then_some(stroke),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct KeymapFile {
    ignore_squares: bool,
    keys: BTreeMap<String, String>,
}

impl From<Keymap> for KeymapFile {
    fn from(keymap: Keymap) -> KeymapFile {
        let name = |key: Chord| key.name(Language::English);
        let keys = keymap.changes.iter().map(|&(default, key)| (name(default), key.map_or(OFF.into(), name)));
        KeymapFile { ignore_squares: keymap.ignores_squares, keys: keys.collect() }
    }
}

impl TryFrom<KeymapFile> for Keymap {
    type Error = String;

    fn try_from(file: KeymapFile) -> Result<Keymap, String> {
        let parse = |name: &str| {
            let free = Chord::named(name).filter(|&key| Reserved::of(key).is_none());
            free.ok_or_else(|| format!("{name:?} is not a key that can be changed"))
        };
        let mut keymap = Keymap { changes: Vec::new(), ignores_squares: file.ignore_squares };
        for (default, name) in &file.keys {
            let key = (name != OFF).then(|| parse(name)).transpose()?;
            if key.is_some_and(|key| keymap.taken_by(key).is_some()) {
                return Err(format!("{name:?} has two jobs"));
            }
            keymap.set(parse(default)?, key);
        }
        Ok(keymap)
    }
}

impl Mergeable for Keymap {}

impl Stored for Keymap {
    const FILE: StoredFile = StoredFile { name: "keys.toml", version: 1, per_copy: false };
}
