//! Self-play, and the labelled boards that it yields.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use reversi::internals::engine::Cancel;
use reversi::internals::engine::board::Board;
use reversi::internals::engine::eval::{COUNTER, Network};
use reversi::internals::engine::kernel::{Kernel, Portable, Vectors};
use reversi::internals::engine::search::{Candidate, Plan, Search};
use reversi::rules::{Position, Square};

/// The search never asks the network about a board with fewer empty squares.
const FEWEST_EMPTIES: i32 = 7;
/// The first moves of every game are random.
const RANDOM_PLIES: usize = 6;
/// How much of a label comes from the rest of the game, and not from the search of that board.
const TRACE: f32 = 0.8;

/// One move of a game.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    square: u8,
    is_random: bool,
    /// What the search made of the board before the move.
    score: i16,
}

impl Step {
    pub const BYTES: usize = 3;
    const FIRST: u8 = 0x80;
    const RANDOM: u8 = 0x40;

    fn to_bytes(self, is_first: bool) -> [u8; Step::BYTES] {
        let [low, high] = self.score.to_le_bytes();
        [
            self.square | (u8::from(is_first) * Step::FIRST) | (u8::from(self.is_random) * Step::RANDOM),
            low,
            high,
        ]
    }

    fn from_bytes([flags, low, high]: [u8; Step::BYTES]) -> Step {
        Step {
            square: flags & 63,
            is_random: flags & Step::RANDOM != 0,
            score: i16::from_le_bytes([low, high]),
        }
    }
}

/// A board and the mover's expected lead.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(2))]
pub struct Sample {
    pub board: Board,
    pub label: i16,
}

/// The board on which the next move is played, after a missed turn if need be. The sign is negative if the
/// turn was missed.
fn playable(board: Board) -> Option<(Board, f32)> {
    [(board, 1.0), (board.passed(), -1.0)].into_iter().find(|&(board, _)| Portable.moves(board) != 0)
}

pub struct Player {
    search: Search,
    plan: Plan,
}

impl Player {
    pub fn new(depth: u8, exact_empties: u8) -> Player {
        Player { search: Search::new(Vectors::default(), 1 << 19), plan: Plan::fixed(depth, exact_empties) }
    }

    /// Plays one game and appends its steps to `record`.
    pub fn play(&mut self, network: &Network, random: &mut StdRng, record: &mut Vec<u8>) {
        let cancel = Cancel::default();
        let mut next = playable(Board::from(&Position::default()));
        let restless_until = random.random_range(RANDOM_PLIES..44);
        let mut ply = 0;
        while let Some((board, _)) = next.filter(|(board, _)| board.empties() >= FEWEST_EMPTIES) {
            let candidates = Candidate::all(board);
            let best = self.search.run(network, board, &candidates, &self.plan, &cancel).candidates[0];
            // A search meets many boards just after a blunder, but its result hangs on the close ones. So it
            // is mostly the player who leads that blunders.
            let is_ahead = best.score > 2 * COUNTER;
            let restlessness = match (ply < restless_until, is_ahead) {
                _ if ply < RANDOM_PLIES || board.empties() < self.plan.exact_empties.into() && is_ahead => {
                    0.5
                }
                (true, true) => 0.4,
                (true, false) => 0.06,
                (false, true) => 0.06,
                (false, false) => 0.01,
            };
            let whim =
                candidates.choose(random).filter(|_| ply < RANDOM_PLIES || random.random_bool(restlessness));
            let Some(square) = whim.unwrap_or(&best).square else { break };
            let is_solved = board.empties() <= self.plan.exact_empties.into();
            let step = Step {
                square: square.index(),
                is_random: is_solved || Some(square) != best.square,
                score: best.score as i16,
            };
            record.extend(step.to_bytes(ply == 0));
            next = playable(Portable.play(board, square));
            ply += 1;
        }
    }
}

/// Replays recorded games, and labels each board with a blend of the scores from there on.
pub fn label(record: &[u8]) -> Vec<Sample> {
    let steps = record.as_chunks::<{ Step::BYTES }>().0;
    let mut samples = Vec::with_capacity(steps.len());
    for game in steps.chunk_by(|_, next| next[0] & Step::FIRST == 0) {
        let mut line = Vec::with_capacity(game.len());
        let mut next = playable(Board::from(&Position::default()));
        for step in game.iter().copied().map(Step::from_bytes) {
            let (Some((board, _)), Some(square)) = (next, Square::from_index(step.square)) else { break };
            next = playable(Portable.play(board, square));
            line.push((board, step, next.map(|(_, sign)| -sign)));
        }
        let mut later = None;
        for (ply, &(board, step, sign)) in line.iter().enumerate().rev() {
            let score = f32::from(step.score);
            let label = match later.zip(sign) {
                Some((later, sign)) if !step.is_random => score + TRACE * (sign * later - score),
                _ => score,
            };
            later = Some(label);
            // There are so few early boards that some of them are plenty.
            if ply >= RANDOM_PLIES || samples.len() % 8 == 0 {
                samples.push(Sample { board, label: label as i16 });
            }
        }
    }
    samples
}
