//! What happens by itself, slowly enough for the eye to follow.

use std::time::Duration;

use super::Reversi;
use crate::apps::effects::Effects;
use crate::play::{Answer, Command, Event, Purpose, Question};

const FRAME: Duration = Duration::from_millis(16);

impl Reversi {
    fn is_playing(&self) -> bool {
        self.watched && !self.is_naming()
    }

    /// The held answer, if the question that it answers is still the one being asked.
    fn held_answer(&self) -> Option<&Answer> {
        let (question, answer) = self.held.as_ref()?;
        (self.session.question().as_ref() == Some(question)).then_some(answer)
    }

    pub fn question(&self) -> Option<Question> {
        self.session.question().filter(|_| self.is_playing() && self.held_answer().is_none())
    }

    pub fn thought(&mut self, question: Question, answer: Answer, effects: &mut Effects) {
        if self.question().as_ref() != Some(&question) {
            return;
        }
        match question.purpose() {
            Purpose::Move => self.held = Some((question, answer)),
            Purpose::Hint | Purpose::Review => self.apply(Command::Answer(answer), effects),
        }
    }

    /// The next thing to happen with no one asking, and when.
    fn next_by_itself(&self) -> Option<(Duration, Command)> {
        let command = self.session.due().or_else(|| self.held_answer().cloned().map(Command::Answer))?;
        self.is_playing().then(|| (self.shown_since + self.session.choices().pace.duration(), command))
    }

    pub fn is_animating(&self) -> bool {
        self.flip.is_some()
    }

    pub fn deadline(&self) -> Option<Duration> {
        let frame = self.flip.map(|_| self.now + FRAME);
        self.next_by_itself().map(|(time, _)| time).into_iter().chain(frame).min()
    }

    pub fn tick(&mut self, now: Duration, effects: &mut Effects) {
        self.now = now;
        self.flip.take_if(|flip| flip.is_over(now));
        if let Some((_, command)) = self.next_by_itself().filter(|(time, _)| *time <= now) {
            self.held = None;
            let said = self.status.last().cloned();
            self.apply(command, effects);
            // The offer to bring the last game back stays on show for as long as it holds.
            let offers = [Event::Kept, Event::MatchKept].map(|offer| offer.sentence(self.session.language()));
            self.status
                .extend(said.filter(|said| offers.contains(said) && self.session.undo_goes_back_a_game()));
        }
    }
}
