//! The transposition table, which all threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::node::INFINITY;
use crate::engine::board::Board;
use crate::engine::memory::{Zeroed, prefetch, zeroed};
use crate::rules::Square;

/// What is known of a board: `lower <= score <= upper` when searched to `depth`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub lower: i32,
    pub upper: i32,
    pub depth: i32,
    pub best: Option<Square>,
}

impl TableEntry {
    /// The result of a search with the window `alpha..beta`.
    #[inline(always)]
    pub fn new(score: i32, alpha: i32, beta: i32, depth: i32, best: Option<Square>) -> TableEntry {
        let lower = if score > alpha { score } else { -INFINITY };
        let upper = if score < beta { score } else { INFINITY };
        TableEntry { lower, upper, depth, best }
    }

    /// A bound that shows on which side of `alpha` a search to `depth` would fall.
    #[inline(always)]
    pub fn cutoff(self, alpha: i32, depth: i32) -> Option<i32> {
        if self.depth < depth {
            None
        } else if self.lower > alpha {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let bounds = u64::from(self.lower as u16) | u64::from(self.upper as u16) << 16;
        let best = u64::from(self.best.map_or(64, Square::index));
        bounds | best << 32 | (self.depth as u64) << 48 | u64::from(age) << 56
    }

    #[inline(always)]
    fn unpack(word: u64) -> TableEntry {
        let (lower, upper) = (i32::from(word as i16), i32::from((word >> 16) as i16));
        TableEntry {
            lower,
            upper,
            depth: i32::from((word >> 48) as u8),
            best: Square::from_index((word >> 32) as u8),
        }
    }
}

/// An entry, and the entry mixed with its board's hash: a slot that two threads tore matches no board.
type Slot = [AtomicU64; 2];
/// One cache line.
type Bucket = [Slot; 4];

#[derive(Debug)]
pub struct TranspositionTable {
    buckets: Zeroed<Bucket>,
    age: u8,
}

/// Where one board belongs in the table.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    bucket: &'a Bucket,
    check: u64,
    age: u8,
}

impl TranspositionTable {
    /// `bytes` is a power of two.
    pub fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable { buckets: zeroed(bytes / size_of::<Bucket>()), age: 1 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 1;
    }

    /// Marks all that is stored as the first to be replaced.
    pub fn next_generation(&mut self) {
        self.age = self.age % u8::MAX + 1;
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(self.probe(board).bucket);
    }

    #[inline(always)]
    pub fn probe(&self, board: Board) -> Probe<'_> {
        let (index, check) = board.hashes();
        let bucket = &self.buckets[index as usize & (self.buckets.len() - 1)];
        Probe { bucket, check, age: self.age }
    }
}

impl Probe<'_> {
    #[inline(always)]
    fn find(&self) -> Option<(&Slot, u64)> {
        self.bucket.iter().find_map(|slot| {
            let word = slot[0].load(Relaxed);
            (word ^ slot[1].load(Relaxed) == self.check).then_some((slot, word))
        })
    }

    #[inline(always)]
    pub fn read(self) -> Option<TableEntry> {
        self.find().map(|(_, word)| TableEntry::unpack(word))
    }

    #[inline(always)]
    pub fn write(self, mut entry: TableEntry) {
        let slot = match self.find() {
            Some((slot, word)) => {
                let old = TableEntry::unpack(word);
                if old.depth > entry.depth {
                    return;
                }
                // Selective searches can contradict each other, and then the newer one stands.
                if old.depth == entry.depth && old.lower <= entry.upper && entry.lower <= old.upper {
                    (entry.lower, entry.upper) = (entry.lower.max(old.lower), entry.upper.min(old.upper));
                }
                entry.best = entry.best.or(old.best);
                slot
            }
            None => {
                let worth = |slot: &&Slot| {
                    let [.., depth, age] = slot[0].load(Relaxed).to_le_bytes();
                    u16::from(age == self.age) << 8 | u16::from(depth)
                };
                self.bucket.iter().min_by_key(worth).unwrap_or(&self.bucket[0])
            }
        };
        let word = entry.pack(self.age);
        slot[0].store(word, Relaxed);
        slot[1].store(word ^ self.check, Relaxed);
    }
}
