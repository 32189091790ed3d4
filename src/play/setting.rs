//! The values that a choice can have, and their names.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::engine::Level;
use crate::messages::{Language, Token};
use crate::rules::{Opening, Side};

/// A type with a few named values, such as a menu lists.
pub trait Setting: Copy + 'static {
    /// Every value, in the order of a menu.
    const VALUES: &'static [Self];

    /// The value's name.
    fn token(self) -> Token;
}

macro_rules! setting {
    ($type:ty { $($token:ident: [$($value:tt)+]),+ $(,)? }) => {
        impl Setting for $type {
            const VALUES: &'static [Self] = &[$($($value)+),+];

            fn token(self) -> Token {
                match self {
                    $($($value)+ => Token::$token),+
                }
            }
        }
    };
}

setting!(bool { ValueOn: [true], ValueOff: [false] });
setting!(Side { ValueBlack: [Side::Black], ValueWhite: [Side::White] });
setting!(Opening { ValueStandard: [Opening::Standard], ValueFree: [Opening::Free] });
setting!(Pace { ValueSlow: [Pace::Slow], ValueNormal: [Pace::Normal], ValueFast: [Pace::Fast] });
setting!(KeyPause {
    ValueNoPause: [KeyPause::Off],
    ValueShort: [KeyPause::Short],
    ValueLong: [KeyPause::Long]
});
setting!(Look { ValueThreeD: [Look::ThreeD], ValueFlat: [Look::Flat] });
setting!(Option<Language> {
    ValueSystem: [None],
    ValueEnglish: [Some(Language::English)],
    ValueFrench: [Some(Language::French)],
});
setting!(Mode {
    ValueTwoPlayers: [Mode::TwoPlayers],
    ValueComputerWhite: [Mode::ComputerWhite],
    ValueComputerBlack: [Mode::ComputerBlack],
    ValueComputerBoth: [Mode::ComputerBoth],
});
setting!(Level {
    ValueMinimum: [Level::Minimum],
    ValueMedium: [Level::Medium],
    ValueMaximum: [Level::Maximum],
    ValueClub: [Level::Club],
    ValueExpert: [Level::Expert],
    ValueMaster: [Level::Master],
    ValueChampion: [Level::Champion],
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

/// For unsteady hands: keys that follow another too closely are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyPause {
    #[default]
    Off,
    Short,
    Long,
}

impl KeyPause {
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            KeyPause::Off => 0,
            KeyPause::Short => 300,
            KeyPause::Long => 800,
        })
    }
}

/// Which RISC OS the desktop resembles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    /// RISC OS 3.5, as in 1995.
    #[default]
    #[serde(rename = "3d")]
    ThreeD,
    /// RISC OS 3.1, as in 1992.
    #[serde(rename = "flat")]
    Flat,
}

/// How many of the screen's pixels make one of the desktop's, each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Scale(u8);

impl Scale {
    const LARGEST: u8 = 8;

    /// `None` unless `factor` is from 1 to 8.
    pub fn new(factor: u8) -> Option<Scale> {
        (1..=Scale::LARGEST).contains(&factor).then_some(Scale(factor))
    }

    pub fn all() -> impl Iterator<Item = Scale> {
        (1..=Scale::LARGEST).map(Scale)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Scale {
    type Error = String;

    fn try_from(factor: u8) -> Result<Scale, String> {
        Scale::new(factor).ok_or_else(|| format!("scale {factor} is not from 1 to {}", Scale::LARGEST))
    }
}
