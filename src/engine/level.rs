use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::eval::COUNTER;

/// How well the computer plays, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Minimum,
    Medium,
    #[default]
    Maximum,
    Club,
    Expert,
    Master,
    Champion,
}

impl Level {
    pub const ALL: [Level; 7] = [
        Level::Minimum,
        Level::Medium,
        Level::Maximum,
        Level::Club,
        Level::Expert,
        Level::Master,
        Level::Champion,
    ];

    /// The level's name on the command line and in files.
    pub fn key(self) -> &'static str {
        ["minimum", "medium", "maximum", "club", "expert", "master", "champion"][self as usize]
    }

    /// Whether the level looks ahead, as opposed to ranking the moves at a glance.
    pub fn searches(self) -> bool {
        self >= Level::Club
    }

    pub(super) fn method(self) -> Method {
        match self {
            Level::Minimum => Method::Rank { odds: &[1, 2, 3] },
            Level::Medium => Method::Rank { odds: &[1, 1] },
            Level::Maximum => Method::Rank { odds: &[1] },
            Level::Club => Method::Search(Skill::CLUB),
            Level::Expert => Method::Search(Skill { depth: 2, noise: 7 * COUNTER, time: None }),
            Level::Master => Method::Search(Skill { depth: 8, noise: 0, time: None }),
            Level::Champion => {
                Method::Search(Skill { depth: 64, noise: 0, time: Some(Duration::from_secs(1)) })
            }
        }
    }
}

/// How a level finds its move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// The odds of playing the best move by the simple ranking, the second best, and so on.
    Rank {
        odds: &'static [u32],
    },
    Search(Skill),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub depth: u8,
    /// The most, in hundredths of a counter, that chance may add to a move's score.
    pub noise: i32,
    pub time: Option<Duration>,
}

impl Skill {
    pub const CLUB: Skill = Skill { depth: 1, noise: 22 * COUNTER, time: None };
}
