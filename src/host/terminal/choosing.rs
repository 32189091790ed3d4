//! The mode and the choices, named by any word of theirs that no other shares.

use std::io;

use super::Terminal;
use super::request::fold;
use crate::game::play::{AnyChoice, Choice, Command, Event, Mode};
use crate::messages::{Language, Token};
use crate::settings::preferences::{Chosen, Setting};

impl Terminal {
    pub(super) fn set_mode(&mut self, typed: &str) -> io::Result<()> {
        let name = |mode: Mode, language: Language| language.text(mode.token()).to_owned();
        match pick(typed, Mode::VALUES, name) {
            Some(mode) => self.command(Command::SetMode(mode)),
            None => {
                self.tell(&[Event::ModeSet(self.session.mode())])?;
                self.offer(Mode::VALUES, name)
            }
        }
    }

    /// Takes a choice and a value. With no value it offers them, and with nothing it lists the choices.
    pub(super) fn set_choice(&mut self, typed: &str) -> io::Result<()> {
        let choices = AnyChoice::list(self.session.choices(), &self.preferences);
        if typed.is_empty() {
            return choices.iter().try_for_each(|choice| self.say_line(&choice.sentence(self.language())));
        }
        let label = |choice: AnyChoice, language: Language| language.text(choice.label()).to_owned();
        let words: Vec<&str> = typed.split_whitespace().collect();
        let split = |at| Some((pick(&words[..at].join(" "), &choices, label)?, words[at..].join(" ")));
        let Some((present, value)) = (1..=words.len().min(LONGEST_LABEL)).rev().find_map(split) else {
            return self.offer(&choices, label);
        };
        // A level that has a name has a number too.
        let level = value.parse().ok().filter(|_| present.label() == Token::ChoiceLevel);
        let level = level.map(|level| AnyChoice::Game(Choice::Level(level)));
        match level.or_else(|| pick(&value, &present.alternatives(), AnyChoice::value)) {
            Some(AnyChoice::Game(choice)) => self.command(Command::Choose(choice)),
            Some(AnyChoice::Desktop(preference)) => self.prefer(preference),
            None => {
                self.say_line(&present.sentence(self.language()))?;
                self.offer(&present.alternatives(), AnyChoice::value)
            }
        }
    }

    pub(super) fn offer<T: Copy>(
        &mut self,
        items: &[T],
        name: impl Fn(T, Language) -> String,
    ) -> io::Result<()> {
        let names: Vec<String> = items.iter().map(|&item| name(item, self.language())).collect();
        self.say(Token::TermOneOf, &[&names.join(", ")])
    }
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
        .or_else(|| only(&|name| name.contains(&wanted)))
}
