//! Rewrites what a voice would stumble over: signs, scores and, for those who choose it, letters.

use crate::messages::{Language, Token};
use crate::rules::Square;
use crate::wimp::character_name;

pub(super) fn pronounce(text: &str, language: Language, phonetic: bool) -> String {
    let is_inside = |symbol: char| symbol.is_alphanumeric() || "+-".contains(symbol);
    let rewrite = |written: &str| {
        // An application's name starts with a mark that is not said.
        let written = written.strip_prefix('!').filter(|name| !name.is_empty()).unwrap_or(written);
        let written = last_of_path(written).unwrap_or(written);
        let (before, rest) = written.split_at(written.find(is_inside).unwrap_or(0));
        let word = rest.trim_end_matches(|symbol| !is_inside(symbol));
        let after = &rest[word.len()..];
        let spelt = phonetic.then(|| square_or_column(word, after, language)).flatten();
        let said = spelt.or_else(|| number(word, language)).unwrap_or_else(|| word.into());
        format!("{before}{said}{after}")
    };
    text.split([' ', '\n']).map(rewrite).collect::<Vec<_>>().join(" ").replace(char::is_control, " ")
}

/// `Games`, of `ADFS::RISCUser.$.Games`. The root goes by the disc's name.
fn last_of_path(word: &str) -> Option<&str> {
    word.split_once("::")?.1.rsplit('.').find(|name| !name.starts_with('$'))
}

/// A character said alone.
pub fn spell(character: char, language: Language, phonetic: bool) -> String {
    match code_word(character, language).filter(|_| phonetic) {
        Some(word) if character.is_uppercase() => language.fill(Token::CharacterCapital, &[&word]),
        Some(word) => word.into(),
        None => character_name(character, language),
    }
}

fn code_word(letter: char, language: Language) -> Option<&'static str> {
    let index = ('a'..='z').position(|known| known.eq_ignore_ascii_case(&letter))?;
    language.text(Token::PhoneticAlphabet).split(' ').nth(index)
}

/// A capital is a key, as in F5, and a letter with no colon after it may be a word.
fn square_or_column(word: &str, after: &str, language: Language) -> Option<String> {
    let letter = word.chars().next().filter(char::is_ascii_lowercase)?;
    let is_column = word.len() == 1 && after.ends_with(':');
    let spelt = format!("{} {}", code_word(letter, language)?, &word[1..]);
    (is_column || word.parse::<Square>().is_ok()).then(|| spelt.trim_end().into())
}

/// A voice calls the sign of `-2` a dash, and passes over that of `33-31`.
fn number(word: &str, language: Language) -> Option<String> {
    let is_count =
        |text: &str| (1..=2).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_size = |text: &str| text.starts_with(|symbol: char| symbol.is_ascii_digit());
    match (word.strip_prefix('+'), word.split_once('-')) {
        (Some(size), _) if is_size(size) => Some(language.fill(Token::SpokenPlus, &[&size])),
        (_, Some(("", size))) if is_size(size) => Some(language.fill(Token::SpokenMinus, &[&size])),
        (_, Some((own, other))) if is_count(own) && is_count(other) => {
            Some(language.fill(Token::SpokenScore, &[&own, &other]))
        }
        (_, Some(("Ctrl", key))) => Some(language.fill(Token::SpokenControl, &[&key])),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Language, pronounce, spell};

    #[test]
    fn signs_and_scores_become_words_and_dates_and_names_do_not() {
        let say = |text| pronounce(text, Language::English, false);
        assert_eq!(say("c3 -2, d3 +14 (-0.5)."), "c3 minus 2, d3 plus 14 (minus 0.5).");
        assert_eq!(say("Anne-Marie wins 33-31."), "Anne-Marie wins 33 to 31.");
        assert_eq!(say("!Reversi, 1995-04-01 - Zoë!"), "Reversi, 1995-04-01 - Zoë!");
        assert_eq!(say("ADFS::Disc.$.Games, ADFS::Disc.$"), "Games, Disc");
        assert_eq!(pronounce("c3 -2, 33-31", Language::French, false), "c3 moins 2, 33 à 31");
    }

    #[test]
    fn phonetic_letters_leave_keys_and_articles_alone() {
        let said = pronounce("Column a: a1, h8; a move, F5, i9", Language::English, true);
        assert_eq!(said, "Column alpha: alpha 1, hotel 8; a move, F5, i9");
        for language in Language::ALL {
            assert!(spell('z', language, true).starts_with('z') && spell('z', language, true).len() > 1);
        }
    }
}
