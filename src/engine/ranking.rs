//! The three simple levels: a judgement of the square at a glance, with no look-ahead.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::rules::{Position, Square};

/// The worth of each square of the top left quarter; the other quarters mirror it. The judgement is
/// mild on purpose: with a sharper one, even the third best move is too good for a child to beat.
const WORTH: [[i32; 4]; 4] = [[30, -1, 2, 2], [-1, -4, 0, 0], [2, 0, 0, 0], [2, 0, 0, 0]];
/// With this few squares left, counters are worth having. Before then they only give the opponent moves.
const LATE_EMPTIES: u8 = 20;

/// One of the best squares, by the `odds` of each rank, or `None` if the mover has no square to play on.
pub fn pick(position: &Position, odds: &[u32], random: &mut impl Rng) -> Option<Square> {
    let mut squares: Vec<Square> = position.legal_squares().iter().collect();
    squares.shuffle(random);
    squares.sort_by_key(|&square| Reverse(worth(position, square)));
    let ranked: Vec<_> = squares.into_iter().zip(odds).collect();
    ranked.choose_weighted(random, |&(_, &odds)| odds).ok().map(|&(square, _)| square)
}

/// How good it looks for the mover to play on `square`: its place, and the counters that it turns.
fn worth(position: &Position, square: Square) -> i32 {
    let (row, column) = (square.row().index(), square.column().index());
    let place = WORTH[usize::from(row.min(7 - row))][usize::from(column.min(7 - column))];
    let turned = i32::from(position.turned_by(square).len());
    if position.empty_squares().len() <= LATE_EMPTIES { place + turned } else { place - turned }
}
