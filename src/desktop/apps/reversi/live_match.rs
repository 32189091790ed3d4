//! The match as the game window holds it: the session, with the board, the names being typed and the status line.

use std::mem;
use std::time::Duration;

use super::action::GameWindow;
use super::by_link;
use super::game_window::{GameView, MISS_BUTTON, NEXT_BUTTON, name_field};
use super::pacing::Pacing;
use super::review;
use super::status_line::StatusLine;
use super::typing::{Typing, computers_name};
use crate::desktop::apps::Message;
use crate::desktop::board::{self, Board};
use crate::desktop::shell::{Context, Job, Needs, Shell};
use crate::formats::{Format, Record};
use crate::game::analysis::{Habit, Progress};
use crate::game::commands::Intent;
use crate::game::play::{
    Answer, Command, Event, Finding, LinkNews, Mode, Offer, Purpose, Query, Refusal, Review, ReviewCommand,
    Session,
};
use crate::messages::Token;
use crate::rules::{BySide, Move, Side, Turn};
use crate::settings::choices::Choice;

/// How long the legal moves are marked after an illegal one.
const REMINDER: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub struct LiveMatch {
    session: Session,
    board: Board,
    pacing: Pacing,
    typing: Typing,
    status: StatusLine,
    /// What the session had to say at the start, until the desktop is there to say it.
    untold: Vec<Event>,
    /// When the legal moves stop being marked, after a refused move.
    reminder_ends: Option<Duration>,
    /// Whether the key for the next legal move came before the computer had replied.
    steps_after_reply: bool,
    /// Whether the next link to be sent has the player's name in it.
    sends_name: bool,
}

