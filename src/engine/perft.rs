//! Counts the lines of play, to test and to time the move generator.

use super::board::{Board, Each, count};
use super::kernel::{INNER, Kernel, KernelTask, Lanes, Quad, STEPS, Vectors, compiled_for, run_ends};
use crate::rules::Position;

/// The first plies are played out beforehand, to give the progress report its steps.
const OPENING_PLIES: u8 = 6;
/// Boards are worked on in batches of about this many, so that no loop is short enough to be mispredicted.
const BATCH: usize = 256;
/// No board has more moves than it has squares.
const ROOM: usize = BATCH + 64;

/// The number of lines of `depth` plies from the standard start. A missed turn is a ply, and a finished game
/// counts once. `progress` is told how many parts are done, and of how many.
pub fn perft(vectors: Vectors, depth: u8, progress: impl FnMut(usize, usize)) -> u128 {
    vectors.run(Perft { depth, progress })
}

struct Perft<F> {
    depth: u8,
    progress: F,
}

impl<F: FnMut(usize, usize)> KernelTask for Perft<F> {
    type Output = u128;

    fn run<K: Kernel>(mut self, kernel: K) -> u128 {
        let Some(plies) = self.depth.checked_sub(1) else { return 1 };
        let mut boards = vec![Board::from(&Position::default())];
        // No turn is missed this early.
        for _ in 0..plies.min(OPENING_PLIES) {
            let children = |board| Each(kernel.moves(board)).map(move |square| kernel.play(board, square));
            boards = boards.into_iter().flat_map(children).collect();
        }
        let mut batches = vec![Batch::EMPTY; usize::from(plies.saturating_sub(OPENING_PLIES)) + 1];
        let mut lines = 0;
        for (done, part) in boards.chunks(4).enumerate() {
            (self.progress)(done, boards.len().div_ceil(4));
            part.iter().for_each(|&board| batches[0].push(board));
            for first in 0..batches.len() {
                lines += drain(kernel, &mut batches[first..]);
            }
        }
        lines
    }
}

/// Boards of one ply, four to a [`Quad`], so that each lane can work on a board of its own.
#[derive(Clone)]
struct Batch {
    own: [u64; ROOM],
    other: [u64; ROOM],
    len: usize,
}

impl Batch {
    const EMPTY: Batch = Batch { own: [0; ROOM], other: [0; ROOM], len: 0 };

    #[inline(always)]
    fn push(&mut self, board: Board) {
        (self.own[self.len], self.other[self.len]) = (board.own, board.other);
        self.len += 1;
    }

    /// The legal moves of four boards.
    #[inline(always)]
    fn moves<K: Kernel>(&self, kernel: K, quad: usize) -> [u64; 4] {
        let own = kernel.load(&Quad(self.own.as_chunks().0[quad]));
        let other = kernel.load(&Quad(self.other.as_chunks().0[quad]));
        let mut ends = kernel.splat(0);
        for axis in 0..4 {
            ends =
                ends.or(run_ends(own, other.and(kernel.splat(INNER.0[axis])), kernel.splat(STEPS.0[axis])));
        }
        ends.without(own.or(other)).words()
    }
}

/// Empties the first batch into those after it, and returns the lines that were completed on the way.
fn drain<K: Kernel>(kernel: K, batches: &mut [Batch]) -> u128 {
    compiled_for!(kernel, {
        let [batch, later @ ..] = batches else { return 0 };
        let mut moves = [0; ROOM];
        for (quad, four) in moves.as_chunks_mut().0.iter_mut().enumerate().take(batch.len.div_ceil(4)) {
            *four = batch.moves(kernel, quad);
        }
        let moves = &moves[..std::mem::take(&mut batch.len)];
        if later.is_empty() {
            // With no move there is still one line, whether the game is over or the turn is missed.
            return moves.iter().map(|&moves| (count(moves) as u64).max(1)).sum::<u64>().into();
        }
        let mut lines = 0;
        for (index, &moves) in moves.iter().enumerate() {
            let (board, next) = (Board { own: batch.own[index], other: batch.other[index] }, &mut later[0]);
            let mut len = next.len;
            for square in Each(moves) {
                Board { own: next.own[len], other: next.other[len] } = kernel.play(board, square);
                len += 1;
            }
            next.len = len;
            if moves == 0 {
                match kernel.moves(board.passed()) {
                    0 => lines += 1,
                    _ => next.push(board.passed()),
                }
            }
            if next.len >= BATCH {
                lines += drain(kernel, later);
            }
        }
        lines
    })
}
