//! The values that a choice about the game can have, and their names.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::rules::Side;
use crate::settings::preferences::setting;

setting!(Side { ValueBlack: [Side::Black], ValueWhite: [Side::White] });
setting!(Pace { ValueSlow: [Pace::Slow], ValueNormal: [Pace::Normal], ValueFast: [Pace::Fast] });
setting!(Mode {
    ValueTwoPlayers: [Mode::TwoPlayers],
    ValueComputerWhite: [Mode::ComputerWhite],
    ValueComputerBlack: [Mode::ComputerBlack],
    ValueComputerBoth: [Mode::ComputerBoth],
});

/// How fast the computer's moves follow the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Pace {
    /// How long a move stays on show before anything happens by itself.
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Pace::Slow => 1500,
            Pace::Normal => 700,
            Pace::Fast => 250,
        })
    }
}
