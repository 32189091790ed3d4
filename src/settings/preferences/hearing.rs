//! The values of the choices for playing by ear.

use serde::{Deserialize, Serialize};

use super::setting;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpeechRate {
    Slow,
    /// The voice's own.
    #[default]
    Normal,
    Brisk,
    Fast,
    Fastest,
}

impl SpeechRate {
    /// About how many times the normal rate it is.
    pub fn factor(self) -> f32 {
        match self {
            SpeechRate::Slow => 0.7,
            SpeechRate::Normal => 1.0,
            SpeechRate::Brisk => 1.3,
            SpeechRate::Fast => 1.8,
            SpeechRate::Fastest => 2.5,
        }
    }
}

/// How much is said of a move, a square or a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wording {
    #[default]
    Full,
    Short,
}

setting!(SpeechRate {
    RateSlow: [SpeechRate::Slow],
    RateNormal: [SpeechRate::Normal],
    RateBrisk: [SpeechRate::Brisk],
    RateFast: [SpeechRate::Fast],
    RateFastest: [SpeechRate::Fastest],
});
setting!(Wording { WordingFull: [Wording::Full], WordingShort: [Wording::Short] });
