//! Alpha-beta search, from the opening to perfect play. Scores are the mover's lead in hundredths of a
//! counter, and every search is fail-soft.

mod endgame;
mod guess;
mod last_squares;
mod ordering;
mod principal;
mod root;
mod scout;
mod selectivity;
mod solved;
mod split;
mod table;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Instant;

use guess::{Gains, Guesses};
use ordering::Child;
use solved::Solved;
use split::{Offers, Split};
use table::Table;

use super::Cancel;
use super::board::{Board, Each};
use super::eval::{COUNTER, Network};
use super::kernel::{Kernel, Portable, Task, Vectors};
use crate::rules::Square;

/// Beyond any score, even with a favour added.
const INFINITY: i32 = 128 * COUNTER;
/// Each thread has tables of its own, so this bounds their memory.
const MOST_THREADS: usize = 64;
/// About a tenth of a millisecond's work.
const NODES_BETWEEN_CLOCKS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    BestMove,
    EveryScore,
}

/// What to search for, and when to stop.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub wanted: Wanted,
    pub depth: u8,
    /// With this many empty squares or fewer, the search goes on to perfect play whatever the depth.
    pub exact_empties: u8,
    pub deadline: Option<Instant>,
    pub threads: NonZeroUsize,
}

impl Plan {
    /// The best move at a fixed depth, on one thread.
    pub fn fixed(depth: u8, exact_empties: u8) -> Plan {
        Plan { wanted: Wanted::BestMove, depth, exact_empties, deadline: None, threads: NonZeroUsize::MIN }
    }
}

/// A move of the board that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// `None` misses the turn.
    pub square: Option<Square>,
    /// Added to the score when moves are compared, until the end of the game is in sight.
    pub favour: i32,
    pub score: i32,
}

impl Candidate {
    /// Every legal move, or else the missed turn.
    pub fn all(board: Board) -> Vec<Candidate> {
        let moves = Portable.moves(board);
        let squares = Each(moves).map(Some).chain((moves == 0).then_some(None));
        squares.map(|square| Candidate { square, favour: 0, score: 0 }).collect()
    }

    fn appeal(self) -> i32 {
        self.score + self.favour
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// The best is first. The others' scores and order mean something only for [`Wanted::EveryScore`].
    pub candidates: Vec<Candidate>,
    pub depth: u8,
    pub exact: bool,
    pub nodes: u64,
}

/// The tables that searches leave for one another. They hold good for one network only.
#[derive(Debug)]
pub struct Search {
    vectors: Vectors,
    table: Table,
    memories: Vec<Memory>,
}

impl Search {
    /// `table_bytes` is a power of two.
    pub fn new(vectors: Vectors, table_bytes: usize) -> Search {
        Search { vectors, table: Table::new(table_bytes), memories: Vec::new() }
    }

    pub fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Makes the next search behave as if it were the first.
    pub fn forget(&mut self) {
        self.table.clear();
        for memory in &mut self.memories {
            memory.solved.clear();
            memory.gains = Gains::default();
        }
    }

    /// Compares the `candidates`, of which there is at least one, in a game that is not over.
    pub fn run(
        &mut self,
        network: &Network,
        board: Board,
        candidates: &[Candidate],
        plan: &Plan,
        cancel: &Cancel,
    ) -> Finding {
        self.table.grow_older();
        let threads = plan.threads.get().min(MOST_THREADS);
        self.memories.resize_with(threads, || Memory::for_one_of(threads));
        let shared = Shared {
            network,
            table: &self.table,
            cancel,
            deadline: plan.deadline,
            has_helpers: plan.threads.get() > 1,
            is_over: AtomicBool::new(false),
            offers: Offers::default(),
        };
        self.vectors.run(Run { shared: &shared, memories: &mut self.memories, board, candidates, plan })
    }
}

struct Run<'a> {
    shared: &'a Shared<'a>,
    memories: &'a mut [Memory],
    board: Board,
    candidates: &'a [Candidate],
    plan: &'a Plan,
}

impl Task for Run<'_> {
    type Output = Finding;

    fn run<K: Kernel>(self, kernel: K) -> Finding {
        let shared = self.shared;
        let searcher = |memory| Searcher { kernel, shared, memory, split: None, nodes: 0, next_clock: 0 };
        let (own, others) = self.memories.split_at_mut(1);
        thread::scope(|scope| {
            let start = |mut helper: Searcher<'_, K>| {
                helper.help(None, || !shared.is_over.load(Relaxed));
                helper.nodes
            };
            // If the system refuses a thread, the others do its share.
            let spawn = |helper| thread::Builder::new().spawn_scoped(scope, move || start(helper)).ok();
            let helpers: Vec<_> = others.iter_mut().map(searcher).filter_map(spawn).collect();
            let mut leader = searcher(&mut own[0]);
            let finding = leader.deepen(self.board, self.candidates, self.plan);
            shared.is_over.store(true, Relaxed);
            let helped: u64 = helpers.into_iter().filter_map(|helper| helper.join().ok()).sum();
            Finding { nodes: leader.nodes + helped, ..finding }
        })
    }
}

/// What the threads of one search have in common.
struct Shared<'a> {
    network: &'a Network,
    table: &'a Table,
    cancel: &'a Cancel,
    deadline: Option<Instant>,
    has_helpers: bool,
    is_over: AtomicBool,
    offers: Offers,
}

/// What one thread keeps to itself.
#[derive(Debug)]
#[repr(align(128))]
struct Memory {
    solved: Solved,
    guesses: Guesses,
    gains: Gains,
    /// The children of every node on the current line.
    children: Vec<Child>,
}

impl Memory {
    fn for_one_of(threads: usize) -> Memory {
        let solved = Solved::for_one_of(threads);
        Memory { solved, guesses: Guesses::default(), gains: Gains::default(), children: Vec::new() }
    }
}

/// A board with its legal moves and its evaluation.
#[derive(Clone, Copy, Debug)]
struct Node {
    board: Board,
    moves: u64,
    guess: i32,
}

/// The result is no longer wanted.
struct Stopped;

type Searched<T> = Result<T, Stopped>;

/// One thread's search.
struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    memory: &'a mut Memory,
    /// The innermost split that this thread is working under.
    split: Option<Arc<Split>>,
    nodes: u64,
    next_clock: u64,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The node after the mover misses a turn, unless that ends the game.
    #[inline(always)]
    fn after_pass(&self, node: &Node) -> Option<Node> {
        let board = node.board.passed();
        let moves = self.kernel.moves(board);
        (moves != 0).then_some(Node { board, moves, guess: -node.guess })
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
        let is_moot = self.split.as_ref().is_some_and(|split| split.is_moot());
        let is_over = self.shared.is_over.load(Relaxed) || self.shared.cancel.is_cancelled();
        if is_moot || is_over { Err(Stopped) } else { Ok(()) }
    }
}
