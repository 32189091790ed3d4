//! A [`History`] as it is spelt in a file. Reading replays every move, so nothing illegal gets in.

use serde::{Deserialize, Serialize};

use super::clock::Clocks;
use super::heading::Heading;
use super::matchplay::Match;
use super::players::Players;
use super::shelf::{KEPT_GAMES, Shelf, Shelved};
use super::{History, Mode, Name, Player, ScoreLine, Scoresheet};
use crate::engine::Level;
use crate::rules::{BySide, Game, Move, Position, Side, Square, Squares};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedHistory {
    #[serde(default = "yes")]
    begun: bool,
    current: SavedMatch,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<SavedMatch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<SavedMatch>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedMatch {
    black: Name,
    white: Name,
    /// If it is missing, the names decide.
    mode: Option<Mode>,
    swapped: bool,
    moves: String,
    undone: String,
    #[serde(default = "yes")]
    scored: bool,
    given: usize,
    preset: usize,
    level: Option<Level>,
    rated: bool,
    /// How many lines, left out here, the scoresheet has in common with the start of the nearer one.
    shared: usize,
    clocks: Option<Clocks>,
    start: Option<SavedStart>,
    heading: Option<Box<Heading>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scoresheet: Vec<SavedLine>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct SavedStart {
    black: String,
    white: String,
    white_moves_first: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct SavedLine {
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

fn words(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn read_square(word: &str) -> Result<Square, String> {
    word.parse().map_err(|error| format!("{word:?}: {error}"))
}

/// Makes the moves that `text` lists, and returns them.
fn replay(game: &mut Game, text: &str) -> Result<Vec<Move>, String> {
    let mut play = |word: &str| {
        let chosen =
            if word.eq_ignore_ascii_case("pass") { Move::Pass } else { Move::Place(read_square(word)?) };
        game.play(chosen).map(|turn| turn.played).map_err(|error| format!("{chosen}: {error}"))
    };
    text.split_whitespace().map(&mut play).collect()
}

impl From<History> for SavedHistory {
    fn from(History { current, earlier, later, begun }: History) -> SavedHistory {
        let save = |shelf: Shelf| {
            shelf
                .packed_behind(&current)
                .iter()
                .map(|each| SavedMatch::new(&each.state, each.shared))
                .collect()
        };
        SavedHistory {
            begun,
            current: SavedMatch::new(&current, 0),
            earlier: save(earlier),
            later: save(later),
        }
    }
}

impl TryFrom<SavedHistory> for History {
    type Error = String;

    fn try_from(saved: SavedHistory) -> Result<History, String> {
        let current = saved.current.read(&mut Vec::new())?.state;
        let read = |saved: Vec<SavedMatch>| {
            let mut lines = current.scoresheet.lines.clone();
            let nearest_first = saved.into_iter().rev().take(KEPT_GAMES).map(|next| next.read(&mut lines));
            let packed = nearest_first.collect::<Result<Vec<_>, _>>()?;
            Ok::<_, String>(Shelf::unpacked_behind(&current, packed.into_iter().rev()))
        };
        Ok(History { earlier: read(saved.earlier)?, later: read(saved.later)?, current, begun: saved.begun })
    }
}

impl SavedMatch {
    fn new(state: &Match, shared: usize) -> SavedMatch {
        let Players { typed: BySide { black, white }, mode, swapped } = state.players.clone();
        let start = state.game.start();
        SavedMatch {
            black,
            white,
            mode: Some(mode),
            swapped,
            moves: words(state.game.moves().iter()),
            undone: words(state.undone.iter().rev()),
            scored: state.scored,
            given: state.given,
            preset: state.preset,
            level: state.level,
            rated: state.rated,
            clocks: state.clocks,
            start: (*start != Position::default()).then(|| start.into()),
            heading: state.heading.clone(),
            shared,
            scoresheet: state.scoresheet.lines.iter().cloned().map(SavedLine::from).collect(),
        }
    }

    /// `lines` is the whole scoresheet of the next nearer match, and becomes that of this one.
    fn read(self, lines: &mut Vec<ScoreLine>) -> Result<Shelved, String> {
        let named = Players::new(BySide { black: self.black, white: self.white });
        let players = Players { mode: self.mode.unwrap_or(named.mode), swapped: self.swapped, ..named };
        let mut game = Game::new(self.start.map(Position::try_from).transpose()?.unwrap_or_default());
        replay(&mut game, &self.moves)?;
        let mut undone = replay(&mut game.clone(), &self.undone)?;
        undone.reverse();
        lines.truncate(self.shared);
        let shared = lines.len();
        lines.extend(self.scoresheet.into_iter().map(ScoreLine::from));
        let scoresheet = Scoresheet::default();
        let SavedMatch { scored, given, heading, level, rated, .. } = self;
        let preset = self.preset.min(game.moves().len());
        let clocks = self
            .clocks
            .filter(|clocks| clocks.loser().is_none() || undone.is_empty() && !game.position().is_over());
        let mut state =
            Match { players, scoresheet, game, undone, scored, given, heading, preset, clocks, level, rated };
        // Undo takes a finished game's line off the sheet, so a file edited by hand must not lack it.
        let last = lines.last().map(|line| line.counts);
        let missing = state.result().filter(|line| state.scored && Some(line.counts) != last);
        lines.extend(missing);
        state.scoresheet.lines = lines[shared..].to_vec();
        Ok(Shelved { shared, state })
    }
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
