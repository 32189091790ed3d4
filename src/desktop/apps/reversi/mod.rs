//! Reversi itself: the match on the desktop, with its windows and menus.

mod action;
mod choices;
mod game_list;
mod game_window;
mod input;
mod keys;
mod menus;
mod names;
mod pacing;
mod program;
mod review;
mod save;
mod save_box;
mod scoresheet;
mod strength;
mod web_page;
mod windows;

pub use action::{GameAction, GameMenu, GameWindow, SaveKind, Subject};
use game_list::GameList;
use names::Typing;
use pacing::Pacing;
use save::SaveName;
pub use windows::Launch;
use windows::Presence;

use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board};
use crate::desktop::shell::Shell;
use crate::formats::Record;
use crate::game::folder::Directory;
use crate::game::play::{Command, Event, Finding, Refusal, ReviewCommand, Session};
use crate::rules::{Game, Move, Position, Turn};

#[derive(Clone)]
pub struct Reversi {
    session: Session,
    board: Board,
    presence: Presence,
    pacing: Pacing,
    typing: Typing,
    /// Shown in place of the status, while a message box is being ignored.
    aside: Option<String>,
    status: Vec<String>,
    /// What the status line last told, if it came from the match. Before the start, what it has yet to tell.
    told: Vec<Event>,
    save_name: SaveName,
    /// Where the last file was opened from.
    directory: Directory,
    game_list: GameList,
}

impl Reversi {
    /// `events` is what the session has to say for itself: that it was resumed, for instance.
    pub fn new(session: Session, events: Vec<Event>, launch: Launch) -> Reversi {
        let mut board = Board::default();
        board.cursor = session.last_move().unwrap_or(board.cursor);
        Reversi {
            session,
            board,
            presence: Presence::new(launch),
            pacing: Pacing::default(),
            typing: Typing::Nothing,
            aside: None,
            status: Vec::new(),
            told: events,
            save_name: SaveName::default(),
            directory: Directory::ROOT,
            game_list: GameList::default(),
        }
    }

    /// Whether the desktop is what the player meets first.
    pub fn waits_on_icon_bar(&self) -> bool {
        self.presence.launch == Launch::Desktop
    }

    #[cfg(feature = "internals")]
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The one way in to the match.
    fn apply(&mut self, command: Command, shell: &mut Shell) {
        let (revision, position) = (self.session.revision(), *self.session.position());
        let was_reviewing = self.session.review().is_some();
        let plays_on = matches!(command, Command::Review(ReviewCommand::PlayOn));
        let was_settled = self.session.review().is_some_and(|review| review.analysis().is_complete());
        let chooses = matches!(command, Command::Choose(_));
        let events = self.session.apply(command);
        self.store(shell);
        if chooses {
            self.share_choices(shell);
        }
        if let Some(review) =
            self.session.review().filter(|review| review.analysis().is_complete() && !was_settled)
        {
            shell.send(Message::Mistakes(review.persons_mistakes().into()));
        }
        if revision != self.session.revision() || was_reviewing {
            self.pacing.shown_since = shell.now();
        }
        if position != *self.session.position() {
            self.board.stop_animation();
            self.pacing.marks_until = None;
        }
        if was_reviewing && self.session.review().is_none() {
            shell.close(GameWindow::Review);
            if plays_on {
                shell.open(GameWindow::Game);
            }
        }
        self.report(events, shell);
    }

    fn take_position(&mut self, position: Position, review: bool, shell: &mut Shell) {
        self.command(Command::Load(Record { game: Game::new(position), ..Record::default() }), shell);
        self.open(if review { GameWindow::Review } else { GameWindow::Game }, shell);
    }

    fn share_choices(&self, shell: &mut Shell) {
        let choices = self.session.choices();
        shell.send(Message::ShowMoves { pace: choices.pace, animation: choices.animation });
    }

    fn store(&mut self, shell: &mut Shell) {
        self.session.take_updates().into_iter().for_each(|update| shell.store(update));
    }

    /// The one way out: each event is a sentence, and perhaps a sound and an animation.
    fn report(&mut self, events: Vec<Event>, shell: &mut Shell) {
        if events.is_empty() {
            return;
        }
        let (language, wording) = (shell.language(), shell.preferences().wording);
        self.show_status(events.iter().map(|event| event.worded(language, wording)).collect());
        for (event, sentence) in events.iter().zip(&self.status) {
            shell.announce(sentence.clone(), event.importance(self.session.mode()));
        }
        if let Some(sound) = events.iter().rev().find_map(Event::sound) {
            shell.play(sound);
        }
        for event in &events {
            match event {
                &Event::Moved { square, turned, .. } if self.session.choices().animation => {
                    self.board.animate(square, turned)
                }
                Event::Refused(Refusal::Illegal(..)) => self.pacing.show_marks(shell.now()),
                Event::Finding(finding) if self.session.choices().animation => {
                    if let Finding::Shown(Turn { before, played: Move::Place(square), .. }) = **finding {
                        self.board.animate(square, before.turned_by(square));
                    }
                }
                Event::Hint(advice) => shell.focus_control(GameWindow::Game, board::cell(advice.square)),
                Event::NewGame | Event::NewMatch(_) | Event::ColoursSwapped(_) | Event::Loaded { .. } => {
                    self.save_name.typed = None;
                }
                _ => {}
            }
        }
        self.told = events;
    }

    fn say(&mut self, sentences: Vec<String>, shell: &mut Shell) {
        sentences.iter().for_each(|sentence| shell.say(sentence.clone()));
        self.show_status(sentences);
    }

    fn show_status(&mut self, sentences: Vec<String>) {
        (self.status, self.told) = (sentences, Vec::new());
    }
}
