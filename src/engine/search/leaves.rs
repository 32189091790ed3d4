//! The leaves of the midgame search: evaluations, and the last ply before them.

use super::node::{INFINITY, Node};
use crate::engine::board::{Board, Each, bit, slot, square_at};
use crate::engine::eval::{COUNTER, Network};
use crate::engine::kernel::{Kernel, compiled_for};
use crate::engine::memory::prefetch;

const CACHE_LEN: usize = 1 << 15;

/// What one thread's evaluations leave for the next.
#[derive(Debug)]
pub struct LeafTables {
    /// Recent evaluations, each in the low 16 bits of its board's hash. Each deeper search passes through the
    /// boards of the last one again.
    cache: Vec<u64>,
    /// The history heuristic: for each player, how a move on each square has lately changed the evaluation.
    history: [[i32; 64]; 2],
}

impl LeafTables {
    pub fn new() -> LeafTables {
        LeafTables { cache: vec![0; CACHE_LEN], history: [[0; 64]; 2] }
    }

    /// The cache stays, since it changes no result.
    pub fn forget(&mut self) {
        self.history = [[0; 64]; 2];
    }
}

/// One thread's evaluations in one search.
pub struct Leaves<'a, K> {
    kernel: K,
    network: &'a Network,
    tables: &'a mut LeafTables,
    nodes: u64,
}

impl<'a, K: Kernel> Leaves<'a, K> {
    pub fn new(kernel: K, network: &'a Network, tables: &'a mut LeafTables) -> Self {
        Leaves { kernel, network, tables, nodes: 0 }
    }

    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(&self.tables.cache[board.hashes().0 as usize % CACHE_LEN]);
    }

    #[inline(always)]
    pub fn node(&mut self, board: Board) -> Node {
        let moves = self.kernel.moves(board);
        Node { board, moves, eval: self.evaluate(board, moves) }
    }

    pub fn evaluate(&mut self, board: Board, moves: u64) -> i32 {
        compiled_for!(self.kernel, {
            self.nodes += 1;
            let (index, check) = board.hashes();
            let kept = &mut self.tables.cache[index as usize % CACHE_LEN];
            if (*kept ^ check) >> 16 == 0 {
                return i32::from(*kept as i16);
            }
            let (playing, moves, sign) = match moves {
                0 => (board.passed(), self.kernel.moves(board.passed()), -1),
                _ => (board, moves, 1),
            };
            let eval = match moves {
                0 => COUNTER * board.final_lead(),
                _ => sign * self.network.evaluate(self.kernel, playing, moves),
            };
            *kept = check & !0xffff | u64::from(eval as u16);
            eval
        })
    }

    /// One ply above the leaves, with moves: the best evaluation, or the first that beats `enough`.
    pub fn last_ply(&mut self, node: &Node, enough: i32) -> i32 {
        compiled_for!(self.kernel, {
            let player = node.board.empties() as usize % 2;
            let (mut best, mut left) = (-INFINITY, node.moves);
            while let Some(key) =
                Each(left).map(slot).map(|at| self.tables.history[player][at] << 6 | at as i32).max()
            {
                let square = square_at(key as u32);
                left ^= bit(square);
                let score = -self.node(self.kernel.play(node.board, square)).eval;
                let gain = &mut self.tables.history[player][slot(square)];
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
