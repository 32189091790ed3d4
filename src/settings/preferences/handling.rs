//! The values of the choices for playing with switches, or with a pointer that has no buttons.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::setting;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Switches {
    #[default]
    Off,
    /// One steps, and the other chooses.
    Two,
    /// The clock steps.
    One,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScanSpeed {
    Slowest,
    Slower,
    Slow,
    #[default]
    Medium,
    Fast,
    Fastest,
}

impl ScanSpeed {
    /// How long each thing stays lit.
    pub fn interval(self) -> Duration {
        Duration::from_millis(match self {
            ScanSpeed::Slowest => 8000,
            ScanSpeed::Slower => 4000,
            ScanSpeed::Slow => 2500,
            ScanSpeed::Medium => 1500,
            ScanSpeed::Fast => 1000,
            ScanSpeed::Fastest => 500,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dwell {
    #[default]
    Off,
    Short,
    Medium,
    Long,
}

impl Dwell {
    /// How long the pointer must rest to click.
    pub fn duration(self) -> Option<Duration> {
        match self {
            Dwell::Off => None,
            Dwell::Short => Some(Duration::from_millis(800)),
            Dwell::Medium => Some(Duration::from_millis(1500)),
            Dwell::Long => Some(Duration::from_millis(2500)),
        }
    }
}

setting!(Switches {
    SwitchesOff: [Switches::Off],
    SwitchesTwo: [Switches::Two],
    SwitchesOne: [Switches::One]
});
setting!(ScanSpeed {
    ScanSlowest: [ScanSpeed::Slowest],
    ScanSlower: [ScanSpeed::Slower],
    ScanSlow: [ScanSpeed::Slow],
    ScanMedium: [ScanSpeed::Medium],
    ScanFast: [ScanSpeed::Fast],
    ScanFastest: [ScanSpeed::Fastest],
});
setting!(Dwell {
    DwellOff: [Dwell::Off],
    DwellShort: [Dwell::Short],
    DwellMedium: [Dwell::Medium],
    DwellLong: [Dwell::Long],
});
