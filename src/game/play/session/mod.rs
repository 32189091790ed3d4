//! The one value that front ends hold. Its commands are split by job among this module's children.

mod games;
mod moves;
mod rating;
mod reviewing;
mod saving;
mod start;
mod timing;
mod undo;
mod view;

use super::adviser::Adviser;
use super::matchplay::Match;
use super::question::Work;
use super::review::{ShelvedLines, SideLines};
use super::{Answer, Command, Event, History, Purpose, Question, Review, ReviewCommand, Strengths};
use crate::engine::Seed;
use crate::rules::Move;
use crate::settings::choices::{Choice, Choices};
use rating::Judging;
pub use saving::USUAL_FORMAT;
pub use start::MatchFlags;
pub use view::Offer;

/// A match, the player's choices, and whatever is being asked of the engine.
#[derive(Clone, Debug)]
pub struct Session {
    history: History,
    choices: Choices,
    /// Moves on with each new game, or the computer would play every game alike.
    seed: Seed,
    adviser: Adviser,
    review: Option<Review>,
    side_lines: SideLines,
    shelved_lines: ShelvedLines,
    strengths: Strengths,
    judging: Judging,
    revision: Revision,
    /// What has been handed over to be stored.
    stored: (Revision, Choices),
    is_clock_unsaved: bool,
    are_strengths_unsaved: bool,
}

/// Counts the changes to the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Session {
    /// Resumes `history`, or with none starts a match between two unnamed people.
    pub fn new(history: Option<History>, choices: Choices, seed: Seed) -> Session {
        Session {
            history: history.unwrap_or_else(|| History::new(&choices, seed)),
            choices,
            seed,
            adviser: Adviser::default(),
            side_lines: SideLines::default(),
            shelved_lines: ShelvedLines::default(),
            review: None,
            strengths: Strengths::default(),
            judging: Judging::default(),
            revision: Revision::default(),
            stored: (Revision::default(), choices),
            is_clock_unsaved: false,
            are_strengths_unsaved: false,
        }
    }

    /// The only way to change anything. It never waits for the engine.
    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Play(square) if self.review.is_some() => self.try_in_review(Move::Place(square)),
            Command::MissTurn if self.review.is_some() => self.try_in_review(Move::Pass),
            Command::Play(square) => self.persons_move(Move::Place(square)),
            Command::MissTurn => self.persons_move(Move::Pass),
            Command::ForcedMiss if self.due() == Some(Command::ForcedMiss) => self.make_move(Move::Pass),
            Command::ForcedMiss => Vec::new(),
            Command::NextGame => self.next_game(),
            Command::NewMatch(names) => self.new_match(&names),
            Command::Rename(side, typed) => self.rename(side, &typed),
            Command::SetMode(mode) => self.set_mode(mode),
            Command::Undo if self.review.is_some() => self.direct_review(ReviewCommand::Back),
            Command::Redo if self.review.is_some() => self.direct_review(ReviewCommand::Forward),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => self.ask_for_hint(),
            Command::Choose(choice) => self.choose(choice),
            Command::Load(record) => self.load(record),
            Command::Ask(query) => self.reply(query),
            Command::Review(command) => self.direct_review(command),
            Command::Answer(answer) => self.accept(answer),
            Command::Elapse(time) => self.elapse(time),
        }
    }

    /// What happens next by itself, with no thinking: a turn missed without asking, or a step of "Show me".
    pub fn due(&self) -> Option<Command> {
        if let Some(review) = &self.review {
            return review.is_demonstrating().then_some(Command::Review(ReviewCommand::ShowNext));
        }
        let state = self.current();
        let unasked = state.is_computers_turn() || self.choices.auto_miss;
        (unasked && !state.is_paused() && state.must_pass()).then_some(Command::ForcedMiss)
    }

    /// What the engine should be thinking about now.
    pub fn question(&self) -> Option<Question> {
        self.question_of_game().or_else(|| Some(Question::inquire(Purpose::Review, self.judging.request()?)))
    }

    fn question_of_game(&self) -> Option<Question> {
        let state = self.current();
        let position = *state.position();
        match &self.review {
            Some(review) => Some(Question::inquire(Purpose::Review, review.next_request()?)),
            None if state.is_paused() || state.is_over() || position.must_pass() => None,
            None if state.is_computers_turn() => {
                let time = state.clocks.map(|clocks| clocks.budget(&position));
                let work = Work::Choose { position, level: self.level(), seed: self.seed, time };
                Some(Question { purpose: Purpose::Move, work })
            }
            None => self.adviser.question(position, self.choices.move_values),
        }
    }

    fn accept(&mut self, Answer { question, lines }: Answer) -> Vec<Event> {
        if self.question().as_ref() != Some(&question) {
            return Vec::new();
        }
        let position = *self.current().position();
        match (question.work, question.purpose) {
            (Work::Inquire(_), _) if self.question_of_game().is_none() => {
                self.judge(&lines);
                Vec::new()
            }
            (Work::Choose { .. }, _) => {
                self.note_level();
                lines.first().map_or_else(Vec::new, |line| self.make_move(line.first()))
            }
            (Work::Inquire(request), _) if self.review.is_some() => self.learn(&request, &lines),
            (Work::Inquire(_), Purpose::Hint) => self
                .adviser
                .learn_hint(position, &lines)
                .map(|advice| Event::Hint(advice.into()))
                .into_iter()
                .collect(),
            (Work::Inquire(_), _) => {
                self.adviser.learn_values(position, lines);
                Vec::new()
            }
        }
    }

    fn choose(&mut self, choice: Choice) -> Vec<Event> {
        let before = self.choices;
        self.choices.set(choice);
        let mut events = vec![Event::Chosen(choice)];
        match choice {
            _ if self.choices == before => {}
            Choice::Level(_) => events.extend(self.change_level()),
            Choice::Opening(_) if self.change_opening() => {
                events.extend(self.balanced_opening());
                self.pick_level();
            }
            Choice::Clock(_) | Choice::Increment(_) if self.change_clocks() => {}
            Choice::Opening(_) | Choice::Clock(_) | Choice::Increment(_) => events.push(Event::ChoiceWaits),
            _ => {}
        }
        events
    }

    fn current(&self) -> &Match {
        &self.history.current
    }

    /// Every change to the history comes through here, so that it is stored and no hint outlives it.
    fn edit(&mut self) -> &mut History {
        self.revision.0 += 1;
        self.adviser.drop_hint();
        &mut self.history
    }
}
