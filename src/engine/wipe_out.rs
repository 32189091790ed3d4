//! Keeps a short-sighted level from losing its last counter, which any player would see coming.

use super::board::{Board, Each};
use super::kernel::{Kernel, Portable};
use super::search::RootMove;

/// How many of the opponent's moves ahead the danger is looked for.
const HORIZON: u8 = 2;

/// Leaves only those moves that put off a wipe-out longest.
pub fn avoid(board: Board, root_moves: &mut Vec<RootMove>) {
    for replies in 1..=HORIZON {
        let is_safe = |root_move: &RootMove| {
            !can_wipe_out(
                root_move.square.map_or(board.passed(), |square| Portable.play(board, square)),
                replies,
            )
        };
        let safe: Vec<RootMove> = root_moves.iter().copied().filter(is_safe).collect();
        if !safe.is_empty() {
            *root_moves = safe;
        }
    }
}

/// Whether the mover can take every counter within `moves`, against any defence.
fn can_wipe_out(board: Board, moves: u8) -> bool {
    children(board)
        .any(|next| next.own == 0 || moves > 1 && children(next).all(|again| can_wipe_out(again, moves - 1)))
}

/// The boards after each move, or after the missed turn.
fn children(board: Board) -> impl Iterator<Item = Board> {
    let moves = Portable.moves(board);
    Each(moves).map(move |square| Portable.play(board, square)).chain((moves == 0).then(|| board.passed()))
}
