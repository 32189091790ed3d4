//! Perfect play, however long it takes.

use std::num::NonZeroUsize;

use super::board::Board;
use super::eval::{COUNTER, Network};
use super::kernel::Vectors;
use super::search::{Cancel, Limits, RootMove, Search};
use crate::rules::{Move, Position};

const TABLE_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// `None` if the game is already over.
    pub best: Option<Move>,
    /// The mover's final lead in counters. Empty squares go to the winner.
    pub lead: i32,
    pub nodes: u64,
}

#[derive(Debug)]
pub struct Solver {
    search: Search,
    limits: Limits,
}

impl Solver {
    pub fn new(vectors: Vectors, threads: NonZeroUsize) -> Solver {
        Solver {
            search: Search::new(vectors, TABLE_BYTES),
            limits: Limits { threads, ..Limits::fixed(64, 64) },
        }
    }

    /// `None` while a free opening is filling the centre, which is far beyond solving, or with no weights.
    pub fn solve(&mut self, position: &Position) -> Option<Solution> {
        let board = Board::from(position);
        if position.is_filling_centre() {
            return None;
        } else if position.is_over() {
            return Some(Solution { best: None, lead: board.final_lead(), nodes: 0 });
        }
        let (network, moves) = (Network::standard()?, RootMove::all(board));
        let found = self.search.run(network, board, &moves, &self.limits, &Cancel::default());
        let best = found.root_moves[0];
        Some(Solution { best: Some(best.played()), lead: best.score / COUNTER, nodes: found.nodes })
    }
}
