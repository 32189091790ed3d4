use std::iter;

use serde::{Deserialize, Serialize};

use super::{KeyPause, Look, Pace, Scale, Setting};
use crate::engine::Level;
use crate::messages::{Language, Token};
use crate::rules::Opening;

/// What the player has chosen. It outlives every match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Choices {
    pub sound: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub level: Level,
    pub pace: Pace,
    pub animation: bool,
    pub last_move_mark: bool,
    pub legal_move_marks: bool,
    #[serde(with = "StoredOpening")]
    pub opening: Opening,
    /// Whether a person with no move misses the turn without being asked.
    pub auto_miss: bool,
    pub swap_colours: bool,
    pub keyboard: bool,
    pub key_pause: KeyPause,
    pub speech: bool,
    pub look: Look,
    pub high_contrast: bool,
    /// `None` suits the screen.
    pub scale: Option<Scale>,
    /// Whether a review shows each legal move's value.
    pub move_values: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Opening", rename_all = "lowercase")]
enum StoredOpening {
    Standard,
    Free,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            sound: true,
            language: None,
            level: Level::default(),
            pace: Pace::default(),
            animation: true,
            last_move_mark: true,
            legal_move_marks: false,
            opening: Opening::Standard,
            auto_miss: false,
            swap_colours: false,
            keyboard: false,
            key_pause: KeyPause::Off,
            speech: false,
            look: Look::default(),
            high_contrast: false,
            scale: None,
            move_values: false,
        }
    }
}

/// How a choice lists and names its values.
trait Value: Sized {
    fn every() -> Vec<Self>;
    fn name(self, language: Language) -> String;
}

impl<T: Setting> Value for T {
    fn every() -> Vec<T> {
        T::VALUES.to_vec()
    }

    fn name(self, language: Language) -> String {
        language.text(self.token()).into()
    }
}

impl Value for Option<Scale> {
    fn every() -> Vec<Option<Scale>> {
        iter::once(None).chain(Scale::all().map(Some)).collect()
    }

    fn name(self, language: Language) -> String {
        self.map_or_else(|| language.text(Token::ValueAutomatic).into(), |scale| scale.get().to_string())
    }
}

macro_rules! choices {
    ($($variant:ident($type:ty) = $field:ident, $label:ident;)+) => {
        /// One of the [`Choices`], with a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Choice {
            $($variant($type)),+
        }

        impl Choice {
            /// The name of the choice.
            pub fn label(self) -> Token {
                match self {
                    $(Choice::$variant(_) => Token::$label),+
                }
            }

            /// The name of the value.
            pub fn value(self, language: Language) -> String {
                match self {
                    $(Choice::$variant(value) => value.name(language)),+
                }
            }

            /// The same choice with each value that it can have.
            pub fn alternatives(self) -> Vec<Choice> {
                match self {
                    $(Choice::$variant(_) => <$type>::every().into_iter().map(Choice::$variant).collect()),+
                }
            }
        }

        impl Choices {
            /// Every choice, with its present value.
            pub fn list(&self) -> Vec<Choice> {
                vec![$(Choice::$variant(self.$field)),+]
            }

            pub(super) fn set(&mut self, choice: Choice) {
                match choice {
                    $(Choice::$variant(value) => self.$field = value),+
                }
            }
        }
    };
}

choices! {
    Sound(bool) = sound, ChoiceSound;
    Language(Option<Language>) = language, ChoiceLanguage;
    Level(Level) = level, ChoiceLevel;
    Pace(Pace) = pace, ChoicePace;
    Animation(bool) = animation, ChoiceAnimation;
    LastMoveMark(bool) = last_move_mark, ChoiceLastMoveMark;
    LegalMoveMarks(bool) = legal_move_marks, ChoiceLegalMoveMarks;
    Opening(Opening) = opening, ChoiceOpening;
    AutoMiss(bool) = auto_miss, ChoiceAutoMiss;
    SwapColours(bool) = swap_colours, ChoiceSwapColours;
    Keyboard(bool) = keyboard, ChoiceKeyboard;
    KeyPause(KeyPause) = key_pause, ChoiceKeyPause;
    Speech(bool) = speech, ChoiceSpeech;
    Look(Look) = look, ChoiceLook;
    HighContrast(bool) = high_contrast, ChoiceHighContrast;
    Scale(Option<Scale>) = scale, ChoiceScale;
    MoveValues(bool) = move_values, ChoiceMoveValues;
}
