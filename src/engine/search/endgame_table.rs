//! One thread's own table of boards that the endgame solver has met.

use crate::engine::board::Board;
use crate::engine::kernel::prefetch;

/// A larger table misses the processor's cache as often as it spares a search.
const MOST_ENTRIES: usize = 1 << 16;
/// For all the threads together, which bounds their memory.
const MOST_ENTRIES_IN_ALL: usize = 1 << 20;

/// Bounds on one board's score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub check: u64,
    pub lower: i8,
    pub upper: i8,
    /// The index of the square that gave `lower`, or 64.
    pub best: u8,
}

/// Where one board belongs in the table.
#[derive(Clone, Copy, Debug)]
pub struct EntryIndex(usize);

/// Its length is a power of two.
#[derive(Debug)]
pub struct EndgameTable(Vec<Bounds>);

impl EndgameTable {
    pub fn for_one_of(threads: usize) -> EndgameTable {
        let share = MOST_ENTRIES_IN_ALL / threads.next_power_of_two();
        EndgameTable(vec![Bounds::default(); share.clamp(1, MOST_ENTRIES)])
    }

    pub fn clear(&mut self) {
        self.0.fill(Bounds::default());
    }

    #[inline(always)]
    fn place(&self, board: Board) -> EntryIndex {
        EntryIndex(board.hashes().0 as usize & (self.0.len() - 1))
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        prefetch(&self.0[self.place(board).0]);
    }

    /// The board's place in the table, and what is known of it.
    #[inline(always)]
    pub fn find(&self, board: Board) -> (EntryIndex, Bounds) {
        let (place, check) = (self.place(board), board.hashes().1);
        let known = &self.0[place.0];
        (place, if known.check == check { *known } else { Bounds { check, lower: -64, upper: 64, best: 64 } })
    }

    #[inline(always)]
    pub fn store(&mut self, place: EntryIndex, known: Bounds) {
        self.0[place.0] = known;
    }
}
