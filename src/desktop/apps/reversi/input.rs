//! The player's commands, typed squares and the board's cursor.

use super::game_window::{MISS_BUTTON, NEXT_BUTTON};
use super::names::Typing;
use super::{GameWindow, Reversi, review};
use crate::desktop::board::{self};
use crate::desktop::shell::Shell;
use crate::game::play::{Command, Offer, Query, Review, ReviewCommand};

impl Reversi {
    /// A command from the player, who may have been in the middle of typing something.
    pub(super) fn command(&mut self, command: Command, shell: &mut Shell) {
        match (&self.typing, &command) {
            (Typing::Nothing, _) | (_, Command::Choose(_)) => {}
            (Typing::NewMatch(_), Command::SetMode(mode)) => {
                return self.name_for_mode(*mode, shell.language());
            }
            (Typing::NewMatch(_), Command::Undo) => return self.escape(shell),
            (Typing::NewMatch(_), Command::NextGame) => return self.accept_names(shell),
            // With only a mouse, a click on the board is the way to say that the names will do.
            (Typing::NewMatch(_), Command::Play(_)) | (Typing::Name(..), _) => self.accept_names(shell),
            (Typing::NewMatch(_), _) => self.keep_names(shell),
        }
        if !matches!(command, Command::Choose(_) | Command::Ask(_)) {
            self.board.entry.cancel();
        }
        self.pacing.steps_after_reply &= matches!(command, Command::Play(_));
        let leaves_button = matches!(command, Command::MissTurn | Command::NextGame);
        self.apply(command, shell);
        if leaves_button {
            shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
        }
        if shell.focused_control().is_none_or(|focus| !review::keeps_focus(focus)) {
            self.focus_review_list(shell);
        }
    }

    pub(super) fn focus_review_list(&self, shell: &mut Shell) {
        if let Some(review) = self.session.review() {
            shell.focus_control(GameWindow::Review, review::selected_line(review));
        }
    }

    pub(super) fn type_symbol(&mut self, symbol: char, shell: &mut Shell) {
        if let Some(square) = self.board.type_symbol(symbol) {
            shell.swallow_return(GameWindow::Game);
            shell.focus_control(GameWindow::Game, board::cell(square));
            self.apply(Command::Play(square), shell);
        }
    }

    pub(super) fn escape(&mut self, shell: &mut Shell) {
        if self.board.entry.cancel() {
            return;
        }
        let was_naming = self.is_naming();
        if !was_naming && self.session.review().is_some_and(Review::has_left_game) {
            return self.command(Command::Review(ReviewCommand::Return), shell);
        }
        self.typing = Typing::Nothing;
        if was_naming && !self.session.has_names() {
            return shell.close(GameWindow::Game);
        } else if was_naming {
            self.pacing.shown_since = shell.now();
            self.apply(Command::Ask(Query::Turn), shell);
        }
        shell.close(GameWindow::Review);
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
    }

    /// Takes the focus to the next thing worth doing, so that this key and Return play a whole match.
    pub(super) fn next_legal_move(&mut self, shell: &mut Shell) {
        self.board.entry.cancel();
        if self.session.awaits_computer() {
            self.pacing.steps_after_reply = true;
            return self.apply(Command::Ask(Query::Turn), shell);
        }
        let target = match self.session.next_to_offer(Some(self.board.cursor)) {
            Offer::Square(square) => board::cell(square),
            Offer::NextGame => NEXT_BUTTON,
            Offer::MissTurn => MISS_BUTTON,
        };
        // A focus that stays put says nothing, and the player would be left wondering.
        if shell.focused_control() == Some(target) {
            self.apply(Command::Ask(board::square_of(target).map_or(Query::Turn, Query::Square)), shell);
        }
        shell.focus_control(GameWindow::Game, target);
        shell.give_focus(GameWindow::Game);
        shell.show_focus();
    }
}
