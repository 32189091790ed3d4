//! Says where the focus has gone and what is being typed, for a player who has speech but no screen reader.

use std::mem;

use super::pronounce::spell;
use crate::messages::{Language, Token};
use crate::settings::choices::{Choices, Named, Wording};
use crate::wimp::{AccessTree, Caret, Edit, Node, NodeId, Role};

#[derive(Clone, Debug, Default)]
pub(super) struct Commentary {
    /// From the root to the focus.
    path: Vec<NodeId>,
    /// The words for the focus, as it last was.
    focus: String,
    caret: Caret,
    half_typed: Option<char>,
}

#[derive(Default)]
pub(super) struct Remarks {
    /// What was typed, or the name of the place that the sentences are about.
    pub before: Vec<String>,
    pub after: Option<String>,
}

impl Commentary {
    /// The words for what has changed since the last call, less what `sentences` have just told.
    /// `prompted` is whether the player made it happen.
    pub fn follow(
        &mut self,
        tree: &AccessTree,
        sentences: &[String],
        prompted: bool,
        choices: &Choices,
    ) -> Remarks {
        let path = tree.path_to_focus();
        let Some((&focus, around)) = path.split_last() else { return Remarks::default() };
        let before = mem::replace(&mut self.path, path.iter().map(|node| node.id).collect());
        let described = mem::replace(&mut self.focus, describe(focus, choices));
        let is_news = !sentences.iter().any(|sentence| tells_of(sentence, focus));
        let place = if before.last() == Some(&focus.id) {
            let changed = prompted && sentences.is_empty() && focus.role != Role::Field;
            (changed && described != self.focus).then(|| self.focus.clone())
        } else {
            let entered = around.iter().skip(1).filter(|node| !before.contains(&node.id));
            let entered =
                entered.filter(|node| node.role != Role::Group || !focus.label.starts_with(&node.label));
            let names = entered.map(|node| node.label.clone()).chain(is_news.then(|| self.focus.clone()));
            Some(join(names))
        };
        let edit = self.caret.follow(focus).and_then(|edit| echo(edit, choices));
        let half = self.follow_square(tree, sentences.is_empty(), choices);
        let place = place.filter(|words| !words.is_empty());
        let (heading, after) = if is_news { (None, place) } else { (place, None) };
        Remarks { before: [half, edit, heading].into_iter().flatten().collect(), after }
    }

    /// A square that is finished, or used to name a row, has a sentence of its own.
    fn follow_square(&mut self, tree: &AccessTree, unanswered: bool, choices: &Choices) -> Option<String> {
        let language = choices.language();
        match (mem::replace(&mut self.half_typed, half_typed(&tree.root)), self.half_typed) {
            (before, Some(now)) if before != Some(now) => {
                Some(spell(now, language, choices.phonetic_letters))
            }
            (Some(_), None) if unanswered => Some(language.text(Token::SpokenCancelled).into()),
            _ => None,
        }
    }
}

fn half_typed(node: &Node) -> Option<char> {
    match node.role {
        Role::Grid => node.value.as_ref()?.chars().next(),
        _ => node.children.iter().find_map(half_typed),
    }
}

/// A cell's name starts with its square, which a move's sentence has named already.
fn tells_of(sentence: &str, focus: &Node) -> bool {
    let square = focus.label.split(',').next().filter(|_| focus.role == Role::Cell);
    focus.is_called(sentence) || square.is_some_and(|square| sentence.contains(square))
}

fn describe(node: &Node, choices: &Choices) -> String {
    let language = choices.language();
    let kind = kind_of(node).filter(|_| node.opens_menu || choices.wording == Wording::Full);
    let state = match node.role {
        Role::ListItem => None,
        _ if !node.enabled => Some(Token::SpokenUnavailable),
        _ => node.on.map(Named::token),
    };
    let word = |token: Option<Token>| token.map(|token| language.text(token).to_owned());
    let text = node.value.as_ref().filter(|_| node.role == Role::Field).map(|text| or_blank(text, language));
    join([Some(node.label.clone()), word(kind), text, word(state)].into_iter().flatten())
}

fn kind_of(node: &Node) -> Option<Token> {
    match node.role {
        _ if node.opens_menu => Some(Token::RoleSubmenu),
        Role::Button => Some(Token::RoleButton),
        Role::MenuButton | Role::Menu => Some(Token::RoleMenu),
        Role::Field => Some(Token::RoleField),
        _ => None,
    }
}

fn echo(edit: Edit, choices: &Choices) -> Option<String> {
    let language = choices.language();
    let name = |character| spell(character, language, choices.phonetic_letters);
    match edit {
        Edit::Entered(_) => None,
        Edit::Moved(next) => Some(next.map_or_else(|| language.text(Token::CaretAtEnd).into(), name)),
        Edit::Replaced(text) => Some(or_blank(&text, language)),
        Edit::Typed(_) | Edit::Deleted(_) if !choices.typing_echo => None,
        Edit::Typed(character) => Some(name(character)),
        Edit::Deleted(character) => Some(language.fill(Token::SpokenDeleted, &[&name(character)])),
    }
}

fn or_blank(text: &str, language: Language) -> String {
    if text.is_empty() { language.text(Token::SpokenBlank) } else { text }.into()
}

fn join(parts: impl Iterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
    parts.dedup();
    parts.join(", ")
}
