//! One game as a file holds it.

use super::GameResult;
use crate::rules::{BySide, Game, Outcome};

/// A game with what its file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub names: BySide<Option<String>>,
    pub event: Option<String>,
    /// `1977-10-29`, `1977-10` or `1977` where the file's date is understood, and otherwise its own words.
    pub date: Option<String>,
    /// The recorded result, where the board does not give it.
    pub result: Option<GameResult>,
    /// Other ways that the game might have gone, each whole from the game's start. Only SGF keeps them.
    pub side_lines: Vec<Game>,
}

impl Record {
    /// Who won, by the record or else by the board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.map(GameResult::outcome).or_else(|| self.game.position().outcome())
    }
}
