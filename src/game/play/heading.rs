//! What a file said about a game, kept so that saving the game again loses none of it.

use serde::{Deserialize, Serialize};

use crate::formats::{GameResult, Record};
use crate::rules::{BySide, Game};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Heading {
    black: Option<String>,
    white: Option<String>,
    event: Option<String>,
    date: Option<String>,
    result: Option<GameResult>,
}

impl Heading {
    pub fn apart(Record { game, names, event, date, result, .. }: Record) -> (Heading, Game) {
        (Heading { black: names.black, white: names.white, event, date, result }, game)
    }

    pub fn over(&self, game: Game) -> Record {
        let Heading { black, white, event, date, result } = self.clone();
        Record { game, names: BySide { black, white }, event, date, result, ..Record::default() }
    }

    pub fn names_anyone(&self) -> bool {
        self.black.is_some() || self.white.is_some()
    }
}
