//! Follows a field from one accessibility tree to the next, to tell what was done to it.

use super::{Node, NodeId};
use crate::messages::{Language, Token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The focus has come to a field with this text.
    Entered(String),
    /// The caret is now before this character, or at the end.
    Moved(Option<char>),
    Typed(char),
    Deleted(char),
    /// More than a character has changed, and this is the text now.
    Replaced(String),
}

/// The field that had the focus, with its text and its caret.
#[derive(Clone, Debug, Default)]
pub struct Caret(Option<(NodeId, Vec<char>, usize)>);

impl Caret {
    pub fn follow(&mut self, focus: &Node) -> Option<Edit> {
        let before = self.0.take().filter(|(field, ..)| *field == focus.id);
        let (value, caret) = (focus.value.as_ref()?, focus.caret?);
        let (_, text, _) = self.0.insert((focus.id, value.chars().collect(), caret));
        let Some((_, old_text, old_caret)) = before else { return Some(Edit::Entered(value.clone())) };
        if *text == old_text {
            return (caret != old_caret).then(|| Edit::Moved(text.get(caret).copied()));
        }
        let typed = extra_character(text, &old_text).map(Edit::Typed);
        let edit = typed.or_else(|| extra_character(&old_text, text).map(Edit::Deleted));
        Some(edit.unwrap_or_else(|| Edit::Replaced(value.clone())))
    }
}

/// The one character by which `longer` differs from `shorter`, if that is all.
fn extra_character(longer: &[char], shorter: &[char]) -> Option<char> {
    let same = longer.iter().zip(shorter).take_while(|(a, b)| a == b).count();
    let (&extra, rest) = longer[same..].split_first()?;
    (*rest == shorter[same..]).then_some(extra)
}

/// A character said alone, where a voice would pass over a space or a mark.
pub fn character_name(character: char, language: Language) -> String {
    let token = match character {
        ' ' => Token::CharacterSpace,
        '.' => Token::CharacterStop,
        ',' => Token::CharacterComma,
        '-' => Token::CharacterHyphen,
        '_' => Token::CharacterUnderscore,
        '\'' => Token::CharacterApostrophe,
        ':' => Token::CharacterColon,
        ';' => Token::CharacterSemicolon,
        '!' => Token::CharacterExclamation,
        '?' => Token::CharacterQuestion,
        '"' => Token::CharacterQuote,
        '(' | '[' | '{' => Token::CharacterOpen,
        ')' | ']' | '}' => Token::CharacterClose,
        _ if character.is_uppercase() => return language.fill(Token::CharacterCapital, &[&character]),
        _ => return character.into(),
    };
    language.text(token).into()
}
