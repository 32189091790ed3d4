//! The levels as a player chooses among them, and what is said of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Value;
use crate::engine::{Level, NotALevel};
use crate::messages::{Language, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Spelling")]
pub enum LevelChoice {
    /// Whichever level gives the person an even game.
    Automatic,
    Fixed(Level),
}

impl Default for LevelChoice {
    fn default() -> LevelChoice {
        Level::default().into()
    }
}

impl From<Level> for LevelChoice {
    fn from(level: Level) -> LevelChoice {
        LevelChoice::Fixed(level)
    }
}

impl LevelChoice {
    pub const AUTOMATIC_KEY: &str = "auto";

    /// Whom it suits, in a few words.
    fn suits(self, language: Language) -> &'static str {
        let LevelChoice::Fixed(level) = self else { return language.text(Token::SuitsAutomatic) };
        language.text(match level.number() {
            ..=1 => Token::SuitsFirstGame,
            2 => Token::SuitsChild,
            3 => Token::SuitsBeginner,
            4 => Token::SuitsCasual,
            5..=6 => Token::SuitsCorners,
            7 => Token::SuitsMobility,
            8..=9 => Token::SuitsNewToClub,
            10..=11 => Token::SuitsClub,
            12..=14 => Token::SuitsTournament,
            15..=16 => Token::SuitsTitled,
            17..=19 => Token::SuitsStudy,
            20.. => Token::SuitsNobody,
        })
    }

    pub fn help(self) -> Token {
        match self {
            LevelChoice::Automatic => Token::HelpAutomatic,
            LevelChoice::Fixed(level) if level.searches() => Token::HelpStrongLevel,
            LevelChoice::Fixed(_) => Token::HelpSimpleLevel,
        }
    }

    /// As in `Maximum, 4/20`, since "Maximum" alone reads as the hardest.
    pub fn with_place(self, language: Language) -> String {
        let (name, top) = (self.name(language), Level::ALL.len());
        match self {
            LevelChoice::Fixed(level) if level.key().is_some() => format!("{name}, {}/{top}", level.number()),
            LevelChoice::Fixed(_) => format!("{name}/{top}"),
            LevelChoice::Automatic => name,
        }
    }

    /// Its place on the ladder, its name, and whom it suits, as in `8 Club: a new club player`.
    pub fn description(self, language: Language) -> String {
        let name = match self {
            LevelChoice::Fixed(level) if level.key().is_some() => {
                format!("{} {}", level.number(), self.name(language))
            }
            _ => self.name(language),
        };
        language.fill(Token::LevelSuits, &[&name, &self.suits(language)])
    }
}

impl Value for LevelChoice {
    fn every() -> Vec<LevelChoice> {
        [LevelChoice::Automatic].into_iter().chain(Level::ALL.map(LevelChoice::Fixed)).collect()
    }

    fn name(self, language: Language) -> String {
        let token = match self {
            LevelChoice::Automatic => Token::ValueAutomatic,
            LevelChoice::Fixed(Level::Minimum) => Token::ValueMinimum,
            LevelChoice::Fixed(Level::Medium) => Token::ValueMedium,
            LevelChoice::Fixed(Level::Maximum) => Token::ValueMaximum,
            LevelChoice::Fixed(Level::Club) => Token::ValueClub,
            LevelChoice::Fixed(Level::Expert) => Token::ValueExpert,
            LevelChoice::Fixed(Level::Master) => Token::ValueMaster,
            LevelChoice::Fixed(Level::Champion) => Token::ValueChampion,
            LevelChoice::Fixed(level) => return level.number().to_string(),
        };
        language.text(token).into()
    }
}

/// As on the command line and in files.
impl fmt::Display for LevelChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LevelChoice::Automatic => f.write_str(LevelChoice::AUTOMATIC_KEY),
            LevelChoice::Fixed(level) => level.fmt(f),
        }
    }
}

impl FromStr for LevelChoice {
    type Err = NotALevel;

    fn from_str(text: &str) -> Result<LevelChoice, NotALevel> {
        if text.eq_ignore_ascii_case(LevelChoice::AUTOMATIC_KEY) {
            Ok(LevelChoice::Automatic)
        } else {
            text.parse().map(LevelChoice::Fixed)
        }
    }
}

impl From<LevelChoice> for String {
    fn from(choice: LevelChoice) -> String {
        choice.to_string()
    }
}

/// Someone who edits the file may leave the quotes off a number.
#[derive(Deserialize)]
#[serde(untagged)]
enum Spelling {
    Word(String),
    Number(u8),
}

impl TryFrom<Spelling> for LevelChoice {
    type Error = NotALevel;

    fn try_from(spelling: Spelling) -> Result<LevelChoice, NotALevel> {
        match spelling {
            Spelling::Word(word) => word.parse(),
            Spelling::Number(number) => Level::numbered(number).map(LevelChoice::Fixed).ok_or(NotALevel),
        }
    }
}
