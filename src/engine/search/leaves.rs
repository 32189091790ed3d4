//! The leaves of the midgame search: evaluations, and the last ply before them.

use super::{INFINITY, SearchNode, Searcher};
use crate::engine::board::{Board, Each, bit, slot, square_at};
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for, prefetch};

/// One thread's recent evaluations, each in the low 16 bits of its board's hash. Each deeper search passes
/// through the boards of the last one again.
#[derive(Debug)]
pub struct EvalCache(Vec<u64>);

impl EvalCache {
    const LEN: usize = 1 << 15;

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(&self.0[board.hashes().0 as usize % EvalCache::LEN]);
    }
}

impl Default for EvalCache {
    fn default() -> EvalCache {
        EvalCache(vec![0; EvalCache::LEN])
    }
}

/// The history heuristic: for each player, how a move on each square has lately changed the evaluation.
#[derive(Debug)]
pub struct History([[i32; 64]; 2]);

impl Default for History {
    fn default() -> History {
        History([[0; 64]; 2])
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn node(&mut self, board: Board) -> SearchNode {
        let moves = self.kernel.moves(board);
        SearchNode { board, moves, eval: self.evaluate(board, moves) }
    }

    pub(super) fn evaluate(&mut self, board: Board, moves: u64) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            let (index, check) = board.hashes();
            let kept = &mut self.data.eval_cache.0[index as usize % EvalCache::LEN];
            if (*kept ^ check) >> 16 == 0 {
                return i32::from(*kept as i16);
            }
            let (playing, moves, sign) = match moves {
                0 => (board.passed(), self.kernel.moves(board.passed()), -1),
                _ => (board, moves, 1),
            };
            let eval = match moves {
                0 => COUNTER * board.final_lead(),
                _ => sign * self.shared.network.evaluate(self.kernel, playing, moves),
            };
            *kept = check & !0xffff | u64::from(eval as u16);
            eval
        })
    }

    /// One ply above the leaves, with moves: the best evaluation, or the first that beats `enough`.
    pub(super) fn search_frontier(&mut self, node: &SearchNode, enough: i32) -> i32 {
        compiled_for!(self.kernel, {
            let player = node.board.empties() as usize % 2;
            let (mut best, mut left) = (-INFINITY, node.moves);
            while let Some(key) =
                Each(left).map(slot).map(|at| self.data.history.0[player][at] << 6 | at as i32).max()
            {
                let square = square_at(key as u32);
                left ^= bit(square);
                let score = -self.node(self.kernel.play(node.board, square)).eval;
                let gain = &mut self.data.history.0[player][slot(square)];
                *gain += (score - node.eval - *gain) / 4;
                best = best.max(score);
                if best > enough {
                    break;
                }
            }
            best
        })
    }
}
