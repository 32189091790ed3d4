//! The AVX-512 instructions that the kernel uses, in plain Rust. Unit tests build the kernel on these, so that
//! its logic is checked on processors that lack them. The integration tests run the real ones where they can.

use std::arch::x86_64::{__m256i, __m512i};
use std::array;
use std::mem::transmute;

use bytemuck::cast;

fn split(vector: __m512i) -> [i32; 16] {
    // SAFETY: the sizes are equal, and any bits are valid for both types.
    unsafe { transmute(vector) }
}

fn join(lane: impl FnMut(usize) -> i32) -> __m512i {
    // SAFETY: the sizes are equal, and any bits are valid for both types.
    unsafe { transmute::<[i32; 16], __m512i>(array::from_fn(lane)) }
}

macro_rules! lane_by_lane {
    ($($name:ident: $combine:expr;)*) => {$(
        pub unsafe fn $name(a: __m512i, b: __m512i) -> __m512i {
            join(|lane| $combine(split(a)[lane], split(b)[lane]))
        }
    )*};
}

lane_by_lane! {
    _mm512_add_epi32: i32::wrapping_add;
    _mm512_max_epi32: i32::max;
    _mm512_mullo_epi32: i32::wrapping_mul;
    _mm512_madd_epi16: |a: i32, b: i32| (i32::from(a as i16) * i32::from(b as i16)).wrapping_add((a >> 16) * (b >> 16));
}

pub unsafe fn _mm512_set1_epi32(value: i32) -> __m512i {
    join(|_| value)
}

pub unsafe fn _mm512_srai_epi32<const BITS: u32>(vector: __m512i) -> __m512i {
    join(|lane| split(vector)[lane] >> BITS)
}

pub unsafe fn _mm512_reduce_add_epi32(vector: __m512i) -> i32 {
    split(vector).into_iter().fold(0, i32::wrapping_add)
}

pub unsafe fn _mm256_lzcnt_epi64(vector: __m256i) -> __m256i {
    cast(cast::<_, [u64; 4]>(vector).map(|lane| u64::from(lane.leading_zeros())))
}
