//! The null-window search, where nearly all the time goes: is the score above `alpha` or not?

use super::endgame::{MOST_SOLVER_EMPTIES, SOLVER_EMPTIES};
use super::last_squares::stable_bound;
use super::selectivity::{EXACT_SURPLUS, guess_margin, probe};
use super::table::Entry;
use super::{INFINITY, Node, Searched, Searcher};
use crate::engine::board::bit;
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

const PROBE_FROM_DEPTH: i32 = 4;
/// From this depth, the table is asked about every move before any is searched.
const CHILD_LOOKUP_DEPTH: i32 = 5;
/// From this depth, late moves may be searched two plies less deeply.
const REDUCE_FROM_DEPTH: i32 = 4;

/// The best score so far at a node, and the move if it beat `alpha`.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: i32,
    pub square: Option<Square>,
}

impl Best {
    pub const NONE: Best = Best { score: -INFINITY, square: None };

    /// Notes a move's score, and says whether it beats `alpha`.
    #[inline(always)]
    pub fn note(&mut self, square: Square, score: i32, alpha: i32) -> bool {
        if score > self.score {
            *self = Best { score, square: (score > alpha).then_some(square) };
        }
        score > alpha
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// A lower bound above `alpha`, or else an upper bound.
    #[inline(always)]
    pub(super) fn scout(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<i32> {
        let empties = node.board.empties();
        if depth >= empties {
            // When the result is hardly in doubt, the order of the moves is not worth evaluating.
            let certainty = ((alpha - node.guess) / (6 * COUNTER)).max((node.guess - alpha) / (14 * COUNTER));
            if (3..=MOST_SOLVER_EMPTIES.min(SOLVER_EMPTIES + certainty)).contains(&empties) {
                return Ok(COUNTER * self.solve(node.board, node.moves, alpha.div_euclid(COUNTER)));
            }
            return self.scout_deep(node, alpha, depth);
        } else if depth <= 0 {
            return Ok(node.guess);
        }
        let margin = guess_margin(depth, empties);
        if node.guess - margin > alpha {
            Ok(node.guess - margin)
        } else if node.guess + margin <= alpha {
            Ok(node.guess + margin)
        } else if depth == 1 && node.moves != 0 {
            Ok(self.best_guess(node, alpha))
        } else {
            self.scout_deep(node, alpha, depth)
        }
    }

    fn scout_deep(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            let (board, empties) = (node.board, node.board.empties());
            let place = self.shared.table.place(board);
            self.poll()?;
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.scout(&passed, !alpha, depth)?),
                    None => Ok(COUNTER * board.final_lead()),
                };
            }
            if depth >= empties
                && let Some(bound) = stable_bound(self.kernel, board, alpha.div_euclid(COUNTER), empties)
            {
                return Ok(COUNTER * bound);
            }
            let entry = place.read();
            if let Some(bound) = entry.and_then(|entry| entry.settles(alpha, depth)) {
                return Ok(bound);
            }
            if (PROBE_FROM_DEPTH..empties + EXACT_SURPLUS).contains(&depth)
                && let Some(bound) = self.probable_bound(node, alpha, depth)?
            {
                return Ok(bound);
            }
            let hint = place.read().and_then(|entry| entry.best);
            let first = self.memory.children.len();
            let best = self.scout_moves(node, hint, alpha, depth);
            self.memory.children.truncate(first);
            let best = best?;
            place.write(Entry::new(best.score, alpha, alpha + 1, depth, best.square));
            Ok(best.score)
        })
    }

    /// The side of `alpha` on which the score falls, if a shallow search leaves little doubt.
    #[inline(always)]
    fn probable_bound(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<Option<i32>> {
        let empties = node.board.empties();
        let (shallow, margin) = probe(depth, empties);
        let (low, high) = (alpha - margin, alpha + margin);
        if node.guess > alpha && high < 64 * COUNTER && self.scout(node, high, shallow)? > high {
            return Ok(Some(alpha + 1));
        }
        if node.guess <= alpha && low > -64 * COUNTER && self.scout(node, low, shallow)? <= low {
            return Ok(Some(alpha));
        }
        Ok(None)
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn scout_moves(&mut self, node: &Node, hint: Option<Square>, alpha: i32, depth: i32) -> Searched<Best> {
        let empties = node.board.empties();
        let (mut best, mut moves) = (Best::NONE, node.moves);
        if let Some(square) = hint.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            if best.note(square, -self.scout(&child, !alpha, depth - 1)?, alpha) {
                return Ok(best);
            }
            moves ^= bit(square);
        }

        let first = self.memory.children.len();
        self.expand(node, moves, depth);
        if let Some(refutation) = self.known_refutation(first, alpha, depth) {
            return Ok(refutation);
        }
        let margin = if depth < empties { guess_margin(depth - 1, empties - 1) } else { 2 * INFINITY };
        for index in first..self.memory.children.len() {
            let child = self.memory.children[index];
            let guess = self.evaluate(child.node.board, child.node.moves);
            if -guess - margin > alpha {
                return Ok(Best { score: -guess - margin, square: Some(child.square) });
            }
            self.memory.children[index].node.guess = guess;
        }
        self.sort(first, alpha, depth, empties)?;

        let end = self.memory.children.len();
        for index in first..end {
            let tried = (index - first) as i32 + i32::from(moves != node.moves);
            if tried > 0 && end - index > 1 && self.is_worth_sharing(depth, empties) {
                return self.share(index, best, alpha, depth);
            }
            let child = self.memory.children[index];
            if best.note(child.square, self.scout_child(&child.node, tried, alpha, depth)?, alpha) {
                break;
            }
        }
        Ok(best)
    }

    /// One of the children from `first` up that the table already shows to beat `alpha`.
    #[inline(always)]
    fn known_refutation(&self, first: usize, alpha: i32, depth: i32) -> Option<Best> {
        if depth < CHILD_LOOKUP_DEPTH {
            return None;
        }
        self.memory.children[first..].iter().find_map(|child| {
            let score = -self.shared.table.place(child.node.board).read()?.settles(!alpha, depth - 1)?;
            (score > alpha).then_some(Best { score, square: Some(child.square) })
        })
    }

    /// The parent's score by way of `child`, after `tried` other moves. A late, poor move is searched less
    /// deeply unless it then surprises.
    #[inline(always)]
    pub(super) fn scout_child(&mut self, child: &Node, tried: i32, alpha: i32, depth: i32) -> Searched<i32> {
        let is_late = tried >= 2 && -child.guess < alpha - COUNTER;
        if is_late && (REDUCE_FROM_DEPTH..=child.board.empties()).contains(&depth) {
            let score = -self.scout(child, !alpha, depth - 3)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.scout(child, !alpha, depth - 1)?)
    }
}
