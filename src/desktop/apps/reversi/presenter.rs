//! Plays the session out in the game window. Its events become sentences, sounds and animation, at a pace that
//! can be followed.

use std::mem;
use std::time::Duration;

use super::action::{Finality, GameWindow};
use super::pacing::Pacing;
use super::status_line::StatusLine;
use super::{by_link, review};
use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board};
use crate::desktop::shell::{Job, Needs, Shell};
use crate::formats::Format;
use crate::game::analysis::{Habit, Progress};
use crate::game::commands::Intent;
use crate::game::play::{
    Answer, Command, Event, Finding, LinkNews, Purpose, Refusal, ReviewCommand, Session,
};
use crate::messages::Token;
use crate::rules::{Move, Turn};
use crate::settings::choices::Choice;

/// How long the legal moves are marked after an illegal one.
const REMINDER: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub struct Presenter {
    session: Session,
    board: Board,
    pacing: Pacing,
    status: StatusLine,
    /// What the session had to say at the start, until the desktop is there to say it.
    untold: Vec<Event>,
    /// When the legal moves stop being marked, after a refused move.
    reminder_ends: Option<Duration>,
}

impl Presenter {
    pub fn new(session: Session, untold: Vec<Event>) -> Presenter {
        let (mut board, pacing, status) = (Board::default(), Pacing::default(), StatusLine::default());
        board.put_cursor(session.last_move().unwrap_or(board.cursor()));
        Presenter { session, board, pacing, status, untold, reminder_ends: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    pub fn status(&self) -> &StatusLine {
        &self.status
    }

    pub fn status_mut(&mut self) -> &mut StatusLine {
        &mut self.status
    }

    pub fn points_out_moves(&self) -> bool {
        self.reminder_ends.is_some()
    }

    pub fn start(&mut self, shell: &mut Shell) {
        let events = mem::take(&mut self.untold);
        self.report(events, shell);
        self.store(shell);
    }

    /// The desktop has already said the choice, so the status line keeps that above whatever follows from it.
    pub fn follow_choice(&mut self, choice: Choice, shell: &mut Shell) {
        let mut events = self.session.apply(Command::Choose(choice));
        events.retain(|event| !matches!(event, Event::Chosen(_)));
        self.store(shell);
        if !events.is_empty() {
            self.report(events, shell);
            self.status.prepend(choice.sentence(shell.language()));
        }
    }

    pub fn apply(&mut self, command: Command, shell: &mut Shell) {
        let (revision, position) = (self.session.revision(), *self.session.position());
        let was_reviewing = self.session.review().is_some();
        let plays_on = matches!(command, Command::Review(ReviewCommand::PlayOn));
        let lessons = self.lessons();
        let events = self.session.apply(command);
        if revision != self.session.revision() {
            self.status.expect_loss(None);
        }
        self.store(shell);
        if let Some(review) = self.session.review().filter(|_| self.lessons() != lessons) {
            shell.send(Message::Reviewed(review.own_moves().into()));
        }
        if revision != self.session.revision() || was_reviewing {
            self.pacing.restart(shell.now());
        }
        if position != *self.session.position() {
            self.board.stop_animation();
            self.reminder_ends = None;
        }
        if self.session.revision().has_new_game_since(revision) {
            // The question was about another game.
            [Finality::Resign, Finality::Delete]
                .into_iter()
                .for_each(|about| shell.close(GameWindow::Confirm(about)));
        }
        if was_reviewing && self.session.review().is_none() {
            shell.close(GameWindow::Review);
            if plays_on {
                shell.open(GameWindow::Game);
            }
        }
        self.report(events, shell);
    }

    /// What decides the review's puzzles: its key moves, and whether it is complete. `None` until they show.
    fn lessons(&self) -> Option<(Vec<usize>, bool)> {
        let review = self.session.review()?;
        let Progress { valued, deepened, total } = review.analysis().progress();
        (valued == total)
            .then(|| (review.key_moves().iter().map(|entry| entry.ply).collect(), deepened == total))
    }

    pub fn note_habit(&mut self, habit: Option<Habit>, shell: &mut Shell) {
        self.apply(Command::Review(ReviewCommand::NoteHabit(habit)), shell);
    }

    /// Opens the chapter behind the reason on show.
    pub fn explain(&mut self, shell: &mut Shell) {
        match self.session.ideas().first() {
            Some(&idea) => shell.send(Message::Teach(idea)),
            None => self.status.say(shell.language().text(Token::NothingToExplain).into(), shell),
        }
    }

    fn store(&mut self, shell: &mut Shell) {
        self.session.take_updates().into_iter().for_each(|update| shell.store(update));
    }

    /// Each event is a sentence, and perhaps a sound and an animation.
    fn report(&mut self, events: Vec<Event>, shell: &mut Shell) {
        if events.is_empty() {
            return;
        }
        self.status.tell(&events, self.session.mode(), shell);
        let animates = shell.choices().animation;
        for event in &events {
            match event {
                &Event::Moved { square, turned, .. } if animates => self.board.animate(square, turned),
                Event::Refused(Refusal::Illegal(..)) => self.reminder_ends = Some(shell.now() + REMINDER),
                Event::Finding(finding) if animates => {
                    if let Finding::Shown(Turn { before, played: Move::Place(square), .. }) = **finding {
                        self.board.animate(square, before.turned_by(square));
                    }
                }
                Event::Link(LinkNews::FriendsTurn | LinkNews::SendResult) if shell.focus_is_shown() => {
                    shell.focus_control(GameWindow::Game, by_link::SEND_BUTTON);
                }
                Event::Hint(advice) => shell.focus_control(GameWindow::Game, board::cell(advice.square)),
                _ => {}
            }
        }
    }

    /// The game is being saved or copied in `format`.
    pub fn note_writing(&mut self, format: Option<Format>) {
        self.status.expect_loss(format.and_then(|format| self.session.export().loss_note(format)));
    }

    pub fn copy(&mut self, format: Format, shell: &mut Shell) {
        self.note_writing(Some(format));
        shell.start(Job::Copy(self.session.export().text(format)));
    }

    /// Takes in the results of other copies of the program.
    pub fn refresh(&mut self) {
        self.session.apply(Command::Refresh);
    }

    /// A review that closes with the game's window has nothing to say.
    pub fn review_closed(&mut self, shell: &mut Shell) {
        let close = Command::Review(ReviewCommand::Close);
        if shell.is_open(GameWindow::Game) {
            self.apply(close, shell)
        } else {
            drop(self.session.apply(close))
        }
    }

    pub fn focus_board(&self, shell: &mut Shell) {
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor()));
    }

