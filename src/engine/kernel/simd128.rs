//! The kernel for WebAssembly with 128-bit vectors, which cannot shift each lane by its own distance.
//!
//! For moves and flips, a vector holds a bitboard beside its image under a half turn. The four directions
//! towards a1 then run towards h8 in the image, so one instruction serves both senses of an axis. What else is
//! done by axis stays in plain words, as in the portable kernel.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::instructions::{Flips, Kernel, Wide};
use super::lines::INNER;
use super::portable::Portable;
use super::rays::{Quad, RAYS, STEPS};
use crate::engine::board::{Board, slot};
use crate::engine::layers::{CLIP, FirstLayer, HIDDEN, HIDDEN_SHIFT, Head, Rows, Units, VIEWS, WIDTH};
use crate::rules::Square;

const BYTES: usize = size_of::<v128>();
/// How many registers a row of the network fills.
const PARTS: usize = WIDTH / BYTES;

/// A module that uses these instructions is refused whole by a browser without them.
#[derive(Clone, Copy, Debug)]
pub struct Simd128;

impl Kernel for Simd128 {
    type Lanes = [u64; 4];
    type Wide = Mirrored;

    #[inline]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u64) -> [u64; 4] {
        Portable.splat(word)
    }

    #[inline(always)]
    fn load(self, words: &Quad) -> [u64; 4] {
        Portable.load(words)
    }

    #[inline(always)]
    fn fill_down(self, lanes: [u64; 4]) -> [u64; 4] {
        Portable.fill_down(lanes)
    }

    #[inline(always)]
    fn pool(self, table: &FirstLayer, rows: &Rows) -> Units<i16> {
        let (zero, clip) = (i8x16_splat(0), i8x16_splat(CLIP));
        let mut pooled = [[zero; 2]; PARTS];
        for view in 0..VIEWS {
            let mut sums = [zero; PARTS];
            for row in rows.of_view(view) {
                for (sum, &part) in sums.iter_mut().zip(table[row].as_chunks::<BYTES>().0) {
                    *sum = i8x16_add_sat(*sum, cast(part));
                }
            }
            for ([low, high], sum) in pooled.iter_mut().zip(sums) {
                let clipped = i8x16_min(i8x16_max(sum, zero), clip);
                *low = i16x8_add(*low, u16x8_extmul_low_u8x16(clipped, clipped));
                *high = i16x8_add(*high, u16x8_extmul_high_u8x16(clipped, clipped));
            }
        }
        cast(pooled)
    }

    #[inline(always)]
    fn finish(self, head: &Head, pooled: &Units<i16>) -> i32 {
        type Hidden = [v128; HIDDEN / 4];
        let pairs: [i32; WIDTH / 2] = cast(*pooled);
        let mut hidden: Hidden = cast(head.biases);
        for (&pair, weights) in pairs.iter().zip(&head.weights) {
            for (sum, weights) in hidden.iter_mut().zip(cast::<_, Hidden>(*weights)) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
            }
        }
        let (zero, outputs) = (i32x4_splat(0), cast::<_, Hidden>(head.outputs));
        let total = hidden.into_iter().zip(outputs).fold(zero, |total, (sum, weights)| {
            i32x4_add(total, i32x4_mul(i32x4_shr(i32x4_max(sum, zero), HIDDEN_SHIFT as u32), weights))
        });
        cast::<_, [i32; 4]>(total).into_iter().sum()
    }
}

/// For each square: its ray towards h8 on each axis, and then the square itself.
static PAIRED_RAYS: [[v128; 5]; 64] = {
    let mut paired = [[u64x2(0, 0); 5]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        paired[square][axis] = u64x2(RAYS[square].up.0[axis], RAYS[63 - square].up.0[axis]);
        paired[square][4] = u64x2(1 << square, 1 << (63 - square));
        index += 1;
    }
    paired
};

static BYTES_BACKWARDS: v128 = u64x2(0x0809_0a0b_0c0d_0e0f, 0x0001_0203_0405_0607);
static LOW_NIBBLES: v128 = u64x2(0x0f0f_0f0f_0f0f_0f0f, 0x0f0f_0f0f_0f0f_0f0f);
/// Each nibble's bits backwards, in the low half of a byte and in the high half.
static NIBBLES_BACKWARDS: [v128; 2] = [
    u64x2(0x0e06_0a02_0c04_0800, 0x0f07_0b03_0d05_0901),
    u64x2(0xe060_a020_c040_8000, 0xf070_b030_d050_9010),
];
static INNER_COLUMNS: v128 = u64x2(INNER.0[0], INNER.0[0]);

