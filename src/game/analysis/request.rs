//! One search, described so that it can be done on another thread or in a worker.

use serde::{Deserialize, Serialize};

use crate::engine::{Analyst, Cancel, Line, Reach};
use crate::rules::{Move, Position};

/// A hint is exact from this many empty squares, however long that takes.
const HINT_EXACT_EMPTIES: u8 = 20;
/// How many other moves a hint is compared with, in search of a reason.
const RIVALS: usize = 3;

/// Which lines are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Scope {
    EveryMove,
    Best,
    BestExcept(Move),
    /// The best line, and those of one or two moves.
    BestAnd(Move, Option<Move>),
    /// The best line, and a glance at the next best.
    BestAndRivals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchRequest {
    position: Position,
    scope: Scope,
    reach: Reach,
}

impl SearchRequest {
    pub fn every_move(position: Position, reach: Reach) -> SearchRequest {
        SearchRequest { position, scope: Scope::EveryMove, reach }
    }

    pub fn best(position: Position, reach: Reach) -> SearchRequest {
        SearchRequest { position, scope: Scope::Best, reach }
    }

    pub(super) fn best_except(position: Position, left_out: Move, reach: Reach) -> SearchRequest {
        SearchRequest { position, scope: Scope::BestExcept(left_out), reach }
    }

    /// For [`Advice::of`](super::Advice::of). It looks at least as deep as a review, so that the two agree.
    pub fn hint(position: Position) -> SearchRequest {
        let milliseconds = (position.empty_squares().len() > HINT_EXACT_EMPTIES).then_some(800);
        let reach = Reach { depth: Reach::REVIEW.depth + 1, milliseconds, ..Reach::REVIEW };
        SearchRequest { position, scope: Scope::BestAndRivals, reach }
    }

    /// For [`Comparison::of`](super::Comparison::of).
    pub fn compare(position: Position, played: Move, reach: Reach) -> SearchRequest {
        SearchRequest { position, scope: Scope::BestAnd(played, None), reach }
    }

    /// Likewise, with the line of a move that was played `earlier` in the same position.
    pub fn compare_both(position: Position, played: Move, earlier: Move, reach: Reach) -> SearchRequest {
        SearchRequest { position, scope: Scope::BestAnd(played, Some(earlier)), reach }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn reach(&self) -> Reach {
        self.reach
    }

    /// The move that is not searched, if there is one.
    pub(super) fn left_out(&self) -> Option<Move> {
        if let Scope::BestExcept(played) = self.scope { Some(played) } else { None }
    }

    /// The lines, best first. `None` on `cancel`, or if the game is over or the move is illegal.
    pub fn answer(&self, analyst: &mut Analyst, cancel: &Cancel) -> Option<Vec<Line>> {
        let SearchRequest { ref position, scope, reach } = *self;
        if scope == Scope::EveryMove {
            return analyst.every_line(position, reach, cancel);
        }
        let mut lines =
            vec![analyst.best_line(position, |other| Some(other) != self.left_out(), reach, cancel)?];
        match scope {
            Scope::BestAnd(played, earlier) => {
                // A stored move may have been edited, so the earlier one is checked.
                for wanted in
                    earlier.filter(|&earlier| position.play(earlier).is_ok()).into_iter().chain([played])
                {
                    if lines.iter().all(|line| line.first() != wanted) {
                        lines.push(analyst.best_line(position, |other| other == wanted, reach, cancel)?);
                    }
                }
            }
            Scope::BestAndRivals => {
                for _ in 0..RIVALS {
                    let is_new = |other| lines.iter().all(|line| line.first() != other);
                    lines.extend(analyst.best_line(position, is_new, Reach::GLANCE, cancel));
                }
            }
            _ => {}
        }
        (!cancel.is_cancelled()).then_some(lines)
    }
}
