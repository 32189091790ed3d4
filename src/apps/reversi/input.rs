//! Typed squares, typed names and the board's cursor.

use super::game_window::{MISS_BUTTON, NEXT_BUTTON};
use super::panel::name_field;
use super::{GameWindow, Reversi, review};
use crate::board::{self, Board};
use crate::desktop::Shell;
use crate::messages::{Language, Token};
use crate::play::{Command, Mode, Name, Offer, Query};
use crate::preferences::Setting;
use crate::rules::{BySide, Side};
use crate::wimp::ControlId;

pub(super) fn mode_of(names: &BySide<String>) -> Mode {
    let agrees =
        |mode: &Mode| Side::BOTH.iter().all(|&side| mode.computer_plays(side) == is_computer(&names[side]));
    Mode::VALUES.iter().copied().find(agrees).unwrap_or_default()
}

fn computers_name(language: Language) -> String {
    language.text(Token::NameComputer).to_uppercase()
}

fn is_computer(name: &str) -> bool {
    Name::parse(name) == Name::Computer
}

impl Reversi {
    pub(super) fn is_naming(&self) -> bool {
        self.naming.is_some()
    }

    pub(super) fn focused_control(shell: &Shell<Self>) -> Option<ControlId> {
        shell.focus()?.1
    }

    /// A command from the player, who may have been in the middle of typing something.
    pub(super) fn command(&mut self, command: Command, shell: &mut Shell<Self>) {
        if self.is_naming() {
            match command {
                Command::SetMode(mode) => return self.name_for_mode(mode, shell.language()),
                Command::Undo => return self.escape(shell),
                Command::Choose(_) => {}
                // With only a mouse, a click on the board is the way to say that the names will do.
                Command::Play(_) => self.accept_names(shell),
                _ => self.naming = None,
            }
        }
        if !matches!(command, Command::Choose(_) | Command::Ask(_)) {
            self.board.entry.cancel();
        }
        let leaves_button = matches!(command, Command::MissTurn | Command::NextGame);
        self.apply(command, shell);
        if leaves_button {
            shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
        }
        if Reversi::focused_control(shell).is_none_or(|focus| !review::keeps_focus(focus)) {
            self.focus_review_list(shell);
        }
    }

    pub(super) fn focus_review_list(&self, shell: &mut Shell<Self>) {
        if let Some(review) = self.session.review() {
            shell.focus_control(GameWindow::Review, review::line(review.ply()));
        }
    }

    pub(super) fn type_symbol(&mut self, symbol: char, shell: &mut Shell<Self>) {
        if let Some(square) = self.board.type_symbol(symbol) {
            shell.swallow_return(GameWindow::Game);
            shell.focus_control(GameWindow::Game, board::cell(square));
            self.apply(Command::Play(square), shell);
        }
    }

    pub(super) fn escape(&mut self, shell: &mut Shell<Self>) {
        if self.board.entry.cancel() {
            return;
        }
        if self.naming.take().is_some() {
            self.pacing.shown_since = shell.now();
            self.apply(Command::Ask(Query::Turn), shell);
        }
        shell.close(GameWindow::Review);
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
    }

    /// Takes the focus to the next thing worth doing, so that this key and Return play a whole match.
    pub(super) fn next_legal_move(&mut self, shell: &mut Shell<Self>) {
        self.board.entry.cancel();
        if self.session.awaits_computer() {
            return self.apply(Command::Ask(Query::Turn), shell);
        }
        let target = match self.session.next_to_offer(Some(self.board.cursor)) {
            Offer::Square(square) => board::cell(square),
            Offer::NextGame => NEXT_BUTTON,
            Offer::MissTurn => MISS_BUTTON,
        };
        // A focus that stays put says nothing, and the player would be left wondering.
        if Reversi::focused_control(shell) == Some(target) {
            self.apply(Command::Ask(board::square_of(target).map_or(Query::Turn, Query::Square)), shell);
        }
        shell.focus_control(GameWindow::Game, target);
        shell.give_focus(GameWindow::Game);
        shell.show_focus();
    }

    pub(super) fn ask_names(&mut self, shell: &mut Shell<Self>) {
        if self.session.review().is_some() {
            self.escape(shell);
        }
        self.board.entry.cancel();
        self.naming = Some(BySide::default());
        shell.open(GameWindow::Game);
        shell.focus_control(GameWindow::Game, name_field(Side::Black));
        let language = shell.language();
        self.say(vec![language.fill(Token::PromptNames, &[&computers_name(language)])], shell);
    }

    pub(super) fn edit_name(&mut self, side: Side, name: String) {
        if let Some(names) = &mut self.naming {
            names[side] = name;
        }
    }

    pub(super) fn type_computer(&mut self, shell: &mut Shell<Self>) {
        if let Some(side) = Side::BOTH
            .into_iter()
            .find(|&side| self.is_naming() && Reversi::focused_control(shell) == Some(name_field(side)))
        {
            self.edit_name(side, computers_name(shell.language()));
            shell.focus_control(GameWindow::Game, name_field(side));
        }
    }

    fn name_for_mode(&mut self, mode: Mode, language: Language) {
        let before = self.mode();
        for side in
            Side::BOTH.into_iter().filter(|&side| before.computer_plays(side) != mode.computer_plays(side))
        {
            self.edit_name(
                side,
                if mode.computer_plays(side) { computers_name(language) } else { String::new() },
            );
        }
    }

    pub(super) fn accept_names(&mut self, shell: &mut Shell<Self>) {
        if let Some(names) = self.naming.take() {
            self.apply(Command::NewMatch(names), shell);
            let on_board = Reversi::focused_control(shell).and_then(board::square_of).is_some();
            self.board.cursor = if on_board { self.board.cursor } else { Board::default().cursor };
            shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
        }
    }
}
