//! The computer player: a move at any level, and the value of every move.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::analyst::{Analyst, Reach};
use super::board::{Board, Each};
use super::eval::{COUNTER, FEWEST_EMPTIES, Network, Score};
use super::kernel::{Kernel, Portable, Vectors};
use super::level::{Judgement, Level, Method, Skill};
use super::search::{Cancel, Limits, RootMove, Search, Wanted};
use crate::rules::{Move, Position, Side, Square};

/// With more empty squares than this, moves within [`OPENING_NOISE`] of the best count as equally good.
const OPENING_EMPTIES: i32 = 52;
/// The least by which the results of two games differ.
const OPENING_NOISE: i32 = 2 * COUNTER;
/// The only legal move is searched just enough to give it a score.
const FORCED_DEPTH: u8 = 8;
/// An assessment passes judgement on a level's moves, so it looks further than the level does.
const ASSESSING_PLIES: u8 = 3;
/// How many of the opponent's moves ahead a wipe-out is looked for.
const WIPE_OUT_HORIZON: u8 = 2;
const LONGEST_TIME: Duration = Duration::from_hours(24);

/// Decides every choice among equal moves: the same seed and position give the same choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    fn generator_for(self, position: &Position) -> StdRng {
        let [black, white] = Side::BOTH.map(|side| position.counters(side).bits());
        let words = [self.0, black, white, position.mover() as u64].map(u64::to_le_bytes);
        StdRng::from_seed(std::array::from_fn(|byte| words[byte / 8][byte % 8]))
    }
}

/// How hard to think. The search ends at whichever limit it meets first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub level: Level,
    /// Replaces the level's own depth.
    pub depth: Option<u8>,
    /// Replaces the level's own time for a move.
    pub time: Option<Duration>,
    pub threads: NonZeroUsize,
}

impl From<Level> for Effort {
    fn from(level: Level) -> Effort {
        Effort { level, depth: None, time: None, threads: NonZeroUsize::MIN }
    }
}

/// A move and what it is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Valued {
    pub played: Move,
    pub score: Score,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// Best first, and never empty.
    pub moves: Vec<Valued>,
    pub depth: u8,
    /// Whether the scores are those of perfect play.
    pub exact: bool,
    pub nodes: u64,
}

/// The player. Its tables are allocated by the first search that needs them. In a browser, a search gives no
/// answer until the weights have been supplied.
#[derive(Debug, Default)]
pub struct Computer {
    /// For hints and reviews, with a table of its own.
    pub analyst: Analyst,
    /// Weights on trial, in place of the program's own.
    network: Option<Network>,
    /// Kept from move to move, for searches against the clock.
    timed: Option<Search>,
    /// Wiped before each search to a fixed depth, so that those can be repeated.
    fixed: Option<Search>,
}

impl From<Network> for Computer {
    fn from(network: Network) -> Computer {
        Computer { network: Some(network), ..Computer::default() }
    }
}

impl Computer {
    /// The move to play, as the only one of the assessment. `None` if the game is over or on `cancel`.
    pub fn choose(
        &mut self,
        position: &Position,
        effort: Effort,
        seed: Seed,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        if position.is_over() || cancel.is_cancelled() {
            return None;
        }
        let mut random = seed.generator_for(position);
        let (judgement, odds) = match effort.level.method() {
            Method::Search(skill) if !position.is_filling_centre() => {
                return self.choose_by_search(position, skill, effort, &mut random, cancel);
            }
            // No way of filling the centre is better than another by enough to give up variety.
            Method::Search(_) => (Judgement::Positional, &[1][..]),
            Method::Rank { judgement, odds } => (judgement, odds),
        };
        Some(at_a_glance(judgement.pick(position, odds, &mut random)))
    }

    fn choose_by_search(
        &mut self,
        position: &Position,
        skill: Skill,
        effort: Effort,
        random: &mut StdRng,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        let board = Board::from(position);
        let mut root_moves = RootMove::all(board);
        avoid_wipe_out(board, &mut root_moves);
        root_moves.shuffle(random);
        let least_noise = if board.empties() > OPENING_EMPTIES { OPENING_NOISE } else { 0 };
        let noise = skill.noise.max(least_noise);
        let mut found = if skill.naivety == 0 {
            for root_move in &mut root_moves {
                root_move.bonus = random.random_range(0..=noise);
            }
            let mut limits = limits(Wanted::BestMove, skill, effort);
            if root_moves.len() == 1 && limits.depth > FORCED_DEPTH {
                let brief = Limits::fixed(FORCED_DEPTH, FORCED_DEPTH + FEWEST_EMPTIES);
                limits = Limits { deadline: limits.deadline, ..brief };
            }
            self.search(board, &root_moves, &limits, cancel)?
        } else {
            // A root move's bonus is dropped near the end, but a naive player stays so to the last.
            let mut found =
                self.search(board, &root_moves, &limits(Wanted::EveryScore, skill, effort), cancel)?;
            found.moves.sort_by_cached_key(|valued| {
                let appeal = match valued.played {
                    Move::Place(square) => Judgement::Beginner.of(position, square),
                    Move::Pass => 0,
                };
                Reverse(i32::from(valued.score.0) + skill.naivety * appeal + random.random_range(0..=noise))
            });
            found
        };
        found.moves.truncate(1);
        Some(found)
    }

