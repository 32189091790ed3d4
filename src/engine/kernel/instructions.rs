//! What each kind of processor must supply.

use super::rays::Quad;
use crate::engine::board::Board;
use crate::engine::layers::{FirstLayer, Head, Rows, Units};
use crate::rules::Square;

/// Four 64-bit words that are worked on together.
pub trait Lanes: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Wraps.
    fn add(self, other: Self) -> Self;
    /// Each of `bits` is under 64.
    fn shift_up(self, bits: Self) -> Self;
    fn shift_down(self, bits: Self) -> Self;
    /// All ones in the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// All ones in the lanes that are greater, as signed numbers.
    fn exceeds(self, other: Self) -> Self;
    /// The bits that are set in any lane.
    fn union(self) -> u64;
    /// The union, in every lane.
    fn shared_union(self) -> Self;
    fn first(self) -> u64;
    fn is_zero(self) -> bool;
    fn words(self) -> [u64; 4];
}

/// A board in vector registers. To move between a word and a vector takes as long as to find the flips, so
/// the solver stays in this form from ply to ply.
pub trait Wide: Copy {
    type Kernel: Kernel;
    type Flips: Flips;

    fn new(kernel: Self::Kernel, board: Board) -> Self;
    fn kernel(self) -> Self::Kernel;
    fn board(self) -> Board;
    fn passed(self) -> Self;
    /// The squares from which the mover would trap a line, were they empty.
    fn reach(self) -> u64;
    /// What a move on the empty `square` turns.
    fn flips(self, square: Square) -> Self::Flips;
    fn after(self, square: Square, flips: Self::Flips) -> Self;
}

/// The counters that a move turns, still in vector registers.
pub trait Flips: Copy {
    fn counters(self) -> u64;
    fn is_empty(self) -> bool;
}

/// A set of instructions. To hold a value is proof that this processor has them.
pub trait Kernel: Copy + Send + Sync {
    type Lanes: Lanes;
    type Wide: Wide<Kernel = Self>;

    /// Runs `work` in a function that is compiled for these instructions. Only what is inlined into that
    /// function gains, so `work` and all that it calls are `#[inline(always)]`.
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R;
    fn splat(self, word: u64) -> Self::Lanes;
    fn load(self, words: &Quad) -> Self::Lanes;
    /// Sets every bit of a lane's ray from its highest set bit down. Bits off the ray may be anything.
    fn fill_down(self, lanes: Self::Lanes) -> Self::Lanes;
    /// The network's first layer: adds up each view's rows, clips and squares the sums, and adds up
    /// the views.
    fn pool(self, table: &FirstLayer, rows: &Rows) -> Units<i16>;
    /// The rest of the network.
    fn finish(self, head: &Head, pooled: &Units<i16>) -> i32;

    /// The squares on which the mover may play.
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        Self::Wide::new(self, board).reach() & board.empty()
    }

    /// The counters that a move on the empty `square` turns.
    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        Self::Wide::new(self, board).flips(square).counters()
    }

    /// The board after a legal move.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.after(square, self.flips(board, square))
    }
}

impl<L: Lanes> Flips for L {
    #[inline(always)]
    fn counters(self) -> u64 {
        self.union()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.is_zero()
    }
}

/// A function body that is compiled for `$kernel`'s instructions: see [`Kernel::enabled`].
macro_rules! compiled_for {
    ($kernel:expr, $body:expr) => {
        $kernel.enabled(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use compiled_for;
