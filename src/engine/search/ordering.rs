//! Move ordering: puts the likeliest moves first.

use super::{INFINITY, SearchNode, Searched, Searcher};
use crate::engine::board::{CORNERS, Each, around, count};
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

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

/// A move and where it leads.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub square: Square,
    pub node: SearchNode,
    /// The cheapest is searched first.
    cost: i32,
}

#[inline(always)]
fn mobility_cost(node: &SearchNode, to_the_end: bool) -> i32 {
    let (replies, corners) = (count(node.moves), count(node.moves & CORNERS));
    if !to_the_end {
        return MIDGAME_REPLY_COST * (replies + corners);
    }
    let frontier = count(around(node.board.other) & node.board.empty());
    REPLY_COST * replies + CORNER_REPLY_COST * corners + FRONTIER_COST * frontier
}

impl<K: Kernel> Searcher<'_, K> {
    /// Pushes the children for `moves` onto the stack, not yet evaluated.
    #[inline(always)]
    pub(super) fn expand(&mut self, node: &SearchNode, moves: u64, depth: i32) {
        for square in Each(moves) {
            let board = self.kernel.play(node.board, square);
            self.data.eval_cache.prefetch(board);
            if depth > 2 {
                self.shared.table.prefetch(board);
            }
            let node = SearchNode { board, moves: self.kernel.moves(board), eval: 0 };
            self.data.children.push(Child { square, node, cost: 0 });
        }
    }

    /// Sorts the evaluated children from `first` up, for a search of their parent to `depth`.
    pub(super) fn sort(&mut self, first: usize, alpha: i32, depth: i32, empties: i32) -> Searched<()> {
        compiled_for!(self.kernel, {
            let (end, to_the_end) = (self.data.children.len(), depth >= empties);
            let size = if to_the_end { empties - PRESEARCH_EMPTIES } else { depth - PRESEARCH_DEPTH };
            for index in first..end {
                let node = self.data.children[index].node;
                let mut worth = node.eval;
                if size >= 0 && end - first > 1 && worth < PRESEARCH_WINDOW - alpha {
                    let low = (-alpha - PRESEARCH_WINDOW).max(-INFINITY);
                    let found = self.pvs(&node, low, PRESEARCH_WINDOW / 2 - alpha, 1 + size / 3)?;
                    worth = (3 * found + worth) / 4;
                }
                self.data.children[index].cost = worth + mobility_cost(&node, to_the_end);
            }
            self.data.children[first..].sort_unstable_by_key(|child| child.cost);
            Ok(())
        })
    }
}
