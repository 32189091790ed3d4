//! When things happen by themselves: slowly enough for the eye and the ear to follow.

use std::time::Duration;

use crate::game::play::{Answer, Command, Question, Session};

const SPEECH_POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default)]
pub struct Pacing {
    /// The computer's move, held back until the last one has been seen.
    held: Option<Answer>,
    /// When what is on the board came into view.
    shown_since: Duration,
    /// When the running clock was last read.
    clock_read: Option<Duration>,
}

impl Pacing {
    /// Starts the wait again, since there is something new to see.
    pub fn restart(&mut self, now: Duration) {
        self.shown_since = now;
    }

    /// Puts the next move off for a moment, since the last has not been heard yet.
    pub fn wait_for_speech(&mut self, now: Duration, session: &Session) {
        let since = (now + SPEECH_POLL).saturating_sub(session.choices().pace.duration());
        self.shown_since = self.shown_since.max(since);
    }

    pub fn hold(&mut self, answer: Answer) {
        self.held = Some(answer);
    }

    /// The held answer, if the question that it answers is still the one being asked.
    fn held(&self, session: &Session) -> Option<&Answer> {
        self.held.as_ref().filter(|answer| session.question().as_ref() == Some(answer.question()))
    }

    pub fn question(&self, session: &Session) -> Option<Question> {
        session.question().filter(|_| self.held(session).is_none())
    }

    /// The next thing to happen with no one asking, and when.
    pub fn next(&self, session: &Session) -> Option<(Duration, Command)> {
        let command = session.due().or_else(|| self.held(session).cloned().map(Command::Answer))?;
        Some((self.shown_since + session.choices().pace.duration(), command))
    }

    pub fn take_due(&mut self, now: Duration, session: &Session) -> Option<Command> {
        let (_, command) = self.next(session).filter(|&(time, _)| time <= now)?;
        self.held = None;
        Some(command)
    }

    pub fn clock_deadline(&self, session: &Session) -> Option<Duration> {
        Some(self.clock_read? + session.until_clock_changes()?)
    }

    /// The time that the running clock has yet to be charged.
    pub fn elapsed(&self, now: Duration) -> Option<Duration> {
        self.clock_read.filter(|&since| since < now).map(|since| now - since)
    }

    /// Starts or stops the clock. It stops for a held move, as that wait is nobody's.
    pub fn read_clock(&mut self, now: Duration, is_playing: bool, session: &Session) {
        let runs = is_playing && session.running_clock().is_some() && self.held(session).is_none();
        self.clock_read = runs.then_some(now);
    }
}
