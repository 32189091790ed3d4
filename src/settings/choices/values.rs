//! The values that choices can have, and their names.

use std::iter;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::messages::{Language, Token};
use crate::rules::Side;
use crate::settings::Scale;

/// How a choice lists and names its values.
pub trait Value: Sized {
    /// In the order of a menu.
    fn every() -> Vec<Self>;
    fn name(self, language: Language) -> String;
}

/// A type with a few values, each named by a message.
pub trait Named: Copy + 'static {
    const VALUES: &'static [Self];

    fn token(self) -> Token;
}

impl<T: Named> Value for T {
    fn every() -> Vec<T> {
        T::VALUES.to_vec()
    }

    fn name(self, language: Language) -> String {
        language.text(self.token()).into()
    }
}

/// Implements [`Named`].
macro_rules! named_values {
    ($type:ty { $($token:ident: [$($value:tt)+]),+ $(,)? }) => {
        impl $crate::settings::choices::Named for $type {
            const VALUES: &'static [Self] = &[$($($value)+),+];

            fn token(self) -> $crate::messages::Token {
                match self {
                    $($($value)+ => $crate::messages::Token::$token),+
                }
            }
        }
    };
}
pub(crate) use named_values;

named_values!(bool { ValueOn: [true], ValueOff: [false] });
named_values!(Side { ValueBlack: [Side::Black], ValueWhite: [Side::White] });
named_values!(Option<Language> {
    ValueSystem: [None],
    ValueEnglish: [Some(Language::English)],
    ValueFrench: [Some(Language::French)],
});

/// Defines enums whose variants are stored in lower case, and shown by the message beside each.
macro_rules! enums {
    ($($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident: $token:ident),+ $(,)? })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            $($(#[$about])* $variant),+
        }

        named_values!($name { $($token: [$name::$variant]),+ });
    )+};
}

enums! {
    /// How fast the computer's moves follow the one before.
    Pace { Slow: ValueSlow, Normal: ValueNormal, Fast: ValueFast }
    GameStart {
        Standard: ValueStandard,
        Free: ValueFree,
        /// Eight moves are already made, and leave the sides level.
        Balanced: ValueBalanced,
    }
    /// Which RISC OS the desktop resembles.
    Era {
        /// RISC OS 3.5, as in 1995.
        #[serde(rename = "3d")]
        ThreeD: ValueThreeD,
        /// RISC OS 3.1, as in 1992.
        Flat: ValueFlat,
    }
    Backdrop { Plain: ValuePlain, Textured: ValueTextured }
    /// For unsteady hands: keys that follow another too closely are ignored.
    KeyPause { Off: ValueNoPause, Short: ValueShort, Long: ValueLong }
    Switches {
        Off: SwitchesOff,
        /// One steps, and the other chooses.
        Two: SwitchesTwo,
        /// The clock steps.
        One: SwitchesOne,
    }
    ScanSpeed {
        Slowest: ScanSlowest,
        Slower: ScanSlower,
        Slow: ScanSlow,
        Medium: ScanMedium,
        Fast: ScanFast,
        Fastest: ScanFastest,
    }
    Dwell { Off: DwellOff, Short: DwellShort, Medium: DwellMedium, Long: DwellLong }
    SpeechRate { Slow: RateSlow, Normal: RateNormal, Brisk: RateBrisk, Fast: RateFast, Fastest: RateFastest }
    /// How much is said of a move, a square or a position.
    Wording { Full: WordingFull, Short: WordingShort }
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

impl KeyPause {
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            KeyPause::Off => 0,
            KeyPause::Short => 300,
            KeyPause::Long => 800,
        })
    }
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

impl SpeechRate {
    /// About how many times the voice's own rate it is.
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

/// Each player's time for a game. With none, there are no clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minutes(pub u8);

impl Value for Minutes {
    fn every() -> Vec<Minutes> {
        [0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 45, 60].map(Minutes).into()
    }

    fn name(self, language: Language) -> String {
        language.fill(if self.0 == 0 { Token::ValueNoClock } else { Token::ValueMinutes }, &[&self.0])
    }
}

/// The seconds that each move adds to its player's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Increment(pub u8);

impl Value for Increment {
    fn every() -> Vec<Increment> {
        [0, 1, 2, 3, 5, 10, 15, 20, 30].map(Increment).into()
    }

    fn name(self, language: Language) -> String {
        language.fill(if self.0 == 0 { Token::ValueNoIncrement } else { Token::ValueSeconds }, &[&self.0])
    }
}

/// How many corners Black has at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Handicap(pub u8);

impl TryFrom<u8> for Handicap {
    type Error = &'static str;

    fn try_from(corners: u8) -> Result<Handicap, Self::Error> {
        Handicap::every().get(usize::from(corners)).copied().ok_or("there are only four corners")
    }
}

impl Value for Handicap {
    fn every() -> Vec<Handicap> {
        (0..=4).map(Handicap).collect()
    }

    fn name(self, language: Language) -> String {
        language.fill(if self.0 == 0 { Token::ValueNoHandicap } else { Token::ValueCorners }, &[&self.0])
    }
}

impl Value for Option<Scale> {
    fn every() -> Vec<Option<Scale>> {
        iter::once(None).chain(Scale::steps().map(Some)).collect()
    }

    fn name(self, language: Language) -> String {
        match self {
            Some(scale) => scale.to_string().replace('.', language.text(Token::DecimalMark)),
            None => language.text(Token::ValueAutomatic).into(),
        }
    }
}
