//! Sentences that name keys as the player has set them.
//!
//! `{key:M}` in a message is the key that does what M does by default. `{key:M|Miss turn}` also says what
//! to name if that key is turned off.
//!
//! Someone who has only touched the screen is told of no key. They get that other name, or else the message
//! without the brackets or the sentence that hold the key. `[[with keys||by touch]]` gives other words outright,
//! and the message `TouchWords` lists the phrases, such as "Click SELECT", that change wherever they are.

use std::collections::HashMap;
use std::fmt::Display;

use super::language::{Language, Phrase, name_keys};
use super::{TEMPLATES, Token};

/// By a key's default English name, its name now in each language, or `None` if it is turned off.
type Renamed = HashMap<String, Option<[String; 2]>>;

/// What the changed keys are called.
#[derive(Debug)]
pub struct KeyNames {
    renamed: Renamed,
    /// The messages that differ from the usual ones, by their places in `TEMPLATES`.
    messages: [HashMap<usize, String>; 2],
}

impl KeyNames {
    /// `None` if the messages are as usual. It is never freed, since messages last as long as the program, so it
    /// holds no more than it must.
    pub fn new(renamed: Renamed, by_touch: bool) -> Option<&'static KeyNames> {
        if renamed.is_empty() && !by_touch {
            return None;
        }
        let messages = Language::ALL.map(|language| {
            let name = |default: &str, instead: Option<&str>| match renamed.get(default) {
                Some(Some(names)) => names[language as usize].clone(),
                Some(None) => instead.unwrap_or(language.text(Token::NoKey)).into(),
                None => default.into(),
            };
            let phrases = language.text(Token::TouchWords).split('|').filter_map(|pair| pair.split_once('='));
            let phrases: Vec<_> = phrases.filter(|_| by_touch).collect();
            let reworded = |template: &str| {
                let named = name_keys(template, by_touch, name);
                phrases.iter().fold(named, |changed, (from, to)| {
                    let text = changed.as_deref().unwrap_or(template);
                    text.contains(from).then(|| text.replace(from, to)).or(changed)
                })
            };
            let templates = TEMPLATES[language as usize].iter().enumerate();
            let texts = templates.filter_map(|(place, template)| Some((place, reworded(template)?)));
            texts.filter(|(place, text)| text != language.message(*place)).collect()
        });
        Some(Box::leak(Box::new(KeyNames { renamed, messages })))
    }
}

/// A language, with the player's names for the keys. A plain [`Language`] names the default keys.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub language: Language,
    pub keys: Option<&'static KeyNames>,
}

impl From<Language> for Words {
    fn from(language: Language) -> Words {
        Words { language, keys: None }
    }
}

impl Words {
    pub fn text(self, phrase: impl Into<Phrase>) -> &'static str {
        match (phrase.into(), self.keys) {
            (Phrase::Message(token), Some(keys))
                if let Some(text) = keys.messages[self.language as usize].get(&(token as usize)) =>
            {
                text
            }
            (phrase, _) => self.language.text(phrase),
        }
    }

    pub fn fill(self, token: Token, parameters: &[&dyn Display]) -> String {
        self.language.expand(self.text(token), parameters)
    }

    /// The name of the key that does the job of the one that is `english` by default and `usual` in this
    /// language. `None` if it is turned off.
    pub fn key(self, english: &str, usual: String) -> Option<String> {
        match self.keys.and_then(|keys| keys.renamed.get(english)) {
            Some(names) => names.as_ref().map(|names| names[self.language as usize].clone()),
            None => Some(usual),
        }
    }
}
