//! Running and quitting, and opening and closing the windows.

use std::mem;

use super::game_list::GameList;
use super::{GameWindow, Reversi};
use crate::desktop::apps::Message;
use crate::desktop::board;
use crate::desktop::shell::Shell;
use crate::game::play::{Command, Query, ReviewCommand};
use crate::messages::Token;
use crate::wimp::ControlId;

/// On the disc.
pub const NAME: &str = "!Reversi";
/// On the icon bar.
pub const ICON: ControlId = ControlId::new("reversi");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Launch {
    /// Reversi waits on the icon bar, unless its window was open last time.
    Desktop,
    /// The game window opens at once.
    Game,
    /// Likewise, and quitting Reversi leaves the program.
    GameAlone,
}

#[derive(Clone, Debug)]
pub struct Presence {
    pub launch: Launch,
    /// Whether its icon is on the icon bar.
    pub running: bool,
    /// Whether the game window is open. The computer plays only when it can be watched.
    pub watched: bool,
    pub scoresheet_shown: bool,
}

impl Presence {
    pub fn new(launch: Launch) -> Presence {
        Presence { launch, running: true, watched: false, scoresheet_shown: false }
    }
}

impl Reversi {
    pub(super) fn launch(&mut self, shell: &mut Shell) {
        if self.presence.launch != Launch::Desktop || shell.preferences().keyboard {
            self.open(GameWindow::Game, shell);
        } else if self.presence.watched {
            shell.give_focus(GameWindow::Game);
        } else {
            Reversi::point_to_icon(shell);
        }
    }

    /// Return will then open the game.
    fn point_to_icon(shell: &mut Shell) {
        shell.focus_icon(ICON);
        if shell.focus_is_shown() {
            shell.show_focus();
        }
    }

    pub(super) fn quit(&mut self, shell: &mut Shell) {
        if !self.presence.running || self.presence.launch == Launch::GameAlone {
            self.keep_names(shell);
            return shell.exit();
        }
        self.stop(shell);
        shell.send(Message::PointOut(NAME));
        shell.say(shell.language().text(Token::PromptLeave).into());
    }

    /// Takes the icon off the icon bar. The match is kept.
    pub(super) fn stop(&mut self, shell: &mut Shell) {
        self.presence.running = false;
        shell.close_menus();
        // The game goes first, so that the others close without remark.
        [GameWindow::Game].into_iter().chain(shell.open_windows()).for_each(|window| shell.close(window));
        shell.silence();
    }

    /// The scoresheet and the review are never open without the game window.
    pub(super) fn open(&mut self, window: GameWindow, shell: &mut Shell) {
        match window {
            GameWindow::Game => {
                self.presence.running = true;
                shell.open(window);
                if !mem::replace(&mut self.presence.watched, true) {
                    self.greet(shell);
                }
            }
            GameWindow::Scoresheet => {
                if !self.presence.watched {
                    self.open(GameWindow::Game, shell);
                }
                self.presence.scoresheet_shown = true;
                if shell.focus_is_shown() { shell.open(window) } else { shell.show(window) }
            }
            GameWindow::Review => {
                self.open(GameWindow::Game, shell);
                self.keep_names(shell);
                self.apply(Command::Review(ReviewCommand::Open), shell);
                shell.open(window);
                self.focus_review_list(shell);
            }
            _ => shell.open(window),
        }
    }

    fn greet(&mut self, shell: &mut Shell) {
        self.pacing.shown_since = shell.now();
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
        if !self.session.has_names() {
            self.ask_names(shell);
        } else if self.status.is_empty() {
            self.apply(Command::Ask(Query::Turn), shell);
        }
    }

    pub(super) fn closed(&mut self, window: GameWindow, shell: &mut Shell) {
        match window {
            GameWindow::Game => {
                self.keep_names(shell);
                self.presence.watched = false;
                self.board.stop_animation();
                self.board.entry.cancel();
                self.show_status(Vec::new());
                shell.close(GameWindow::Review);
                shell.close(GameWindow::Scoresheet);
                if self.presence.running {
                    Reversi::point_to_icon(shell);
                }
            }
            GameWindow::Review => {
                let close = Command::Review(ReviewCommand::Close);
                if self.presence.watched { self.apply(close, shell) } else { drop(self.session.apply(close)) }
            }
            GameWindow::Scoresheet => self.presence.scoresheet_shown = false,
            GameWindow::GameList => self.game_list = GameList::default(),
            _ => {}
        }
    }

    pub(super) fn settled(&mut self, shell: &mut Shell) {
        self.run_clock(shell);
        self.board.follow_focus(shell.focused_control());
        let prompt = match self.presence {
            Presence { watched: true, .. } => None,
            Presence { running: false, .. } => Some(Token::PromptLeave),
            _ if shell.icon_has_focus(ICON) => Some(Token::PromptStart),
            _ => Some(Token::PromptClick),
        };
        shell.prompt(prompt.map(Into::into));
        self.follow_caret(shell);
        if !shell.message_is_open()
            && !shell.open_windows().iter().any(|window| matches!(window, GameWindow::Save(_)))
        {
            self.save_name.forget_refused();
        }
    }
}
