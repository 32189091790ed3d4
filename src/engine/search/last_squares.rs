//! Perfect play on the last six squares, where sorting the moves costs more than it saves.
//!
//! Scores here are in whole counters. Each search only tells on which side of `alpha` the score falls: a
//! result above `alpha` is a lower bound, and any other an upper bound.

use std::hint::select_unpredictable;

use super::node::opposite;
use crate::engine::board::{Board, CORNERS, around, bit, count, first};
use crate::engine::kernel::{Flips, Kernel, Wide, last_flips, stable};
use crate::rules::Square;

/// Lower than any score.
pub const NO_MOVE: i32 = -65;

/// The stability cutoff: an upper bound from the opponent's stable counters, if it is no more than `alpha`.
#[inline(always)]
pub fn stable_bound<K: Kernel>(kernel: K, board: Board, alpha: i32, empties: i32) -> Option<i32> {
    // It very seldom is, unless `alpha` is high and the opponent has counters to spare.
    if alpha < 2 * empties - 2 || 64 - 2 * (count(board.other) - 5) > alpha {
        return None;
    }
    let bound = 64 - 2 * count(stable(kernel, board));
    (bound <= alpha).then_some(bound)
}

/// The search for one number of empty squares. Each is a type, so that all can be inlined into one function.
pub trait LastSquares {
    const EMPTIES: i32;
    /// With fewer squares, to try each is quicker than to find the legal ones.
    const FINDS_MOVES: bool = Self::EMPTIES > 3;

    /// The squares on which to try a move.
    #[inline(always)]
    fn tries(wide: impl Wide, empty: u64) -> u64 {
        if Self::FINDS_MOVES { wide.reach() & empty } else { empty }
    }

    /// The best of the mover's moves, or [`NO_MOVE`].
    fn best_move(wide: impl Wide, empty: u64, tries: u64, alpha: i32, nodes: &mut u64) -> i32;

    #[inline(always)]
    fn score(mut wide: impl Wide, empty: u64, mut tries: u64, mut alpha: i32, nodes: &mut u64) -> i32 {
        *nodes += 1;
        if Self::EMPTIES > 3
            && let Some(bound) = stable_bound(wide.kernel(), wide.board(), alpha, Self::EMPTIES)
        {
            return bound;
        }
        let mut sign = 1;
        loop {
            match Self::best_move(wide, empty, tries, alpha, nodes) {
                NO_MOVE if sign < 0 => return -wide.board().final_lead(),
                NO_MOVE => {
                    (wide, alpha, sign) = (wide.passed(), opposite(alpha), -1);
                    tries = Self::tries(wide, empty);
                }
                best => return sign * best,
            }
        }
    }
}

pub struct Two;
/// One empty square more than `E`.
pub struct Above<E>(E);
pub type Three = Above<Two>;
pub type Four = Above<Three>;
pub type Five = Above<Four>;
pub type Six = Above<Five>;

impl LastSquares for Two {
    const EMPTIES: i32 = 2;

    #[inline(always)]
    fn best_move(wide: impl Wide, empty: u64, _: u64, alpha: i32, nodes: &mut u64) -> i32 {
        let (own, a, b) = (wide.board().own, first(empty), first(empty & (empty - 1)));
        let (by_a, by_b) = (wide.flips(a).counters(), wide.flips(b).counters());
        let mut best = NO_MOVE;
        if by_a != 0 {
            *nodes += 1;
            best = last(own ^ by_a ^ bit(a), b);
            if best > alpha {
                return best;
            }
        }
        if by_b != 0 {
            *nodes += 1;
            best = best.max(last(own ^ by_b ^ bit(b), a));
        }
        best
    }
}

/// The lead of the player who has just moved and now has `waiting`, with only `square` left.
#[inline(always)]
fn last(waiting: u64, square: Square) -> i32 {
    let lead = 2 * count(waiting) - 64;
    let (won, lost) = last_flips(waiting, square);
    let after_pass = lead + 2 * won + 2 * i32::from((won != 0) | (lead >= 0));
    select_unpredictable(lost != 0, lead - 2 * lost, after_pass)
}

impl<E: LastSquares> LastSquares for Above<E> {
    const EMPTIES: i32 = E::EMPTIES + 1;

    #[inline(always)]
    fn best_move(wide: impl Wide, empty: u64, tries: u64, alpha: i32, nodes: &mut u64) -> i32 {
        let (mut best, mut left) = (NO_MOVE, tries);
        // Parity ordering: a lone square leaves no reply nearby. One beside an empty corner gives it away.
        let (lone, safe) = (!around(empty), !around(empty & CORNERS));
        while left != 0 {
            let square =
                first(if Self::FINDS_MOVES { choose(choose(left, lone), safe) } else { choose(left, lone) });
            left ^= bit(square);
            let flips = wide.flips(square);
            if Self::FINDS_MOVES || !flips.is_empty() {
                let (next, rest) = (wide.after(square, flips), empty ^ bit(square));
                best = best.max(-E::score(next, rest, E::tries(next, rest), opposite(alpha), nodes));
                if best > alpha {
                    break;
                }
            }
        }
        best
    }
}

/// Those of `among` that are also in `these`, if there are any.
#[inline(always)]
fn choose(among: u64, these: u64) -> u64 {
    select_unpredictable(among & these == 0, among, among & these)
}
