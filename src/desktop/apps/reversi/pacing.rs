//! What happens by itself, slowly enough for the eye to follow.

use std::time::Duration;

use super::Reversi;
use crate::desktop::shell::Shell;
use crate::game::play::{Answer, Command, Event, Purpose, Question};

const SPEECH_POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default)]
pub struct Pacing {
    /// The computer's move, held back until the last one has been seen.
    held: Option<Answer>,
    /// When what is on the board came into view.
    pub shown_since: Duration,
    /// After a refused move, the legal ones are marked until then.
    pub marks_until: Option<Duration>,
    /// The key for the next legal move came before the computer had replied.
    pub steps_after_reply: bool,
    /// When the running clock was last read.
    clock_read: Option<Duration>,
}

impl Pacing {
    pub fn show_marks(&mut self, now: Duration) {
        self.marks_until = Some(now + Duration::from_millis(1500));
    }
}

impl Reversi {
    fn is_playing(&self) -> bool {
        self.presence.watched && !self.is_naming()
    }

    /// The held answer, if the question that it answers is still the one being asked.
    fn held_answer(&self) -> Option<&Answer> {
        self.pacing.held.as_ref().filter(|answer| self.session.question().as_ref() == Some(answer.question()))
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.session.question().filter(|_| self.is_playing() && self.held_answer().is_none())
    }

    pub(super) fn answered(&mut self, answer: Answer, shell: &mut Shell) {
        match answer.question().purpose() {
            Purpose::Move => self.pacing.held = Some(answer),
            Purpose::Hint | Purpose::Review => self.apply(Command::Answer(answer), shell),
        }
    }

    /// The next thing to happen with no one asking, and when.
    fn next_by_itself(&self) -> Option<(Duration, Command)> {
        let command = self.session.due().or_else(|| self.held_answer().cloned().map(Command::Answer))?;
        self.is_playing().then(|| (self.pacing.shown_since + self.session.choices().pace.duration(), command))
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.next_by_itself()
            .map(|(time, _)| time)
            .into_iter()
            .chain(self.board.deadline())
            .chain(self.pacing.marks_until)
            .chain(self.clock_deadline())
            .min()
    }

    fn clock_deadline(&self) -> Option<Duration> {
        Some(self.pacing.clock_read? + self.session.until_clock_changes()?)
    }

    /// Charges the time that has passed, and starts or stops the clock. The wait for the pace is nobody's.
    pub(super) fn run_clock(&mut self, shell: &mut Shell) {
        if let Some(since) = self.pacing.clock_read.filter(|&since| since < shell.now()) {
            self.apply(Command::Elapse(shell.now() - since), shell);
        }
        let runs =
            self.is_playing() && self.session.running_clock().is_some() && self.held_answer().is_none();
        self.pacing.clock_read = runs.then_some(shell.now());
    }

    pub(super) fn tick(&mut self, shell: &mut Shell) {
        self.run_clock(shell);
        self.board.tick(shell.now());
        self.pacing.marks_until.take_if(|until| *until <= shell.now());
        // The next move waits until the last has been heard, and looks again in a moment.
        if shell.speech_is_behind() {
            let since = (shell.now() + SPEECH_POLL).saturating_sub(self.session.choices().pace.duration());
            self.pacing.shown_since = self.pacing.shown_since.max(since);
        }
        if let Some((_, command)) = self.next_by_itself().filter(|(time, _)| *time <= shell.now()) {
            self.pacing.held = None;
            let offer =
                self.told.last().filter(|event| matches!(event, Event::Kept | Event::MatchKept)).cloned();
            self.apply(command, shell);
            // The offer to bring the last game back stays on show for as long as it holds.
            if let Some(offer) = offer.filter(|_| self.session.undo_goes_back_a_game()) {
                self.status.push(offer.sentence(shell.language()));
                self.told.push(offer);
            }
            if !self.session.awaits_computer() && std::mem::take(&mut self.pacing.steps_after_reply) {
                self.next_legal_move(shell);
            }
        }
    }
}
