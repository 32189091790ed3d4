//! Lets each sentence name a key as the player has set it.
//!
//! `{key:M}` in a message is the key that does what M does by default. `{key:M|Miss turn}` also says what
//! to name if that key is turned off. Sentences are made in every layer from a [`Language`] alone, so
//! the names in force belong to the thread, as a locale does.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::{Language, TEMPLATES, Token};

const OPENING: &str = "{key:";

thread_local! {
    static IN_FORCE: RefCell<KeyNames> = RefCell::default();
    /// Messages last as long as the program, so each wording is made only once.
    static WORDINGS: RefCell<HashSet<&'static str>> = RefCell::default();
}

/// By a key's default English name, its name now in each language, or `None` if it is turned off.
pub type Renamed = HashMap<String, Option<[String; 2]>>;

#[derive(Clone, Debug, Default)]
pub struct KeyNames(Rc<Renamed>);

impl KeyNames {
    pub fn new(renamed: Renamed) -> KeyNames {
        KeyNames(Rc::new(renamed))
    }

    pub fn put_in_force(&self) {
        IN_FORCE.set(self.clone());
    }
}

impl Language {
    /// What a key is called if the player has changed it. It is empty if the key is turned off.
    pub fn changed_key(self, default: &str) -> Option<String> {
        let name = |names: &Option<[String; 2]>| names.as_ref().map(|names| names[self as usize].clone());
        IN_FORCE.with_borrow(|names| names.0.get(default).map(|names| name(names).unwrap_or_default()))
    }

    /// The message, if it names a key and any key has been changed.
    pub(super) fn with_changed_keys(self, token: Token) -> Option<&'static str> {
        let [template, no_key] = [token, Token::NoKey].map(|token| TEMPLATES[self as usize][token as usize]);
        if IN_FORCE.with_borrow(|names| names.0.is_empty()) || !template.contains(OPENING) {
            return None;
        }
        let text = name_keys(template, |default, instead| match self.changed_key(default) {
            Some(name) if name.is_empty() => instead.unwrap_or(no_key).into(),
            name => name.unwrap_or(default.into()),
        });
        WORDINGS.with_borrow_mut(|wordings| {
            let kept = wordings.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
            wordings.insert(kept);
            Some(kept)
        })
    }
}

pub(super) fn with_default_keys(template: &'static str) -> &'static str {
    if template.contains(OPENING) {
        name_keys(template, |default, _| default.into()).leak()
    } else {
        template
    }
}

fn name_keys(mut template: &str, name: impl Fn(&str, Option<&str>) -> String) -> String {
    let mut text = String::new();
    while let Some((before, rest)) = template.split_once(OPENING)
        && let Some((inside, after)) = rest.split_once('}')
    {
        let (default, instead) = inside.split_once('|').map_or((inside, None), |(key, or)| (key, Some(or)));
        text = text + before + &name(default, instead);
        template = after;
    }
    text + template
}
