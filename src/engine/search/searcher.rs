//! One thread's alpha-beta search, above the leaves and the endgame solver.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use web_time::Instant;

use super::endgame::{Endgame, EndgameTable, MOST_SOLVER_EMPTIES, SOLVER_EMPTIES};
use super::last_squares::stable_bound;
use super::leaves::{LeafTables, Leaves};
use super::limits::{Cancel, Limits};
use super::node::{Best, Child, INFINITY, Node, opposite};
use super::selectivity::{EXACT_SURPLUS, futility_margin, probcut_test};
use super::split::{OpenSplits, SplitPoint};
use super::table::{TableEntry, TranspositionTable};
use crate::engine::board::{Board, CORNERS, Each, around, bit, count};
use crate::engine::eval::{COUNTER, Network};
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

/// About a tenth of a millisecond's work.
const NODES_BETWEEN_CLOCKS: u64 = 2000;

const PROBCUT_DEPTH: i32 = 4;
/// From this depth, the table is asked about every move before any is searched.
const TRANSPOSITION_CUTOFF_DEPTH: i32 = 5;
/// From this depth, late moves may be searched two plies less deeply.
const REDUCTION_DEPTH: i32 = 4;

/// Smaller searches are over before help could arrive.
const SPLIT_DEPTH: i32 = 6;
const SPLIT_EMPTIES: i32 = 13;

// A move costs what it is worth to the opponent, plus these for the mobility that it leaves. Mobility counts
// for much more on the way to the end, where the quickest proof matters as much as the best move.
const MIDGAME_REPLY_COST: i32 = 10;
const REPLY_COST: i32 = 340;
const CORNER_REPLY_COST: i32 = 170;
const FRONTIER_COST: i32 = 120;

// Large subtrees are worth a short search of each move: one ply from these sizes, and more above.
const PRESEARCH_EMPTIES: i32 = 17;
const PRESEARCH_DEPTH: i32 = 14;
/// That search only cares about scores this close to `alpha`.
const PRESEARCH_WINDOW: i32 = 16 * COUNTER;

/// What the threads of one search have in common.
pub struct Shared<'a> {
    table: &'a TranspositionTable,
    limits: Limits,
    cancel: &'a Cancel,
    is_over: AtomicBool,
    open_splits: OpenSplits,
}

impl<'a> Shared<'a> {
    pub fn new(table: &'a TranspositionTable, limits: Limits, cancel: &'a Cancel) -> Self {
        Shared { table, limits, cancel, is_over: false.into(), open_splits: OpenSplits::default() }
    }

    /// Stops every thread.
    pub fn finish(&self) {
        self.is_over.store(true, Relaxed);
    }
}

/// What one thread keeps to itself, from search to search.
#[derive(Debug)]
#[repr(align(128))]
pub struct ThreadTables {
    leaves: LeafTables,
    endgame: EndgameTable,
}

impl ThreadTables {
    pub fn for_one_of(threads: usize) -> ThreadTables {
        ThreadTables { leaves: LeafTables::new(), endgame: EndgameTable::for_one_of(threads) }
    }

    pub fn forget(&mut self) {
        self.leaves.forget();
        self.endgame.clear();
    }
}

/// The result is no longer wanted.
pub struct Stopped;

pub type Searched<T> = Result<T, Stopped>;

