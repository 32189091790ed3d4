//! The network in floating point, and gradient descent on it.

use std::array;

use rand::RngExt;
use rand::rngs::StdRng;
use reversi::internals::engine::eval::{COUNTER, Indexer, Network};
use reversi::internals::engine::kernel::{Kernel, KernelTask, Vectors};
use reversi::internals::engine::layers::{
    CLIP, HIDDEN, HIDDEN_SHIFT, OUTPUT_SHIFT, ROWS, Rows, STAGES, VIEWS, WIDTH, stage,
};
use reversi::internals::engine::memory::{Zeroed, prefetch, zeroed};

use crate::games::Sample;

/// The lead, in hundredths of a counter, that an output of one stands for.
const OUTPUT_UNIT: f32 = 16.0 * COUNTER as f32;
// What one stands for in the whole-number network: in a head's weights, its sums and its output weights.
const WEIGHT_UNIT: f32 = 1024.0;
const SUM_UNIT: f32 = WEIGHT_UNIT * CLIP as f32 * CLIP as f32;
const OUTPUT_WEIGHT_UNIT: f32 = OUTPUT_UNIT * (1 << (HIDDEN_SHIFT + OUTPUT_SHIFT)) as f32 / SUM_UNIT;
/// An error beyond this many output units pulls no harder.
const LARGEST_PULL: f32 = 0.6;
/// Samples between updates of the heads. Rows are updated after every sample.
const BATCH: usize = 2048;
const ROW_RATE: f32 = 0.05;
const ROW_CAUTION: f32 = 0.05;
const ROW_MEMORY: f32 = 0.99998;
/// Leaves the whole-number sums of a head room in 32 bits, which `Network::unpack` checks.
const LARGEST_WEIGHT: f32 = 1.8;
const HEAD_RATE: f32 = 0.001;
const CACHE_LINE: usize = 64;

type Row = [f32; WIDTH];

/// A head is its hidden units' weights, then a row that holds their biases and their output weights.
type Head = [Row; HIDDEN + 1];

/// All that training changes, as rows: the table, each row's sum of squared gradients, the heads, and the
/// two running averages that Adam keeps of the heads' gradients.
pub struct Model(Zeroed<Row>);

const ENERGY_ROWS: usize = ROWS.div_ceil(WIDTH);
const HEAD_ROWS: usize = STAGES * (HIDDEN + 1);

struct Parts<'a> {
    table: &'a mut [Row],
    energies: &'a mut [f32],
    heads: &'a mut [Head],
    means: &'a mut [f32],
    squares: &'a mut [f32],
}

impl Model {
    pub fn random(random: &mut StdRng) -> Model {
        let mut model = Model(zeroed(ROWS + ENERGY_ROWS + 3 * HEAD_ROWS));
        let parts = model.parts();
        parts.table.as_flattened_mut().fill_with(|| random.random_range(-0.02..0.02));
        // The rows for the numbers of empty squares act as biases, and start every unit active.
        parts.table[..=64].fill([0.3; WIDTH]);
        // The stages start alike, so that they ask the same things of the table.
        let mut head: Head = [[0.0; WIDTH]; HIDDEN + 1];
        head[..HIDDEN].as_flattened_mut().fill_with(|| random.random_range(-0.1..0.1));
        head[HIDDEN][..HIDDEN].fill(0.3);
        for (unit, weight) in head[HIDDEN][HIDDEN..2 * HIDDEN].iter_mut().enumerate() {
            *weight = if unit % 2 == 0 { 0.25 } else { -0.25 };
        }
        parts.heads.fill(head);
        model
    }

    /// The reverse of [`Model::export`], but for its rounding.
    pub fn import(network: &Network) -> Model {
        let mut model = Model(zeroed(ROWS + ENERGY_ROWS + 3 * HEAD_ROWS));
        let (parts, (table, heads)) = (model.parts(), network.weights());
        for (row, whole) in parts.table.iter_mut().zip(table) {
            *row = whole.map(|weight| f32::from(weight) / f32::from(CLIP));
        }
        for (head, whole) in parts.heads.iter_mut().zip(heads) {
            for unit in 0..HIDDEN {
                head[unit] = array::from_fn(|input| {
                    f32::from(whole.weights[input / 2][unit][input % 2]) / WEIGHT_UNIT
                });
                head[HIDDEN][unit] = whole.biases[unit] as f32 / SUM_UNIT;
                head[HIDDEN][HIDDEN + unit] = whole.outputs[unit] as f32 / OUTPUT_WEIGHT_UNIT;
            }
        }
        model
    }

