//! Moves, flips and stable counters, with one axis of the board in each of four lanes.

use super::instructions::{Kernel, Lanes, Wide};
use super::rays::{
    CROSSINGS, Crossing, DOUBLE_STEPS, LAST_FLIPS, QUADRUPLE_STEPS, Quad, RAYS, STEPS, with_room,
};
use crate::engine::board::{Board, bit, slot};
use crate::rules::Square;

/// The squares that have a neighbour on both sides. Only they can be trapped on that axis.
pub const INNER: Quad =
    Quad([0x7e7e_7e7e_7e7e_7e7e, 0x00ff_ffff_ffff_ff00, 0x007e_7e7e_7e7e_7e00, 0x007e_7e7e_7e7e_7e00]);

/// The squares just past each run of `along` that starts beside `own`, in both senses of each lane's axis.
#[inline(always)]
pub fn run_ends<L: Lanes>(own: L, along: L, step: L) -> L {
    let double = step.add(step);
    let pairs_up = along.and(along.shift_up(step));
    let pairs_down = pairs_up.shift_down(step);
    let mut up = along.and(own.shift_up(step));
    let mut down = along.and(own.shift_down(step));
    up = up.or(along.and(up.shift_up(step)));
    down = down.or(along.and(down.shift_down(step)));
    for _ in 0..2 {
        up = up.or(pairs_up.and(up.shift_up(double)));
        down = down.or(pairs_down.and(down.shift_down(double)));
    }
    up.shift_up(step).or(down.shift_down(step))
}

/// A board that is repeated in every lane.
#[derive(Clone, Copy)]
pub struct ByAxis<K: Kernel> {
    kernel: K,
    own: K::Lanes,
    other: K::Lanes,
}

impl<K: Kernel> Wide for ByAxis<K> {
    type Kernel = K;
    type Flips = K::Lanes;

    #[inline(always)]
    fn kernel(self) -> K {
        self.kernel
    }

    #[inline(always)]
    fn new(kernel: K, board: Board) -> ByAxis<K> {
        ByAxis { kernel, own: kernel.splat(board.own), other: kernel.splat(board.other) }
    }

    #[inline(always)]
    fn board(self) -> Board {
        Board { own: self.own.first(), other: self.other.first() }
    }

    #[inline(always)]
    fn passed(self) -> ByAxis<K> {
        ByAxis { own: self.other, other: self.own, ..self }
    }

    #[inline(always)]
    fn reach(self) -> u64 {
        run_ends(self.own, self.other.and(self.kernel.load(&INNER)), self.kernel.load(&STEPS)).union()
    }

    #[inline(always)]
    fn flips(self, square: Square) -> K::Lanes {
        let (ByAxis { kernel, own, other }, rays) = (self, &RAYS[slot(square)]);

        // Upwards, subtracting one borrows through the run as far as the first square that ends it.
        let ray = kernel.load(&rays.up);
        let ends = ray.without(other);
        let run_and_end = ends.xor(ends.add(kernel.splat(!0))).and(ray);
        let run = run_and_end.without(own);
        let up = run.without(run.equals(run_and_end));

        // Downwards, the nearest end is the highest bit: it is the mover's if those outweigh the rest.
        let ray = kernel.load(&rays.down);
        let (ends, own_ends) = (ray.without(other), ray.and(own));
        let run = ray.without(kernel.fill_down(ends));
        let down = run.and(own_ends.exceeds(ends.xor(own_ends)));

        up.or(down)
    }

    #[inline(always)]
    fn after(self, square: Square, flips: K::Lanes) -> ByAxis<K> {
        let flips = flips.shared_union();
        ByAxis {
            own: self.other.xor(flips),
            other: self.own.xor(self.kernel.splat(bit(square))).xor(flips),
            ..self
        }
    }
}

/// Those of the opponent's counters that are plainly safe for the rest of the game: on every axis they
/// lie in a full line, at an edge, or beside another safe counter.
#[inline(always)]
pub fn stable<K: Kernel>(kernel: K, board: Board) -> u64 {
    const SPREADS: [[Quad; 3]; 3] = [
        [STEPS, with_room(1, 1), with_room(1, -1)],
        [DOUBLE_STEPS, with_room(2, 1), with_room(2, -1)],
        [QUADRUPLE_STEPS, with_room(4, 1), with_room(4, -1)],
    ];
    let mut open = kernel.splat(board.empty());
    for [steps, room_up, room_down] in &SPREADS {
        let steps = kernel.load(steps);
        let up = open.and(kernel.load(room_up)).shift_up(steps);
        open = open.or(up).or(open.and(kernel.load(room_down)).shift_down(steps));
    }
    let (exposed, steps) = (open.and(kernel.load(&INNER)), kernel.load(&STEPS));
    let other = kernel.splat(board.other);
    let mut safe = other.without(exposed.shared_union());
    loop {
        let mut before = safe;
        for _ in 0..3 {
            let still_exposed = exposed.without(safe.shift_up(steps).or(safe.shift_down(steps)));
            (before, safe) = (safe, other.without(still_exposed.shared_union()));
        }
        if safe.xor(before).is_zero() {
            return safe.first();
        }
    }
}

/// How many counters would turn if the owner of `own` played on `square`, the only empty one, and how many
/// if the other player did.
#[inline(always)]
pub fn last_flips(own: u64, square: Square) -> (i32, i32) {
    const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
    let Crossing { diagonals, diagonal_bytes, column, row } = CROSSINGS[slot(square)];
    let (column, row) = (usize::from(column & 7), usize::from(row & 7));
    // Each product gathers a line into the top byte.
    let upright = (own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let level = own >> (row * 8) & 0xff;
    let straight = LAST_FLIPS[column][level as usize] + LAST_FLIPS[row][upright as usize];
    let (mut by_owner, mut by_other) = (straight, straight >> 8);
    for line in 0..2 {
        // A diagonal may be short, and the other player does not own what lies beyond its ends.
        let byte = ((own & diagonals[line]).wrapping_mul(FIRST_COLUMN) >> 56) as u8;
        by_owner += LAST_FLIPS[column][usize::from(byte)];
        by_other += LAST_FLIPS[column][usize::from(byte ^ diagonal_bytes[line])];
    }
    (i32::from(by_owner as u8), i32::from(by_other as u8))
}
