//! The exact solver for boards with few empty squares. Scores and bounds are as in `last_squares`.

use super::Searcher;
use super::last_squares::{NO_MOVE, Odd, three};
use crate::engine::board::{Board, CORNERS, Each, bit, count, slot};
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for, prefetch};
use crate::rules::Square;

/// The most empty squares that the solver takes on. Above this the shared table and threads pay.
pub const SOLVER_EMPTIES: i32 = 11;
/// Up to here, sorting the moves costs more than it saves.
const UNSORTED_EMPTIES: i32 = 6;
/// From here, the network is worth asking about each move.
const EVALUATED_EMPTIES: i32 = 10;

const REPLY_COST: i32 = 64;
const CORNER_REPLY_COST: i32 = 64;
const ODD_BONUS: i32 = 24;
const CORNER_BONUS: i32 = 48;
const X_COST: i32 = 32;
const C_COST: i32 = 16;
const COUNTER_COST: i32 = 24;
const STABLE_BASE: i32 = -2;
const STABLE_SLOPE: i32 = 2;

const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const C_SQUARES: u64 = 0x4281_0000_0000_8142;

/// A bound on one board's score, and the move that gave it.
#[derive(Clone, Copy, Debug, Default)]
struct Known {
    check: u64,
    lower: i8,
    upper: i8,
    best: Option<Square>,
}

/// One thread's own table of solved boards, small enough to stay in its cache.
#[derive(Debug)]
pub struct Solved(Box<[Known; Solved::LEN]>);

impl Solved {
    const LEN: usize = 1 << 14;

    pub fn clear(&mut self) {
        self.0.fill(Known::default());
    }

    #[inline(always)]
    fn place(board: Board) -> (usize, u64) {
        let (index, check) = board.hashes();
        (index as usize % Solved::LEN, check ^ index)
    }
}

impl Default for Solved {
    fn default() -> Solved {
        Solved(Box::new([Known::default(); Solved::LEN]))
    }
}

/// An upper bound from the opponent's stable counters, if it is no more than `alpha`.
#[inline(always)]
pub fn stable_bound<K: Kernel>(kernel: K, board: Board, alpha: i32, empties: i32) -> Option<i32> {
    if alpha < STABLE_BASE + STABLE_SLOPE * empties || 64 - 2 * count(board.other) > alpha {
        return None;
    }
    let bound = 64 - 2 * count(kernel.stable(board));
    (bound <= alpha).then_some(bound)
}

impl<K: Kernel> Searcher<'_, K> {
    /// The score of a board with three to [`SOLVER_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn solve(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        self.solve_any(board, moves, alpha, Odd::of(board), board.empties())
    }

    #[inline(always)]
    fn solve_any(&mut self, board: Board, moves: u64, alpha: i32, odd: Odd, empties: i32) -> i32 {
        match empties {
            _ if empties > UNSORTED_EMPTIES => self.solve_sorted(board, moves, alpha, odd),
            7 => self.solve_unsorted::<7>(board, moves, alpha, odd),
            6 => self.solve_unsorted::<6>(board, moves, alpha, odd),
            5 => self.solve_unsorted::<5>(board, moves, alpha, odd),
            4 => self.solve_unsorted::<4>(board, moves, alpha, odd),
            _ => three(self.kernel, board, alpha, odd, &mut self.nodes),
        }
    }

    #[inline(always)]
    fn solve_after_pass(&mut self, board: Board, alpha: i32, odd: Odd) -> i32 {
        match self.kernel.moves(board.passed()) {
            0 => board.final_lead(),
            replies => -self.solve_any(board.passed(), replies, !alpha, odd, board.empties()),
        }
    }

    fn solve_unsorted<const EMPTIES: i32>(&mut self, board: Board, moves: u64, alpha: i32, odd: Odd) -> i32 {
        compiled_for!(self.kernel, {
            let kernel = self.kernel;
            self.nodes += 1;
            if let Some(bound) = stable_bound(kernel, board, alpha, EMPTIES) {
                return bound;
            }
            if moves == 0 {
                return self.solve_after_pass(board, alpha, odd);
            }
            let (mut best, mut left) = (NO_MOVE, moves);
            loop {
                let prefer = |among: u64, these: u64| if among & these == 0 { among } else { among & these };
                let Some(square) = Each(prefer(prefer(left, odd.0), CORNERS)).next() else { return best };
                left ^= bit(square);
                let (next, odd) = (kernel.play(board, square), odd.after(square));
                best = best.max(-match EMPTIES {
                    4 => three(kernel, next, !alpha, odd, &mut self.nodes),
                    5 => self.solve_unsorted::<4>(next, kernel.moves(next), !alpha, odd),
                    6 => self.solve_unsorted::<5>(next, kernel.moves(next), !alpha, odd),
                    _ => self.solve_unsorted::<6>(next, kernel.moves(next), !alpha, odd),
                });
                if best > alpha {
                    return best;
                }
            }
        })
    }

    fn solve_sorted(&mut self, board: Board, moves: u64, alpha: i32, odd: Odd) -> i32 {
        compiled_for!(self.kernel, {
            let (kernel, empties) = (self.kernel, board.empties());
            self.nodes += 1;
            let (index, check) = Solved::place(board);
            prefetch(&self.memory.solved.0[index]);
            if let Some(bound) = stable_bound(kernel, board, alpha, empties) {
                return bound;
            }
            if moves == 0 {
                return self.solve_after_pass(board, alpha, odd);
            }
            let mut known = self.memory.solved.0[index];
            if known.check != check {
                known = Known { check, lower: -64, upper: 64, best: None };
            } else if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }

            // A key is a move's cost, then its place in `children`, then its square.
            let mut keys = [i32::MAX; 16];
            let mut children = [(Board::default(), 0); 16];
            let evaluated = empties >= EVALUATED_EMPTIES && !moves.is_power_of_two();
            for (at, square) in Each(moves).enumerate() {
                let next = kernel.play(board, square);
                let replies = kernel.moves(next);
                let has = |squares: u64| (squares >> slot(square) & 1) as i32;
                let mut cost = REPLY_COST * count(replies) + CORNER_REPLY_COST * count(replies & CORNERS);
                if evaluated {
                    cost += self.evaluate(next, replies) * COUNTER_COST / COUNTER;
                } else {
                    cost += X_COST * has(X_SQUARES) + C_COST * has(C_SQUARES);
                    cost -= ODD_BONUS * has(odd.0) + CORNER_BONUS * has(CORNERS);
                }
                if known.best == Some(square) {
                    cost = -1 << 16;
                }
                keys[at % 16] = cost << 10 | (at << 6 | slot(square)) as i32;
                children[at % 16] = (next, replies);
            }

            let mut best = NO_MOVE;
            for _ in 0..count(moves) {
                let key = keys.into_iter().fold(i32::MAX, i32::min);
                let (at, square) = (key as usize >> 6 & 15, Square::from_index(key as u8 & 63));
                let (next, replies) = children[at];
                let odd = square.map_or(odd, |square| odd.after(square));
                best = best.max(-self.solve_any(next, replies, !alpha, odd, empties - 1));
                if best > alpha {
                    self.memory.solved.0[index] = Known { lower: best as i8, best: square, ..known };
                    return best;
                }
                keys[at] = i32::MAX;
            }
            self.memory.solved.0[index] = Known { upper: best as i8, ..known };
            best
        })
    }
}
