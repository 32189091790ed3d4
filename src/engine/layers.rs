//! The shape of the evaluation's network, which the kernels compute and `eval` fills with weights.
//!
//! The board is seen in eight views: turned, and mirrored. In each view every pattern of squares is read as
//! a number, in base three for counters and base two for legal moves, and that number picks a row of the
//! first layer.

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

pub type FirstLayer = [Units<i8>; PADDED_ROWS];

/// One stage's second layer and output.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Head {
    /// By pair of inputs, then unit, then input within the pair.
    pub weights: [[[i16; 2]; HIDDEN]; WIDTH / 2],
    pub biases: [i32; HIDDEN],
    pub outputs: [i32; HIDDEN],
}

impl Head {
    /// Whether every sum fits in 32 bits, even with all the inputs at their largest.
    #[cfg(any(feature = "internals", target_family = "wasm"))]
    pub fn is_safe(&self) -> bool {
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

    pub fn from_bytes(bytes: &[u8]) -> Head {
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

pub const VIEWS: usize = 8;

pub const PATTERNS: usize = 8;
pub const COUNTER_PATTERNS: [&str; PATTERNS] = [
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
pub const MOVE_PATTERN: &str = "a1 b1 c1 d1 e1 a2 b2 c2 d2 a3 b3";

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
const PADDED_ROWS: usize = FIRST_ROWS[PATTERNS - 1] + (1 << 16);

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
    pub fn new(patterns: [[u16; VIEWS]; PATTERNS], moves: [[u16; VIEWS]; 2], empties: u8) -> Rows {
        Rows { patterns, moves, empties }
    }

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
