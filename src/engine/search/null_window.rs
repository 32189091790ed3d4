//! The null-window search, where nearly all the time goes: is the score above `alpha` or not?

use super::endgame::{MOST_SOLVER_EMPTIES, SOLVER_EMPTIES};
use super::last_squares::stable_bound;
use super::selectivity::{EXACT_SURPLUS, futility_margin, probcut_test};
use super::table::TableEntry;
use super::{INFINITY, SearchNode, Searched, Searcher, opposite};
use crate::engine::board::bit;
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

const PROBCUT_DEPTH: i32 = 4;
/// From this depth, the table is asked about every move before any is searched.
const TRANSPOSITION_CUTOFF_DEPTH: i32 = 5;
/// From this depth, late moves may be searched two plies less deeply.
const REDUCTION_DEPTH: i32 = 4;

/// The best score so far at a node, and the move if it beat `alpha`.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: i32,
    pub square: Option<Square>,
}

impl Best {
    pub const NONE: Best = Best { score: -INFINITY, square: None };

    /// Takes in a move's score, and says whether it beats `alpha`.
    #[inline(always)]
    pub fn update(&mut self, square: Square, score: i32, alpha: i32) -> bool {
        if score > self.score {
            *self = Best { score, square: (score > alpha).then_some(square) };
        }
        score > alpha
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// A lower bound above `alpha`, or else an upper bound.
    #[inline(always)]
    pub(super) fn null_window(&mut self, node: &SearchNode, alpha: i32, depth: i32) -> Searched<i32> {
        let empties = node.board.empties();
        if depth >= empties {
            // Endgame solver. When the result is hardly in doubt, it is not worth evaluating the moves.
            let certainty = ((alpha - node.eval) / (6 * COUNTER)).max((node.eval - alpha) / (14 * COUNTER));
            if (3..=MOST_SOLVER_EMPTIES.min(SOLVER_EMPTIES + certainty)).contains(&empties) {
                return Ok(COUNTER * self.solve(node.board, node.moves, alpha.div_euclid(COUNTER)));
            }
            return self.null_window_node(node, alpha, depth);
        } else if depth <= 0 {
            return Ok(node.eval);
        }
        // Reverse futility pruning above the window, and razoring below it.
        let margin = futility_margin(depth, empties);
        if node.eval - margin > alpha {
            Ok(node.eval - margin)
        } else if node.eval + margin <= alpha {
            Ok(node.eval + margin)
        } else if depth == 1 && node.moves != 0 {
            Ok(self.search_frontier(node, alpha))
        } else {
            self.null_window_node(node, alpha, depth)
        }
    }

    fn null_window_node(&mut self, node: &SearchNode, alpha: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            let (board, empties) = (node.board, node.board.empties());
            let probe = self.shared.table.probe(board);
            self.poll()?;
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.null_window(&passed, opposite(alpha), depth)?),
                    None => Ok(COUNTER * board.final_lead()),
                };
            }
            // Stability cutoff.
            if depth >= empties
                && let Some(bound) = stable_bound(self.kernel, board, alpha.div_euclid(COUNTER), empties)
            {
                return Ok(COUNTER * bound);
            }
            // Transposition table cutoff.
            let entry = probe.read();
            if let Some(bound) = entry.and_then(|entry| entry.cutoff(alpha, depth)) {
                return Ok(bound);
            }
            // ProbCut.
            if (PROBCUT_DEPTH..empties + EXACT_SURPLUS).contains(&depth)
                && let Some(bound) = self.probcut(node, alpha, depth)?
            {
                return Ok(bound);
            }
            let hash_move = probe.read().and_then(|entry| entry.best);
            let first = self.data.children.len();
            let best = self.null_window_moves(node, hash_move, alpha, depth);
            self.data.children.truncate(first);
            let best = best?;
            probe.write(TableEntry::new(best.score, alpha, alpha + 1, depth, best.square));
            Ok(best.score)
        })
    }

    /// The side of `alpha` on which the score falls, if a shallow search leaves little doubt.
    #[inline(always)]
    fn probcut(&mut self, node: &SearchNode, alpha: i32, depth: i32) -> Searched<Option<i32>> {
        let empties = node.board.empties();
        let (shallow, margin) = probcut_test(depth, empties);
        let (low, high) = (alpha - margin, alpha + margin);
        if node.eval > alpha && high < 64 * COUNTER && self.null_window(node, high, shallow)? > high {
            return Ok(Some(alpha + 1));
        }
        if node.eval <= alpha && low > -64 * COUNTER && self.null_window(node, low, shallow)? <= low {
            return Ok(Some(alpha));
        }
        Ok(None)
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn null_window_moves(
        &mut self,
        node: &SearchNode,
        hash_move: Option<Square>,
        alpha: i32,
        depth: i32,
    ) -> Searched<Best> {
        let empties = node.board.empties();
        let (mut best, mut moves) = (Best::NONE, node.moves);
        // The hash move, before the others are generated.
        if let Some(square) = hash_move.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            if best.update(square, -self.null_window(&child, opposite(alpha), depth - 1)?, alpha) {
                return Ok(best);
            }
            moves ^= bit(square);
        }

        let first = self.data.children.len();
        self.expand(node, moves, depth);
        // Enhanced transposition cutoff.
        if let Some(refutation) = self.transposition_cutoff(first, alpha, depth) {
            return Ok(refutation);
        }
        // Reverse futility pruning of each child, as it is evaluated for move ordering.
        let margin = if depth < empties { futility_margin(depth - 1, empties - 1) } else { 2 * INFINITY };
        for index in first..self.data.children.len() {
            let child = self.data.children[index];
            let eval = self.evaluate(child.node.board, child.node.moves);
            if -eval - margin > alpha {
                return Ok(Best { score: -eval - margin, square: Some(child.square) });
            }
            self.data.children[index].node.eval = eval;
        }
        self.sort(first, alpha, depth, empties)?;

        // Move loop. Young Brothers Wait: the rest may go to other threads once the first has failed.
        let end = self.data.children.len();
        for index in first..end {
            let tried = (index - first) as i32 + i32::from(moves != node.moves);
            if tried > 0 && end - index > 1 && self.is_worth_splitting(depth, empties) {
                return self.split_search(index, best, alpha, depth);
            }
            let child = self.data.children[index];
            if best.update(child.square, self.null_window_child(&child.node, tried, alpha, depth)?, alpha) {
                break;
            }
        }
        Ok(best)
    }

    /// One of the children from `first` up that the table already shows to beat `alpha`.
    #[inline(always)]
    fn transposition_cutoff(&self, first: usize, alpha: i32, depth: i32) -> Option<Best> {
        if depth < TRANSPOSITION_CUTOFF_DEPTH {
            return None;
        }
        self.data.children[first..].iter().find_map(|child| {
            let score =
                -self.shared.table.probe(child.node.board).read()?.cutoff(opposite(alpha), depth - 1)?;
            (score > alpha).then_some(Best { score, square: Some(child.square) })
        })
    }

    /// The parent's score by way of `child`, after `tried` other moves. A late, poor move is searched less
    /// deeply unless it then surprises.
    #[inline(always)]
    pub(super) fn null_window_child(
        &mut self,
        child: &SearchNode,
        tried: i32,
        alpha: i32,
        depth: i32,
    ) -> Searched<i32> {
        // Late move reduction.
        let is_late = tried >= 2 && -child.eval < alpha - COUNTER;
        if is_late && (REDUCTION_DEPTH..=child.board.empties()).contains(&depth) {
            let score = -self.null_window(child, opposite(alpha), depth - 3)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.null_window(child, opposite(alpha), depth - 1)?)
    }
}
