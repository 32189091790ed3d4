//! Iterative deepening over the moves of the board that was asked about.

use std::cmp::Reverse;

use super::limits::{Limits, Wanted};
use super::node::{INFINITY, Node};
use super::searcher::{Searched, Searcher};
use super::selectivity::EXACT_SURPLUS;
use crate::engine::board::{Board, Each};
use crate::engine::eval::{COUNTER, Score};
use crate::engine::kernel::{Kernel, Portable, compiled_for};
use crate::rules::{Move, Square};

/// A score is first looked for within this distance of the last one.
const ASPIRATION_WINDOW: i32 = 120;
/// A search that stops this near the end of the game costs as much as one that reaches it.
const JUMP_TO_END: i32 = 8;
/// Up to this many empty squares, searches that prepare for the exact one cost more than they save.
const SOLVE_AT_ONCE: i32 = 14;
/// From this many, even the most thorough of them pays.
const LONG_SOLVE: i32 = 26;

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

    pub fn played(self) -> Move {
        self.square.map_or(Move::Pass, Move::Place)
    }

    /// The score, within the bounds of a real game.
    pub fn value(self) -> Score {
        Score(self.score.clamp(-64 * COUNTER, 64 * COUNTER) as i16)
    }

    /// The board that it leads to.
    pub fn after(self, board: Board) -> Board {
        self.square.map_or(board.passed(), |square| Portable.play(board, square))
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

/// The moves in their present order, each with where it leads.
pub struct Root<'a, K> {
    kernel: K,
    searcher: Searcher<'a, K>,
    empties: i32,
    moves: Vec<(RootMove, Node)>,
}

impl<'a, K: Kernel> Root<'a, K> {
    pub fn new(kernel: K, mut searcher: Searcher<'a, K>, board: Board, root_moves: &[RootMove]) -> Self {
        let evaluated = |&root_move: &RootMove| {
            let node = searcher.node(root_move.after(board));
            (RootMove { score: -node.eval, ..root_move }, node)
        };
        let mut moves: Vec<_> = root_moves.iter().map(evaluated).collect();
        moves.sort_by_key(|(root_move, _)| Reverse(root_move.biased_score()));
        Root { kernel, searcher, empties: board.empties(), moves }
    }

    /// Searches ever deeper until a limit is met or the search is stopped.
    pub fn deepen(mut self, limits: &Limits) -> SearchResult {
        let mut reached = 1;
        // A missed turn fills no square, so it uses no depth.
        let spare = i32::from(self.moves[0].0.square.is_none());
        for depth in depths(limits, self.empties) {
            let done = match limits.wanted {
                Wanted::BestMove => self.find_best(depth + spare),
                Wanted::EveryScore => self.score_all(depth + spare),
            };
            if done.is_err() {
                break;
            }
            reached = depth;
        }
        SearchResult {
            root_moves: self.moves.into_iter().map(|(root_move, _)| root_move).collect(),
            depth: reached.min(self.empties) as u8,
            exact: reached == self.empties + EXACT_SURPLUS,
            nodes: self.searcher.nodes(),
        }
    }

    /// Brings the best move to the front as soon as it is known, so that an unfinished search still counts.
    fn find_best(&mut self, depth: i32) -> Searched<()> {
        let (first, node) = self.moves[0];
        let to_the_end = depth > node.board.empties();
        let expected = if to_the_end { first.score } else { first.biased_score() };
        aspiration(expected, to_the_end, |alpha, beta| self.search_within(alpha, beta, depth)).map(drop)
    }

    fn search_within(&mut self, alpha: i32, beta: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            let mut best = -INFINITY;
            for index in 0..self.moves.len() {
                let (root_move, node) = self.moves[index];
                let bonus = if depth > node.board.empties() { 0 } else { root_move.bonus };
                let floor = alpha.max(best);
                let score = self.searcher.pvs_child(&node, index == 0, floor - bonus, beta - bonus, depth)?;
                best = best.max(score + bonus);
                if score + bonus > floor {
                    self.moves[index].0.score = score;
                    self.moves[..=index].rotate_right(1);
                }
                if best >= beta {
                    break;
                }
            }
            Ok(best)
        })
    }

    /// Keeps the old scores unless every move gets a new one, since depths are not comparable.
    fn score_all(&mut self, depth: i32) -> Searched<()> {
        let mut scored = self.moves.clone();
        for (root_move, node) in &mut scored {
            let search = |alpha: i32, beta: i32| Ok(-self.searcher.pvs(node, -beta, -alpha, depth - 1)?);
            root_move.score = aspiration(root_move.score, depth > node.board.empties(), search)?;
        }
        scored.sort_by_key(|(root_move, _)| Reverse(root_move.score));
        self.moves = scored;
        Ok(())
    }
}

/// The depths to search, in order.
fn depths(limits: &Limits, empties: i32) -> impl Iterator<Item = i32> {
    let to_the_end = empties <= limits.exact_empties.into() || empties <= limits.depth.into();
    let last = if to_the_end { empties - JUMP_TO_END } else { limits.depth.into() };
    // Against the clock every ply counts. Otherwise, alternate ones order the moves well enough.
    let step = if limits.deadline.is_some() && empties > 24 { 1 } else { 2 };
    let gradual = !to_the_end || empties > SOLVE_AT_ONCE;
    let midgame = (1..=last).filter(move |depth| gradual && (last - depth) % step == 0);
    let passes =
        if limits.deadline.is_some() || empties >= LONG_SOLVE { EXACT_SURPLUS } else { EXACT_SURPLUS - 1 };
    let selective = (0..passes).filter(move |_| gradual);
    let endgame = selective.chain([EXACT_SURPLUS]).filter(move |_| to_the_end);
    midgame.chain(endgame.map(move |surplus| empties + surplus))
}

/// Aspiration windows: a narrow one around `expected`, and wider ones until the score lies inside.
fn aspiration(
    expected: i32,
    to_the_end: bool,
    mut search: impl FnMut(i32, i32) -> Searched<i32>,
) -> Searched<i32> {
    // A game ends with an even lead, so there the narrowest window holds just one score.
    let even = |score: i32| (score + COUNTER).div_euclid(2 * COUNTER) * 2 * COUNTER;
    let (mut centre, mut width) =
        if to_the_end { (even(expected), COUNTER) } else { (expected, ASPIRATION_WINDOW) };
    let (mut failed_low, mut failed_high) = (false, false);
    loop {
        let (alpha, beta) = ((centre - width).max(-INFINITY), (centre + width).min(INFINITY));
        let score = search(alpha, beta)?;
        if alpha < score && score < beta {
            return Ok(score);
        }
        failed_low |= score <= alpha;
        failed_high |= score >= beta;
        centre = if to_the_end { even(score - i32::from(score <= alpha)) } else { score };
        // Selective searches can contradict each other for ever, unless the window grows.
        if !to_the_end || failed_low && failed_high {
            width *= 2;
        }
    }
}