    pub fn focus_review(&self, shell: &mut Shell) {
        if let Some(review) = self.session.review() {
            shell.focus_control(GameWindow::Review, review::selected_line(review));
        }
    }

    pub fn type_symbol(&mut self, symbol: char, shell: &mut Shell) {
        if let Some(square) = self.board.type_symbol(symbol) {
            shell.focus_typed(GameWindow::Game, board::cell(square));
            self.apply(Command::Play(square), shell);
        }
    }

    /// Asks about the board, at the cursor or at the row or column that was just typed.
    pub fn ask(&mut self, intent: &Intent, shell: &mut Shell) {
        if let Some(query) = self.board.take_query(intent) {
            self.apply(Command::Ask(query), shell);
        }
    }
}

/// What happens by itself. The computer and the clocks go on only while the game `is_playing`.
impl Presenter {
    pub fn needs(&self, is_playing: bool) -> Needs {
        let next_move = self.pacing.next(&self.session).filter(|_| is_playing).map(|(time, _)| time);
        let times =
            [next_move, self.board.deadline(), self.reminder_ends, self.pacing.clock_deadline(&self.session)];
        let question = self.pacing.question(&self.session).filter(|_| is_playing);
        Needs { deadline: times.into_iter().flatten().min(), question, ..Needs::default() }
    }

    /// Gives the player time to see the board before anything happens on it.
    pub fn pause(&mut self, shell: &Shell) {
        self.pacing.restart(shell.now());
    }

    pub fn answered(&mut self, answer: Answer, shell: &mut Shell) {
        match answer.question().purpose() {
            Purpose::Move => self.pacing.hold(answer),
            Purpose::Hint | Purpose::Review => self.apply(Command::Answer(answer), shell),
        }
    }

    pub fn run_clock(&mut self, is_playing: bool, shell: &mut Shell) {
        if let Some(time) = self.pacing.elapsed(shell.now()) {
            self.apply(Command::Elapse(time), shell);
        }
        let is_hidden = shell.context().page.as_ref().is_some_and(|page| page.is_hidden);
        let is_covered = shell.context().style.is_narrow() && !shell.has_focus();
        let is_watched = is_playing && !is_hidden && !is_covered;
        self.pacing.read_clock(shell.now(), is_watched, &self.session);
    }

    /// Returns whether a move or the like has been made.
    pub fn tick(&mut self, is_playing: bool, shell: &mut Shell) -> bool {
        let now = shell.now();
        self.run_clock(is_playing, shell);
        self.board.tick(now);
        self.reminder_ends.take_if(|end| *end <= now);
        if shell.speech_is_behind() {
            self.pacing.wait_for_speech(now, &self.session);
        }
        let Some(command) = is_playing.then(|| self.pacing.take_due(now, &self.session)).flatten() else {
            return false;
        };
        let offer = self.status.offer();
        self.apply(command, shell);
        // The offer to bring the last game back stays on show for as long as it holds.
        if let Some(offer) = offer.filter(|_| self.session.history().undo_goes_back_a_game()) {
            self.status.renew(offer, shell);
        }
        true
    }
}
