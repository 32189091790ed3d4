//! What a puzzle asks the engine, and what it makes of the answers.

use super::exercise::{Exercise, Stage, Subject};
use super::{Goal, Remark};
use crate::engine::{Line, Reach, Score};
use crate::game::analysis::{Comparison, Inquiry};
use crate::messages::Token;
use crate::rules::{Move, Squares};

/// A file's problems are meant to be hard, so they are worth a longer wait than a review's moves.
const FOR_A_FILE: Reach = Reach { depth: 18, exact_empties: 26, ..Reach::REVIEW };
/// Estimates that differ by less than this cannot be told apart.
const DOUBT: Score = Score(200);

impl Exercise {
    pub(super) fn inquiry(&self) -> Option<Inquiry> {
        let Subject::Puzzle(puzzle) = self.subject else { return None };
        let reach = if puzzle.goal == Goal::BestMove { FOR_A_FILE } else { Reach::REVIEW };
        match self.stage {
            Stage::Judging(before, square) => Some(Inquiry::compare(before, Move::Place(square), reach)),
            Stage::Hinting | Stage::Defending => Some(Inquiry::best(*self.game.position(), reach)),
            Stage::Choosing | Stage::Replying(_) | Stage::Over => None,
        }
    }

    /// Takes the answer to [`inquiry`](Exercise::inquiry).
    pub(super) fn learn(&mut self, lines: &[Line]) -> Vec<Remark> {
        match (self.stage, lines.first().map(Line::first)) {
            (Stage::Judging(before, square), _) => {
                Comparison::of(before, Move::Place(square), lines).map_or(Vec::new(), |pair| self.judge(pair))
            }
            (Stage::Hinting, Some(Move::Place(square))) => {
                (self.stage, self.hint) = (Stage::Choosing, Some(square));
                vec![Remark::Hint(square)]
            }
            (Stage::Defending, Some(reply)) => {
                self.stage = Stage::Replying(reply);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// The first move must be as good as the best. After it, any move that still wins will do.
    fn judge(&mut self, pair: Comparison) -> Vec<Remark> {
        let earlier_moves = self.game.moves().len() - 1;
        let is_best = if pair.is_exact() { pair.loss() == Score(0) } else { pair.loss() < DOUBT };
        let still_wins = earlier_moves > 0 && pair.played.score > Score(0);
        self.plays_on = pair.is_exact();
        let refutation = pair.played.moves.get(1).copied();
        let mut remarks = if !is_best && !still_wins {
            self.strayed_at = Some(earlier_moves);
            self.marked = pair.reason().map_or(Squares::NONE, |reason| reason.squares());
            vec![Remark::Wrong(pair)]
        } else if earlier_moves == 0 {
            vec![Remark::Right(pair)]
        } else {
            (!is_best).then_some(Remark::StillWins(pair)).into_iter().collect()
        };
        if !self.plays_on && self.strayed_at.is_none() {
            self.stage = Stage::Over;
            remarks.push(Remark::Plain(Token::PuzzleSolved));
            return remarks;
        }
        remarks.extend(self.carry_on());
        if let (Stage::Defending, Some(reply)) = (self.stage, refutation) {
            self.stage = Stage::Replying(reply);
        }
        match (self.stage, self.strayed_at) {
            (Stage::Over, _) => {}
            (_, Some(_)) if self.plays_on => remarks.push(Remark::Plain(Token::PuzzlePlayOnOrRetry)),
            (_, Some(_)) => remarks.push(Remark::Plain(Token::PuzzleTryAgain)),
            (_, None) => remarks.extend((earlier_moves == 0).then_some(Remark::Plain(Token::PuzzlePlayOut))),
        }
        remarks
    }
}
