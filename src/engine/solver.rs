//! Perfect play, however long it takes.

use std::num::NonZeroUsize;

use super::Cancel;
use super::board::Board;
use super::eval::{COUNTER, Network};
use super::kernel::Vectors;
use super::search::{Candidate, Plan, Search};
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
    plan: Plan,
}

impl Solver {
    pub fn new(vectors: Vectors, threads: NonZeroUsize) -> Solver {
        Solver { search: Search::new(vectors, TABLE_BYTES), plan: Plan { threads, ..Plan::fixed(64, 64) } }
    }

    /// `None` while a free opening is filling the centre, which is far beyond solving.
    pub fn solve(&mut self, position: &Position) -> Option<Solution> {
        let board = Board::from(position);
        if position.is_filling_centre() {
            return None;
        } else if position.is_over() {
            return Some(Solution { best: None, lead: board.final_lead(), nodes: 0 });
        }
        let found = self.search.run(
            Network::embedded(),
            board,
            &Candidate::all(board),
            &self.plan,
            &Cancel::default(),
        );
        let Candidate { square, score, .. } = found.candidates[0];
        Some(Solution {
            best: Some(square.map_or(Move::Pass, Move::Place)),
            lead: score / COUNTER,
            nodes: found.nodes,
        })
    }
}
