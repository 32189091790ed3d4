//! Tables of the lines that run through each square.

/// One bitboard for each axis: row, column, diagonal and antidiagonal.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Quad(pub [u64; 4]);

/// The distance in bits between neighbours on each axis.
pub const STEPS: Quad = Quad([1, 8, 9, 7]);
pub const DOUBLE_STEPS: Quad = Quad([2, 16, 18, 14]);
pub const QUADRUPLE_STEPS: Quad = Quad([4, 32, 36, 28]);
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The squares from one square to the edges, towards h8 and towards a1.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Rays {
    pub up: Quad,
    pub down: Quad,
}

pub static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: Quad([0; 4]), down: Quad([0; 4]) }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        rays[square].up.0[axis] = ray(square, axis, 1);
        rays[square].down.0[axis] = ray(square, axis, -1);
        index += 1;
    }
    rays
};

const fn ray(square: usize, axis: usize, sense: i32) -> u64 {
    let (mut column, mut row, mut bits) = (square as i32 % 8, square as i32 / 8, 0);
    loop {
        column += DIRECTIONS[axis].0 * sense;
        row += DIRECTIONS[axis].1 * sense;
        if column < 0 || column > 7 || row < 0 || row > 7 {
            return bits;
        }
        bits |= 1 << (row * 8 + column);
    }
}

/// For each axis, the squares from which `distance` steps in the direction `sense` stay on the board.
pub const fn with_room(distance: u32, sense: i32) -> Quad {
    let mut room = Quad([0; 4]);
    let mut index = 0;
    while index < 64 * 4 {
        if ray(index / 4, index % 4, sense).count_ones() >= distance {
            room.0[index % 4] |= 1 << (index / 4);
        }
        index += 1;
    }
    room
}

/// The four lines through a square.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Crossing {
    pub diagonals: [u64; 2],
    /// The columns that each diagonal covers.
    pub diagonal_bytes: [u8; 2],
    pub column: u8,
    pub row: u8,
}

pub static CROSSINGS: [Crossing; 64] = {
    let mut crossings = [Crossing { diagonals: [0; 2], diagonal_bytes: [0; 2], column: 0, row: 0 }; 64];
    let mut index = 0;
    while index < 64 * 2 {
        let (square, line) = (index / 2, index % 2);
        let diagonal = ray(square, 2 + line, 1) | ray(square, 2 + line, -1);
        crossings[square].diagonals[line] = diagonal;
        crossings[square].diagonal_bytes[line] = (diagonal.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8;
        (crossings[square].column, crossings[square].row) = (square as u8 % 8, square as u8 / 8);
        index += 1;
    }
    crossings
};

/// How many counters turn in a full line, by the place played and one player's counters in the line: in the
/// low byte if that player moves, and in the high byte if the other does.
pub static LAST_FLIPS: [[u16; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index as u32 / 256, index as u32 % 256);
        flips[index / 256][index % 256] =
            (line_flips(place, own) | line_flips(place, own ^ 0xff) << 8) as u16;
        index += 1;
    }
    flips
};

const fn line_flips(place: u32, own: u32) -> u32 {
    let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
    let upwards = if above == 0 { 0 } else { above.trailing_zeros() };
    let downwards = if below == 0 { 0 } else { place - 1 - below.ilog2() };
    upwards + downwards
}
