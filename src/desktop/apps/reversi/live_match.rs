//! What the player does in the game window, where names may be half typed and a review may be open.

use std::mem;

use super::action::GameWindow;
use super::game_window::{GameView, MISS_BUTTON, NEXT_BUTTON};
use super::name_entry::NameEntry;
use super::presenter::Presenter;
use super::{by_link, review};
use crate::desktop::board;
use crate::desktop::shell::{Context, Needs, Shell};
use crate::formats::Record;
use crate::game::play::{Command, Event, Mode, Offer, Query, Review, ReviewCommand, Session};
use crate::rules::{BySide, Side};

#[derive(Clone)]
pub struct LiveMatch {
    presenter: Presenter,
    names: NameEntry,
    /// Whether the key for the next legal move came before the computer had replied.
    steps_after_reply: bool,
    /// Whether the next link to be sent has the player's name in it.
    sends_name: bool,
}

impl LiveMatch {
    /// `events` is what the session has to say at the start: that it was resumed, for instance.
    pub fn new(session: Session, events: Vec<Event>) -> LiveMatch {
        let presenter = Presenter::new(session, events);
        LiveMatch { presenter, names: NameEntry::Idle, steps_after_reply: false, sends_name: false }
    }

    pub fn session(&self) -> &Session {
        self.presenter.session()
    }

    /// For what goes on whatever is being typed.
    pub fn presenter(&mut self) -> &mut Presenter {
        &mut self.presenter
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> GameView<'a> {
        let stored_name = |side| self.session().name(side, context.style.language);
        GameView {
            session: self.session(),
            board: self.presenter.board(),
            context,
            names: BySide::from_fn(|side| {
                self.names.typed(side).map_or_else(|| stored_name(side), String::from)
            }),
            is_naming: self.is_naming(),
            mode: self.mode(),
            sends_name: self.sends_name,
            points_out_moves: self.presenter.points_out_moves(),
            status: self.presenter.status().on_show(),
        }
    }

    /// Whether a new match is waiting for its names.
    pub fn is_naming(&self) -> bool {
        self.names.mode().is_some()
    }

    /// The mode on show, which agrees with the names even while they are being typed.
    pub fn mode(&self) -> Mode {
        self.names.mode().unwrap_or(self.session().mode())
    }

    /// The computer and the clocks go on only while they can be watched.
    fn is_playing(&self, context: &Context) -> bool {
        context.is_open(GameWindow::Game) && !self.is_naming()
    }

    pub fn needs(&self, context: &Context) -> Needs {
        self.presenter.needs(self.is_playing(context))
    }

    pub fn settled(&mut self, shell: &mut Shell) {
        self.presenter.run_clock(self.is_playing(shell.context()), shell);
        self.presenter.board_mut().follow_focus(shell.focused_control());
        self.names.follow_caret(&mut self.presenter, shell);
    }

    pub fn tick(&mut self, shell: &mut Shell) {
        let has_moved = self.presenter.tick(self.is_playing(shell.context()), shell);
        if has_moved && !self.session().awaits_computer() && mem::take(&mut self.steps_after_reply) {
            self.next_legal_move(shell);
        }
    }

