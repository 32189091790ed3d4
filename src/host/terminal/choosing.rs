//! The mode and the choices, named by any word of theirs that no other shares.

use std::io;

use super::request::fold;
use super::text_game::TextGame;
use crate::game::play::{Command, Event, Mode};
use crate::messages::{Language, Token};
use crate::settings::choices::{Choice, Named};

pub(super) fn set_mode(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let name = |mode: Mode, language: Language| language.text(mode.token()).to_owned();
    match pick(typed, Mode::VALUES, name) {
        Some(mode) => game.command(Command::SetMode(mode)),
        None => {
            game.tell(&[Event::ModeSet(game.session().mode())])?;
            offer(game, Mode::VALUES, name)
        }
    }
}

/// Takes a choice and a value. With no value it offers them, and with nothing it lists the choices.
pub(super) fn set_choice(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let mut choices = game.session().choices().list();
    choices.sort_by_key(|choice| choice.entry().label as usize);
    if typed.is_empty() {
        return choices.iter().try_for_each(|choice| game.say_line(&choice.sentence(game.language())));
    }
    let label = |choice: Choice, language: Language| language.text(choice.entry().label).to_owned();
    let words: Vec<&str> = typed.split_whitespace().collect();
    let split = |at| Some((pick(&words[..at].join(" "), &choices, label)?, words[at..].join(" ")));
    let Some((present, value)) = (1..=words.len().min(LONGEST_LABEL)).rev().find_map(split) else {
        return offer(game, &choices, label);
    };
    // Some values that have a name have a number too.
    let numbered = match present {
        Choice::Level(_) => value.parse().ok().map(Choice::Level),
        Choice::Handicap(_) | Choice::Clock(_) | Choice::Increment(_) if value == "0" => {
            present.alternatives().first().copied()
        }
        _ => None,
    };
    match numbered.or_else(|| pick(&value, &present.alternatives(), Choice::value_name)) {
        Some(choice) => game.command(Command::Choose(choice)),
        None => {
            game.say_line(&present.sentence(game.language()))?;
            offer(game, &present.alternatives(), Choice::value_name)
        }
    }
}

pub(super) fn offer<T: Copy>(
    game: &mut TextGame,
    items: &[T],
    name: impl Fn(T, Language) -> String,
) -> io::Result<()> {
    let names: Vec<String> = items.iter().map(|&item| name(item, game.language())).collect();
    game.say(Token::TermOneOf, &[&names.join(", ")])
}

/// In words.
const LONGEST_LABEL: usize = 5;

/// The item that is called `typed` in any language, or else the only one with that word, or a word
/// that starts so.
pub(super) fn pick<T: Copy>(typed: &str, items: &[T], name: impl Fn(T, Language) -> String) -> Option<T> {
    let wanted = format!(" {}", fold(typed));
    let only = |fits: &dyn Fn(&str) -> bool| {
        let named = |item: &T| {
            Language::ALL.iter().any(|&language| fits(&format!(" {}", fold(&name(*item, language)))))
        };
        let mut found = items.iter().copied().filter(named);
        found.next().filter(|_| found.next().is_none())
    };
    only(&|name| name == wanted)
        .or_else(|| only(&|name| format!("{name} ").contains(&format!("{wanted} "))))
        // 4 is not the start of 45.
        .or_else(|| only(&|name| name.contains(&wanted) && !wanted.ends_with(char::is_numeric)))
}
