//! Alpha-beta search, from the opening to perfect play. Scores are the mover's lead in hundredths of a
//! counter, and every search is fail-soft.

mod endgame;
mod last_squares;
mod leaves;
mod limits;
mod node;
mod root;
mod searcher;
mod selectivity;
mod split;
mod table;

use std::thread;

pub use limits::{Cancel, Limits, Wanted, available_threads};
use root::Root;
pub use root::{RootMove, SearchResult};
use searcher::{Searcher, Shared, ThreadTables};
use table::TranspositionTable;

use super::board::Board;
use super::eval::Network;
use super::kernel::{Kernel, KernelTask, Vectors};

/// Each thread has tables of its own, so this bounds their memory.
const MOST_THREADS: usize = 64;

/// The tables that searches leave for one another. They hold good for one network only.
#[derive(Debug)]
pub struct Search {
    vectors: Vectors,
    table: TranspositionTable,
    thread_tables: Vec<ThreadTables>,
}

impl Search {
    /// `table_bytes` is a power of two.
    pub fn new(vectors: Vectors, table_bytes: usize) -> Search {
        Search { vectors, table: TranspositionTable::new(table_bytes), thread_tables: Vec::new() }
    }

    pub fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Makes the next search behave as if it were the first.
    pub fn forget(&mut self) {
        self.table.clear();
        self.thread_tables.iter_mut().for_each(ThreadTables::forget);
    }

    /// Compares the `root_moves`, of which there is at least one, in a game that is not over.
    pub fn run(
        &mut self,
        network: &Network,
        board: Board,
        root_moves: &[RootMove],
        limits: &Limits,
        cancel: &Cancel,
    ) -> SearchResult {
        self.table.next_generation();
        let threads = limits.threads.get().min(MOST_THREADS);
        self.thread_tables.resize_with(threads, || ThreadTables::for_one_of(threads));
        let (shared, thread_tables) = (&Shared::new(&self.table, *limits, cancel), &mut self.thread_tables);
        self.vectors.run(Run { network, shared, thread_tables, board, root_moves, limits })
    }
}

/// One search, waiting for its kernel.
struct Run<'a> {
    network: &'a Network,
    shared: &'a Shared<'a>,
    thread_tables: &'a mut [ThreadTables],
    board: Board,
    root_moves: &'a [RootMove],
    limits: &'a Limits,
}

impl KernelTask for Run<'_> {
    type Output = SearchResult;

    fn run<K: Kernel>(self, kernel: K) -> SearchResult {
        let searcher = |tables| Searcher::new(kernel, self.network, self.shared, tables);
        let (own, others) = self.thread_tables.split_at_mut(1);
        thread::scope(|scope| {
            let start = |mut helper: Searcher<'_, K>| {
                helper.help();
                helper.nodes()
            };
            // If the system refuses a thread, the others do its share.
            let spawn = |helper| thread::Builder::new().spawn_scoped(scope, move || start(helper)).ok();
            let helpers: Vec<_> = others.iter_mut().map(searcher).filter_map(spawn).collect();
            let result =
                Root::new(kernel, searcher(&mut own[0]), self.board, self.root_moves).deepen(self.limits);
            self.shared.finish();
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            SearchResult { nodes: result.nodes + helped, ..result }
        })
    }
}