    /// The value of every legal move, or of the pass. `None` if the game is over or on `cancel`.
    pub fn assess(&mut self, position: &Position, effort: Effort, cancel: &Cancel) -> Option<Assessment> {
        if position.is_over() || cancel.is_cancelled() {
            return None;
        }
        if position.is_filling_centre() {
            let lines = self.analyst.every_line(position, Reach { depth: 1, ..Reach::GLANCE }, cancel)?;
            let moves = lines.iter().map(|line| Valued { played: line.first(), score: line.score }).collect();
            return Some(Assessment { moves, depth: 1, exact: false, nodes: 0 });
        }
        let skill = match effort.level.method() {
            Method::Search(skill) => skill,
            Method::Rank { .. } => Skill { depth: 1, naivety: 0, noise: 0, time: None },
        };
        let skill = Skill { depth: skill.depth + ASSESSING_PLIES, ..skill };
        let board = Board::from(position);
        self.search(board, &RootMove::all(board), &limits(Wanted::EveryScore, skill, effort), cancel)
    }

    fn search(
        &mut self,
        board: Board,
        root_moves: &[RootMove],
        limits: &Limits,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        let network = self.network.as_ref().or_else(|| Network::standard())?;
        let (bytes, is_timed) = (table_bytes(limits), limits.deadline.is_some());
        let kept = if is_timed { &mut self.timed } else { &mut self.fixed };
        kept.take_if(|search| search.table_bytes() < bytes || !is_timed && search.table_bytes() > bytes);
        if let Some(search) = kept.as_mut().filter(|_| !is_timed) {
            search.forget();
        }
        let search = kept.get_or_insert_with(|| Search::new(Vectors::default(), bytes));
        let found = search.run(network, board, root_moves, limits, cancel);
        let valued = |root: &RootMove| Valued { played: root.played(), score: root.value() };
        let moves = found.root_moves.iter().map(valued).collect();
        let assessment = Assessment { moves, depth: found.depth, exact: found.exact, nodes: found.nodes };
        (!cancel.is_cancelled()).then_some(assessment)
    }
}

fn at_a_glance(square: Option<Square>) -> Assessment {
    let moves = vec![Valued { played: square.map_or(Move::Pass, Move::Place), score: Score(0) }];
    Assessment { moves, depth: 0, exact: false, nodes: 0 }
}

fn limits(wanted: Wanted, skill: Skill, effort: Effort) -> Limits {
    let depth = effort.depth.unwrap_or(skill.depth).clamp(1, 64);
    let exact_empties = depth + FEWEST_EMPTIES;
    let deadline = effort.time.or(skill.time).map(|time| Instant::now() + time.min(LONGEST_TIME));
    Limits { wanted, depth, exact_empties, deadline, threads: effort.threads }
}

/// Room for what the search can store, and no more: a small table is quicker.
fn table_bytes(limits: &Limits) -> usize {
    const BYTES_A_MILLISECOND: usize = 32 << 10;
    let Some(deadline) = limits.deadline else {
        return (1 << 14) << (limits.depth * 2 / 3).min(11);
    };
    let milliseconds = deadline.saturating_duration_since(Instant::now()).as_millis().min(4096) as usize;
    (milliseconds * BYTES_A_MILLISECOND)
        .saturating_mul(limits.threads.get())
        .clamp(2 << 20, 128 << 20)
        .next_power_of_two()
}

/// Leaves only those moves that put off a wipe-out longest: any player would see one coming, though a
/// short-sighted level does not.
fn avoid_wipe_out(board: Board, root_moves: &mut Vec<RootMove>) {
    for replies in 1..=WIPE_OUT_HORIZON {
        let is_safe = |root_move: &RootMove| !can_wipe_out(root_move.after(board), replies);
        if root_moves.iter().any(is_safe) {
            root_moves.retain(is_safe);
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
