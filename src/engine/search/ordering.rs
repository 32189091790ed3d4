//! Puts the likeliest moves first.

use super::{INFINITY, Node, Searched, Searcher};
use crate::engine::board::{CORNERS, Each, count};
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

const MID_REPLY_COST: i32 = 30;
const END_REPLY_COST: i32 = 200;
const LOOK_FROM: i32 = 16;
const LOOK_STEP: i32 = 3;
const MID_LOOK_FROM: i32 = 10;
const LOOK_BELOW: i32 = 8;
const LOOK_ABOVE: i32 = 16;
const GUESS_SHARE: i32 = 4;

/// A move and where it leads.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub square: Square,
    pub node: Node,
    /// The cheapest is searched first.
    pub cost: i32,
}

/// The replies that a move leaves, with corners counted twice.
#[inline(always)]
fn replies(node: &Node) -> i32 {
    count(node.moves) + count(node.moves & CORNERS)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Pushes the children for `moves` onto the stack, not yet evaluated, and starts to fetch their entries.
    #[inline(always)]
    pub(super) fn expand(&mut self, node: &Node, moves: u64) {
        for square in Each(moves) {
            let board = self.kernel.play(node.board, square);
            self.shared.table.place(board);
            let node = Node { board, moves: self.kernel.moves(board), guess: 0 };
            self.memory.children.push(Child { square, node, cost: 0 });
        }
    }

    /// Sorts the evaluated children from `first` up, for a search of their parent to `depth`.
    pub(super) fn sort(&mut self, first: usize, alpha: i32, depth: i32, empties: i32) -> Searched<()> {
        compiled_for!(self.kernel, {
            let to_the_end = depth >= empties;
            let reply_cost = if to_the_end { END_REPLY_COST } else { MID_REPLY_COST };
            let look = match to_the_end {
                _ if self.memory.children.len() - first < 2 => 0,
                true => (empties - LOOK_FROM + LOOK_STEP) / LOOK_STEP,
                false => (depth - MID_LOOK_FROM + LOOK_STEP) / LOOK_STEP,
            };
            for index in first..self.memory.children.len() {
                let node = self.memory.children[index].node;
                let mut reply = node.guess;
                if look > 0 && -node.guess > alpha - 2 * LOOK_BELOW * COUNTER {
                    let low = (-alpha - LOOK_ABOVE * COUNTER).max(-INFINITY);
                    let found = self.principal(&node, low, -alpha + LOOK_BELOW * COUNTER, look)?;
                    reply = (found * (16 - GUESS_SHARE) + reply * GUESS_SHARE) / 16;
                }
                self.memory.children[index].cost = reply + reply_cost * replies(&node);
            }
            self.memory.children[first..].sort_unstable_by_key(|child| child.cost);
            Ok(())
        })
    }
}
