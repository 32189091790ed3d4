//! The puzzles that have one number of empty squares, and what makes a position fit to be one.

use std::ops::RangeInclusive;

use reversi::internals::engine::{Cancel, Computer, Effort, Level};
use reversi::internals::game::training::Goal;
use reversi::rules::{Move, Position, Square};

pub const EMPTIES: RangeInclusive<u8> = 2..=16;
pub const SIZE: usize = 40;
/// From here on, neither the clue nor greed gives the answer away.
const SUBTLE_EMPTIES: u8 = 8;

/// A position that one move wins and no other does.
pub struct Find {
    pub position: Position,
    pub answer: Square,
    pub lead: i16,
    goal: Goal,
}

pub struct Band {
    empties: u8,
    finds: Vec<Find>,
}

impl Band {
    pub fn new(empties: u8) -> Band {
        Band { empties, finds: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.finds.len() == SIZE
    }

    /// Keeps this band's position from a game if it makes a puzzle, and says whether it did.
    pub fn take_from(&mut self, game: &[Position], computer: &mut Computer) -> bool {
        let is_promising = |position: &&Position| {
            let moves = position.legal_squares();
            position.empty_squares().len() == self.empties
                && moves.len() >= 2 + self.empties / 4
                && moves.iter().any(|square| self.wants(position, square))
        };
        let found = game.iter().find(is_promising).and_then(|position| only_win(position, computer));
        let kept = found.filter(|find| self.wants(&find.position, find.answer));
        kept.map(|find| self.finds.push(find)).is_some()
    }

    /// Whether there is room for the puzzle, supposing that `answer` is its only win.
    fn wants(&self, position: &Position, answer: Square) -> bool {
        let goal = Goal::answered_by(position, answer);
        let held = self.finds.iter().filter(|find| find.goal == goal).count();
        let others = || position.legal_squares().iter().filter(|&square| square != answer);
        let is_subtle = || match goal {
            Goal::TakeCorner => others().any(|other| Goal::answered_by(position, other) == goal),
            _ => others().any(|other| position.turned_by(other).len() > position.turned_by(answer).len()),
        };
        held < self.quota(goal) && (self.empties < SUBTLE_EMPTIES || is_subtle())
    }

    /// Puzzles with a clue are easier, and grow rare as the board empties.
    fn quota(&self, goal: Goal) -> usize {
        let (corners, passes) = match self.empties {
            ..SUBTLE_EMPTIES => (13, 13),
            SUBTLE_EMPTIES..=10 => (8, 6),
            11..=13 => (4, 0),
            _ => (0, 0),
        };
        match goal {
            Goal::TakeCorner => corners,
            Goal::LeaveNoMove => passes,
            _ => SIZE - corners - passes,
        }
    }

    /// Fewer moves to choose from come first, and then wider wins.
    pub fn in_order(mut self) -> Vec<Find> {
        self.finds.sort_by_key(|find| (find.position.legal_squares().len(), -find.lead));
        self.finds
    }
}

fn only_win(position: &Position, computer: &mut Computer) -> Option<Find> {
    let effort = Effort { depth: Some(position.empty_squares().len()), ..Level::Master.into() };
    let found = computer.assess(position, effort, &Cancel::default()).filter(|found| found.exact)?;
    let [best, second, ..] = found.moves[..] else { return None };
    let Move::Place(answer) = best.played else { return None };
    let goal = Goal::answered_by(position, answer);
    (best.score.0 > 0 && second.score.0 <= 0).then_some(Find {
        position: *position,
        answer,
        lead: best.score.0 / 100,
        goal,
    })
}
