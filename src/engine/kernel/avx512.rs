//! The kernel for x86-64 processors with AVX-512.
//!
//! A board has four axes, so its lanes stay 256 bits wide and gain leading-zero counts, three-way logic
//! and mask registers. The network's second layer fills one 512-bit register.

#[cfg(not(test))]
use std::arch::x86_64 as avx512;
use std::arch::x86_64::__m512i;
use std::hint::black_box;
use std::mem::transmute_copy;

use bytemuck::{Pod, cast};

use super::avx2::{Avx2, Ymm};
#[cfg(test)]
use super::avx512_model as avx512;
use super::{ByAxis, Kernel, Lanes, Quad};
use crate::engine::eval::{FirstLayer, HIDDEN_SHIFT, Head, Rows, Units, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let wide = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        let narrow = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512cd");
        Avx2::detect().filter(|_| wide && narrow).map(Avx512)
    }
}

#[inline(always)]
fn load<T: Pod>(numbers: &T) -> __m512i {
    const { assert!(size_of::<T>() == size_of::<__m512i>()) };
    // SAFETY: the sizes are equal, `T` has no padding, and any bits make a vector.
    unsafe { transmute_copy(numbers) }
}

impl Kernel for Avx512 {
    type Lanes = Ymm;
    type Wide = ByAxis<Avx512>;

    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512cd,avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found all these features before it made `self`.
        unsafe { with_avx512(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Ymm {
        self.0.splat(word)
    }

    #[inline(always)]
    fn load(self, words: &Quad) -> Ymm {
        self.0.load(words)
    }

    #[inline(always)]
    fn fill_down(self, lanes: Ymm) -> Ymm {
        // SAFETY: `self` proves that the processor has AVX-512 CD and VL.
        let zeros = Ymm(unsafe { avx512::_mm256_lzcnt_epi64(lanes.0) });
        // An empty lane shifts by 64, which this instruction defines as zero.
        self.splat(!0).shift_down(zeros)
    }

    #[inline(always)]
    fn pool(self, table: &FirstLayer, rows: &Rows) -> Units<i16> {
        self.0.pool(table, rows)
    }

    #[inline(always)]
    fn finish(self, head: &Head, pooled: &Units<i16>) -> i32 {
        let pairs: [i32; WIDTH / 2] = cast(*pooled);
        // SAFETY: `self` proves that the processor has AVX-512 F and BW.
        unsafe {
            let mut hidden = load(&head.biases);
            for (&pair, weights) in black_box(&pairs).iter().zip(&head.weights) {
                let products = avx512::_mm512_madd_epi16(avx512::_mm512_set1_epi32(pair), load(weights));
                hidden = avx512::_mm512_add_epi32(hidden, products);
            }
            let active = avx512::_mm512_max_epi32(hidden, avx512::_mm512_set1_epi32(0));
            let active = avx512::_mm512_srai_epi32::<{ HIDDEN_SHIFT as u32 }>(active);
            avx512::_mm512_reduce_add_epi32(avx512::_mm512_mullo_epi32(active, load(&head.outputs)))
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::{Avx2, Avx512, Kernel};
    use crate::engine::board::{Board, Each};
    use crate::engine::eval::Network;
    use crate::engine::kernel::Portable;

    #[test]
    fn on_modelled_instructions_the_kernel_agrees_with_the_portable_one() {
        let Some(kernel) = Avx2::detect().map(Avx512) else { return };
        let (network, mut random) = (Network::embedded(), StdRng::seed_from_u64(512));
        for _ in 0..2000 {
            let [colours, a, b]: [u64; 3] = random.random();
            let taken = if random.random() { a | b } else { a };
            let board = Board { own: taken & colours, other: taken & !colours };
            for square in Each(board.empty()) {
                assert_eq!(
                    kernel.flips(board, square),
                    Portable.flips(board, square),
                    "{board:x?}, {square}"
                );
            }
            let moves = Portable.moves(board);
            assert_eq!(network.evaluate(kernel, board, moves), network.evaluate(Portable, board, moves));
        }
    }
}
