//! Typed squares, typed names and the board's cursor.

use std::mem;

use super::game_window::{MISS_BUTTON, NEXT_BUTTON};
use super::panel::name_field;
use super::{Reversi, board, review};
use crate::apps::WindowId;
use crate::apps::action::Action;
use crate::apps::effects::{Effect, Effects};
use crate::messages::Token;
use crate::play::{Command, Mode, Name, Query, Setting, Typed};
use crate::rules::{BySide, Side};
use crate::wimp::ControlId;

pub(super) fn mode_of(names: &BySide<String>) -> Mode {
    let agrees =
        |mode: &Mode| Side::BOTH.iter().all(|&side| mode.computer_plays(side) == is_computer(&names[side]));
    Mode::VALUES.iter().copied().find(agrees).unwrap_or_default()
}

fn is_computer(name: &str) -> bool {
    Name::parse(name) == Name::Computer
}

impl Reversi {
    pub fn is_naming(&self) -> bool {
        self.naming.is_some()
    }

    pub fn take_just_typed(&mut self) -> bool {
        mem::take(&mut self.just_typed)
    }

    pub fn follow_focus(&mut self, focus: Option<(WindowId, Option<ControlId>)>) {
        self.focus = focus.and_then(|(_, control)| control);
        self.cursor = self.focus.and_then(board::square_of).unwrap_or(self.cursor);
    }

    /// A command from the player, who may have been in the middle of typing something.
    pub(super) fn command(&mut self, command: Command, effects: &mut Effects) {
        if self.is_naming() {
            match command {
                Command::SetMode(mode) => return self.name_for_mode(mode),
                Command::Undo => return self.escape(effects),
                Command::Choose(_) => {}
                // With only a mouse, a click on the board is the way to say that the names will do.
                Command::Play(_) => self.accept_names(effects),
                _ => self.naming = None,
            }
        }
        if !matches!(command, Command::Choose(_) | Command::Ask(_)) {
            self.entry.cancel();
        }
        let leaves_button = matches!(command, Command::MissTurn | Command::NextGame);
        self.apply(command, effects);
        if leaves_button {
            effects.push(Effect::Focus(WindowId::Game, board::cell(self.cursor)));
        }
        if self.focus.is_none_or(|focus| !review::keeps_focus(focus)) {
            self.focus_review_list(effects);
        }
    }

    pub(super) fn focus_review_list(&self, effects: &mut Effects) {
        if let Some(review) = self.session.review() {
            effects.push(Effect::Focus(WindowId::Review, review::line(review.ply())));
        }
    }

    pub(super) fn type_symbol(&mut self, symbol: char, effects: &mut Effects) {
        if let Typed::Whole(square) = self.entry.push(symbol) {
            self.just_typed = true;
            effects.push(Effect::Focus(WindowId::Game, board::cell(square)));
            self.apply(Command::Play(square), effects);
        }
    }

    pub(super) fn escape(&mut self, effects: &mut Effects) {
        if self.entry.cancel() {
            return;
        }
        if self.naming.take().is_some() {
            self.shown_since = self.now;
            self.apply(Command::Ask(Query::Turn), effects);
        }
        effects.act(Action::Close(WindowId::Review));
        effects.push(Effect::Focus(WindowId::Game, board::cell(self.cursor)));
    }

    /// Takes the focus to the next thing worth doing, so that this key and Return play a whole match.
    pub(super) fn next_legal_move(&mut self, effects: &mut Effects) {
        self.entry.cancel();
        if self.session.awaits_computer() {
            return self.apply(Command::Ask(Query::Turn), effects);
        }
        let target = match self.session.legal_square_after(Some(self.cursor)) {
            Some(square) => board::cell(square),
            None if self.session.position().is_over() => NEXT_BUTTON,
            None => MISS_BUTTON,
        };
        // A focus that stays put says nothing, and the player would be left wondering.
        if self.focus == Some(target) {
            self.apply(Command::Ask(board::square_of(target).map_or(Query::Turn, Query::Square)), effects);
        }
        effects.push(Effect::Focus(WindowId::Game, target));
        effects.push(Effect::ShowFocus(WindowId::Game));
    }

    pub(super) fn ask_names(&mut self, effects: &mut Effects) {
        if self.session.review().is_some() {
            self.escape(effects);
        }
        self.entry.cancel();
        self.naming = Some(BySide::default());
        effects.push(Effect::Front(WindowId::Game));
        effects.push(Effect::Focus(WindowId::Game, name_field(Side::Black)));
        let language = self.session.language();
        self.say(vec![language.fill(Token::PromptNames, &[&self.computers_name()])], effects);
    }

    fn computers_name(&self) -> String {
        self.session.language().text(Token::NameComputer).to_uppercase()
    }

    pub(super) fn edit_name(&mut self, side: Side, name: String) {
        if let Some(names) = &mut self.naming {
            names[side] = name;
        }
    }

    pub(super) fn type_computer(&mut self, effects: &mut Effects) {
        if let Some(side) =
            Side::BOTH.into_iter().find(|&side| self.is_naming() && self.focus == Some(name_field(side)))
        {
            self.edit_name(side, self.computers_name());
            effects.push(Effect::Focus(WindowId::Game, name_field(side)));
        }
    }

    fn name_for_mode(&mut self, mode: Mode) {
        let before = self.mode();
        for side in
            Side::BOTH.into_iter().filter(|&side| before.computer_plays(side) != mode.computer_plays(side))
        {
            self.edit_name(
                side,
                if mode.computer_plays(side) { self.computers_name() } else { String::new() },
            );
        }
    }

    pub(super) fn accept_names(&mut self, effects: &mut Effects) {
        if let Some(names) = self.naming.take() {
            self.apply(Command::NewMatch(names), effects);
            let on_board = self.focus.and_then(board::square_of).is_some();
            self.cursor = if on_board { self.cursor } else { board::first_cursor() };
            effects.push(Effect::Focus(WindowId::Game, board::cell(self.cursor)));
        }
    }
}
