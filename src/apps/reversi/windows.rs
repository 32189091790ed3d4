//! Running and quitting, and opening, placing and closing the windows.

use std::mem;

use super::game_list::GameList;
use super::game_window::STATUS_LINE;
use super::{GameAction, GameWindow, Reversi};
use crate::board;
use crate::desktop::{Message, Shell};
use crate::messages::Token;
use crate::play::{Command, Query, ReviewCommand};
use crate::wimp::{ControlId, Point, Rect};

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
    launch: Launch,
    /// Whether its icon is on the icon bar.
    pub running: bool,
    /// Whether the game window is open. The computer plays only when it can be watched.
    pub watched: bool,
    pub scoresheet_shown: bool,
    /// The game window's box before and after it made room for the review.
    displaced: Option<(Rect, Rect)>,
    /// How far across the game window the review begins, where it covers the status line.
    pub review_edge: Option<i32>,
}

impl Presence {
    pub fn new(launch: Launch) -> Presence {
        Presence {
            launch,
            running: true,
            watched: false,
            scoresheet_shown: false,
            displaced: None,
            review_edge: None,
        }
    }
}

impl Reversi {
    pub(super) fn launch(&mut self, shell: &mut Shell<Self>) {
        if self.presence.launch != Launch::Desktop || shell.preferences().keyboard {
            self.open(GameWindow::Game, shell);
        } else if self.presence.watched {
            shell.give_focus(GameWindow::Game);
        } else {
            self.run(shell);
        }
    }

    /// Puts the icon on the icon bar, where Return will open it.
    pub(super) fn run(&mut self, shell: &mut Shell<Self>) {
        self.presence.running = true;
        if self.presence.watched {
            return shell.open(GameWindow::Game);
        }
        shell.focus_icon(ICON);
        if shell.focus_is_shown() {
            shell.show_focus();
        }
    }

    pub(super) fn quit(&mut self, shell: &mut Shell<Self>) {
        if !mem::take(&mut self.presence.running) || self.presence.launch == Launch::GameAlone {
            return shell.exit();
        }
        shell.close_menus();
        // The game goes first, so that the others close without remark.
        [GameWindow::Game].into_iter().chain(shell.open_windows()).for_each(|window| shell.close(window));
        shell.send(Message::PointOut(NAME));
        shell.silence();
        shell.say(shell.language().text(Token::PromptLeave).into());
    }

    /// The scoresheet and the review are never open without the game window.
    pub(super) fn open(&mut self, window: GameWindow, shell: &mut Shell<Self>) {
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
                self.naming = None;
                self.apply(Command::Review(ReviewCommand::Open), shell);
                shell.open(window);
                shell.redescribe();
                shell.then(GameAction::MakeRoom);
                self.focus_review_list(shell);
            }
            _ => shell.open(window),
        }
    }

    fn greet(&mut self, shell: &mut Shell<Self>) {
        self.pacing.shown_since = shell.now();
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor));
        if !self.session.has_names() {
            self.ask_names(shell);
        } else if self.status.is_empty() {
            self.apply(Command::Ask(Query::Turn), shell);
        }
    }

    pub(super) fn make_room(&mut self, shell: &mut Shell<Self>) {
        if let Some((game, review)) = shell.bounds(GameWindow::Game).zip(shell.bounds(GameWindow::Review))
            && game.overlaps(review)
            && game.x < review.x
        {
            let by = Point::new((review.x - 4 - game.right()).max(-game.x), 0);
            shell.move_by(GameWindow::Game, by);
            self.presence.displaced = Some((game, game.moved(by)));
        }
    }

    pub(super) fn closed(&mut self, window: GameWindow, shell: &mut Shell<Self>) {
        match window {
            GameWindow::Game => {
                (self.presence.watched, self.naming) = (false, None);
                self.board.stop_animation();
                self.board.entry.cancel();
                self.show_status(Vec::new());
                shell.close(GameWindow::Review);
                shell.close(GameWindow::Scoresheet);
                if self.presence.running {
                    self.run(shell);
                }
            }
            GameWindow::Review => {
                // The game goes back to its place, unless the player has since given it another.
                if let Some((before, after)) = self.presence.displaced.take()
                    && shell.bounds(GameWindow::Game) == Some(after)
                {
                    shell.move_by(GameWindow::Game, before.origin() - after.origin());
                }
                let close = Command::Review(ReviewCommand::Close);
                if self.presence.watched { self.apply(close, shell) } else { drop(self.session.apply(close)) }
            }
            GameWindow::Scoresheet => self.presence.scoresheet_shown = false,
            GameWindow::GameList => self.game_list = GameList::default(),
            _ => {}
        }
    }

    pub(super) fn settled(&mut self, shell: &mut Shell<Self>) {
        self.board.follow_focus(Reversi::focused_control(shell));
        let prompt = match self.presence {
            Presence { watched: true, .. } => None,
            Presence { running: false, .. } => Some(Token::PromptLeave),
            _ if shell.icon_has_focus(ICON) => Some(Token::PromptStart),
            _ => Some(Token::PromptClick),
        };
        shell.prompt(prompt.map(Into::into));
        let edge = review_edge(shell);
        if mem::replace(&mut self.presence.review_edge, edge) != edge {
            shell.redescribe();
        }
    }
}

fn review_edge(shell: &Shell<Reversi>) -> Option<i32> {
    let (review, game) = (shell.bounds(GameWindow::Review)?, shell.work_area(GameWindow::Game)?);
    let status = shell.control_bounds(GameWindow::Game, STATUS_LINE)?;
    let is_level = review.y < status.bottom() && status.y < review.bottom();
    let front =
        shell.open_windows().into_iter().rfind(|id| matches!(id, GameWindow::Game | GameWindow::Review));
    (is_level && front == Some(GameWindow::Review)).then_some(review.x - game.x)
}
