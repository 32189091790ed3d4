//! A game being stepped through, with the engine's opinion of each position.

use std::cmp::Reverse;

use super::{Finding, ReviewedMove, Verdict};
use crate::engine::{Assessment, Score, Valued};
use crate::rules::{Game, Move, Position, Side, Turn};

/// An estimated lead smaller than this is no lead.
const LEVEL: Score = Score(200);

/// A ply is a number of turns from the start, missed turns included: it names a position.
#[derive(Clone, Debug)]
pub struct Review {
    turns: Vec<Turn>,
    last: Position,
    /// One for each ply. A finished position needs none.
    assessments: Vec<Option<Assessment>>,
    ply: usize,
}

/// Who is ahead in a position, with best play from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// Black's final lead, which is negative if White is ahead.
    pub black: Score,
    pub exact: bool,
}

/// How many of a review's positions have their value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

impl Progress {
    pub fn is_complete(self) -> bool {
        self.done == self.total
    }
}

impl Review {
    pub(super) fn new(game: &Game) -> Review {
        let turns: Vec<Turn> = game.turns().collect();
        Review { last: *game.position(), assessments: vec![None; turns.len() + 1], ply: turns.len(), turns }
    }

    /// The ply on show.
    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn last_ply(&self) -> usize {
        self.turns.len()
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
    }

    pub(super) fn position_at(&self, ply: usize) -> &Position {
        self.turns.get(ply).map_or(&self.last, |turn| &turn.before)
    }

    /// The ply on show comes first. The rest go from the end, where values are quick and exact.
    pub(super) fn next_to_assess(&self) -> Option<usize> {
        [self.ply].into_iter().chain((0..=self.last_ply()).rev()).find(|&ply| self.lead(ply).is_none())
    }

    pub(super) fn learn(&mut self, found: Assessment) {
        if let Some(ply) = self.next_to_assess() {
            self.assessments[ply] = Some(found);
        }
        self.carry_back();
    }

    /// Gives each move that was played the value of the position that it led to, which is better
    /// known. Without this the graph could swing with no move to blame.
    fn carry_back(&mut self) {
        for ply in (0..self.last_ply()).rev() {
            let (Some(next), Turn { before, played, .. }) = (self.lead(ply + 1), self.turns[ply]) else {
                continue;
            };
            let Some(found) = self.assessments[ply].as_mut().filter(|found| !found.exact) else { continue };
            let score = if before.mover() == Side::Black { next.black } else { Score(-next.black.0) };
            found
                .moves
                .iter_mut()
                .filter(|valued| valued.played == played)
                .for_each(|valued| valued.score = score);
            found.moves.sort_by_key(|valued| Reverse(valued.score));
        }
    }

    pub fn progress(&self) -> Progress {
        let total = self.last_ply() + 1;
        Progress { done: (0..total).filter_map(|ply| self.lead(ply)).count(), total }
    }

    /// A point of the graph, once the engine has reached it.
    pub fn lead(&self, ply: usize) -> Option<Lead> {
        if ply == self.last_ply() && self.last.is_over() {
            return Some(Lead { black: Score(self.last.final_lead(Side::Black) as i16 * 100), exact: true });
        }
        let found = self.assessments.get(ply)?.as_ref()?;
        let best = found.moves.first()?.score;
        let black = if self.position_at(ply).mover() == Side::Black { best } else { Score(-best.0) };
        Some(Lead { black, exact: found.exact })
    }

    /// What each legal move in the position on show is worth to the mover, best first, once known.
    pub fn values(&self) -> &[Valued] {
        self.assessments[self.ply].as_ref().map_or(&[], |found| &found.moves)
    }

    /// The move list: one entry for each turn.
    pub fn moves(&self) -> impl Iterator<Item = ReviewedMove> + '_ {
        self.turns.iter().zip(&self.assessments).enumerate().scan(0, |number, (index, (turn, found))| {
            *number += usize::from(turn.played != Move::Pass);
            Some(ReviewedMove {
                ply: index + 1,
                number: *number,
                side: turn.before.mover(),
                played: turn.played,
                verdict: found.as_ref().and_then(|found| Verdict::on(turn.played, found)),
            })
        })
    }

    /// The move that led to the position on show, and who is ahead there.
    pub(super) fn findings_here(&self) -> Vec<Finding> {
        let arrival = self.moves().find(|entry| entry.ply == self.ply).map_or(Finding::Start, Finding::Move);
        [Some(arrival), self.lead(self.ply).map(Finding::Lead)].into_iter().flatten().collect()
    }

    /// Where the game was lost, or how far the review has got.
    pub fn summary(&self) -> Finding {
        let progress = self.progress();
        let Some(lead) = self.lead(self.last_ply()).filter(|_| progress.is_complete()) else {
            return Finding::Working(progress);
        };
        if self.turns.is_empty() {
            return Finding::Lead(lead);
        }
        let behind = match lead.black.0 {
            0 => None,
            margin if !lead.exact && margin.abs() < LEVEL.0 => None,
            1.. => Some(Side::White),
            _ => Some(Side::Black),
        };
        let by_loser = || self.moves().filter(|entry| behind.is_none_or(|side| side == entry.side));
        let decisive = by_loser().filter(|entry| entry.verdict.is_some_and(Verdict::loses_the_game)).last();
        if let Some(entry) = decisive.filter(|_| behind.is_some() && lead.exact) {
            return Finding::LostAt(entry);
        }
        let costliest =
            by_loser().filter(ReviewedMove::is_costly).max_by_key(|e| e.verdict.map(Verdict::cost));
        costliest.map_or(Finding::NothingCostly(behind), Finding::Costliest)
    }
}
