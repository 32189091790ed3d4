//! The small values that the parts of the search hand to one another.

use crate::engine::board::Board;
use crate::engine::eval::COUNTER;
use crate::rules::Square;

/// Beyond any score, even with a bonus added.
pub const INFINITY: i32 = 128 * COUNTER;

/// The opponent's `alpha` for the same null window: `(alpha, alpha + 1)` negated is `(-alpha - 1, -alpha)`.
#[inline(always)]
pub const fn opposite(alpha: i32) -> i32 {
    -alpha - 1
}

/// A board with its legal moves and its static evaluation.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub board: Board,
    pub moves: u64,
    pub eval: i32,
}

/// A move and where it leads.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub square: Square,
    pub node: Node,
    /// The cheapest is searched first.
    pub cost: i32,
}

/// The best score so far at a node, and the move if it beat `alpha`.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: i32,
    pub square: Option<Square>,
}

impl Best {
    pub const NONE: Best = Best { score: -INFINITY, square: None };

    /// Takes in a move's score, and says whether it beats `alpha`.
    #[inline(always)]
    pub fn update(&mut self, square: Square, score: i32, alpha: i32) -> bool {
        if score > self.score {
            *self = Best { score, square: (score > alpha).then_some(square) };
        }
        score > alpha
    }
}
