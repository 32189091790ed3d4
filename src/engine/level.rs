use serde::{Deserialize, Serialize};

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
}