    pub fn numbers(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }

    fn parts(&mut self) -> Parts<'_> {
        let (table, rest) = self.0.split_at_mut(ROWS);
        let (energies, rest) = rest.split_at_mut(ENERGY_ROWS);
        let (heads, averages) = rest.split_at_mut(HEAD_ROWS);
        let (means, squares) = averages.as_flattened_mut().split_at_mut(HEAD_ROWS * WIDTH);
        Parts { table, energies: energies.as_flattened_mut(), heads: heads.as_chunks_mut().0, means, squares }
    }

    /// Learns from `count` samples, drawn at random, at a rate that glides from the first to the second.
    /// Returns the root mean square error in counters.
    pub fn learn(&mut self, rounds: &[&[Sample]], count: usize, rates: [f32; 2], random: &mut StdRng) -> f32 {
        Vectors::default().run(Lesson {
            parts: self.parts(),
            rounds,
            count,
            rate: rates[0],
            last_rate: rates[1],
            random,
        })
    }

    /// The weights in whole numbers, as `Network::unpack` reads them.
    pub fn export(&mut self) -> Vec<u8> {
        let parts = self.parts();
        let mut bytes = Vec::new();
        bytes.extend(
            parts.table.as_flattened().iter().map(|weight| (weight * f32::from(CLIP)).round() as i8 as u8),
        );
        for head in parts.heads {
            for pair in 0..WIDTH / 2 {
                let weights = head[..HIDDEN].iter().flat_map(|unit| &unit[2 * pair..][..2]);
                bytes
                    .extend(weights.flat_map(|weight| ((weight * WEIGHT_UNIT).round() as i16).to_le_bytes()));
            }
            for (numbers, unit) in head[HIDDEN].chunks(HIDDEN).zip([SUM_UNIT, OUTPUT_WEIGHT_UNIT]) {
                bytes
                    .extend(numbers.iter().flat_map(|number| ((number * unit).round() as i32).to_le_bytes()));
            }
        }
        bytes
    }
}

struct Lesson<'a> {
    parts: Parts<'a>,
    rounds: &'a [&'a [Sample]],
    count: usize,
    rate: f32,
    last_rate: f32,
    random: &'a mut StdRng,
}

impl KernelTask for Lesson<'_> {
    type Output = f32;

    fn run<K: Kernel>(mut self, kernel: K) -> f32 {
        kernel.enabled(
            #[inline(always)]
            || {
                let mut gradients = vec![[[0.0; WIDTH]; HIDDEN + 1]; STAGES];
                let mut batch = Vec::with_capacity(BATCH);
                let (batches, mut squared) = (self.count.div_ceil(BATCH), 0.0);
                for left in (1..=batches).rev() {
                    self.rate += (self.last_rate - self.rate) / left as f32;
                    let picks: [&Sample; BATCH] = array::from_fn(|_| {
                        let samples = self.rounds[self.random.random_range(0..self.rounds.len())];
                        &samples[self.random.random_range(0..samples.len())]
                    });
                    batch.clear();
                    for Sample { board, label } in picks.map(|&pick| pick) {
                        let rows = Indexer::shared().rows(kernel, board, kernel.moves(board));
                        batch.push((rows, stage(board.empties()), f32::from(label) / OUTPUT_UNIT));
                    }
                    for (index, (rows, stage, label)) in batch.iter().enumerate() {
                        let upcoming = &batch[(index + 1) % BATCH].0;
                        let error = self.descend(rows, upcoming, *stage, *label, &mut gradients[*stage]);
                        squared += f64::from(error * error);
                    }
                    self.update_heads(gradients.as_flattened_mut().as_flattened_mut());
                }
                (squared / (batches * BATCH) as f64).sqrt() as f32 * OUTPUT_UNIT / COUNTER as f32
            },
        )
    }
}

