//! Iterative deepening over the moves of the board that was asked about.

use std::cmp::Reverse;

use super::selectivity::EXACT_SURPLUS;
use super::{INFINITY, Limits, RootMove, SearchNode, SearchResult, Searched, Searcher, Wanted};
use crate::engine::board::Board;
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};

/// A score is first looked for within this distance of the last one.
const ASPIRATION_WINDOW: i32 = 120;
/// A search that stops this near the end of the game costs as much as one that reaches it.
const JUMP_TO_END: i32 = 8;
/// Up to this many empty squares, searches that prepare for the exact one cost more than they save.
const SOLVE_AT_ONCE: i32 = 14;
/// From this many, even the most thorough of them pays.
const LONG_SOLVE: i32 = 26;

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

impl<K: Kernel> Searcher<'_, K> {
    /// Searches ever deeper until a limit is met or the search is stopped.
    pub(super) fn iterative_deepening(
        &mut self,
        board: Board,
        root_moves: &[RootMove],
        limits: &Limits,
    ) -> SearchResult {
        compiled_for!(self.kernel, {
            let mut moves = Vec::with_capacity(root_moves.len());
            for &root_move in root_moves {
                let next = root_move.square.map_or(board.passed(), |square| self.kernel.play(board, square));
                let node = self.node(next);
                moves.push((RootMove { score: -node.eval, ..root_move }, node));
            }
            moves.sort_by_key(|(root_move, _)| Reverse(root_move.biased_score()));
            let (empties, mut reached) = (board.empties(), 1);
            // A missed turn fills no square, so it uses no depth.
            let spare = i32::from(root_moves[0].square.is_none());
            for depth in depths(limits, empties) {
                let done = match limits.wanted {
                    Wanted::BestMove => self.find_best(&mut moves, depth + spare),
                    Wanted::EveryScore => self.score_all(&mut moves, depth + spare),
                };
                if done.is_err() {
                    break;
                }
                reached = depth;
            }
            let root_moves = moves.into_iter().map(|(root_move, _)| root_move).collect();
            let exact = reached == empties + EXACT_SURPLUS;
            SearchResult { root_moves, depth: reached.min(empties) as u8, exact, nodes: 0 }
        })
    }

    /// Aspiration windows: a narrow one around `expected`, and wider ones until the score lies inside.
    #[inline(always)]
    fn aspiration(
        &mut self,
        expected: i32,
        to_the_end: bool,
        mut search: impl FnMut(&mut Self, i32, i32) -> Searched<i32>,
    ) -> Searched<i32> {
        // A game ends with an even lead, so there the narrowest window holds just one score.
        let even = |score: i32| (score + COUNTER).div_euclid(2 * COUNTER) * 2 * COUNTER;
        let (mut centre, mut width) =
            if to_the_end { (even(expected), COUNTER) } else { (expected, ASPIRATION_WINDOW) };
        let (mut failed_low, mut failed_high) = (false, false);
        loop {
            let (alpha, beta) = ((centre - width).max(-INFINITY), (centre + width).min(INFINITY));
            let score = search(self, alpha, beta)?;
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

    /// Brings the best move to the front as soon as it is known, so that an unfinished search still counts.
    fn find_best(&mut self, moves: &mut [(RootMove, SearchNode)], depth: i32) -> Searched<()> {
        let to_the_end = depth > moves[0].1.board.empties();
        let expected = moves[0].0.score + if to_the_end { 0 } else { moves[0].0.bonus };
        self.aspiration(expected, to_the_end, |searcher, alpha, beta| {
            searcher.search_root(moves, alpha, beta, depth)
        })?;
        Ok(())
    }

    fn search_root(
        &mut self,
        moves: &mut [(RootMove, SearchNode)],
        alpha: i32,
        beta: i32,
        depth: i32,
    ) -> Searched<i32> {
        compiled_for!(self.kernel, {
            let mut best = -INFINITY;
            for index in 0..moves.len() {
                let (root_move, node) = moves[index];
                let bonus = if depth > node.board.empties() { 0 } else { root_move.bonus };
                let floor = alpha.max(best);
                let score = self.pvs_child(&node, index == 0, floor - bonus, beta - bonus, depth)?;
                best = best.max(score + bonus);
                if score + bonus > floor {
                    moves[index].0.score = score;
                    moves[..=index].rotate_right(1);
                }
                if best >= beta {
                    break;
                }
            }
            Ok(best)
        })
    }

    /// Keeps the old scores unless every move gets a new one, since depths are not comparable.
    fn score_all(&mut self, moves: &mut Vec<(RootMove, SearchNode)>, depth: i32) -> Searched<()> {
        let mut scored = moves.clone();
        for (root_move, node) in &mut scored {
            let search = |searcher: &mut Self, alpha: i32, beta: i32| {
                Ok(-searcher.pvs(node, -beta, -alpha, depth - 1)?)
            };
            root_move.score = self.aspiration(root_move.score, depth > node.board.empties(), search)?;
        }
        scored.sort_by_key(|(root_move, _)| Reverse(root_move.score));
        *moves = scored;
        Ok(())
    }
}
