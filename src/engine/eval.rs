//! The evaluation: a small network, in whole numbers, over patterns of squares.

use std::sync::{LazyLock, OnceLock};
use std::{array, fmt};

use bytemuck::cast;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::kernel::{Kernel, Lanes, Quad};
use super::layers::{
    COUNTER_PATTERNS, FirstLayer, Head, MOVE_PATTERN, OUTPUT_SHIFT, PATTERNS, ROWS, Rows, STAGES, VIEWS,
    WIDTH, stage,
};
use super::memory::{Zeroed, zeroed};
use crate::rules::Square;

/// Scores are in hundredths of a counter.
pub const COUNTER: i32 = 100;
/// The network knows nothing of boards with fewer empty squares: those are quicker to solve.
pub const FEWEST_EMPTIES: u8 = 7;

/// The mover's expected final lead, in hundredths of a counter. Empty squares go to the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Score(pub i16);

/// The weights, laid out for the search.
pub struct Network {
    table: Zeroed<FirstLayer>,
    heads: [Head; STAGES],
    indexer: &'static Indexer,
}

static STANDARD: OnceLock<Network> = OnceLock::new();

/// Takes the bytes of `resources/weights.bin`, which a page fetches once it is running. False if they are
/// not a file of weights.
#[cfg(target_family = "wasm")]
pub fn supply_weights(bytes: &[u8]) -> bool {
    Network::unpack(bytes).map(|network| STANDARD.get_or_init(|| network)).is_some()
}

impl Network {
    /// The weights inside the program, unpacked on first use.
    #[cfg(not(target_family = "wasm"))]
    pub fn embedded() -> &'static Network {
        STANDARD.get_or_init(|| Network::from_bytes(include_bytes!("../../resources/weights.bin")))
    }

    /// The program's own weights. Only a browser can be without them: see `supply_weights`.
    pub fn standard() -> Option<&'static Network> {
        cfg_select! {
            target_family = "wasm" => { STANDARD.get() }
            _ => { Some(Network::embedded()) }
        }
    }

    #[cfg(feature = "internals")]
    pub fn weights(&self) -> (&FirstLayer, &[Head; STAGES]) {
        (&self.table[0], &self.heads)
    }

    /// Reads a file of weights: the rows, a byte to a weight, and then each [`Head`]'s fields in order,
    /// little-endian. `None` if it has the wrong length, or if some board might overflow its sums.
    #[cfg(any(feature = "internals", target_family = "wasm"))]
    pub fn unpack(bytes: &[u8]) -> Option<Network> {
        bytes
            .try_into()
            .ok()
            .map(Network::from_bytes)
            .filter(|network| network.heads.iter().all(Head::is_safe))
    }

    fn from_bytes(bytes: &[u8; ROWS * WIDTH + STAGES * size_of::<Head>()]) -> Network {
        let (rows, heads) = bytes.split_at(ROWS * WIDTH);
        let mut table = zeroed::<FirstLayer>(1);
        table[0][..ROWS].copy_from_slice(bytemuck::cast_slice(rows));
        let heads = array::from_fn(|stage| Head::from_bytes(&heads[stage * size_of::<Head>()..]));
        Network { table, heads, indexer: Indexer::shared() }
    }

    /// The mover's expected lead, on a board where the mover has the legal moves `moves`.
    #[inline(always)]
    pub fn evaluate<K: Kernel>(&self, kernel: K, board: Board, moves: u64) -> i32 {
        let rows = self.indexer.rows(kernel, board, moves);
        let pooled = kernel.pool(&self.table[0], std::hint::black_box(&rows));
        let lead = kernel.finish(&self.heads[stage(board.empties())], &pooled) >> OUTPUT_SHIFT;
        lead.clamp(1 - 64 * COUNTER, 64 * COUNTER - 1)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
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
                for (quad, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.add(kernel.load(&quads[byte(bits, row)][quad]));
                }
            }
        }
        let mut open = kernel.splat(0);
        for (row, numbers) in legal.iter().enumerate() {
            let both = cast([numbers[byte(moves, row)], numbers[byte(replies, row)]]);
            open = open.add(kernel.load(&Quad(both)));
        }
        let patterns = cast([sums[0].words(), sums[1].words(), sums[2].words(), sums[3].words()]);
        Rows::new(patterns, cast(open.words()), board.empties() as u8)
    }
}
