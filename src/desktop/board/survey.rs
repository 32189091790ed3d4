//! The keys that ask any board about its position.

use crate::game::play::{SURVEY_KEYS, Survey};
use crate::wimp::{Binding, Chord, Key};

/// For a program's manifest. Its action answers with [`Survey::sentence`].
pub fn survey_keys<T>(action: impl Fn(Survey) -> T) -> Vec<Binding<T>> {
    let symbols = SURVEY_KEYS.iter().flat_map(|key| key.symbols.chars().map(move |symbol| (symbol, key)));
    symbols
        .map(|(symbol, key)| (Chord::plain(Key::Char(symbol)), action(key.survey), key.help.into()))
        .collect()
}
