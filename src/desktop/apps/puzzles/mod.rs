//! `!Puzzles`: the lesson, the built-in puzzles, the player's own mistakes and files of positions.

mod action;
mod menus;
mod program;
mod window;

pub use action::{PuzzlesAction, PuzzlesMenu, PuzzlesWindow};
use std::rc::Rc;
use std::time::Duration;

use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board, BoardKey, Pressed};
use crate::desktop::shell::{Context, Shell};
use crate::game::folder::FileName;
use crate::game::play::{Event, Importance, Query};
use crate::game::training::{Exercise, Remark, Standing, Trainer, TrainerCommand};
use crate::messages::Token;
use crate::rules::Move;

const NAME: &str = "!Puzzles";

#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    trainer: Trainer,
    board: Board,
    /// Whether its icon is on the icon bar.
    is_running: bool,
    /// Whether its window is open. It thinks and replies only then.
    is_watched: bool,
    /// What has been said since the learner last did something.
    remarks: Vec<Remark>,
    /// When the position on the board came into view.
    shown_since: Duration,
    /// The files of the Games folder.
    files: Rc<[FileName]>,
}

impl Puzzles {
    #[cfg(feature = "internals")]
    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    /// Opens the window, and then does `command`.
    fn open(&mut self, command: TrainerCommand, shell: &mut Shell) {
        (self.is_running, self.is_watched) = (true, true);
        shell.open(PuzzlesWindow::Main);
        shell.focus_control(PuzzlesWindow::Main, board::cell(self.board.cursor));
        shell.send(Message::ListGames);
        // The window needs something to show even if the set that is asked for is empty.
        if !matches!(command, TrainerCommand::Resume) && self.trainer.exercise().is_none() {
            self.trainer.apply(TrainerCommand::Resume, shell.today());
        }
        self.command(command, shell);
    }

    fn command(&mut self, command: TrainerCommand, shell: &mut Shell) {
        self.board.entry.cancel();
        let leaves_button = matches!(command, TrainerCommand::Next | TrainerCommand::Retry);
        let remarks = self.apply(command, shell);
        // Impatience must not wipe away a verdict that has not been read.
        if remarks != [Remark::Refused(Token::PuzzleWait)] {
            self.remarks = remarks;
        }
        if leaves_button {
            shell.focus_control(PuzzlesWindow::Main, board::cell(self.board.cursor));
        }
    }

    /// What happens by itself adds to the remarks on show.
    fn proceed(&mut self, command: TrainerCommand, shell: &mut Shell) {
        let remarks = self.apply(command, shell);
        self.remarks.extend(remarks);
    }

    fn apply(&mut self, command: TrainerCommand, shell: &mut Shell) -> Vec<Remark> {
        let position = |trainer: &Trainer| trainer.exercise().map(|exercise| *exercise.game().position());
        let before = position(&self.trainer);
        // The learner's next key must not cut short what they did not do themselves.
        let is_unbidden = matches!(command, TrainerCommand::Learn(_) | TrainerCommand::Reply);
        let importance = if is_unbidden { Importance::Lasting } else { Importance::Passing };
        let remarks = self.trainer.apply(command, shell.today());
        self.store(shell);
        if position(&self.trainer) != before {
            self.shown_since = shell.now();
            self.board.stop_animation();
        }
        for remark in &remarks {
            shell.announce(remark.worded(shell.words(), shell.choices().wording), importance);
            match *remark {
                Remark::Game(Event::Moved { square, turned, .. }) if shell.choices().animation => {
                    self.board.animate(square, turned)
                }
                Remark::Hint(square) => shell.focus_control(PuzzlesWindow::Main, board::cell(square)),
                _ => {}
            }
        }
        if let Some(sound) = remarks.iter().rev().find_map(Remark::sound) {
            shell.play(sound);
        }
        remarks
    }

    fn store(&mut self, shell: &mut Shell) {
        self.trainer.take_update().into_iter().for_each(|update| shell.store(update));
    }

    fn reply_time(&self, context: &Context) -> Option<Duration> {
        (self.is_watched && self.trainer.has_reply())
            .then(|| self.shown_since + context.choices.pace.duration())
    }

    fn press(&mut self, key: BoardKey, shell: &mut Shell) {
        let Some(exercise) = self.trainer.exercise() else { return };
        match self.board.press(key, exercise.game().position()) {
            Pressed::Typed(square) => {
                shell.swallow_return(PuzzlesWindow::Main);
                shell.focus_control(PuzzlesWindow::Main, board::cell(square));
                self.command(TrainerCommand::Play(Move::Place(square)), shell);
            }
            // This key and Return are enough to work through a set.
            Pressed::Step(square) => {
                let target = match (exercise.standing(), square) {
                    (Standing::Waiting, _) => {
                        return shell.say(shell.language().text(Token::PuzzleWait).into());
                    }
                    (Standing::Astray, _) => window::RETRY,
                    (Standing::Finished, _) => window::NEXT,
                    (Standing::MustMiss, _) | (_, None) => window::MISS,
                    (Standing::ToMove, Some(square)) => board::cell(square),
                };
                if let (true, Some(square)) = (shell.focused_control() == Some(target), square) {
                    self.ask(Query::Square(square), shell);
                }
                shell.focus_control(PuzzlesWindow::Main, target);
                shell.show_focus();
            }
            Pressed::Ask(query) => self.ask(query, shell),
            Pressed::Nothing => {}
        }
    }

    fn ask(&mut self, query: Query, shell: &mut Shell) {
        let Some(game) = self.trainer.exercise().map(Exercise::game) else { return };
        let Some(event) = query.about(game.position(), game.turns()) else { return };
        shell.say(event.worded(shell.words(), shell.choices().wording));
        self.remarks = vec![event.into()];
    }

    fn review(&self, shell: &mut Shell) {
        if let Some(exercise) = self.trainer.exercise() {
            shell.send(Message::TakePosition { position: *exercise.game().start(), review: true });
        }
    }
}
