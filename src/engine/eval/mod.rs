//! The evaluation: a small network, in whole numbers, over patterns of squares.

mod features;

use std::fmt;
use std::sync::OnceLock;

pub use features::{Indexer, ROWS, Rows, VIEWS};

use super::board::Board;
use super::kernel::{Kernel, Zeroed, zeroed};

/// Scores are in hundredths of a counter.
pub const COUNTER: i32 = 100;
/// The network knows nothing of boards with fewer empty squares: those are quicker to solve.
pub const FEWEST_EMPTIES: u8 = 7;
/// Units in the first layer, for each view. A row of them fills one cache line.
pub const WIDTH: usize = 64;
/// A unit of the first layer is clipped between zero and this. Eight of its squares fit in 16 bits.
pub const CLIP: i8 = 63;
/// Units in the second layer.
pub const HIDDEN: usize = 16;
pub const HIDDEN_SHIFT: i32 = 11;
pub const OUTPUT_SHIFT: i32 = 10;
/// The game is cut into this many stages, each with its own second layer.
pub const STAGES: usize = 14;

pub fn stage(empties: i32) -> usize {
    (empties as usize / 4).clamp(1, STAGES) - 1
}

/// One number for each unit of the first layer.
pub type Units<T> = [T; WIDTH];

pub type FirstLayer = [Units<i8>; features::PADDED_ROWS];

/// One stage's second layer and output.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Head {
    /// By pair of inputs, then unit, then input within the pair.
    pub weights: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    pub biases: [i32; HIDDEN],
    pub outputs: [i32; HIDDEN],
}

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
        STANDARD.get_or_init(|| Network::from_bytes(include_bytes!("../../../resources/weights.bin")))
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
        let heads = std::array::from_fn(|stage| Head::from_bytes(&heads[stage * size_of::<Head>()..]));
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

impl Head {
    /// Whether every sum fits in 32 bits, even with all the inputs at their largest.
    #[cfg(any(feature = "internals", target_family = "wasm"))]
    fn is_safe(&self) -> bool {
        let input = VIEWS as i64 * i64::from(CLIP).pow(2);
        let sums: [i64; HIDDEN] = std::array::from_fn(|unit| {
            let weights =
                self.weights.iter().flat_map(|pairs| pairs[unit]).map(|weight| i64::from(weight).abs());
            input * weights.sum::<i64>() + i64::from(self.biases[unit]).abs()
        });
        let outputs = sums
            .iter()
            .zip(self.outputs)
            .map(|(sum, weight)| (sum >> HIDDEN_SHIFT) * i64::from(weight).abs());
        sums.into_iter().chain([outputs.sum()]).all(|sum| i32::try_from(sum).is_ok())
    }

    fn from_bytes(bytes: &[u8]) -> Head {
        let mut head =
            Head { weights: [[[0; 2]; HIDDEN]; WIDTH / 2], biases: [0; HIDDEN], outputs: [0; HIDDEN] };
        let (short, long) = bytes.split_at(size_of_val(&head.weights));
        let weights = head.weights.as_flattened_mut().as_flattened_mut();
        for (weight, &bytes) in weights.iter_mut().zip(short.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        for (value, &bytes) in head.biases.iter_mut().chain(&mut head.outputs).zip(long.as_chunks().0) {
            *value = i32::from_le_bytes(bytes);
        }
        head
    }
}