#[inline(always)]
fn add_scaled(sum: &mut Row, row: &Row, scale: f32) {
    for unit in 0..WIDTH {
        sum[unit] += scale * row[unit];
    }
}

/// Within 4%, which is plenty for a step size, by halving and negating the exponent.
#[inline(always)]
fn inverse_root(number: f32) -> f32 {
    f32::from_bits(0x5f37_642f - (number.to_bits() >> 1))
}

/// Summed in eight strands, which is what lets the compiler use vectors.
#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut strands = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for strand in 0..8 {
            strands[strand] += a[strand] * b[strand];
        }
    }
    let [a, b, c, d, e, f, g, h] = std::hint::black_box(strands);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

impl Lesson<'_> {
    /// Updates the rows for one sample, adds to its head's gradient, and returns the error.
    #[inline(always)]
    fn descend(
        &mut self,
        rows: &Rows,
        upcoming: &Rows,
        stage: usize,
        label: f32,
        gradient: &mut Head,
    ) -> f32 {
        let Parts { table, energies, heads, .. } = &mut self.parts;
        let head = &heads[stage];
        let (mut slopes, mut pooled) = ([[0.0; WIDTH]; VIEWS], [0.0; WIDTH]);
        for (view, slope) in slopes.iter_mut().enumerate() {
            let mut sum = [0.0; WIDTH];
            for row in rows.of_view(view) {
                add_scaled(&mut sum, &table[row], 1.0);
            }
            for unit in 0..WIDTH {
                let clipped = sum[unit].clamp(0.0, 1.0);
                pooled[unit] += clipped * clipped;
                slope[unit] = if sum[unit] < 1.0 { 2.0 * clipped } else { 0.0 };
            }
        }
        let (mut hidden, mut output) = ([0.0; HIDDEN], 0.0);
        for unit in 0..HIDDEN {
            hidden[unit] = (head[HIDDEN][unit] + dot(&head[unit], &pooled)).max(0.0);
            output += hidden[unit] * head[HIDDEN][HIDDEN + unit];
        }

        let pull = (label - output).clamp(-LARGEST_PULL, LARGEST_PULL);
        let mut pooled_pull = [0.0; WIDTH];
        for unit in 0..HIDDEN {
            let unit_pull = f32::from(hidden[unit] > 0.0) * pull * head[HIDDEN][HIDDEN + unit];
            gradient[HIDDEN][unit] += unit_pull;
            gradient[HIDDEN][HIDDEN + unit] += pull * hidden[unit];
            add_scaled(&mut gradient[unit], &pooled, unit_pull);
            add_scaled(&mut pooled_pull, &head[unit], unit_pull);
        }
        let energy = dot(&pooled_pull, &pooled_pull) / WIDTH as f32;
        for (view, slope) in slopes.iter().enumerate() {
            // Plain loops, since the release profile leaves `from_fn` and `step_by` as calls.
            let mut sum_pull = pooled_pull;
            for unit in 0..WIDTH {
                sum_pull[unit] *= slope[unit];
            }
            for (row, next) in rows.of_view(view).into_iter().zip(upcoming.of_view(view)) {
                for line in table[next].as_chunks::<{ CACHE_LINE / size_of::<f32>() }>().0 {
                    prefetch(line);
                }
                prefetch(&energies[next]);
                // A row that is often used takes smaller steps.
                energies[row] = energies[row] * ROW_MEMORY + energy;
                add_scaled(
                    &mut table[row],
                    &sum_pull,
                    self.rate * ROW_RATE * inverse_root(ROW_CAUTION + energies[row]),
                );
            }
        }
        label - output
    }

    /// One step of Adam, which also clears the gradients.
    #[inline(always)]
    fn update_heads(&mut self, gradients: &mut [f32]) {
        let weights = self.parts.heads.as_flattened_mut().as_flattened_mut();
        let averages = self.parts.means.iter_mut().zip(self.parts.squares.iter_mut());
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages) {
            *mean += 0.1 * (*gradient + 1e-12 - *mean);
            *square += 0.005 * (*gradient * *gradient + 1e-12 - *square);
            *weight += self.rate * HEAD_RATE * *mean / (square.sqrt() + 1e-3);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *gradient = 0.0;
        }
    }
}
