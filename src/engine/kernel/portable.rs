//! The kernel for any processor, and the reference for the others.

use super::instructions::{Kernel, Lanes};
use super::lines::ByAxis;
use super::rays::Quad;
use crate::engine::layers::{CLIP, FirstLayer, HIDDEN, HIDDEN_SHIFT, Head, Rows, Units, VIEWS, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

#[inline(always)]
fn each(a: [u64; 4], b: [u64; 4], combine: impl Fn(u64, u64) -> u64) -> [u64; 4] {
    [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
}

macro_rules! lane_by_lane {
    ($($name:ident: $combine:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            each(self, other, $combine)
        }
    )*};
}

impl Lanes for [u64; 4] {
    lane_by_lane! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        without: |a, b| a & !b;
        add: u64::wrapping_add;
        shift_up: |a, b| a << b;
        shift_down: |a, b| a >> b;
        equals: |a, b| u64::from(a == b).wrapping_neg();
        exceeds: |a, b| u64::from(a as i64 > b as i64).wrapping_neg();
    }

    #[inline(always)]
    fn union(self) -> u64 {
        self[0] | self[1] | self[2] | self[3]
    }

    #[inline(always)]
    fn shared_union(self) -> Self {
        [self.union(); 4]
    }

    #[inline(always)]
    fn first(self) -> u64 {
        self[0]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.union() == 0
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        self
    }
}

impl Kernel for Portable {
    type Lanes = [u64; 4];
    type Wide = ByAxis<Portable>;

    #[inline]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, word: u64) -> [u64; 4] {
        [word; 4]
    }

    #[inline(always)]
    fn load(self, words: &Quad) -> [u64; 4] {
        words.0
    }

    #[inline(always)]
    fn fill_down(self, lanes: [u64; 4]) -> [u64; 4] {
        each([!0; 4], lanes, |ones, lane| ones.unbounded_shr(lane.leading_zeros()))
    }

    fn pool(self, table: &FirstLayer, rows: &Rows) -> Units<i16> {
        let mut pooled = [0; WIDTH];
        for view in 0..VIEWS {
            let mut sums = [0_i8; WIDTH];
            for row in rows.of_view(view) {
                for (unit, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.saturating_add(table[row][unit]);
                }
            }
            for (unit, total) in pooled.iter_mut().enumerate() {
                *total += i16::from(sums[unit].clamp(0, CLIP)).pow(2);
            }
        }
        pooled
    }

    fn finish(self, head: &Head, pooled: &Units<i16>) -> i32 {
        let mut hidden: [i32; HIDDEN] = head.biases;
        for (at, inputs) in pooled.as_chunks::<2>().0.iter().enumerate() {
            for (unit, sum) in hidden.iter_mut().enumerate() {
                let pair = head.weights[at][unit];
                *sum += i32::from(inputs[0]) * i32::from(pair[0]) + i32::from(inputs[1]) * i32::from(pair[1]);
            }
        }
        (0..HIDDEN).map(|unit| (hidden[unit].max(0) >> HIDDEN_SHIFT) * head.outputs[unit]).sum()
    }
}