impl LiveMatch {
    /// `events` is what the session has to say at the start: that it was resumed, for instance.
    pub fn new(session: Session, events: Vec<Event>) -> LiveMatch {
        let mut board = Board::default();
        board.put_cursor(session.last_move().unwrap_or(board.cursor()));
        LiveMatch {
            session,
            board,
            pacing: Pacing::default(),
            typing: Typing::Nothing,
            status: StatusLine::default(),
            untold: events,
            reminder_ends: None,
            steps_after_reply: false,
            sends_name: false,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn status(&mut self) -> &mut StatusLine {
        &mut self.status
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> GameView<'a> {
        let stored_name = |side| self.session.name(side, context.style.language);
        GameView {
            session: &self.session,
            board: &self.board,
            context,
            names: BySide::from_fn(|side| {
                self.typing.name(side).map_or_else(|| stored_name(side), String::from)
            }),
            is_naming: self.is_naming(),
            mode: self.mode(),
            sends_name: self.sends_name,
            points_out_moves: self.reminder_ends.is_some(),
            status: self.status.on_show(),
        }
    }

    /// Whether a new match is waiting for its names.
    pub fn is_naming(&self) -> bool {
        matches!(self.typing, Typing::NewMatch(_))
    }

    /// The mode on show, which agrees with the names even while they are being typed.
    pub fn mode(&self) -> Mode {
        self.typing.mode().unwrap_or(self.session.mode())
    }

    /// The computer and the clocks go on only while they can be watched.
    fn is_playing(&self, context: &Context) -> bool {
        context.is_open(GameWindow::Game) && !self.is_naming()
    }

    pub fn needs(&self, context: &Context) -> Needs {
        let is_playing = self.is_playing(context);
        let next_move = self.pacing.next(&self.session).filter(|_| is_playing).map(|(time, _)| time);
        let times =
            [next_move, self.board.deadline(), self.reminder_ends, self.pacing.clock_deadline(&self.session)];
        let question = self.pacing.question(&self.session).filter(|_| is_playing);
        Needs { deadline: times.into_iter().flatten().min(), question, ..Needs::default() }
    }
}

/// Commands in, and events out.
impl LiveMatch {
    pub fn start(&mut self, shell: &mut Shell) {
        let events = mem::take(&mut self.untold);
        self.report(events, shell);
        self.store(shell);
    }

    /// A command from the player, who may have been in the middle of typing something.
    pub fn command(&mut self, command: Command, shell: &mut Shell) {
        match (&self.typing, &command) {
            (Typing::Nothing, _) => {}
            (Typing::NewMatch(_), Command::SetMode(mode)) => {
                return self.typing.set_mode(*mode, shell.language());
            }
            (Typing::NewMatch(_), Command::Undo) => return self.escape(shell),
            (Typing::NewMatch(_), Command::NextGame) => return self.accept_names(shell),
            // With only a mouse, a click on the board is the way to say that the names will do.
            (Typing::NewMatch(_), Command::Play(_)) | (Typing::Name(..), _) => self.accept_names(shell),
            (Typing::NewMatch(_), _) => self.keep_names(shell),
        }
        if !matches!(command, Command::Ask(_)) {
            self.board.rub_out();
        }
        self.steps_after_reply &= matches!(command, Command::Play(_));
        let leaves_button = matches!(command, Command::MissTurn | Command::NextGame);
        self.apply(command, shell);
        if leaves_button {
            self.focus_board(shell);
        }
        if shell.focused_control().is_none_or(|focus| !review::keeps_focus(focus)) {
            self.focus_review(shell);
        }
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

    fn apply(&mut self, command: Command, shell: &mut Shell) {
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
            None => self.say(shell.language().text(Token::NothingToExplain).into(), shell),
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

    pub fn say(&mut self, sentence: String, shell: &mut Shell) {
        self.status.say(sentence, shell);
    }

    /// The game is being saved or copied in `format`.
    pub fn note_writing(&mut self, format: Option<Format>) {
        self.status.expect_loss(format.and_then(|format| self.session.export().loss_note(format)));
    }

    pub fn copy(&mut self, format: Format, shell: &mut Shell) {
        self.note_writing(Some(format));
        shell.start(Job::Copy(self.session.export().text(format)));
    }
}

/// The game's window and the review's.
impl LiveMatch {
    pub fn open(&mut self, shell: &mut Shell) {
        let was_open = shell.is_open(GameWindow::Game);
        shell.open(GameWindow::Game);
        if was_open {
            return;
        }
        self.pacing.restart(shell.now());
        self.focus_board(shell);
        if !self.session.has_names() {
            self.ask_names(shell);
        } else if self.status.is_empty() {
            self.apply(Command::Ask(Query::Turn), shell);
        }
    }

    pub fn load(&mut self, record: Record, shell: &mut Shell) {
        self.command(Command::Load(record), shell);
        self.open(shell);
    }

    /// Takes in the results of other copies of the program.
    pub fn refresh(&mut self) {
        self.session.apply(Command::Refresh);
    }

    pub fn toggle_name_in_link(&mut self) {
        self.sends_name ^= true;
    }

    pub fn send_link(&mut self, shell: &mut Shell) {
        self.keep_names(shell);
        by_link::send(self.session.link(self.sends_name), shell);
    }

    pub fn closed(&mut self, shell: &mut Shell) {
        self.keep_names(shell);
        self.board.stop_animation();
        self.board.rub_out();
        self.status.show(Vec::new());
    }

    pub fn open_review(&mut self, shell: &mut Shell) {
        self.open(shell);
        self.keep_names(shell);
        self.apply(Command::Review(ReviewCommand::Open), shell);
        shell.open(GameWindow::Review);
        self.focus_review(shell);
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

    fn focus_board(&self, shell: &mut Shell) {
        shell.focus_control(GameWindow::Game, board::cell(self.board.cursor()));
    }

    fn focus_review(&self, shell: &mut Shell) {
        if let Some(review) = self.session.review() {
            shell.focus_control(GameWindow::Review, review::selected_line(review));
        }
    }
}

/// Keys on the board.
impl LiveMatch {
    pub fn follow_focus(&mut self, shell: &Shell) {
        self.board.follow_focus(shell.focused_control());
    }

    pub fn type_symbol(&mut self, symbol: char, shell: &mut Shell) {
        if let Some(square) = self.board.type_symbol(symbol) {
            shell.swallow_return(GameWindow::Game);
            shell.focus_control(GameWindow::Game, board::cell(square));
            self.apply(Command::Play(square), shell);
        }
    }

    pub fn rub_out(&mut self) {
        self.board.rub_out();
    }

    /// Asks about the board, at the cursor or at the row or column that was just typed.
    pub fn ask(&mut self, intent: &Intent, shell: &mut Shell) {
        if let Some(query) = self.board.take_query(intent) {
            self.apply(Command::Ask(query), shell);
        }
    }

    /// Backs out of one thing: a half-typed square, a side line, the names, or the review.
    pub fn escape(&mut self, shell: &mut Shell) {
        if self.board.rub_out() {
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
            self.pacing.restart(shell.now());
            self.apply(Command::Ask(Query::Turn), shell);
        }
        shell.close(GameWindow::Review);
        self.focus_board(shell);
    }

    /// Takes the focus to the next thing worth doing, so that this key and Return play a whole match.
    pub fn next_legal_move(&mut self, shell: &mut Shell) {
        self.board.rub_out();
        if self.session.awaits_computer() {
            self.steps_after_reply = true;
            return self.apply(Command::Ask(Query::Turn), shell);
        }
        let target = match self.session.next_to_offer(Some(self.board.cursor())) {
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

fn side_with_caret(shell: &Shell) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| shell.focus() == Some((GameWindow::Game, Some(name_field(side)))))
}

/// Names. Only Escape drops what was typed.
impl LiveMatch {
    pub fn ask_names(&mut self, shell: &mut Shell) {
        if self.session.review().is_some() {
            self.apply(Command::Review(ReviewCommand::Close), shell);
        }
        self.board.rub_out();
        self.keep_names(shell);
        self.typing = Typing::NewMatch(BySide::default());
        shell.open(GameWindow::Game);
        shell.focus_control(GameWindow::Game, name_field(Side::Black));
        let words = shell.words();
        self.say(words.fill(Token::PromptNames, &[&computers_name(words.language)]), shell);
        // The box is there to be seen, so this is not said.
        self.status.append(words.text(Token::PromptComputer).into());
    }

    pub fn edit_name(&mut self, side: Side, name: String) {
        self.typing.edit(side, name);
    }

    /// A name is edited while it has the caret, and kept when the caret leaves. A stand-in such as
    /// "Player 1" is cleared for typing.
    fn follow_caret(&mut self, shell: &mut Shell) {
        let side = side_with_caret(shell);
        let edited = if let Typing::Name(side, _) = self.typing { Some(side) } else { None };
        if !self.is_naming() && side != edited {
            self.keep_names(shell);
            if let Some(side) = side {
                self.typing = Typing::Name(side, self.session.players()[side].typed_name().into());
            }
            shell.redescribe();
        }
    }

    /// Stops the typing, and gives the match on the board whatever was typed.
    pub fn keep_names(&mut self, shell: &mut Shell) {
        for rename in mem::take(&mut self.typing).renames(&self.session.players()) {
            self.apply(rename, shell);
        }
    }

    pub fn accept_names(&mut self, shell: &mut Shell) {
        if let Typing::NewMatch(names) = self.typing.clone() {
            self.typing = Typing::Nothing;
            self.apply(Command::NewMatch(names), shell);
            if shell.focused_control().and_then(board::square_of).is_none() {
                self.board.put_cursor(Board::default().cursor());
            }
        }
        self.keep_names(shell);
        self.focus_board(shell);
    }

    /// In a new match's field this types COMPUTER. Later it gives the computer a side.
    pub fn type_computer(&mut self, shell: &mut Shell) {
        let side = self.typing.side_for_computer(side_with_caret(shell), self.mode());
        if self.is_naming() {
            self.typing.edit(side, computers_name(shell.language()));
            shell.focus_control(GameWindow::Game, name_field(side));
        } else {
            self.command(Command::SetMode(self.mode().with(side, true)), shell);
        }
    }
}

/// What happens by itself.
impl LiveMatch {
    pub fn answered(&mut self, answer: Answer, shell: &mut Shell) {
        match answer.question().purpose() {
            Purpose::Move => self.pacing.hold(answer),
            Purpose::Hint | Purpose::Review => self.apply(Command::Answer(answer), shell),
        }
    }

    fn run_clock(&mut self, shell: &mut Shell) {
        if let Some(time) = self.pacing.elapsed(shell.now()) {
            self.apply(Command::Elapse(time), shell);
        }
        let is_hidden = shell.context().page.as_ref().is_some_and(|page| page.is_hidden);
        let is_covered = shell.context().style.is_narrow() && !shell.has_focus();
        let is_watched = self.is_playing(shell.context()) && !is_hidden && !is_covered;
        self.pacing.read_clock(shell.now(), is_watched, &self.session);
    }

    pub fn settled(&mut self, shell: &mut Shell) {
        self.run_clock(shell);
        self.follow_focus(shell);
        self.follow_caret(shell);
    }

    pub fn tick(&mut self, shell: &mut Shell) {
        let now = shell.now();
        self.run_clock(shell);
        self.board.tick(now);
        self.reminder_ends.take_if(|end| *end <= now);
        if shell.speech_is_behind() {
            self.pacing.wait_for_speech(now, &self.session);
        }
        if self.is_playing(shell.context())
            && let Some(command) = self.pacing.take_due(now, &self.session)
        {
            let offer = self.status.offer();
            self.apply(command, shell);
            // The offer to bring the last game back stays on show for as long as it holds.
            if let Some(offer) = offer.filter(|_| self.session.history().undo_goes_back_a_game()) {
                self.status.renew(offer, shell);
            }
            if !self.session.awaits_computer() && mem::take(&mut self.steps_after_reply) {
                self.next_legal_move(shell);
            }
        }
    }
}