/// A browser builds a vector constant afresh at each use, which is slower than to load it.
#[inline(always)]
fn load(constant: &'static v128) -> v128 {
    // SAFETY: a reference is valid to read.
    unsafe { std::ptr::read_volatile(constant) }
}

/// All 128 bits backwards: each lane gets the other's image.
#[inline(always)]
fn reversed(pair: v128) -> v128 {
    let (bytes, nibbles) = (i8x16_swizzle(pair, load(&BYTES_BACKWARDS)), load(&LOW_NIBBLES));
    v128_or(
        i8x16_swizzle(load(&NIBBLES_BACKWARDS[0]), v128_and(u16x8_shr(bytes, 4), nibbles)),
        i8x16_swizzle(load(&NIBBLES_BACKWARDS[1]), v128_and(bytes, nibbles)),
    )
}

/// What was found in the board and what was found in its image, not yet put together.
#[derive(Clone, Copy)]
pub struct Halves(v128);

impl Halves {
    #[inline(always)]
    fn joined(self) -> v128 {
        v128_or(self.0, reversed(self.0))
    }
}

impl Flips for Halves {
    #[inline(always)]
    fn counters(self) -> u64 {
        u64x2_extract_lane::<0>(self.joined())
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !v128_any_true(self.0)
    }
}

#[derive(Clone, Copy)]
pub struct Mirrored {
    own: v128,
    other: v128,
}

/// The squares just past each run of `along` that starts `step` above one of `own`.
#[inline(always)]
fn run_ends(own: v128, along: v128, step: u32) -> v128 {
    let pairs = v128_and(along, i64x2_shl(along, step));
    let mut run = v128_and(along, i64x2_shl(own, step));
    run = v128_or(run, v128_and(along, i64x2_shl(run, step)));
    run = v128_or(run, v128_and(pairs, i64x2_shl(run, 2 * step)));
    run = v128_or(run, v128_and(pairs, i64x2_shl(run, 2 * step)));
    i64x2_shl(run, step)
}

impl Wide for Mirrored {
    type Kernel = Simd128;
    type Flips = Halves;

    #[inline(always)]
    fn new(_: Simd128, Board { own, other }: Board) -> Mirrored {
        let [other_image, own_image]: [u64; 2] = cast(reversed(u64x2(own, other)));
        Mirrored { own: u64x2(own, own_image), other: u64x2(other, other_image) }
    }

    #[inline(always)]
    fn kernel(self) -> Simd128 {
        Simd128
    }

    #[inline(always)]
    fn board(self) -> Board {
        Board { own: u64x2_extract_lane::<0>(self.own), other: u64x2_extract_lane::<0>(self.other) }
    }

    #[inline(always)]
    fn passed(self) -> Mirrored {
        Mirrored { own: self.other, other: self.own }
    }

    #[inline(always)]
    fn reach(self) -> u64 {
        let Mirrored { own, other } = self;
        let inner = v128_and(other, load(&INNER_COLUMNS));
        // Along a row, adding a run's first bit carries to the square past its end.
        let row = v128_andnot(i64x2_add(inner, v128_and(inner, i64x2_add(own, own))), inner);
        let ends = |along, axis: usize| run_ends(own, along, STEPS.0[axis] as u32);
        Halves(v128_or(v128_or(row, ends(other, 1)), v128_or(ends(inner, 2), ends(inner, 3)))).counters()
    }

    #[inline(always)]
    fn flips(self, square: Square) -> Halves {
        // Subtracting one borrows through the run as far as the first square that ends it.
        let along = |axis: usize| {
            let ray = PAIRED_RAYS[slot(square)][axis];
            let ends = v128_andnot(ray, self.other);
            let run_and_end = v128_and(v128_xor(ends, i64x2_add(ends, u64x2_splat(!0))), ray);
            let run = v128_andnot(run_and_end, self.own);
            v128_andnot(run, i64x2_eq(run, run_and_end))
        };
        Halves(v128_or(v128_or(along(0), along(1)), v128_or(along(2), along(3))))
    }

    #[inline(always)]
    fn after(self, square: Square, flips: Halves) -> Mirrored {
        let (flips, placed) = (flips.joined(), PAIRED_RAYS[slot(square)][4]);
        Mirrored { own: v128_xor(self.other, flips), other: v128_xor(v128_xor(self.own, placed), flips) }
    }
}
