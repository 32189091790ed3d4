//! Principal variation search (PVS), which finds a score and not just a bound.

use super::null_window::Best;
use super::table::TableEntry;
use super::{SearchNode, Searched, Searcher, opposite};
use crate::engine::board::bit;
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

impl<K: Kernel> Searcher<'_, K> {
    /// The score if it lies between `alpha` and `beta`, or else a bound.
    pub(super) fn pvs(&mut self, node: &SearchNode, alpha: i32, beta: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.pvs(&passed, -beta, -alpha, depth)?),
                    None => Ok(COUNTER * node.board.final_lead()),
                };
            }
            if depth <= 0 {
                return Ok(node.eval);
            }
            if depth == 1 && node.board.empties() > 1 {
                return Ok(self.search_frontier(node, beta - 1));
            }
            self.poll()?;
            // Transposition table cutoff.
            let probe = self.shared.table.probe(node.board);
            let entry = probe.read();
            if let Some(entry) = entry.filter(|entry| entry.depth >= depth) {
                if entry.lower >= beta || entry.lower == entry.upper {
                    return Ok(entry.lower);
                } else if entry.upper <= alpha {
                    return Ok(entry.upper);
                }
            }
            let first = self.data.children.len();
            let best = self.pvs_moves(node, entry.and_then(|entry| entry.best), alpha, beta, depth);
            self.data.children.truncate(first);
            let best = best?;
            probe.write(TableEntry::new(best.score, alpha, beta, depth, best.square));
            Ok(best.score)
        })
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn pvs_moves(
        &mut self,
        node: &SearchNode,
        hash_move: Option<Square>,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<Best> {
        let (mut best, mut moves) = (Best::NONE, node.moves);
        // The hash move, before the others are generated.
        if let Some(square) = hash_move.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            best.update(square, -self.pvs(&child, -beta, -alpha, depth - 1)?, alpha);
            moves ^= bit(square);
        }
        if best.score >= beta {
            return Ok(best);
        }
        // Move ordering.
        let first = self.data.children.len();
        self.expand(node, moves, depth);
        for index in first..self.data.children.len() {
            let child = self.data.children[index].node;
            self.data.children[index].node.eval = self.evaluate(child.board, child.moves);
        }
        self.sort(first, alpha.max(best.score).max(node.eval - 4 * COUNTER), depth, node.board.empties())?;
        // Move loop.
        for index in first..self.data.children.len() {
            let child = self.data.children[index];
            let is_first = index == first && moves == node.moves;
            let score = self.pvs_child(&child.node, is_first, alpha.max(best.score), beta, depth)?;
            best.update(child.square, score, alpha);
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The parent's score by way of `child`. Any move but the first must show that it beats `alpha` before
    /// it earns a full window.
    #[inline(always)]
    pub(super) fn pvs_child(
        &mut self,
        child: &SearchNode,
        is_first: bool,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<i32> {
        // Null-window search, and a re-search if it fails high.
        if !is_first {
            let bound = -self.null_window(child, opposite(alpha), depth - 1)?;
            if bound <= alpha || bound >= beta {
                return Ok(bound);
            }
        }
        Ok(-self.pvs(child, -beta, -alpha, depth - 1)?)
    }
}
