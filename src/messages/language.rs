//! The two languages, and how a message is filled in.

use std::fmt::Display;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{TEMPLATES, TOKEN_COUNT, Token};
use crate::rules::Side;

/// The values with the default keys named, each when it is first wanted.
static VALUES: [[OnceLock<&str>; TOKEN_COUNT]; 2] = [const { [const { OnceLock::new() }; TOKEN_COUNT] }; 2];

/// Words with no parameters: a line of the Messages files, or some that are the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Message(Token),
    Fixed(&'static str),
}

impl Default for Phrase {
    fn default() -> Phrase {
        Phrase::Fixed("")
    }
}

impl From<Token> for Phrase {
    fn from(token: Token) -> Phrase {
        Phrase::Message(token)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::French];

    /// The language of a tag such as `fr`, `fr-CA` or `en_GB.UTF-8`, if we speak it.
    pub fn from_tag(tag: &str) -> Option<Language> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Language::English),
            "fr" => Some(Language::French),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::French => "fr",
        }
    }

    /// A message that has no parameters.
    pub fn text(self, phrase: impl Into<Phrase>) -> &'static str {
        match phrase.into() {
            Phrase::Message(token) => self.message(token as usize),
            Phrase::Fixed(words) => words,
        }
    }

    /// The one at this place in `TEMPLATES`, with the default keys named.
    pub(super) fn message(self, place: usize) -> &'static str {
        VALUES[self as usize][place].get_or_init(|| {
            let template = TEMPLATES[self as usize][place];
            name_keys(template, false, |default, _| default.into()).map_or(template, |text| text.leak())
        })
    }

    /// A message with its parameters and plurals filled in.
    pub fn fill(self, token: Token, parameters: &[&dyn Display]) -> String {
        self.expand(self.text(token), parameters)
    }

    /// One pass, so that a `%1` or a brace inside a player's name stays as it is.
    pub(super) fn expand(self, mut template: &str, parameters: &[&dyn Display]) -> String {
        let parameter = |digit: &str| Some(parameters.get(digit.parse::<usize>().ok()?)?.to_string());
        let field = |at: &str| match at.strip_prefix('%') {
            Some(rest) => Some((parameter(rest.get(..1)?)?, 2)),
            None => {
                let (inside, _) = at[1..].split_once('}')?;
                let (digit, forms) = inside.split_once(':')?;
                let (one, many) = forms.split_once('|')?;
                let form = if self.is_singular(&parameter(digit)?) { one } else { many };
                Some((self.expand(form, parameters), inside.len() + 2))
            }
        };
        let mut text = String::new();
        while let Some(start) = template.find(['%', '{']) {
            let (value, length) = field(&template[start..]).unwrap_or((template[start..=start].into(), 1));
            text += &template[..start];
            text += &value;
            template = &template[start + length..];
        }
        text + template
    }

    fn is_singular(self, number: &str) -> bool {
        number == "1" || (self == Language::French && number == "0")
    }
}

/// Takes one side of each `[[with keys||by touch]]`, and replaces each `{key:default|instead}` by what `name`
/// gives for it. `None` if there is neither.
pub(super) fn name_keys(
    template: &str,
    by_touch: bool,
    name: impl Fn(&str, Option<&str>) -> String,
) -> Option<String> {
    if !template.contains("[[") && !template.contains("{key:") {
        return None;
    }
    let text = replace_between(template, "[[", "]]", |inside| {
        let (keys, touch) = inside.split_once("||").unwrap_or((inside, ""));
        if by_touch { touch } else { keys }.into()
    });
    let text = if by_touch { without_keys(&text) } else { text };
    Some(replace_between(&text, "{key:", "}", |inside| {
        let (default, instead) = inside.split_once('|').map_or((inside, None), |(key, or)| (key, Some(or)));
        name(default, instead)
    }))
}

/// Leaves out each key in brackets, and each sentence that names a key with nothing to stand for it.
fn without_keys(text: &str) -> String {
    let text = replace_between(text, " ({key:", "})", |_| String::new());
    let text = replace_between(&text, "{key:", "}", |inside| {
        inside.split_once('|').map_or("{key:", |pair| pair.1).into()
    });
    text.split_inclusive(". ")
        .filter(|sentence| !sentence.contains("{key:"))
        .collect::<String>()
        .trim_end()
        .into()
}

fn replace_between(text: &str, open: &str, close: &str, replace: impl Fn(&str) -> String) -> String {
    let mut parts = text.split(open);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once(close) {
        Some((inside, after)) => text + &replace(inside) + after,
        None => text + open + part,
    })
}

pub fn side_name(side: Side, language: Language) -> &'static str {
    language.text(if side == Side::Black { Token::ValueBlack } else { Token::ValueWhite })
}

#[cfg(test)]
mod tests {
    use super::{Language, TEMPLATES};

    #[test]
    fn both_languages_have_the_same_parameters() {
        let used =
            |value: &str| (0..10).filter(|digit| value.contains(&format!("%{digit}"))).collect::<Vec<_>>();
        for (english, french) in TEMPLATES[0].iter().zip(TEMPLATES[1]) {
            assert_eq!(used(english), used(french), "{english}");
        }
    }

    #[test]
    fn the_system_font_has_every_character() {
        assert_eq!(TEMPLATES.as_flattened().concat().chars().find(|&symbol| symbol > 'ÿ'), None);
    }

    #[test]
    fn zero_is_plural_in_english_and_singular_in_french() {
        let say = |language: Language, count: u8| language.expand("%0 {0:pion|pions}", &[&count]);
        assert_eq!([0, 1, 2].map(|count| say(Language::English, count)), ["0 pions", "1 pion", "2 pions"]);
        assert_eq!([0, 1, 2].map(|count| say(Language::French, count)), ["0 pion", "1 pion", "2 pions"]);
    }

    #[test]
    fn a_parameter_is_never_expanded_again() {
        let text = Language::English.expand("%0 has 50% of %1", &[&"%1{0:a|b}", &"it"]);
        assert_eq!(text, "%1{0:a|b} has 50% of it");
    }
}
