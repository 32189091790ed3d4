//! The kernel for WebAssembly with 128-bit vectors.
//!
//! Moves and flips are in `mirrored`. What else is done by axis stays in plain words, as in the portable kernel.

use std::arch::wasm32::{
    i8x16_add_sat, i8x16_max, i8x16_min, i8x16_splat, i16x8_add, i32x4_add, i32x4_dot_i16x8, i32x4_max,
    i32x4_mul, i32x4_shr, i32x4_splat, u16x8_extmul_high_u8x16, u16x8_extmul_low_u8x16, v128,
};

use bytemuck::cast;

use super::mirrored::Mirrored;
use super::{Kernel, Portable, Quad};
use crate::engine::eval::{CLIP, FirstLayer, HIDDEN, HIDDEN_SHIFT, Head, Rows, Units, VIEWS, WIDTH};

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
