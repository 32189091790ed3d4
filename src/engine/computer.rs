use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Level, ranking};
use crate::rules::{Move, Position, Side};

/// Decides every choice among equal moves: the same seed and position give the same choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    fn generator_for(self, position: &Position) -> StdRng {
        let [black, white] = Side::BOTH.map(|side| position.counters(side).bits());
        let words = [self.0, black, white, position.mover() as u64].map(u64::to_le_bytes);
        StdRng::from_seed(std::array::from_fn(|byte| words[byte / 8][byte % 8]))
    }
}

/// Stops a search from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The mover's expected final lead, in hundredths of a counter. Empty squares go to the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub i16);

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

/// The player. Its tables are allocated by the first search that needs them.
#[derive(Debug, Default)]
pub struct Computer {}

impl Computer {
    /// The move to play, as the only one of the assessment. `None` if the game is over or on `cancel`.
    pub fn choose(
        &mut self,
        position: &Position,
        effort: Effort,
        seed: Seed,
        cancel: &Cancel,
    ) -> Option<Assessment> {
        let mut found = self.assess(position, effort, cancel)?;
        let among = match effort.level {
            Level::Minimum => 3,
            Level::Medium => 2,
            _ => 1,
        };
        let square = ranking::pick(position, among, &mut seed.generator_for(position));
        found.moves = vec![Valued { played: square.map_or(Move::Pass, Move::Place), score: Score(0) }];
        Some(found)
    }

    /// The value of every legal move, or of the pass. `None` if the game is over or on `cancel`.
    pub fn assess(&mut self, position: &Position, _effort: Effort, cancel: &Cancel) -> Option<Assessment> {
        if position.is_over() || cancel.is_cancelled() {
            return None;
        }
        let squares = position.legal_squares().iter().map(Move::Place);
        let moves = squares.chain(position.must_pass().then_some(Move::Pass));
        let moves = moves.map(|played| Valued { played, score: Score(0) }).collect();
        Some(Assessment { moves, depth: 0, exact: false, nodes: 0 })
    }
}
