//! Self-play, and the labelled boards that it yields.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use reversi::internals::engine::Cancel;
use reversi::internals::engine::board::{Board, square_at};
use reversi::internals::engine::eval::{COUNTER, FEWEST_EMPTIES, Network};
use reversi::internals::engine::kernel::{Kernel, Portable, Vectors};
use reversi::internals::engine::search::{Limits, RootMove, Search};
use reversi::rules::{Position, Square};

/// The first moves of every game are random.
const RANDOM_PLIES: usize = 6;
/// How much of the correction to a board's score also holds for the board after another move.
const ASIDE_TRACE: f32 = 0.6;
/// An aside is the move that looks best at a glance, give or take this much.
const ASIDE_NOISE: i32 = 8 * COUNTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// What follows says more about the board than its search did.
    Best,
    /// What follows says nothing about the board: the move was random, or the board was solved.
    Loose,
    First,
    /// A move that was not played, in place of the step before. Without these the network would learn that
    /// the last move was always a good one, whereas a search mostly asks it about the others.
    Aside,
}

/// One move of a game.
#[derive(Clone, Copy, Debug)]
struct Step {
    kind: Kind,
    square: Square,
    /// What the search made of the board before the move or, for an aside, after it.
    score: i16,
}

impl Step {
    fn to_bytes(self) -> [u8; 3] {
        let [low, high] = self.score.to_le_bytes();
        [self.square.index() | (self.kind as u8) << 6, low, high]
    }

    fn from_bytes([played, low, high]: [u8; 3]) -> Step {
        let kind = [Kind::Best, Kind::Loose, Kind::First, Kind::Aside][usize::from(played >> 6)];
        Step { kind, square: square_at(played.into()), score: i16::from_le_bytes([low, high]) }
    }
}

/// A board and the mover's expected lead.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(2))]
pub struct Sample {
    pub board: Board,
    pub label: i16,
}

fn start() -> Board {
    Board::from(&Position::default())
}

/// The next board that has a move, and what turns its score into that of the player on `square`.
/// `None` once the game is over, or too near its end to matter.
fn after(board: Board, square: Square) -> Option<(Board, f32)> {
    let next = Some(Portable.play(board, square)).filter(|next| next.empties() >= FEWEST_EMPTIES.into())?;
    [(next, -1.0), (next.passed(), 1.0)].into_iter().find(|&(board, _)| Portable.moves(board) != 0)
}

pub struct Player<'a> {
    network: &'a Network,
    search: Search,
    limits: Limits,
    random: StdRng,
    never: Cancel,
}

impl Player<'_> {
    pub fn new(network: &Network, limits: Limits, random: StdRng) -> Player<'_> {
        let search = Search::new(Vectors::default(), 1 << 19);
        Player { network, search, limits, random, never: Cancel::default() }
    }

    fn best(&mut self, board: Board, root_moves: &[RootMove], limits: Limits) -> RootMove {
        self.search.run(self.network, board, root_moves, &limits, &self.never).root_moves[0]
    }

    /// Plays one game and appends its steps to `record`.
    pub fn play(&mut self, record: &mut Vec<u8>) {
        let restless_until = self.random.random_range(RANDOM_PLIES..44);
        let mut board = start();
        for ply in 0.. {
            let mut root_moves = RootMove::all(board);
            let best = self.best(board, &root_moves, self.limits);
            let is_solved = board.empties() <= self.limits.exact_empties.into();
            // It is mostly the leader who blunders, which keeps the games close.
            let chance = match (ply < restless_until, best.score > 2 * COUNTER) {
                _ if ply < RANDOM_PLIES => 1.0,
                (true, true) => 0.4,
                (true, false) | (false, true) => 0.06,
                (false, false) => 0.01,
            };
            let random_move = root_moves.choose(&mut self.random).filter(|_| self.random.random_bool(chance));
            let Some(square) = random_move.unwrap_or(&best).square else { return };
            let kind = match ply {
                0 => Kind::First,
                _ if is_solved || Some(square) != best.square => Kind::Loose,
                _ => Kind::Best,
            };
            record.extend(Step { kind, square, score: best.score as i16 }.to_bytes());
            root_moves.retain(|root_move| root_move.square != Some(square));
            if ply >= RANDOM_PLIES && !root_moves.is_empty() {
                record.extend(self.aside(board, &mut root_moves).into_iter().flat_map(Step::to_bytes));
            }
            let Some((next, _)) = after(board, square) else { return };
            board = next;
        }
    }

    fn aside(&mut self, board: Board, root_moves: &mut [RootMove]) -> Option<Step> {
        for root_move in root_moves.iter_mut() {
            root_move.bonus = self.random.random_range(0..ASIDE_NOISE);
        }
        let square = self.best(board, root_moves, Limits::fixed(0, 0)).square?;
        let (next, _) = after(board, square)?;
        let score = self.best(next, &RootMove::all(next), self.limits).score as i16;
        Some(Step { kind: Kind::Aside, square, score })
    }
}

/// Replays recorded games, and labels each board with a blend of the scores from there on. `trace` is the
/// share of a label that comes from the rest of the game, and not from the search of that board.
pub fn label(record: &[u8], trace: f32) -> Vec<Sample> {
    let steps: Vec<Step> = record.as_chunks().0.iter().copied().map(Step::from_bytes).collect();
    let mut samples = Vec::with_capacity(steps.len());
    for (number, game) in steps.chunk_by(|_, next| next.kind != Kind::First).enumerate() {
        let (mut line, mut next) = (Vec::with_capacity(game.len()), Some((start(), 1.0)));
        for turn in game.chunk_by(|_, next| next.kind == Kind::Aside) {
            let Some((board, _)) = next else { break };
            next = after(board, turn[0].square);
            line.push((board, turn, next.map(|(_, sign)| sign)));
        }
        // The next board's label, and how far that lies from its score.
        let (mut later, mut correction) = (0.0, 0.0);
        for (ply, &(board, turn, sign)) in line.iter().enumerate().rev() {
            if let Some(aside) = turn.get(1)
                && let Some((board, aside_sign)) = after(board, aside.square)
            {
                let shared = ASIDE_TRACE * correction * aside_sign * sign.unwrap_or(0.0);
                samples.push(Sample { board, label: aside.score + shared as i16 });
            }
            let score = f32::from(turn[0].score);
            let onward = sign.filter(|_| turn[0].kind == Kind::Best);
            correction = onward.map_or(0.0, |sign| trace * (sign * later - score));
            later = score + correction;
            // There are so few early boards that some of them are plenty.
            if ply >= RANDOM_PLIES || number % 8 == 0 {
                samples.push(Sample { board, label: later as i16 });
            }
        }
    }
    samples
}
