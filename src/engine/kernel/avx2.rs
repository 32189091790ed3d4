//! The kernel for x86-64 processors with AVX2.

use std::arch::x86_64::*;
use std::hint::black_box;

use bytemuck::cast;

use super::instructions::{Kernel, Lanes};
use super::lines::ByAxis;
use super::rays::{DOUBLE_STEPS, QUADRUPLE_STEPS, Quad, STEPS};
use crate::engine::layers::{CLIP, FirstLayer, HIDDEN, HIDDEN_SHIFT, Head, Rows, Units, VIEWS, WIDTH};

const BYTES: usize = size_of::<__m256i>();
/// How many registers a row of the network fills.
const PARTS: usize = WIDTH / BYTES;

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

/// A vector register. Only an [`Avx2`] can make one.
#[derive(Clone, Copy)]
pub struct Ymm(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let vectors = is_x86_feature_detected!("avx2");
        let shifts = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        let counts = is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("lzcnt");
        (vectors && shifts && counts).then_some(Avx2(()))
    }
}

macro_rules! one_instruction {
    ($($name:ident: |$a:ident, $b:ident| $instruction:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Ymm) -> Ymm {
            let ($a, $b) = (self.0, other.0);
            // SAFETY: a `Ymm` exists only on a processor with AVX2.
            Ymm(unsafe { $instruction })
        }
    )*};
}

impl Lanes for Ymm {
    one_instruction! {
        and: |a, b| _mm256_and_si256(a, b);
        or: |a, b| _mm256_or_si256(a, b);
        xor: |a, b| _mm256_xor_si256(a, b);
        without: |a, b| _mm256_andnot_si256(b, a);
        add: |a, b| _mm256_add_epi64(a, b);
        shift_up: |a, b| _mm256_sllv_epi64(a, b);
        shift_down: |a, b| _mm256_srlv_epi64(a, b);
        equals: |a, b| _mm256_cmpeq_epi64(a, b);
        exceeds: |a, b| _mm256_cmpgt_epi64(a, b);
    }

    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: a `Ymm` exists only on a processor with AVX2.
        unsafe {
            let half = _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }

    #[inline(always)]
    fn shared_union(self) -> Ymm {
        // SAFETY: a `Ymm` exists only on a processor with AVX2.
        unsafe {
            let pairs = _mm256_or_si256(self.0, _mm256_shuffle_epi32::<0x4e>(self.0));
            Ymm(_mm256_or_si256(pairs, _mm256_permute2x128_si256::<1>(pairs, pairs)))
        }
    }

    #[inline(always)]
    fn first(self) -> u64 {
        self.words()[0]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: a `Ymm` exists only on a processor with AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        cast(self.0)
    }
}

impl Kernel for Avx2 {
    type Lanes = Ymm;
    type Wide = ByAxis<Avx2>;

    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found all these features before it made `self`.
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Ymm {
        // SAFETY: `self` proves that the processor has AVX2.
        Ymm(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    fn load(self, words: &Quad) -> Ymm {
        Ymm(cast(words.0))
    }

    /// AVX2 cannot count a lane's leading zeros, so each bit is spread down its axis.
    #[inline(always)]
    fn fill_down(self, mut lanes: Ymm) -> Ymm {
        lanes = lanes.or(lanes.shift_down(self.load(&STEPS)));
        lanes = lanes.or(lanes.shift_down(self.load(&DOUBLE_STEPS)));
        lanes.or(lanes.shift_down(self.load(&QUADRUPLE_STEPS)))
    }

    #[inline(always)]
    fn pool(self, table: &FirstLayer, rows: &Rows) -> Units<i16> {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let (zero, clip) = (_mm256_setzero_si256(), _mm256_set1_epi8(CLIP));
            let mut pooled = [[zero; 2]; PARTS];
            for pair in 0..VIEWS / 2 {
                let mut sums = [[zero; PARTS]; 2];
                for (view, parts) in sums.iter_mut().enumerate() {
                    for row in rows.of_view(2 * pair + view) {
                        for (part, sum) in parts.iter_mut().enumerate() {
                            *sum = _mm256_adds_epi8(*sum, cast(table[row].as_chunks::<BYTES>().0[part]));
                        }
                    }
                }
                for (part, [low, high]) in pooled.iter_mut().enumerate() {
                    let first = _mm256_min_epi8(_mm256_max_epi8(sums[0][part], zero), clip);
                    let second = _mm256_min_epi8(_mm256_max_epi8(sums[1][part], zero), clip);
                    // With two views interleaved, one instruction squares both and adds them.
                    let mixed = (_mm256_unpacklo_epi8(first, second), _mm256_unpackhi_epi8(first, second));
                    *low = _mm256_add_epi16(*low, _mm256_maddubs_epi16(mixed.0, mixed.0));
                    *high = _mm256_add_epi16(*high, _mm256_maddubs_epi16(mixed.1, mixed.1));
                }
            }
            for part in &mut pooled {
                let [low, high] = *part;
                *part = [
                    _mm256_permute2x128_si256::<0x20>(low, high),
                    _mm256_permute2x128_si256::<0x31>(low, high),
                ];
            }
            cast(pooled)
        }
    }

    #[inline(always)]
    fn finish(self, head: &Head, pooled: &Units<i16>) -> i32 {
        type Hidden = [__m256i; HIDDEN / 8];
        let pairs: [i32; WIDTH / 2] = cast(*pooled);
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let mut hidden: Hidden = cast(head.biases);
            // A broadcast from memory is free, but the compiler would rather shuffle registers.
            for (input, &pair) in black_box(&pairs).iter().enumerate() {
                let (pair, weights): (_, Hidden) = (_mm256_set1_epi32(pair), cast(head.weights[input]));
                for part in 0..HIDDEN / 8 {
                    hidden[part] = _mm256_add_epi32(hidden[part], _mm256_madd_epi16(pair, weights[part]));
                }
            }
            let zero = _mm256_setzero_si256();
            let (outputs, mut total): (Hidden, _) = (cast(head.outputs), zero);
            for part in 0..HIDDEN / 8 {
                let active = _mm256_srai_epi32::<HIDDEN_SHIFT>(_mm256_max_epi32(hidden[part], zero));
                total = _mm256_add_epi32(total, _mm256_mullo_epi32(active, outputs[part]));
            }
            let four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256::<1>(total));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}
