//! The exact solver for boards with few empty squares. Scores and bounds are as in `last_squares`.

use std::hint::black_box;

use super::last_squares::{Five, Four, LastSquares, NO_MOVE, Six, Three, stable_bound};
use super::node::opposite;
use crate::engine::board::{Board, CORNERS, Each, around, bit, count, slot, square_at};
use crate::engine::kernel::{Kernel, Wide, compiled_for};
use crate::engine::memory::prefetch;

/// The solver takes on any board with this few empty squares. Above, the evaluation and the shared table
/// usually pay.
pub const SOLVER_EMPTIES: i32 = 11;
/// It cannot be stopped, and has room for 16 moves.
pub const MOST_SOLVER_EMPTIES: i32 = 13;

// The move that costs least is searched first. These weights gave the smallest trees.
const REPLY_COST: i32 = 64;
const CORNER_REPLY_COST: i32 = 64;
const LONE_BONUS: i32 = 32;
const CORNER_BONUS: i32 = 24;
const BESIDE_CORNER_COST: i32 = 16;
const X_SQUARE_COST: i32 = 16;

const X_SQUARES: u64 = 0x0042_0000_0000_4200;

/// The least of the keys above `last`. Subtraction wraps the others to the top, so this is one vector minimum.
#[inline(always)]
fn next_key(keys: &[i32; 16], last: i32) -> i32 {
    let mut gap = u32::MAX;
    // The compiler would rather take the keys apart and compare them one by one.
    for key in black_box(keys) {
        gap = gap.min(key.wrapping_sub(last + 1) as u32);
    }
    (last + 1).wrapping_add_unsigned(gap)
}

/// One thread's solver in one search.
pub struct Endgame<'a, K> {
    kernel: K,
    table: &'a mut EndgameTable,
    nodes: u64,
}

impl<'a, K: Kernel> Endgame<'a, K> {
    pub fn new(kernel: K, table: &'a mut EndgameTable) -> Self {
        Endgame { kernel, table, nodes: 0 }
    }

    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The score of a board with three to [`MOST_SOLVER_EMPTIES`] empty squares.
    #[inline(always)]
    pub fn solve(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        match board.empties() {
            7.. => self.solve_sorted(board, moves, alpha),
            6 => self.solve_last::<Six>(board, moves, alpha),
            5 => self.solve_last::<Five>(board, moves, alpha),
            4 => self.solve_last::<Four>(board, moves, alpha),
            _ => self.solve_last::<Three>(board, moves, alpha),
        }
    }

    fn solve_last<E: LastSquares>(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            let mut nodes = 0;
            let score = E::score(K::Wide::new(self.kernel, board), board.empty(), moves, alpha, &mut nodes);
            self.nodes += nodes;
            score
        })
    }

    /// Searches first the moves that leave the fewest replies, since those are refuted or proved soonest.
    fn solve_sorted(&mut self, board: Board, moves: u64, alpha: i32) -> i32 {
        compiled_for!(self.kernel, {
            let (wide, empty) = (K::Wide::new(self.kernel, board), board.empty());
            self.nodes += 1;
            // Stability cutoff.
            if let Some(bound) = stable_bound(self.kernel, board, alpha, count(empty)) {
                return bound;
            }
            if moves == 0 {
                return match wide.passed().reach() & empty {
                    0 => board.final_lead(),
                    replies => -self.solve_sorted(board.passed(), replies, opposite(alpha)),
                };
            }
            // Transposition table cutoff.
            let (place, known) = self.table.find(board);
            if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }

            // Fastest-first ordering. A key is a cost and then a square, so the least names the next move.
            let (mut keys, mut least) = ([i32::MAX; 16], i32::MAX);
            let mut children = [(0, 0); 16];
            let (lone, risky) = (!around(empty), around(empty & CORNERS));
            for (at, square) in Each(moves).enumerate() {
                let next = wide.after(square, wide.flips(square));
                if count(empty) > Six::EMPTIES + 1 {
                    self.table.prefetch(next.board());
                }
                let replies = next.reach() & (empty ^ bit(square));
                let has = |squares: u64| (squares >> slot(square) & 1) as i32;
                let cost = REPLY_COST * count(replies)
                    + CORNER_REPLY_COST * count(replies & CORNERS)
                    + BESIDE_CORNER_COST * has(risky)
                    + X_SQUARE_COST * has(X_SQUARES)
                    - LONE_BONUS * has(lone)
                    - CORNER_BONUS * has(CORNERS)
                    - (i32::from(known.best == square.index()) << 16);
                let key = cost << 10 | (at << 6 | slot(square)) as i32;
                (keys[at % 16], children[at % 16], least) =
                    (key, (next.board().own, replies), least.min(key));
            }

            // Move loop.
            let mut best = NO_MOVE;
            while least != i32::MAX {
                let (at, square) = (least as usize >> 6 & 15, square_at(least as u32));
                let (own, replies) = children[at];
                let next = Board { own, other: !(empty ^ bit(square) | own) };
                best = best.max(-self.solve(next, replies, opposite(alpha)));
                if best > alpha {
                    self.table.store(place, Bounds { lower: best as i8, best: square.index(), ..known });
                    return best;
                }
                least = next_key(&keys, least);
            }
            self.table.store(place, Bounds { upper: best as i8, ..known });
            best
        })
    }
}

/// A larger table misses the processor's cache as often as it spares a search.
const MOST_ENTRIES: usize = 1 << 16;
/// For all the threads together, which bounds their memory.
const MOST_ENTRIES_IN_ALL: usize = 1 << 20;

/// Bounds on one board's score.
#[derive(Clone, Copy, Debug, Default)]
struct Bounds {
    check: u64,
    lower: i8,
    upper: i8,
    /// The index of the square that gave `lower`, or 64.
    best: u8,
}

/// One thread's own table of the boards that it has solved. Its length is a power of two.
#[derive(Debug)]
pub struct EndgameTable(Vec<Bounds>);

impl EndgameTable {
    pub fn for_one_of(threads: usize) -> EndgameTable {
        let share = MOST_ENTRIES_IN_ALL / threads.next_power_of_two();
        EndgameTable(vec![Bounds::default(); share.clamp(1, MOST_ENTRIES)])
    }

    pub fn clear(&mut self) {
        self.0.fill(Bounds::default());
    }

    #[inline(always)]
    fn place(&self, board: Board) -> usize {
        board.hashes().0 as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    fn prefetch(&self, board: Board) {
        prefetch(&self.0[self.place(board)]);
    }

    /// The board's place in the table, and what is known of it.
    #[inline(always)]
    fn find(&self, board: Board) -> (usize, Bounds) {
        let (place, check) = (self.place(board), board.hashes().1);
        let known = &self.0[place];
        (place, if known.check == check { *known } else { Bounds { check, lower: -64, upper: 64, best: 64 } })
    }

    #[inline(always)]
    fn store(&mut self, place: usize, known: Bounds) {
        self.0[place] = known;
    }
}