    /// A command from the player, who may have been in the middle of typing something.
    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        let was_naming = self.is_naming();
        match (&self.names, &command) {
            (NameEntry::Idle, _) => {}
            (NameEntry::NewMatch(_), Command::SetMode(mode)) => {
                return self.names.set_mode(*mode, shell.language());
            }
            (NameEntry::NewMatch(_), Command::Undo) => return self.escape(shell),
            (NameEntry::NewMatch(_), Command::NextGame) => return self.accept_names(shell),
            // With only a mouse, a click on the board is the way to say that the names will do.
            (NameEntry::NewMatch(_), Command::Play(_)) | (NameEntry::Rename(..), _) => {
                self.accept_names(shell)
            }
            (NameEntry::NewMatch(_), _) => self.keep_names(shell),
        }
        if !matches!(command, Command::Ask(_)) {
            self.presenter.board_mut().rub_out();
        }
        self.steps_after_reply &= matches!(command, Command::Play(_));
        let leaves_button = matches!(command, Command::MissTurn | Command::NextGame);
        let before = self.session().revision();
        self.presenter.apply(command, shell);
        // A caret that stayed in a name would take the loaded game's next move for one.
        if leaves_button || was_naming && self.session().revision().has_new_game_since(before) {
            self.presenter.focus_board(shell);
        }
        if shell.focused_control().is_none_or(|focus| !review::keeps_focus(focus)) {
            self.presenter.focus_review(shell);
        }
    }

    pub fn say(&mut self, sentence: String, shell: &mut Shell) {
        self.presenter.status_mut().say(sentence, shell);
    }

    pub fn open(&mut self, shell: &mut Shell) {
        let was_open = shell.is_open(GameWindow::Game);
        shell.open(GameWindow::Game);
        if was_open {
            return;
        }
        self.presenter.pause(shell);
        self.presenter.focus_board(shell);
        if !self.session().has_names() {
            self.ask_names(shell);
        } else if self.presenter.status().is_empty() {
            self.presenter.apply(Command::Ask(Query::Turn), shell);
        }
    }

    pub fn load(&mut self, record: Record, shell: &mut Shell) {
        self.command(Command::Load(record), shell);
        self.open(shell);
    }

    pub fn toggle_name_in_link(&mut self) {
        self.sends_name ^= true;
    }

    pub fn send_link(&mut self, shell: &mut Shell) {
        self.keep_names(shell);
        by_link::send(self.session().link(self.sends_name), shell);
    }

    pub fn closed(&mut self, shell: &mut Shell) {
        self.keep_names(shell);
        self.presenter.board_mut().stop_animation();
        self.presenter.board_mut().rub_out();
        self.presenter.status_mut().show(Vec::new());
    }

    pub fn open_review(&mut self, shell: &mut Shell) {
        self.open(shell);
        self.keep_names(shell);
        self.presenter.apply(Command::Review(ReviewCommand::Open), shell);
        shell.open(GameWindow::Review);
        self.presenter.focus_review(shell);
    }

    /// Backs out of one thing: a half-typed square, a side line, the names, or the review.
    pub fn escape(&mut self, shell: &mut Shell) {
        if self.presenter.board_mut().rub_out() {
            return;
        }
        let was_naming = self.is_naming();
        if !was_naming && self.session().review().is_some_and(Review::has_left_game) {
            return self.command(Command::Review(ReviewCommand::Return), shell);
        }
        self.names = NameEntry::Idle;
        if was_naming && !self.session().has_names() {
            return shell.close(GameWindow::Game);
        } else if was_naming {
            self.presenter.pause(shell);
            self.presenter.apply(Command::Ask(Query::Turn), shell);
        }
        shell.close(GameWindow::Review);
        self.presenter.focus_board(shell);
    }

    /// Takes the focus to the next thing worth doing, so that this key and Return play a whole match.
    pub fn next_legal_move(&mut self, shell: &mut Shell) {
        self.presenter.board_mut().rub_out();
        if self.session().awaits_computer() {
            self.steps_after_reply = true;
            return self.presenter.apply(Command::Ask(Query::Turn), shell);
        }
        let target = match self.session().next_to_offer(Some(self.presenter.board().cursor())) {
            Offer::Square(square) => board::cell(square),
            Offer::NextGame => NEXT_BUTTON,
            Offer::MissTurn => MISS_BUTTON,
        };
        // A focus that stays put says nothing, and the player would be left wondering.
        if shell.focused_control() == Some(target) {
            self.presenter
                .apply(Command::Ask(board::square_of(target).map_or(Query::Turn, Query::Square)), shell);
        }
        shell.focus_control(GameWindow::Game, target);
        shell.give_focus(GameWindow::Game);
        shell.show_focus();
    }

    pub fn ask_names(&mut self, shell: &mut Shell) {
        self.names.ask(&mut self.presenter, shell);
    }

    pub fn edit_name(&mut self, side: Side, name: String) {
        self.names.edit(side, name);
    }

    pub fn keep_names(&mut self, shell: &mut Shell) {
        self.names.keep(&mut self.presenter, shell);
    }

    pub fn accept_names(&mut self, shell: &mut Shell) {
        self.names.accept(&mut self.presenter, shell);
    }

    pub fn type_computer(&mut self, shell: &mut Shell) {
        if let Some(mode) = self.names.type_computer(self.mode(), shell) {
            self.command(Command::SetMode(mode), shell);
        }
    }
}
