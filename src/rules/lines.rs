//! Finds trapped lines by sliding whole bitboards.

use super::{Square, Squares};

/// A trapped counter is never on the edge that its line runs into, so masking those edges also
/// stops a line from wrapping round the board.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const AXES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, !0), (9, INNER_COLUMNS)];

/// The unbroken runs of `along` that start next to `from`, in the direction of `step`.
#[inline(always)]
fn runs(from: u64, along: u64, step: impl Fn(u64) -> u64) -> u64 {
    (0..6).fold(0, |run, _| step(from | run) & along)
}

/// The empty squares from which `own` would trap a line of `other`.
pub(super) fn trapping_squares(own: Squares, other: Squares) -> Squares {
    let mut ends = 0;
    for (shift, mask) in AXES {
        let along = other.bits() & mask;
        ends |= runs(own.bits(), along, |bits| bits << shift) << shift;
        ends |= runs(own.bits(), along, |bits| bits >> shift) >> shift;
    }
    Squares::from_bits(ends) & !(own | other)
}

/// The counters of `other` that lie in a line between `square` and a counter of `own`.
pub(super) fn trapped(own: Squares, other: Squares, square: Square) -> Squares {
    let from = Squares::from(square).bits();
    let mut turned = 0;
    for (shift, mask) in AXES {
        let along = other.bits() & mask;
        let forwards = runs(from, along, |bits| bits << shift);
        if forwards << shift & own.bits() != 0 {
            turned |= forwards;
        }
        let backwards = runs(from, along, |bits| bits >> shift);
        if backwards >> shift & own.bits() != 0 {
            turned |= backwards;
        }
    }
    Squares::from_bits(turned)
}
