//! The list of every key there is, made from the tables that bind them.

use super::speech::SPEECH_KEYS;
use crate::messages::{Phrase, Token, Words};
use crate::wimp::{Binding, Chord, NAVIGATION_KEYS, list_keys};

/// The keys under one heading.
#[derive(Clone, Debug)]
pub struct KeyGroup {
    pub heading: Phrase,
    pub(super) typed: Vec<(Phrase, Phrase)>,
    pub(super) bound: Vec<Binding<()>>,
}

impl KeyGroup {
    fn of<T>(heading: Token, table: &[Binding<T, Token>]) -> KeyGroup {
        let bound = table.iter().map(|&(chord, _, help)| (chord, (), help.into())).collect();
        KeyGroup { heading: heading.into(), typed: Vec::new(), bound }
    }

    /// Joins the programs' groups that share a heading, and ends with the keys for speech and the toolkit's own.
    pub(super) fn gather(programs: impl Iterator<Item = KeyGroup>) -> Vec<KeyGroup> {
        let own =
            [KeyGroup::of(Token::KeysSpeech, SPEECH_KEYS), KeyGroup::of(Token::KeysDesktop, NAVIGATION_KEYS)];
        let mut groups: Vec<KeyGroup> = Vec::new();
        for group in programs.filter(|group| !group.bound.is_empty()).chain(own) {
            match groups.iter_mut().find(|earlier| earlier.heading == group.heading) {
                Some(earlier) => {
                    earlier.typed.extend(group.typed);
                    earlier.bound.extend(group.bound);
                }
                None => groups.push(group),
            }
        }
        groups
    }

    /// Each default key, and what it does.
    pub fn jobs(&self) -> impl Iterator<Item = (Chord, Phrase)> {
        self.bound.iter().map(|&(chord, (), help)| (chord, help))
    }

    /// The names of the keys, beside what they do.
    pub fn lines(&self, words: Words) -> Vec<(String, Phrase)> {
        let typed = self.typed.iter().map(|&(names, help)| (words.text(names).to_owned(), help));
        typed.chain(list_keys(&self.bound, words)).collect()
    }
}
