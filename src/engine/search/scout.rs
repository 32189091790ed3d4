//! The null-window search, where nearly all the time goes: is the score above `alpha` or not?

use super::endgame::{SOLVER_EMPTIES, stable_bound};
use super::selectivity::{EXACT_SURPLUS, margin, shallow_depth};
use super::table::Entry;
use super::{INFINITY, Node, Searched, Searcher};
use crate::engine::board::{Each, bit, slot};
use crate::engine::eval::COUNTER;
use crate::engine::kernel::{Kernel, compiled_for};
use crate::rules::Square;

const CHILD_LOOKUP_DEPTH: i32 = 5;
const GUESS_CUT_DEPTH: i32 = 20;
const GUESS_CUT_SCALE: i32 = 20;
const PROBCUT_DEPTH: i32 = 4;
const PROBCUT_GATE: i32 = 0;
const REDUCE_FROM: i32 = 2;
const REDUCE_DEPTH: i32 = 4;
const REDUCE_GAP: i32 = 100;

/// The best score so far at a node, and the move if it beat `alpha`.
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub score: i32,
    pub square: Option<Square>,
}

impl Best {
    pub const NONE: Best = Best { score: -INFINITY, square: None };

    /// Notes a move's score, and says whether it beats `alpha`.
    #[inline(always)]
    pub fn note(&mut self, square: Square, score: i32, alpha: i32) -> bool {
        if score > self.score {
            *self = Best { score, square: (score > alpha).then_some(square) };
        }
        score > alpha
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// A lower bound above `alpha`, or else an upper bound.
    #[inline(always)]
    pub(super) fn scout(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<i32> {
        let empties = node.board.empties();
        if depth >= empties {
            return match empties {
                3..=SOLVER_EMPTIES => {
                    Ok(COUNTER * self.solve(node.board, node.moves, alpha.div_euclid(COUNTER)))
                }
                _ => self.scout_deep(node, alpha, depth),
            };
        }
        if depth <= 0 {
            return Ok(node.guess);
        }
        if depth <= GUESS_CUT_DEPTH {
            let margin = margin(0, depth, empties) * GUESS_CUT_SCALE / 16;
            if node.guess - margin > alpha {
                return Ok(node.guess - margin);
            } else if node.guess + margin <= alpha {
                return Ok(node.guess + margin);
            }
        }
        if depth == 1 && node.moves != 0 {
            Ok(self.best_guess(node, alpha))
        } else {
            self.scout_deep(node, alpha, depth)
        }
    }

    /// One ply: the best evaluation of a move, or the first that beats `enough`.
    pub(super) fn best_guess(&mut self, node: &Node, enough: i32) -> i32 {
        compiled_for!(self.kernel, {
            let turn = node.board.empties() as usize % 2;
            let (mut best, mut left) = (-INFINITY, node.moves);
            while best <= enough {
                let gains = &self.memory.gains[turn];
                let key = Each(left)
                    .fold(i32::MIN, |key, square| key.max(gains[slot(square)] << 6 | slot(square) as i32));
                let Some(square) = Square::from_index(key as u8 & 63).filter(|_| left != 0) else { break };
                left ^= bit(square);
                let score = -self.node(self.kernel.play(node.board, square)).guess;
                let gain = &mut self.memory.gains[turn][slot(square)];
                *gain += (score - node.guess - *gain) / 4;
                best = best.max(score);
            }
            best
        })
    }

    fn scout_deep(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<i32> {
        compiled_for!(self.kernel, {
            let (board, empties) = (node.board, node.board.empties());
            let place = self.shared.table.place(board);
            self.poll()?;
            if node.moves == 0 {
                return match self.after_pass(node) {
                    Some(passed) => Ok(-self.scout(&passed, !alpha, depth)?),
                    None => Ok(COUNTER * board.final_lead()),
                };
            }
            if depth >= empties
                && let Some(bound) = stable_bound(self.kernel, board, alpha.div_euclid(COUNTER), empties)
            {
                return Ok(COUNTER * bound);
            }
            let entry = place.read();
            if let Some(bound) = entry.and_then(|entry| entry.settles(alpha, depth)) {
                return Ok(bound);
            }
            if (PROBCUT_DEPTH..empties + EXACT_SURPLUS).contains(&depth)
                && let Some(bound) = self.probable_bound(node, alpha, depth)?
            {
                return Ok(bound);
            }
            let hint = place.read().and_then(|entry| entry.best);
            let first = self.memory.children.len();
            let best = self.scout_moves(node, hint, alpha, depth);
            self.memory.children.truncate(first);
            let best = best?;
            place.write(Entry::new(best.score, alpha, alpha + 1, depth, best.square));
            Ok(best.score)
        })
    }

    #[inline(always)]
    fn probable_bound(&mut self, node: &Node, alpha: i32, depth: i32) -> Searched<Option<i32>> {
        let empties = node.board.empties();
        let shallow = shallow_depth(depth, empties);
        let margin = margin(shallow, depth, empties);
        let (low, high) = (alpha - margin, alpha + margin);
        if node.guess > alpha + PROBCUT_GATE && high < 64 * COUNTER && self.scout(node, high, shallow)? > high
        {
            return Ok(Some(alpha + 1));
        }
        if node.guess <= alpha - PROBCUT_GATE && low > -64 * COUNTER && self.scout(node, low, shallow)? <= low
        {
            return Ok(Some(alpha));
        }
        Ok(None)
    }

    /// Leaves the children on the stack.
    #[inline(always)]
    fn scout_moves(&mut self, node: &Node, hint: Option<Square>, alpha: i32, depth: i32) -> Searched<Best> {
        let empties = node.board.empties();
        let (mut best, mut moves) = (Best::NONE, node.moves);
        if let Some(square) = hint.filter(|&square| moves & bit(square) != 0) {
            let child = self.node(self.kernel.play(node.board, square));
            if best.note(square, -self.scout(&child, !alpha, depth - 1)?, alpha) {
                return Ok(best);
            }
            moves ^= bit(square);
        }

        let first = self.memory.children.len();
        self.expand(node, moves);
        let in_table =
            if depth >= empties { empties > SOLVER_EMPTIES + 1 } else { depth >= CHILD_LOOKUP_DEPTH };
        if in_table {
            for child in &self.memory.children[first..] {
                let entry = self.shared.table.place(child.node.board).read();
                if let Some(entry) = entry.filter(|entry| entry.depth >= depth - 1 && -entry.upper > alpha) {
                    return Ok(Best { score: -entry.upper, square: Some(child.square) });
                }
            }
        }
        let sure = if depth < empties {
            margin(0, depth - 1, empties - 1) * GUESS_CUT_SCALE / 16
        } else {
            2 * INFINITY
        };
        for index in first..self.memory.children.len() {
            let child = self.memory.children[index];
            let guess = self.evaluate(child.node.board, child.node.moves);
            if -guess - sure > alpha {
                return Ok(Best { score: -guess - sure, square: Some(child.square) });
            }
            self.memory.children[index].node.guess = guess;
        }
        self.sort(first, alpha, depth, empties)?;

        let end = self.memory.children.len();
        for index in first..end {
            let tried = (index - first) as i32 + i32::from(moves != node.moves);
            if tried > 0 && end - index > 1 && self.is_worth_sharing(depth, empties) {
                return self.share(index, best, alpha, depth);
            }
            let child = self.memory.children[index];
            if best.note(child.square, self.scout_child(&child.node, tried, alpha, depth)?, alpha) {
                break;
            }
        }
        Ok(best)
    }

    /// The parent's score by way of `child`, after `tried` other moves. A late, poor move is searched less
    /// deeply unless it then surprises.
    #[inline(always)]
    pub(super) fn scout_child(&mut self, child: &Node, tried: i32, alpha: i32, depth: i32) -> Searched<i32> {
        let is_late = tried >= REDUCE_FROM && -child.guess < alpha - REDUCE_GAP;
        if is_late && (REDUCE_DEPTH..=child.board.empties()).contains(&depth) {
            let score = -self.scout(child, !alpha, depth - 3)?;
            if score <= alpha {
                return Ok(score);
            }
        }
        Ok(-self.scout(child, !alpha, depth - 1)?)
    }
}
