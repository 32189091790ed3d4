//! A game as it is spelt in the stored files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use crate::engine::Level;
use crate::formats::GameResult;
use crate::rules::{BySide, Game, Move, Position, Side, Square, Squares};

const PASS: &str = "--";

/// Tells a kept game from every other, in any copy of the program and in any backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    /// Drops the top bit, for which TOML has no room.
    pub fn new(number: u64) -> GameId {
        GameId(number & (u64::MAX >> 1))
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

/// Names a match. Its scoresheet is the finished games that bear this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(pub(super) u64);

/// How a game came to be on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// It began here.
    #[default]
    Played,
    /// From a file, the clipboard or the editor. `yours` says, for Black and then White, whether it names
    /// someone who was playing here.
    Loaded { yours: [bool; 2] },
    /// Played on from the middle of another game.
    Branched,
    /// Played against a friend, a link at a time.
    Link {
        #[serde(with = "SideName")]
        mine: Side,
        /// It began with a link of moves alone, which may only have been meant for looking at. So both
        /// sides can be played here.
        #[serde(default, rename = "bare", skip_serializing_if = "is_usual")]
        is_bare: bool,
    },
}

impl Origin {
    /// Our side, in a game by link.
    pub fn link_side(self) -> Option<Side> {
        if let Origin::Link { mine, .. } = self { Some(mine) } else { None }
    }

    /// The one side that may be played here, if the other's moves must come by link.
    pub(super) fn only_side(self) -> Option<Side> {
        if let Origin::Link { mine, is_bare: false } = self { Some(mine) } else { None }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
pub(super) enum SideName {
    Black,
    White,
}

/// What is usual is left out, since a browser has little room.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedGame {
    /// It comes first, so that a game's line is found without reading the others.
    pub id: Option<GameId>,
    pub began: u64,
    pub revision: u32,
    #[serde(skip_serializing_if = "is_usual")]
    pub origin: Origin,
    #[serde(skip_serializing_if = "is_usual")]
    pub matches: Vec<MatchId>,
    #[serde(skip_serializing_if = "is_usual")]
    pub date: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub event: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub black: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub white: Option<String>,
    /// Those of Player 1 and Player 2, or zero.
    #[serde(skip_serializing_if = "is_usual")]
    pub numbers: [u8; 2],
    #[serde(skip_serializing_if = "is_usual")]
    pub level: Option<Level>,
    pub moves: String,
    #[serde(skip_serializing_if = "is_usual")]
    pub result: Option<GameResult>,
    #[serde(skip_serializing_if = "is_usual")]
    pub counts: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "is_usual")]
    pub dealt: usize,
    #[serde(skip_serializing_if = "is_usual")]
    pub unplayed: bool,
    #[serde(skip_serializing_if = "is_usual")]
    pub helped: bool,
    #[serde(skip_serializing_if = "is_usual")]
    pub to_rate: bool,
    #[serde(skip_serializing_if = "is_usual")]
    pub deleted: bool,
    #[serde(skip_serializing_if = "is_usual")]
    pub side_lines: Vec<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub seconds_left: Vec<u16>,
    #[serde(skip_serializing_if = "is_usual")]
    pub clocks: Option<Clocks>,
    #[serde(skip_serializing_if = "is_usual")]
    pub start: Option<SavedStart>,
    /// By the moves that lead to each.
    #[serde(skip_serializing_if = "is_usual")]
    pub notes: BTreeMap<String, String>,
}

pub(super) fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedStart {
    black: String,
    white: String,
    white_moves_first: bool,
}

impl SavedStart {
    /// `None` for the usual start.
    pub fn of(start: &Position) -> Option<SavedStart> {
        let squares =
            |side| start.counters(side).iter().map(|at| at.to_string()).collect::<Vec<_>>().join(" ");
        (*start != Position::default()).then(|| SavedStart {
            black: squares(Side::Black),
            white: squares(Side::White),
            white_moves_first: start.mover() == Side::White,
        })
    }

    pub fn position(saved: Option<&SavedStart>) -> Result<Position, String> {
        let Some(saved) = saved else { return Ok(Position::default()) };
        let read = |text: &str| text.split_whitespace().map(read_square).collect::<Result<Squares, _>>();
        let counters = BySide { black: read(&saved.black)?, white: read(&saved.white)? };
        let mover = if saved.white_moves_first { Side::White } else { Side::Black };
        Position::new(counters, mover).ok_or_else(|| "a square has a counter of each colour".into())
    }
}

fn read_square(word: &str) -> Result<Square, String> {
    word.parse().map_err(|error| format!("{word:?}: {error}"))
}

/// As `f5d6--c3`, where the dashes are a missed turn.
pub(super) fn spell(moves: &[Move]) -> String {
    moves.iter().map(|played| if *played == Move::Pass { PASS.into() } else { played.to_string() }).collect()
}

/// The game that `text` spells from `start`. Every move is made, so nothing illegal gets in.
pub(super) fn replay(start: Position, text: &str) -> Result<Game, String> {
    let (mut game, mut rest) = (Game::new(start), text.trim_start());
    while !rest.is_empty() {
        let is_word = rest.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("pass"));
        let (word, after) = rest.split_at_checked(if is_word { 4 } else { 2 }).unwrap_or((rest, ""));
        let chosen = if is_word || word == PASS { Move::Pass } else { Move::Place(read_square(word)?) };
        game.play(chosen).map_err(|error| format!("{chosen}: {error}"))?;
        rest = after.trim_start();
    }
    Ok(game)
}
