//! The engine's help during play: hints, and the value of each move.

use std::collections::VecDeque;

use super::{Purpose, Question};
use crate::engine::{Line, Reach};
use crate::game::analysis::{Advice, SearchRequest};
use crate::rules::{Move, Position};

/// Enough for every move of the last two games.
const HINTS_KEPT: usize = 120;
/// Quick enough for every turn, and exact wherever a hint is sure to be.
pub(super) const VALUES: Reach = Reach { exact_empties: 20, ..Reach::GLANCE };

#[derive(Clone, Debug, Default)]
pub(super) struct Adviser {
    hint: Hint,
    /// For the review, which must not condemn them on a mere estimate.
    given: VecDeque<(Position, Move)>,
    values: Option<(Position, Vec<Line>)>,
}

#[derive(Clone, Debug, Default)]
enum Hint {
    #[default]
    Unwanted,
    Wanted,
    Given(Advice),
}

impl Adviser {
    /// The hint, if it has been given. Otherwise it is now wanted.
    pub fn ask_for_hint(&mut self) -> Option<Advice> {
        if self.advice().is_none() {
            self.hint = Hint::Wanted;
        }
        self.advice().cloned()
    }

    pub fn drop_hint(&mut self) {
        self.hint = Hint::Unwanted;
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let Hint::Given(advice) = &self.hint { Some(advice) } else { None }
    }

    pub fn hints_given(&self) -> Vec<(Position, Move)> {
        self.given.iter().copied().collect()
    }

    /// Each legal move's line, best first, once known.
    pub fn values(&self, position: &Position) -> &[Line] {
        self.values.as_ref().filter(|(of, _)| of == position).map_or(&[], |(_, lines)| lines)
    }

    /// What to ask while a person is to move in `position`.
    pub fn question(&self, position: Position, shows_values: bool) -> Option<Question> {
        if let Hint::Wanted = self.hint {
            return Some(Question::inquire(Purpose::Hint, SearchRequest::hint(position)));
        }
        let lacks_values = shows_values && !position.is_over() && self.values(&position).is_empty();
        lacks_values.then(|| Question::inquire(Purpose::Review, SearchRequest::every_move(position, VALUES)))
    }

    pub fn learn_hint(&mut self, position: Position, lines: &[Line]) -> Option<Advice> {
        self.hint = Advice::of(position, lines).map_or(Hint::Unwanted, Hint::Given);
        let advice = self.advice()?.clone();
        self.given.truncate(HINTS_KEPT - 1);
        self.given.push_front((position, Move::Place(advice.square)));
        Some(advice)
    }

    pub fn learn_values(&mut self, position: Position, lines: Vec<Line>) {
        self.values = Some((position, lines));
    }
}
