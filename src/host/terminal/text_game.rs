//! The session and the trainer, joined to the console, the engine, the clock and the data folder.

use std::fmt::Display;
use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::console::{self, Console, Input};
use super::request::means;
use crate::desktop::shell::Keymap;
use crate::engine::{Cancel, Computer};
use crate::game::play::{
    Backup, Command, Event, Finding, Importance, Purpose, Query, ReviewCommand, Session,
};
use crate::game::training::{Trainer, TrainerCommand};
use crate::host::disc::GamesFolder;
use crate::host::native::store::Store;
use crate::host::turn::today;
use crate::messages::{Language, Token};
use crate::rules::Position;
use crate::settings::storage::Update;

const LONGEST_UNSAVED: Duration = Duration::from_millis(150);

pub(super) struct TextGame {
    session: Session,
    trainer: Trainer,
    store: Store,
    console: Console,
    computer: Computer,
    saved_at: Instant,
    /// When the session was last told the time.
    clock_read: Instant,
}

impl TextGame {
    pub fn new(session: Session, trainer: Trainer, store: Store) -> io::Result<TextGame> {
        let (console, computer, now) = (Console::open()?, Computer::default(), Instant::now());
        Ok(TextGame { session, trainer, store, console, computer, saved_at: now, clock_read: now })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    pub fn language(&self) -> Language {
        self.session.choices().language()
    }

    pub fn games_folder(&self) -> GamesFolder {
        GamesFolder::new(self.store.folder())
    }
}

/// Playing.
impl TextGame {
    pub fn command(&mut self, command: Command) -> io::Result<()> {
        self.try_command(command).map(drop)
    }

    /// Applies a command and all that follows from it. False if it was refused.
    pub fn try_command(&mut self, command: Command) -> io::Result<bool> {
        let before = *self.session.position();
        let mut events = self.apply_quietly(command);
        // A terminal cannot fill in values later, so a step in a review is told once they are known.
        while is_step(&events)
            && let Some(fuller) = self.analyse()
        {
            if is_step(&fuller) {
                events.retain(|event| !matches!(event, Event::Finding(_)));
                events.splice(0..0, fuller);
            }
        }
        self.tell(&events)?;
        self.settle()?;
        self.tell_values(before, &events)?;
        Ok(!matches!(events.first(), Some(Event::Refused(_))))
    }

    /// Lets the computer reply, until it is up to a person again.
    pub fn settle(&mut self) -> io::Result<()> {
        loop {
            let is_judging = self.session.is_judging();
            let next =
                self.session.due().or_else(|| self.think(|purpose| is_judging || purpose != Purpose::Review));
            let Some(command) = next else { return Ok(()) };
            self.run_clock()?;
            self.apply(command)?;
        }
    }

    /// Charges whoever is to move for the time since the last call, or the last command.
    pub fn run_clock(&mut self) -> io::Result<()> {
        self.apply(Command::Elapse(self.clock_read.elapsed()))
    }

    /// Does the next search that a review or the moves' values need, if any, and gives what came of it.
    pub fn analyse(&mut self) -> Option<Vec<Event>> {
        let answer = self.think(|purpose| purpose == Purpose::Review)?;
        Some(self.apply_quietly(answer))
    }

    fn think(&mut self, is_wanted: impl Fn(Purpose) -> bool) -> Option<Command> {
        let question = self.session.question().filter(|question| is_wanted(question.purpose()))?;
        question.answer(&mut self.computer, &Cancel::default()).map(Command::Answer)
    }

    /// Applies one command, and lets nothing follow from it yet.
    pub fn apply(&mut self, command: Command) -> io::Result<()> {
        let events = self.apply_quietly(command);
        self.tell(&events)
    }

    pub fn apply_quietly(&mut self, command: Command) -> Vec<Event> {
        let events = self.session.apply(command);
        // Moves that come thick and fast are saved several at a time.
        if self.saved_at.elapsed() > LONGEST_UNSAVED {
            self.save();
        }
        self.clock_read = Instant::now();
        events
    }

    /// When another position has come up, says each legal move's value if that has been chosen.
    fn tell_values(&mut self, before: Position, events: &[Event]) -> io::Result<()> {
        let is_new = match self.session.review() {
            Some(_) => is_step(events),
            None => *self.session.position() != before,
        };
        while is_new && self.analyse().is_some() {}
        match self.session.move_values() {
            lines if is_new && !lines.is_empty() && !self.session.position().must_pass() => {
                self.tell_findings([Finding::Values(lines.to_vec())])
            }
            _ => Ok(()),
        }
    }

    /// After the puzzles or the editor.
    pub fn resume(&mut self) -> io::Result<()> {
        self.say(
            if self.session.review().is_some() { Token::TermReviewing } else { Token::TermBackToGame },
            &[],
        )?;
        self.command(Command::Ask(Query::Turn))
    }

