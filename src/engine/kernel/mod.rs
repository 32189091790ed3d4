//! The inner loops, for each kind of processor. Every kernel gives the same results.
//!
//! The search is generic over [`Kernel`], and so is compiled once for each. [`Vectors::run`] picks one
//! at the top, and nothing below it asks again.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(test, target_arch = "x86_64"))]
mod avx512_model;
mod lines;
#[cfg(not(target_family = "wasm"))]
mod memory;
#[cfg(target_feature = "simd128")]
mod mirrored;
mod portable;
mod prefetch;
mod rays;
#[cfg(target_feature = "simd128")]
mod simd128;

#[cfg(target_family = "wasm")]
pub use bytemuck::zeroed_slice_box as zeroed;
pub use lines::{ByAxis, INNER, last_flips, run_ends};
#[cfg(not(target_family = "wasm"))]
pub use memory::{Zeroed, zeroed};
pub use portable::Portable;
pub use prefetch::prefetch;
pub use rays::{Quad, STEPS};

use super::board::Board;
use super::eval::{FirstLayer, Head, Rows, Units};
use crate::rules::Square;

/// A browser has no pages to choose among.
#[cfg(target_family = "wasm")]
pub type Zeroed<T> = Box<[T]>;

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

    /// Some of the opponent's counters that can never be turned.
    #[inline(always)]
    fn stable(self, board: Board) -> u64 {
        lines::stable(self, board)
    }
}

/// Work that can be done with any kernel.
pub trait KernelTask {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// One of the kernels that this processor can run. The default is the fastest.
#[derive(Clone, Copy, Debug)]
pub enum Vectors {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Vectors {
    /// Slowest first.
    pub fn available() -> impl Iterator<Item = Vectors> {
        let found = [
            Some(Vectors::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Vectors::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Vectors::Avx512),
            #[cfg(target_feature = "simd128")]
            Some(Vectors::Simd128),
        ];
        found.into_iter().flatten()
    }

    pub fn run<T: KernelTask>(self, task: T) -> T::Output {
        match self {
            Vectors::Portable => task.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(kernel) => task.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(kernel) => task.run(kernel),
            #[cfg(target_feature = "simd128")]
            Vectors::Simd128 => task.run(simd128::Simd128),
        }
    }
}

impl Default for Vectors {
    fn default() -> Vectors {
        Vectors::available().last().unwrap_or(Vectors::Portable)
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
pub(super) use compiled_for;
