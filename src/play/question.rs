//! Work for the engine, which a front end does on whichever thread it likes.

use crate::engine::{Assessment, Cancel, Computer, Effort, Level, Seed, available_threads};
use crate::rules::Position;

/// Hints and reviews do not depend on the level that the computer plays at.
pub(super) const ADVISER: Level = Level::Master;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The computer's move: the only answer to hold back for the pace.
    Move,
    Hint,
    Review,
}

/// What the engine should be thinking about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(super) purpose: Purpose,
    pub(super) position: Position,
    pub(super) level: Level,
    pub(super) seed: Seed,
}

/// What the engine found, for [`Command::Answer`](super::Command::Answer).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) question: Question,
    pub(super) found: Assessment,
}

impl Answer {
    pub fn question(&self) -> &Question {
        &self.question
    }
}

impl Question {
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Thinks, for seconds at worst. `None` only on `cancel`.
    pub fn answer(&self, computer: &mut Computer, cancel: &Cancel) -> Option<Answer> {
        let mut effort = Effort::from(self.level);
        if self.level == Level::Champion {
            effort.threads = available_threads();
        }
        let found = match self.purpose {
            Purpose::Move | Purpose::Hint => computer.choose(&self.position, effort, self.seed, cancel),
            Purpose::Review => computer.assess(&self.position, effort, cancel),
        }?;
        Some(Answer { question: self.clone(), found })
    }
}
