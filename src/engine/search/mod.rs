//! Alpha-beta search, from the opening to perfect play. Scores are the mover's lead in hundredths of a
//! counter, and every search is fail-soft.

mod endgame;
mod endgame_table;
mod last_squares;
mod leaves;
mod null_window;
mod ordering;
mod pvs;
mod root;
mod selectivity;
mod split;
mod table;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use web_time::Instant;

use endgame_table::EndgameTable;
use leaves::{EvalCache, History};
use ordering::Child;
use split::{OpenSplits, SplitPoint};
use table::TranspositionTable;

use super::Cancel;
use super::board::{Board, Each};
use super::eval::{COUNTER, Network};
use super::kernel::{Kernel, KernelTask, Portable, Vectors};
use crate::rules::Square;

/// Beyond any score, even with a bonus added.
const INFINITY: i32 = 128 * COUNTER;
/// Each thread has tables of its own, so this bounds their memory.
const MOST_THREADS: usize = 64;
/// About a tenth of a millisecond's work.
const NODES_BETWEEN_CLOCKS: u64 = 2000;

/// The opponent's `alpha` for the same null window: `(alpha, alpha + 1)` negated is `(-alpha - 1, -alpha)`.
#[inline(always)]
const fn opposite(alpha: i32) -> i32 {
    -alpha - 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    BestMove,
    EveryScore,
}

/// What to search for, and when to stop.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub wanted: Wanted,
    pub depth: u8,
    /// With this many empty squares or fewer, the search goes on to perfect play whatever the depth.
    pub exact_empties: u8,
    pub deadline: Option<Instant>,
    pub threads: NonZeroUsize,
}

impl Limits {
    /// The best move at a fixed depth, on one thread.
    pub fn fixed(depth: u8, exact_empties: u8) -> Limits {
        Limits { wanted: Wanted::BestMove, depth, exact_empties, deadline: None, threads: NonZeroUsize::MIN }
    }
}

/// A move of the board that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RootMove {
    /// `None` misses the turn.
    pub square: Option<Square>,
    /// Added to the score when moves are compared, until the end of the game is in sight.
    pub bonus: i32,
    pub score: i32,
}

impl RootMove {
    /// Every legal move, or else the missed turn.
    pub fn all(board: Board) -> Vec<RootMove> {
        let moves = Portable.moves(board);
        let squares = Each(moves).map(Some).chain((moves == 0).then_some(None));
        squares.map(|square| RootMove { square, bonus: 0, score: 0 }).collect()
    }

    fn biased_score(self) -> i32 {
        self.score + self.bonus
    }
}

#[derive(Clone, Debug)]
pub struct SearchResult {
    /// The best is first. The others' scores and order mean something only for [`Wanted::EveryScore`].
    pub root_moves: Vec<RootMove>,
    pub depth: u8,
    pub exact: bool,
    pub nodes: u64,
}

/// The tables that searches leave for one another. They hold good for one network only.
#[derive(Debug)]
pub struct Search {
    vectors: Vectors,
    table: TranspositionTable,
    thread_data: Vec<ThreadData>,
}

impl Search {
    /// `table_bytes` is a power of two.
    pub fn new(vectors: Vectors, table_bytes: usize) -> Search {
        Search { vectors, table: TranspositionTable::new(table_bytes), thread_data: Vec::new() }
    }

    pub fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Makes the next search behave as if it were the first.
    pub fn forget(&mut self) {
        self.table.clear();
        for data in &mut self.thread_data {
            data.endgame_table.clear();
            data.history = History::default();
        }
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
        self.thread_data.resize_with(threads, || ThreadData::for_one_of(threads));
        let shared = Shared {
            network,
            table: &self.table,
            cancel,
            deadline: limits.deadline,
            has_helpers: limits.threads.get() > 1,
            is_over: AtomicBool::new(false),
            open_splits: OpenSplits::default(),
        };
        self.vectors.run(RootSearch {
            shared: &shared,
            thread_data: &mut self.thread_data,
            board,
            root_moves,
            limits,
        })
    }
}

