//! Perfect play on the last few squares, where trying each one is quicker than finding the legal moves.
//!
//! Scores here are in whole counters. Each function only tells on which side of `alpha` the score falls:
//! a result above `alpha` is a lower bound, and any other an upper bound.

use crate::engine::board::{Board, Each, bit, count, slot};
use crate::engine::kernel::{Kernel, last_flips};
use crate::rules::Square;

/// Lower than any score.
pub const NO_MOVE: i32 = -65;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static QUADRANT_OF: [u64; 64] = {
    let mut quadrants = [0; 64];
    let mut square = 0;
    while square < 64 {
        quadrants[square] = QUADRANTS[square / 32 * 2 + square / 4 % 2];
        square += 1;
    }
    quadrants
};

/// The quadrants with an odd number of empty squares. To play in one is to have the last move there.
#[derive(Clone, Copy, Debug)]
pub struct Odd(pub u64);

impl Odd {
    #[inline(always)]
    pub fn of(board: Board) -> Odd {
        let if_odd = |quadrant: u64| quadrant * u64::from((board.empty() & quadrant).count_ones() % 2);
        Odd(if_odd(QUADRANTS[0]) | if_odd(QUADRANTS[1]) | if_odd(QUADRANTS[2]) | if_odd(QUADRANTS[3]))
    }

    #[inline(always)]
    pub fn after(self, square: Square) -> Odd {
        Odd(self.0 ^ QUADRANT_OF[slot(square)])
    }
}

/// The lead of the player who has just moved and now has `waiting`, with only `square` left.
#[inline(always)]
fn one(waiting: u64, alpha: i32, square: Square) -> i32 {
    let lead = 2 * count(waiting) - 64;
    let lost = last_flips(!waiting, square);
    if lost != 0 {
        return lead - 2 * lost;
    }
    let unplayed = if lead >= 0 { lead + 2 } else { lead };
    if unplayed > alpha + 64 {
        return unplayed;
    }
    match last_flips(waiting, square) {
        0 => unplayed,
        won => lead + 2 + 2 * won,
    }
}

#[inline(always)]
fn best_of_two<K: Kernel>(kernel: K, board: Board, alpha: i32, [a, b]: [Square; 2], nodes: &mut u64) -> i32 {
    let mut best = NO_MOVE;
    let flips = kernel.flips(board, a);
    if flips != 0 {
        *nodes += 1;
        best = one(board.own ^ flips ^ bit(a), alpha, b);
        if best > alpha {
            return best;
        }
    }
    let flips = kernel.flips(board, b);
    if flips != 0 {
        *nodes += 1;
        best = best.max(one(board.own ^ flips ^ bit(b), alpha, a));
    }
    best
}

/// The score by `$best_of`, with the turn missed if need be.
macro_rules! or_pass {
    ($best_of:ident($kernel:expr, $board:expr, $alpha:expr, $squares:expr, $nodes:expr)) => {{
        *$nodes += 1;
        let (mut board, mut alpha, mut sign) = ($board, $alpha, 1);
        loop {
            let best = $best_of($kernel, board, alpha, $squares, $nodes);
            if best != NO_MOVE {
                break sign * best;
            }
            if sign < 0 {
                break -board.final_lead();
            }
            (board, alpha, sign) = (board.passed(), !alpha, -1);
        }
    }};
}

#[inline(always)]
fn best_of_three<K: Kernel>(
    kernel: K,
    board: Board,
    alpha: i32,
    [a, b, c]: [Square; 3],
    nodes: &mut u64,
) -> i32 {
    let mut best = NO_MOVE;
    macro_rules! attempt {
        ($square:expr, $rest:expr) => {
            let flips = kernel.flips(board, $square);
            if flips != 0 {
                let next = board.after($square, flips);
                best = best.max(-or_pass!(best_of_two(kernel, next, !alpha, $rest, nodes)));
                if best > alpha {
                    return best;
                }
            }
        };
    }
    attempt!(a, [b, c]);
    attempt!(b, [a, c]);
    attempt!(c, [a, b]);
    best
}

/// The score with exactly three empty squares.
#[inline(always)]
pub fn three<K: Kernel>(kernel: K, board: Board, alpha: i32, odd: Odd, nodes: &mut u64) -> i32 {
    let empty = board.empty();
    let first = Each(empty & odd.0).next();
    let mut rest = Each(empty ^ first.map_or(0, bit));
    let (Some(a), Some(b), Some(c)) = (first, rest.next(), rest.next()) else { return board.final_lead() };
    or_pass!(best_of_three(kernel, board, alpha, [a, b, c], nodes))
}
