//! Which rows of the network's table a board selects.
//!
//! The board is seen in eight views: turned, and mirrored. In each view every pattern of squares is read as
//! a number, in base three for counters and base two for legal moves, and that number picks a row.

use std::array;
use std::sync::LazyLock;

use bytemuck::cast;

use crate::engine::board::Board;
use crate::engine::kernel::{Kernel, Lanes, Quad};
use crate::rules::Square;

pub const VIEWS: usize = 8;

const PATTERNS: usize = 8;
const COUNTER_PATTERNS: [&str; PATTERNS] = [
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a1 a2 a3 a4 a5 a6 a7 a8",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a1 b2 c3 d4 e5 f6 g7",
    "b1 c2 d3 e4 f5 g6 h7",
    "b1 c1 d1 e1 b2 c2 d2 e2",
];
/// Read twice: for the mover's legal moves, and for the opponent's.
const MOVE_PATTERN: &str = "a1 b1 c1 d1 e1 a2 b2 c2 d2 a3 b3";

const fn squares_in(pattern: &str) -> u32 {
    pattern.len().div_ceil(3) as u32
}

/// The table starts with a row for each number of empty squares.
const FIRST_MOVE_ROW: usize = 65;
const MOVE_ROWS: usize = 1 << squares_in(MOVE_PATTERN);
/// Where each pattern's rows start, and where the last one's end.
const FIRST_ROWS: [usize; PATTERNS + 1] = {
    let mut starts = [FIRST_MOVE_ROW + 2 * MOVE_ROWS; PATTERNS + 1];
    let mut pattern = 0;
    while pattern < PATTERNS {
        starts[pattern + 1] = starts[pattern] + 3_usize.pow(squares_in(COUNTER_PATTERNS[pattern]));
        pattern += 1;
    }
    starts
};
/// How many rows there are to choose from.
pub const ROWS: usize = FIRST_ROWS[PATTERNS];
/// A table this long needs no bounds checks, whatever 16-bit numbers the patterns are given.
pub const PADDED_ROWS: usize = FIRST_ROWS[PATTERNS - 1] + (1 << 16);

/// The rows that one board selects.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Rows {
    patterns: [[u16; VIEWS]; PATTERNS],
    moves: [[u16; VIEWS]; 2],
    empties: u8,
}

impl Rows {
    #[inline(always)]
    pub fn of_view(&self, view: usize) -> [usize; PATTERNS + 3] {
        let legal =
            |player: usize| FIRST_MOVE_ROW + player * MOVE_ROWS + usize::from(self.moves[player][view]);
        let row = |pattern: usize| FIRST_ROWS[pattern] + usize::from(self.patterns[pattern][view]);
        [
            self.empties.into(),
            row(0),
            row(1),
            row(2),
            row(3),
            row(4),
            row(5),
            row(6),
            row(7),
            legal(0),
            legal(1),
        ]
    }
}

/// A number for each view, 16 bits each. None can overflow, so they can be added as wider words.
type Numbers = [u64; 2];

/// What each row of the board, by its eight bits, adds to each pattern's numbers. Reading a whole board then
/// takes only a few wide additions.
#[derive(Debug)]
pub struct Indexer {
    counters: Vec<[[Quad; PATTERNS / 2]; 256]>,
    moves: Vec<[Numbers; 256]>,
}

/// What a counter on `square` adds to the numbers of `pattern`.
fn digit(pattern: &[Square], base: u16, square: usize) -> Numbers {
    cast::<[u16; VIEWS], _>(array::from_fn(|view| {
        let turned = if view & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
        let seen = turned ^ [0, 7, 56, 63][view % 4];
        let place = pattern.iter().position(|square| usize::from(square.index()) == seen);
        place.map_or(0, |place| base.pow(place as u32))
    }))
}

/// The numbers of `pattern` for every filling of one row of the board.
fn row_numbers(pattern: &str, base: u16, row: usize) -> [Numbers; 256] {
    let squares: Vec<Square> = pattern.split(' ').flat_map(str::parse).collect();
    let digits: [Numbers; 8] = array::from_fn(|column| digit(&squares, base, row * 8 + column));
    let mut numbers = [[0; 2]; 256];
    for byte in 1..256_usize {
        let (rest, lowest) = (numbers[byte & (byte - 1)], digits[byte.trailing_zeros() as usize]);
        numbers[byte] = [rest[0] + lowest[0], rest[1] + lowest[1]];
    }
    numbers
}

impl Indexer {
    pub fn shared() -> &'static Indexer {
        static INDEXER: LazyLock<Indexer> = LazyLock::new(|| {
            let counters = |row| {
                let numbers = COUNTER_PATTERNS.map(|pattern| row_numbers(pattern, 3, row));
                let two =
                    |byte: usize, quad: usize| cast([numbers[2 * quad][byte], numbers[2 * quad + 1][byte]]);
                array::from_fn(|byte| array::from_fn(|quad| Quad(two(byte, quad))))
            };
            let moves = |row| row_numbers(MOVE_PATTERN, 2, row);
            Indexer { counters: (0..8).map(counters).collect(), moves: (0..8).map(moves).collect() }
        });
        &INDEXER
    }

    /// The rows for a board on which the mover has the legal moves `moves`.
    #[inline(always)]
    pub fn rows<K: Kernel>(&self, kernel: K, board: Board, moves: u64) -> Rows {
        let replies = kernel.moves(board.passed());
        let (counters, legal) = (&self.counters[..8], &self.moves[..8]);
        let byte = |bits: u64, row: usize| usize::from((bits >> (8 * row)) as u8);
        let mut sums = [kernel.splat(0); PATTERNS / 2];
        for bits in [board.other, board.own] {
            // Doubling makes the opponent's digit two.
            sums = [sums[0].add(sums[0]), sums[1].add(sums[1]), sums[2].add(sums[2]), sums[3].add(sums[3])];
            for (row, quads) in counters.iter().enumerate() {
                for (sum, quad) in sums.iter_mut().zip(&quads[byte(bits, row)]) {
                    *sum = sum.add(kernel.load(quad));
                }
            }
        }
        let mut open = kernel.splat(0);
        for (row, numbers) in legal.iter().enumerate() {
            let both = cast([numbers[byte(moves, row)], numbers[byte(replies, row)]]);
            open = open.add(kernel.load(&Quad(both)));
        }
        let patterns = cast([sums[0].words(), sums[1].words(), sums[2].words(), sums[3].words()]);
        Rows { patterns, moves: cast(open.words()), empties: board.empties() as u8 }
    }
}