    /// Applies a command to the trainer, and all that follows from it.
    pub fn train(&mut self, command: TrainerCommand) -> io::Result<()> {
        let mut next = Some(command);
        while let Some(command) = next {
            let remarks = self.trainer.apply(command, today());
            self.save();
            let (language, wording) = (self.language(), self.session.choices().wording);
            remarks.iter().try_for_each(|remark| self.say_line(&remark.worded(language, wording)))?;
            next = match self.trainer.request() {
                Some(request) => {
                    request.answer(&mut self.computer.analyst, &Cancel::default()).map(TrainerCommand::Learn)
                }
                None => self.trainer.has_reply().then_some(TrainerCommand::Reply),
            };
        }
        Ok(())
    }

    /// Makes puzzles of the open review's key moves, and tells it the player's costliest habit.
    pub fn keep_mistakes(&mut self) {
        let moves = self.session.review().map(|review| review.own_moves());
        self.trainer.add_game(&moves.unwrap_or_default(), today());
        self.session.apply(Command::Review(ReviewCommand::NoteHabit(self.trainer.costliest_habit())));
        self.save();
    }
}

fn is_step(events: &[Event]) -> bool {
    matches!(events.first(), Some(Event::Finding(finding)) if matches!(**finding, Finding::Start | Finding::Move(_)))
}

/// Saying and asking.
impl TextGame {
    pub fn tell(&mut self, events: &[Event]) -> io::Result<()> {
        let (choices, mode) = (self.session.choices(), self.session.mode());
        events.iter().try_for_each(|event| {
            let sentence = event.worded(choices.language(), choices.wording);
            self.console.announce(&sentence, event.importance(mode), choices)
        })
    }

    pub fn tell_findings(&mut self, findings: impl IntoIterator<Item = Finding>) -> io::Result<()> {
        self.tell(&findings.into_iter().map(|finding| Event::Finding(finding.into())).collect::<Vec<_>>())
    }

    pub fn say(&mut self, token: Token, parameters: &[&dyn Display]) -> io::Result<()> {
        self.say_line(&self.language().fill(token, parameters))
    }

    pub fn say_line(&mut self, sentence: &str) -> io::Result<()> {
        self.console.announce(sentence, Importance::Passing, self.session.choices())
    }

    pub fn say_unknown(&mut self, line: &str) -> io::Result<()> {
        self.say(Token::TermUnknown, &[&console::excerpt(line)])
    }

    /// The next line, or `None` at the end of the input.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.prepare_to_wait()?;
        self.console.read_line(self.session.choices())
    }

    /// Likewise, but a clock runs meanwhile, so that its warning and a loss on time come when they are due.
    pub fn read_command(&mut self) -> io::Result<Option<String>> {
        self.prepare_to_wait()?;
        if let Some(input) = self.session.running_clock().and_then(|_| self.console.watch()) {
            loop {
                match input.recv_timeout(self.session.until_clock_changes().unwrap_or(Duration::MAX)) {
                    Ok(Input::Ended) => return Ok(None),
                    Err(RecvTimeoutError::Timeout) => self.run_clock()?,
                    _ => break,
                }
            }
        }
        self.console.read_line(self.session.choices())
    }

    fn prepare_to_wait(&mut self) -> io::Result<()> {
        // Whoever sent the last line may be waiting for its reply, and takes all before it as kept.
        if !self.console.has_line() {
            self.save();
            self.store.settle();
        }
        self.tell_notices()
    }

    /// The answer to a question, or `None` if the player backs out with Escape or a word for it.
    pub fn read_reply(&mut self) -> io::Result<Option<String>> {
        let words = [Token::TermWordCancel, Token::LetterQuit, Token::TermWordExit];
        let backs_out = |line: &str| line.ends_with('\u{1b}') || words.iter().any(|&word| means(line, word));
        Ok(self.read_line()?.filter(|line| !backs_out(line)))
    }
}

/// Saving.
impl TextGame {
    fn save(&mut self) {
        let updates = self.session.take_updates().into_iter().chain(self.trainer.take_update());
        updates.for_each(|update| self.store.save(update));
        self.saved_at = Instant::now();
    }

    pub fn backup(&mut self) -> Backup {
        self.save();
        self.store.settle();
        self.session.backup()
    }

    pub fn restore(&mut self, backup: Backup) -> io::Result<()> {
        self.trainer.restore(&backup);
        backup
            .keys::<Keymap>()
            .into_iter()
            .for_each(|keys| self.store.save(Update::changes(Keymap::default(), keys)));
        for choice in backup.choices(self.session.choices()) {
            self.apply_quietly(Command::Choose(choice));
        }
        self.command(Command::Restore(backup.into()))
    }

    pub fn tell_notices(&mut self) -> io::Result<()> {
        self.console.tell_voice_fault()?;
        let language = self.language();
        self.store.notices().iter().try_for_each(|notice| self.say_line(&notice.sentence(language)))
    }

    /// Makes the last save, and says so if it fails.
    pub fn finish(&mut self) -> io::Result<()> {
        self.save();
        let warning = self.store.last_warning();
        self.tell_notices()?;
        warning.map_or(Ok(()), |warning| self.say_line(&warning.sentence(self.language())))
    }
}

/// A closed pipe ends the game early, and must lose no move.
impl Drop for TextGame {
    fn drop(&mut self) {
        self.save();
    }
}
