//! Work for the engine, which a front end does on whichever thread, or in whichever worker, it likes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Cancel, Computer, Effort, Level, Line, Seed, available_threads};
use crate::game::analysis::SearchRequest;
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// The computer's move: the only answer to hold back for the pace.
    Move,
    /// Something that a person has asked for and is waiting on.
    Hint,
    /// Work in the background, which gives way to any other.
    Review,
}

/// What the engine should be thinking about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(super) purpose: Purpose,
    pub(super) work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Work {
    /// `time` is all that the clock allows.
    Choose {
        position: Position,
        level: Level,
        seed: Seed,
        time: Option<Duration>,
    },
    Inquire(SearchRequest),
}

/// What the engine found, for [`Command::Answer`](super::Command::Answer).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub(super) question: Question,
    pub(super) lines: Vec<Line>,
}

impl Answer {
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Best first, and never empty.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }
}

impl Question {
    pub fn inquire(purpose: Purpose, request: SearchRequest) -> Question {
        Question { purpose, work: Work::Inquire(request) }
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    #[cfg(feature = "internals")]
    pub fn time_allowed(&self) -> Option<Duration> {
        if let Work::Choose { time, .. } = self.work { time } else { None }
    }

    /// Thinks, perhaps for a long time. `None` only on `cancel`.
    pub fn answer(&self, computer: &mut Computer, cancel: &Cancel) -> Option<Answer> {
        let lines = match self.work {
            Work::Inquire(request) => request.answer(&mut computer.analyst, cancel)?,
            Work::Choose { position, level, seed, time } => {
                let mut effort =
                    Effort { time: time.filter(|&time| time < Level::LONGEST_THOUGHT), ..level.into() };
                if level == Level::Champion {
                    effort.threads = available_threads();
                }
                let found = computer.choose(&position, effort, seed, cancel)?;
                let chosen = found.moves.first()?;
                vec![Line { moves: vec![chosen.played], score: chosen.score, exact: found.exact }]
            }
        };
        Some(Answer { question: self.clone(), lines })
    }
}
