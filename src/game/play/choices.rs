use serde::{Deserialize, Serialize};

use super::{GameStart, Increment, LevelChoice, Minutes, Pace};
use crate::messages::{Language, Token};
use crate::settings::preferences::{Chosen, Preference, Preferences, choices};

/// What the player has chosen about the game. It outlives every match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Choices {
    pub level: LevelChoice,
    pub pace: Pace,
    pub animation: bool,
    pub last_move_mark: bool,
    pub legal_move_marks: bool,
    pub opening: GameStart,
    pub clock: Minutes,
    pub increment: Increment,
    /// Whether a person with no move misses the turn without being asked.
    pub auto_miss: bool,
    pub swap_colours: bool,
    /// Whether the board shows each legal move's value.
    pub move_values: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            level: LevelChoice::default(),
            pace: Pace::default(),
            animation: true,
            last_move_mark: true,
            legal_move_marks: false,
            opening: GameStart::default(),
            clock: Minutes::default(),
            increment: Increment::default(),
            auto_miss: false,
            swap_colours: false,
            move_values: false,
        }
    }
}

choices! {
    Choice of Choices:
    Level(LevelChoice) = level, ChoiceLevel;
    Pace(Pace) = pace, ChoicePace;
    Animation(bool) = animation, ChoiceAnimation;
    LastMoveMark(bool) = last_move_mark, ChoiceLastMoveMark;
    LegalMoveMarks(bool) = legal_move_marks, ChoiceLegalMoveMarks;
    Opening(GameStart) = opening, ChoiceOpening;
    Clock(Minutes) = clock, ChoiceClock;
    Increment(Increment) = increment, ChoiceIncrement;
    AutoMiss(bool) = auto_miss, ChoiceAutoMiss;
    SwapColours(bool) = swap_colours, ChoiceSwapColours;
    MoveValues(bool) = move_values, ChoiceMoveValues;
}

/// A choice about the game or about the desktop, for a front end that offers both together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyChoice {
    Game(Choice),
    Desktop(Preference),
}

impl AnyChoice {
    /// Every choice with its present value, in the order of their Messages.
    pub fn list(choices: &Choices, preferences: &Preferences) -> Vec<AnyChoice> {
        let game = choices.list().into_iter().map(AnyChoice::Game);
        let mut all: Vec<_> = game.chain(preferences.list().into_iter().map(AnyChoice::Desktop)).collect();
        all.sort_by_key(|choice| choice.label() as usize);
        all
    }
}

impl Chosen for AnyChoice {
    fn key(self) -> &'static str {
        match self {
            AnyChoice::Game(choice) => choice.key(),
            AnyChoice::Desktop(preference) => preference.key(),
        }
    }

    fn label(self) -> Token {
        match self {
            AnyChoice::Game(choice) => choice.label(),
            AnyChoice::Desktop(preference) => preference.label(),
        }
    }

    fn value(self, language: Language) -> String {
        match self {
            AnyChoice::Game(choice) => choice.value(language),
            AnyChoice::Desktop(preference) => preference.value(language),
        }
    }

    fn alternatives(self) -> Vec<AnyChoice> {
        match self {
            AnyChoice::Game(choice) => choice.alternatives().into_iter().map(AnyChoice::Game).collect(),
            AnyChoice::Desktop(preference) => {
                preference.alternatives().into_iter().map(AnyChoice::Desktop).collect()
            }
        }
    }
}