pub struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    leaves: Leaves<'a, K>,
    endgame: Endgame<'a, K>,
    /// A stack of the children of every node on the current line.
    children: Vec<Child>,
    /// The innermost split that this thread is working under.
    split: Option<Arc<SplitPoint>>,
    next_clock: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(
        kernel: K,
        network: &'a Network,
        shared: &'a Shared<'a>,
        tables: &'a mut ThreadTables,
    ) -> Self {
        let leaves = Leaves::new(kernel, network, &mut tables.leaves);
        let endgame = Endgame::new(kernel, &mut tables.endgame);
        Searcher { kernel, shared, leaves, endgame, children: Vec::new(), split: None, next_clock: 0 }
    }

    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.leaves.nodes() + self.endgame.nodes()
    }

    #[inline(always)]
    pub fn node(&mut self, board: Board) -> Node {
        self.leaves.node(board)
    }

    /// Works on other threads' splits until the search is over.
    pub fn help(&mut self) {
        let Shared { open_splits, is_over, .. } = self.shared;
        open_splits.help(None, || !is_over.load(Relaxed), |split| self.work_on(split));
    }

    /// Principal variation search: the score if it lies between `alpha` and `beta`, or else a bound.
    pub fn pvs(&mut self, node: &Node, alpha: i32, beta: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.pvs(&passed, -beta, -alpha, depth)?),
                    None => Ok(COUNTER * node.board.final_lead()),
                };
            }
            if depth <= 0 {
                return Ok(node.eval);
            }
            if depth == 1 && node.board.empties() > 1 {
                return Ok(self.leaves.last_ply(node, beta - 1));
            }
            self.poll()?;
            // Transposition table cutoff.
            let probe = self.shared.table.probe(node.board);
            let entry = probe.read();
            if let Some(entry) = entry.filter(|entry| entry.depth >= depth) {
                if entry.lower >= beta || entry.lower == entry.upper {
                    return Ok(entry.lower);
                } else if entry.upper <= alpha {
                    return Ok(entry.upper);
                }
            }
            let first = self.children.len();
            let best = self.pvs_moves(node, entry.and_then(|entry| entry.best), alpha, beta, depth);
            self.children.truncate(first);
            let best = best?;
            probe.write(TableEntry::new(best.score, alpha, beta, depth, best.square));
            Ok(best.score)
        })
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn pvs_moves(
        &mut self,
        node: &Node,
        hash_move: Option<Square>,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<Best> {
        let (mut best, mut moves) = (Best::NONE, node.moves);
        // The hash move, before the others are generated.
        if let Some(square) = hash_move.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            best.update(square, -self.pvs(&child, -beta, -alpha, depth - 1)?, alpha);
            moves ^= bit(square);
        }
        if best.score >= beta {
            return Ok(best);
        }
        // Move ordering.
        let first = self.children.len();
        self.expand(node, moves, depth);
        for index in first..self.children.len() {
            let child = self.children[index].node;
            self.children[index].node.eval = self.leaves.evaluate(child.board, child.moves);
        }
        self.sort(first, alpha.max(best.score).max(node.eval - 4 * COUNTER), depth, node.board.empties())?;
        // Move loop.
        for index in first..self.children.len() {
            let child = self.children[index];
            let is_first = index == first && moves == node.moves;
            let score = self.pvs_child(&child.node, is_first, alpha.max(best.score), beta, depth)?;
            best.update(child.square, score, alpha);
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The parent's score by way of `child`. Any move but the first must show that it beats `alpha` before
    /// it earns a full window.
    #[inline(always)]
    pub fn pvs_child(
        &mut self,
        child: &Node,
        is_first: bool,
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<i32> {
        // Null-window search, and a re-search if it fails high.
        if !is_first {
            let bound = -self.null_window(child, opposite(alpha), depth - 1)?;
            if bound <= alpha || bound >= beta {
                return Ok(bound);
            }
        }
        Ok(-self.pvs(child, -beta, -alpha, depth - 1)?)
    }

    /// The null-window search, where nearly all the time goes: a lower bound above `alpha`, or else an upper bound.
    #[inline(always)]
    fn null_window(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<i32> {
        let empties = node.board.empties();
        if depth >= empties {
            // Endgame solver. When the result is hardly in doubt, it is not worth evaluating the moves.
            let certainty = ((alpha - node.eval) / (6 * COUNTER)).max((node.eval - alpha) / (14 * COUNTER));
            if (3..=MOST_SOLVER_EMPTIES.min(SOLVER_EMPTIES + certainty)).contains(&empties) {
                return Ok(COUNTER * self.endgame.solve(node.board, node.moves, alpha.div_euclid(COUNTER)));
            }
            return self.null_window_node(node, alpha, depth);
        } else if depth <= 0 {
            return Ok(node.eval);
        }
        // Reverse futility pruning above the window, and razoring below it.
        let margin = futility_margin(depth, empties);
        if node.eval - margin > alpha {
            Ok(node.eval - margin)
        } else if node.eval + margin <= alpha {
            Ok(node.eval + margin)
        } else if depth == 1 && node.moves != 0 {
            Ok(self.leaves.last_ply(node, alpha))
        } else {
            self.null_window_node(node, alpha, depth)
        }
    }

    fn null_window_node(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            let (board, empties) = (node.board, node.board.empties());
            let probe = self.shared.table.probe(board);
            self.poll()?;
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.null_window(&passed, opposite(alpha), depth)?),
                    None => Ok(COUNTER * board.final_lead()),
                };
            }
            // Stability cutoff.
            if depth >= empties
                && let Some(bound) = stable_bound(self.kernel, board, alpha.div_euclid(COUNTER), empties)
            {
                return Ok(COUNTER * bound);
            }
            // Transposition table cutoff.
            let entry = probe.read();
            if let Some(bound) = entry.and_then(|entry| entry.cutoff(alpha, depth)) {
                return Ok(bound);
            }
            // ProbCut.
            if (PROBCUT_DEPTH..empties + EXACT_SURPLUS).contains(&depth)
                && let Some(bound) = self.probcut(node, alpha, depth)?
            {
                return Ok(bound);
            }
            let hash_move = probe.read().and_then(|entry| entry.best);
            let first = self.children.len();
            let best = self.null_window_moves(node, hash_move, alpha, depth);
            self.children.truncate(first);
            let best = best?;
            probe.write(TableEntry::new(best.score, alpha, alpha + 1, depth, best.square));
            Ok(best.score)
        })
    }

    /// The side of `alpha` on which the score falls, if a shallow search leaves little doubt.
    #[inline(always)]
    fn probcut(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<Option<i32>> {
        let empties = node.board.empties();
        let (shallow, margin) = probcut_test(depth, empties);
        let (low, high) = (alpha - margin, alpha + margin);
        if node.eval > alpha && high < 64 * COUNTER && self.null_window(node, high, shallow)? > high {
            return Ok(Some(alpha + 1));
        }
        if node.eval <= alpha && low > -64 * COUNTER && self.null_window(node, low, shallow)? <= low {
            return Ok(Some(alpha));
        }
        Ok(None)
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn null_window_moves(
        &mut self,
        node: &Node,
        hash_move: Option<Square>,
        alpha: i32,
        depth: i32,
    ) -> Searched<Best> {
        let empties = node.board.empties();
        let (mut best, mut moves) = (Best::NONE, node.moves);
        // The hash move, before the others are generated.
        if let Some(square) = hash_move.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            if best.update(square, -self.null_window(&child, opposite(alpha), depth - 1)?, alpha) {
                return Ok(best);
            }
            moves ^= bit(square);
        }

        let first = self.children.len();
        self.expand(node, moves, depth);
        // Enhanced transposition cutoff.
        if let Some(refutation) = self.transposition_cutoff(first, alpha, depth) {
            return Ok(refutation);
        }
        // Reverse futility pruning of each child, as it is evaluated for move ordering.
        let margin = if depth < empties { futility_margin(depth - 1, empties - 1) } else { 2 * INFINITY };
        for index in first..self.children.len() {
            let child = self.children[index];
            let eval = self.leaves.evaluate(child.node.board, child.node.moves);
            if -eval - margin > alpha {
                return Ok(Best { score: -eval - margin, square: Some(child.square) });
            }
            self.children[index].node.eval = eval;
        }
        self.sort(first, alpha, depth, empties)?;

        // Move loop. Young Brothers Wait: the rest may go to other threads once the first has failed.
        let end = self.children.len();
        for index in first..end {
            let tried = (index - first) as i32 + i32::from(moves != node.moves);
            if tried > 0 && end - index > 1 && self.is_worth_splitting(depth, empties) {
                return self.split_search(index, best, alpha, depth);
            }
            let child = self.children[index];
            if best.update(child.square, self.null_window_child(&child.node, tried, alpha, depth)?, alpha) {
                break;
            }
        }
        Ok(best)
    }

    /// One of the children from `first` up that the table already shows to beat `alpha`.
    #[inline(always)]
    fn transposition_cutoff(&self, first: usize, alpha: i32, depth: i32) -> Option<Best> {
        if depth < TRANSPOSITION_CUTOFF_DEPTH {
            return None;
        }
        self.children[first..].iter().find_map(|child| {
            let score =
                -self.shared.table.probe(child.node.board).read()?.cutoff(opposite(alpha), depth - 1)?;
            (score > alpha).then_some(Best { score, square: Some(child.square) })
        })
    }

    /// The parent's score by way of `child`, after `tried` other moves. A late, poor move is searched less
    /// deeply unless it then surprises.
    #[inline(always)]
    fn null_window_child(&mut self, child: &Node, tried: i32, alpha: i32, depth: i32) -> Searched<i32> {
        // Late move reduction.
        let is_late = tried >= 2 && -child.eval < alpha - COUNTER;
        if is_late && (REDUCTION_DEPTH..=child.board.empties()).contains(&depth) {
            let score = -self.null_window(child, opposite(alpha), depth - 3)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.null_window(child, opposite(alpha), depth - 1)?)
    }

    /// Pushes the children for `moves` onto the stack, not yet evaluated.
    #[inline(always)]
    fn expand(&mut self, node: &Node, moves: u64, depth: i32) {
        for square in Each(moves) {
            let board = self.kernel.play(node.board, square);
            self.leaves.prefetch(board);
            if depth > 2 {
                self.shared.table.prefetch(board);
            }
            let node = Node { board, moves: self.kernel.moves(board), eval: 0 };
            self.children.push(Child { square, node, cost: 0 });
        }
    }

    /// Sorts the evaluated children from `first` up, for a search of their parent to `depth`.
    fn sort(&mut self, first: usize, alpha: i32, depth: i32, empties: i32) -> Searched<()> {
        compiled_for!(self.kernel, {
            let (end, to_the_end) = (self.children.len(), depth >= empties);
            let size = if to_the_end { empties - PRESEARCH_EMPTIES } else { depth - PRESEARCH_DEPTH };
            for index in first..end {
                let node = self.children[index].node;
                let mut worth = node.eval;
                if size >= 0 && end - first > 1 && worth < PRESEARCH_WINDOW - alpha {
                    let low = (-alpha - PRESEARCH_WINDOW).max(-INFINITY);
                    let found = self.pvs(&node, low, PRESEARCH_WINDOW / 2 - alpha, 1 + size / 3)?;
                    worth = (3 * found + worth) / 4;
                }
                self.children[index].cost = worth + mobility_cost(&node, to_the_end);
            }
            self.children[first..].sort_unstable_by_key(|child| child.cost);
            Ok(())
        })
    }

    #[inline(always)]
    fn is_worth_splitting(&self, depth: i32, empties: i32) -> bool {
        self.shared.limits.threads.get() > 1
            && if depth >= empties { empties >= SPLIT_EMPTIES } else { depth >= SPLIT_DEPTH }
    }

    /// Searches the children from `first` up, with whatever help comes.
    fn split_search(&mut self, first: usize, best: Best, alpha: i32, depth: i32) -> Searched<Best> {
        let children = &self.children[first..];
        let split = Arc::new(SplitPoint::new(children, best, alpha, depth, self.split.clone()));
        let open_splits = &self.shared.open_splits;
        open_splits.open(&split);
        self.work_on(&split);
        open_splits.close(&split);
        // Only work under this split is taken while waiting, since it must end before the wait can.
        open_splits.help(Some(&split), || split.has_helpers(), |under| self.work_on(under));
        // If a move was abandoned for any reason but a refutation here, the result is incomplete.
        self.check()?;
        Ok(split.best())
    }

    fn work_on(&mut self, split: &Arc<SplitPoint>) {
        let outer = self.split.replace(Arc::clone(split));
        split.work(|child, tried, alpha, depth| {
            let searcher = &mut *self;
            compiled_for!(searcher.kernel, searcher.null_window_child(&child.node, tried, alpha, depth).ok())
        });
        self.split = outer;
    }

    /// The node after the mover misses a turn, unless that ends the game.
    #[inline(always)]
    fn after_pass(&self, node: &Node) -> Option<Node> {
        let board = node.board.passed();
        let moves = self.kernel.moves(board);
        (moves != 0).then_some(Node { board, moves, eval: -node.eval })
    }

    /// Fails if the work in hand is no longer wanted, with a look at the clock now and then.
    #[inline(always)]
    fn poll(&mut self) -> Searched<()> {
        if self.nodes() >= self.next_clock {
            self.next_clock = self.nodes() + NODES_BETWEEN_CLOCKS;
            if self.shared.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                self.shared.finish();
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

#[inline(always)]
fn mobility_cost(node: &Node, to_the_end: bool) -> i32 {
    let (replies, corners) = (count(node.moves), count(node.moves & CORNERS));
    if !to_the_end {
        return MIDGAME_REPLY_COST * (replies + corners);
    }
    let frontier = count(around(node.board.other) & node.board.empty());
    REPLY_COST * replies + CORNER_REPLY_COST * corners + FRONTIER_COST * frontier
}