struct RootSearch<'a> {
    shared: &'a Shared<'a>,
    thread_data: &'a mut [ThreadData],
    board: Board,
    root_moves: &'a [RootMove],
    limits: &'a Limits,
}

impl KernelTask for RootSearch<'_> {
    type Output = SearchResult;

    fn run<K: Kernel>(self, kernel: K) -> SearchResult {
        let shared = self.shared;
        let searcher = |data| Searcher { kernel, shared, data, split: None, nodes: 0, next_clock: 0 };
        let (own, others) = self.thread_data.split_at_mut(1);
        thread::scope(|scope| {
            let start = |mut helper: Searcher<'_, K>| {
                helper.help(None, || !shared.is_over.load(Relaxed));
                helper.nodes
            };
            // If the system refuses a thread, the others do its share.
            let spawn = |helper| thread::Builder::new().spawn_scoped(scope, move || start(helper)).ok();
            let helpers: Vec<_> = others.iter_mut().map(searcher).filter_map(spawn).collect();
            let mut leader = searcher(&mut own[0]);
            let result = leader.iterative_deepening(self.board, self.root_moves, self.limits);
            shared.is_over.store(true, Relaxed);
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            SearchResult { nodes: leader.nodes + helped, ..result }
        })
    }
}

/// What the threads of one search have in common.
struct Shared<'a> {
    network: &'a Network,
    table: &'a TranspositionTable,
    cancel: &'a Cancel,
    deadline: Option<Instant>,
    has_helpers: bool,
    is_over: AtomicBool,
    open_splits: OpenSplits,
}

/// What one thread keeps to itself.
#[derive(Debug)]
#[repr(align(128))]
struct ThreadData {
    endgame_table: EndgameTable,
    eval_cache: EvalCache,
    history: History,
    /// The children of every node on the current line.
    children: Vec<Child>,
}

impl ThreadData {
    fn for_one_of(threads: usize) -> ThreadData {
        let endgame_table = EndgameTable::for_one_of(threads);
        ThreadData {
            endgame_table,
            eval_cache: EvalCache::default(),
            history: History::default(),
            children: Vec::new(),
        }
    }
}

/// A board with its legal moves and its static evaluation.
#[derive(Clone, Copy, Debug)]
struct SearchNode {
    board: Board,
    moves: u64,
    eval: i32,
}

/// The result is no longer wanted.
struct Stopped;

type Searched<T> = Result<T, Stopped>;

/// One thread's search.
struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    data: &'a mut ThreadData,
    /// The innermost split that this thread is working under.
    split: Option<Arc<SplitPoint>>,
    nodes: u64,
    next_clock: u64,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The node after the mover misses a turn, unless that ends the game.
    #[inline(always)]
    fn after_pass(&self, node: &SearchNode) -> Option<SearchNode> {
        let board = node.board.passed();
        let moves = self.kernel.moves(board);
        (moves != 0).then_some(SearchNode { board, moves, eval: -node.eval })
    }

    /// Fails if the work in hand is no longer wanted, with a look at the clock now and then.
    #[inline(always)]
    fn poll(&mut self) -> Searched<()> {
        if self.nodes >= self.next_clock {
            self.next_clock = self.nodes + NODES_BETWEEN_CLOCKS;
            if self.shared.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                self.shared.is_over.store(true, Relaxed);
            }
        }
        self.check()
    }

    #[inline(always)]
    fn check(&self) -> Searched<()> {
        let is_cut_off = self.split.as_ref().is_some_and(|split| split.is_cut_off());
        let is_over = self.shared.is_over.load(Relaxed) || self.shared.cancel.is_cancelled();
        if is_cut_off || is_over { Err(Stopped) } else { Ok(()) }
    }
}
