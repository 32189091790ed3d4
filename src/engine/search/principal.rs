//! The search of the principal variation, which finds a score and not just a bound.

use super::scout::Best;
use super::table::Entry;
use super::{Node, Searched, Searcher};
use crate::engine::board::bit;
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

impl<K: Kernel> Searcher<'_, K> {
    /// The score if it lies between `alpha` and `beta`, or else a bound.
    pub(super) fn principal(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.principal(&passed, -beta, -alpha, depth)?),
                    None => Ok(COUNTER * node.board.final_lead()),
                };
            }
            if depth <= 0 {
                return Ok(node.guess);
            }
            if depth == 1 && node.board.empties() > 1 {
                return Ok(self.best_guess(node, beta - 1));
            }
            self.poll()?;
            let place = self.shared.table.place(node.board);
            let entry = place.read();
            if let Some(entry) = entry.filter(|entry| entry.depth >= depth) {
                if entry.lower >= beta || entry.lower == entry.upper {
                    return Ok(entry.lower);
                } else if entry.upper <= alpha {
                    return Ok(entry.upper);
                }
            }
            let first = self.memory.children.len();
            let best = self.principal_moves(node, entry.and_then(|entry| entry.best), alpha, beta, depth);
            self.memory.children.truncate(first);
            let best = best?;
            place.write(Entry::new(best.score, alpha, beta, depth, best.square));
            Ok(best.score)
        })
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn principal_moves(
        &mut self,
        node: &Node,
        hint: Option<Square>,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<Best> {
        let (mut best, mut moves) = (Best::NONE, node.moves);
        if let Some(square) = hint.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            best.note(square, -self.principal(&child, -beta, -alpha, depth - 1)?, alpha);
            moves ^= bit(square);
        }
        if best.score >= beta {
            return Ok(best);
        }
        let first = self.memory.children.len();
        self.expand(node, moves, depth);
        for index in first..self.memory.children.len() {
            let child = self.memory.children[index].node;
            self.memory.children[index].node.guess = self.evaluate(child.board, child.moves);
        }
        self.sort(first, alpha.max(best.score).max(node.guess - 4 * COUNTER), depth, node.board.empties())?;
        for index in first..self.memory.children.len() {
            let child = self.memory.children[index];
            let is_first = index == first && moves == node.moves;
            let score = self.challenge(&child.node, is_first, alpha.max(best.score), beta, depth)?;
            best.note(child.square, score, alpha);
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The parent's score by way of `child`. Any move but the first must show that it beats `alpha` before
    /// it earns a full window.
    #[inline(always)]
    pub(super) fn challenge(
        &mut self,
        child: &Node,
        is_first: bool,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<i32> {
        if !is_first {
            let bound = -self.scout(child, !alpha, depth - 1)?;
            if bound <= alpha || bound >= beta {
                return Ok(bound);
            }
        }
        Ok(-self.principal(child, -beta, -alpha, depth - 1)?)
    }
}
