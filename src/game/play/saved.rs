//! A match as it is spelt in `match.toml`.

use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use super::{Mode, Name, Player, ScoreLine};
use crate::engine::Level;
use crate::formats::{GameResult, Record};
use crate::rules::{BySide, Game, Move, Position, Side, Square, Squares};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHistory {
    #[serde(default = "yes")]
    pub begun: bool,
    pub current: SavedMatch,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<SavedMatch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later: Vec<SavedMatch>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedMatch {
    pub black: Name,
    pub white: Name,
    /// If it is missing, the names decide.
    pub mode: Option<Mode>,
    pub swapped: bool,
    pub moves: String,
    pub undone: String,
    #[serde(default = "yes")]
    pub scored: bool,
    pub given: usize,
    pub preset: usize,
    pub level: Option<Level>,
    pub rated: bool,
    /// How many lines, left out here, the scoresheet has in common with the start of the nearer one.
    pub shared: usize,
    pub clocks: Option<Clocks>,
    pub start: Option<SavedStart>,
    pub heading: Option<Box<Heading>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scoresheet: Vec<SavedLine>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedStart {
    black: String,
    white: String,
    white_moves_first: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedLine {
    #[serde(default)]
    black: Name,
    black_number: Option<u8>,
    #[serde(default)]
    white: Name,
    white_number: Option<u8>,
    counts: [u8; 2],
    out_of_time: Option<SavedSide>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedSide {
    Black,
    White,
}

fn yes() -> bool {
    true
}

pub(super) fn words(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn read_square(word: &str) -> Result<Square, String> {
    word.parse().map_err(|error| format!("{word:?}: {error}"))
}

/// Makes the moves that `text` lists, and returns them.
pub(super) fn replay(game: &mut Game, text: &str) -> Result<Vec<Move>, String> {
    let mut play = |word: &str| {
        let chosen =
            if word.eq_ignore_ascii_case("pass") { Move::Pass } else { Move::Place(read_square(word)?) };
        game.play(chosen).map(|turn| turn.played).map_err(|error| format!("{chosen}: {error}"))
    };
    text.split_whitespace().map(&mut play).collect()
}

impl From<&Position> for SavedStart {
    fn from(start: &Position) -> SavedStart {
        let [black, white] = Side::BOTH.map(|side| words(start.counters(side).iter()));
        SavedStart { black, white, white_moves_first: start.mover() == Side::White }
    }
}

impl TryFrom<SavedStart> for Position {
    type Error = String;

    fn try_from(saved: SavedStart) -> Result<Position, String> {
        let read = |text: &str| text.split_whitespace().map(read_square).collect::<Result<Squares, _>>();
        let counters = BySide { black: read(&saved.black)?, white: read(&saved.white)? };
        let mover = if saved.white_moves_first { Side::White } else { Side::Black };
        Position::new(counters, mover).ok_or_else(|| "a square has a counter of each colour".into())
    }
}

impl From<ScoreLine> for SavedLine {
    fn from(ScoreLine { players: BySide { black, white }, counts, out_of_time }: ScoreLine) -> SavedLine {
        SavedLine {
            black: black.name,
            black_number: black.number,
            white: white.name,
            white_number: white.number,
            counts: [counts.black, counts.white],
            out_of_time: out_of_time
                .map(|side| if side == Side::Black { SavedSide::Black } else { SavedSide::White }),
        }
    }
}

impl From<SavedLine> for ScoreLine {
    fn from(saved: SavedLine) -> ScoreLine {
        let black = Player { name: saved.black, number: saved.black_number };
        let white = Player { name: saved.white, number: saved.white_number };
        let counts = BySide { black: saved.counts[0], white: saved.counts[1] };
        let out_of_time = saved.out_of_time.map(|side| match side {
            SavedSide::Black => Side::Black,
            SavedSide::White => Side::White,
        });
        ScoreLine { players: BySide { black, white }, counts, out_of_time }
    }
}

/// What a file said about a game, kept so that saving the game again loses none of it.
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
