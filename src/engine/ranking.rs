//! Judgements of a square at a glance, with no look-ahead.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::rules::{Position, Square};

/// A number for each square of the top left quarter; the other quarters mirror it.
type Quarter = [[i32; 4]; 4];

/// Mild on purpose: with a sharper judgement, even the third best move is too good for a child to beat.
const WORTH: Quarter = [[30, -1, 2, 2], [-1, -4, 0, 0], [2, 0, 0, 0], [2, 0, 0, 0]];
/// A beginner wants corners and any edge, and has been warned off the squares diagonally beside a corner.
const APPEAL: Quarter = [[8, 1, 2, 2], [1, -2, 0, 0], [2, 0, 0, 0], [2, 0, 0, 0]];
/// With this few squares left, counters are worth having. Before then they only give the opponent moves.
const LATE_EMPTIES: u8 = 20;

#[derive(Clone, Copy, Debug)]
pub enum Judgement {
    /// The more counters turn, the better.
    Greedy,
    /// The 1995 game's: the square's place, and few counters until late.
    Positional,
    /// The square's place, and many counters.
    Beginner,
}

impl Judgement {
    /// How good it looks for the mover to play on `square`.
    pub fn of(self, position: &Position, square: Square) -> i32 {
        let (row, column) = (square.row().index(), square.column().index());
        let place =
            |quarter: Quarter| quarter[usize::from(row.min(7 - row))][usize::from(column.min(7 - column))];
        let turned = i32::from(position.turned_by(square).len());
        match self {
            Judgement::Greedy => turned,
            Judgement::Positional if position.empty_squares().len() <= LATE_EMPTIES => place(WORTH) + turned,
            Judgement::Positional => place(WORTH) - turned,
            Judgement::Beginner => place(APPEAL) + turned,
        }
    }

    /// One of the best squares, by the `odds` of each rank, or `None` if the mover has no square to play on.
    pub fn pick(self, position: &Position, odds: &[u32], random: &mut impl Rng) -> Option<Square> {
        let mut squares: Vec<Square> = position.legal_squares().iter().collect();
        squares.shuffle(random);
        squares.sort_by_key(|&square| Reverse(self.of(position, square)));
        let ranked: Vec<_> = squares.into_iter().zip(odds).collect();
        ranked.choose_weighted(random, |&(_, &odds)| odds).ok().map(|&(square, _)| square)
    }
}
