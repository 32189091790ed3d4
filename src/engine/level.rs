//! The ladder of strengths. `docs/engine.md` has the matches that place each rung.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use crate::rules::{Position, Square};

/// Enough that a winning line cannot be learned by rote. Champion gets its variety from the clock.
const LEAST_NOISE: i32 = 60;

/// How well the computer plays: twenty rungs, weakest first, of which seven have names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Level {
    One = 1,
    Minimum,
    Medium,
    #[default]
    Maximum,
    Five,
    Six,
    Seven,
    Club,
    Nine,
    Ten,
    Eleven,
    Expert,
    Thirteen,
    Fourteen,
    Fifteen,
    Sixteen,
    Master,
    Eighteen,
    Nineteen,
    Champion,
}

impl Level {
    #[rustfmt::skip]
    pub const ALL: [Level; 20] = {
        use Level::*;
        [
            One, Minimum, Medium, Maximum, Five, Six, Seven, Club, Nine, Ten,
            Eleven, Expert, Thirteen, Fourteen, Fifteen, Sixteen, Master, Eighteen, Nineteen, Champion,
        ]
    };

    /// Champion's time for a move. The others take far less.
    pub const LONGEST_THOUGHT: Duration = Duration::from_secs(1);

    /// From 1 to 20.
    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn numbered(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.number() == number)
    }

    /// The level's name on the command line and in files, if it has one.
    pub fn key(self) -> Option<&'static str> {
        Some(match self {
            Level::Minimum => "minimum",
            Level::Medium => "medium",
            Level::Maximum => "maximum",
            Level::Club => "club",
            Level::Expert => "expert",
            Level::Master => "master",
            Level::Champion => "champion",
            _ => return None,
        })
    }

    /// Whether the level looks ahead, and so needs the weights, as opposed to ranking moves at a glance.
    pub fn searches(self) -> bool {
        self > Level::Maximum
    }

    pub(super) fn method(self) -> Method {
        let rank = |judgement, odds| Method::Rank { judgement, odds };
        let search = |depth, naivety| {
            Method::Search(Skill { depth, naivety, noise: LEAST_NOISE.max(3 * naivety), time: None })
        };
        match self {
            Level::One => rank(Judgement::Greedy, &[1, 2, 3]),
            Level::Minimum => rank(Judgement::Positional, &[1, 2, 3]),
            Level::Medium => rank(Judgement::Positional, &[1, 1]),
            Level::Maximum => rank(Judgement::Positional, &[1]),
            Level::Five => search(1, 840),
            Level::Six => search(1, 540),
            Level::Seven => search(1, 355),
            Level::Club => search(1, 230),
            Level::Nine => search(1, 145),
            Level::Ten => search(2, 140),
            Level::Eleven => search(2, 80),
            Level::Expert => search(3, 80),
            Level::Thirteen => search(3, 42),
            Level::Fourteen => search(4, 40),
            Level::Fifteen => search(5, 30),
            Level::Sixteen => search(6, 22),
            Level::Master => search(8, 0),
            Level::Eighteen => search(11, 0),
            Level::Nineteen => search(14, 0),
            Level::Champion => {
                Method::Search(Skill { depth: 64, naivety: 0, noise: 0, time: Some(Level::LONGEST_THOUGHT) })
            }
        }
    }
}

/// The level's key, or else its number.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.key() {
            Some(key) => f.write_str(key),
            None => self.number().fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotALevel;

impl fmt::Display for NotALevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not the name of a level, nor a number from 1 to 20")
    }
}

impl std::error::Error for NotALevel {}

/// Reads a key in either case, or a number.
impl FromStr for Level {
    type Err = NotALevel;

    fn from_str(text: &str) -> Result<Level, NotALevel> {
        let is_named = |level: &Level| level.key().is_some_and(|key| key.eq_ignore_ascii_case(text));
        Level::ALL.into_iter().find(is_named).or_else(|| Level::numbered(text.parse().ok()?)).ok_or(NotALevel)
    }
}

impl From<Level> for String {
    fn from(level: Level) -> String {
        level.to_string()
    }
}

impl TryFrom<String> for Level {
    type Error = NotALevel;

    fn try_from(text: String) -> Result<Level, NotALevel> {
        text.parse()
    }
}

/// How a level finds its move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// `odds` are those of playing the move that looks best, the second best, and so on.
    Rank {
        judgement: Judgement,
        odds: &'static [u32],
    },
    Search(Skill),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub depth: u8,
    /// What each point of a move's appeal to a beginner adds to its score, in hundredths of a counter.
    pub naivety: i32,
    /// The most that chance adds, in the same units.
    pub noise: i32,
    pub time: Option<Duration>,
}

/// A number for each square of the top left quarter; the other quarters mirror it.
type Quarter = [[i32; 4]; 4];

/// Mild on purpose: with a sharper judgement, even the third best move is too good for a child to beat.
const WORTH: Quarter = [[30, -1, 2, 2], [-1, -4, 0, 0], [2, 0, 0, 0], [2, 0, 0, 0]];
/// A beginner wants corners and any edge, and has been warned off the squares diagonally beside a corner.
const APPEAL: Quarter = [[8, 1, 2, 2], [1, -2, 0, 0], [2, 0, 0, 0], [2, 0, 0, 0]];
/// Someone who has had no warning heads for the corners, and so hands them over. This is what makes
/// level 1 a little weaker than chance, so that Automatic has an even game for anyone.
const NEAR_A_CORNER: Quarter = [[0, 1, 0, 0], [1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]];
/// With this few squares left, counters are worth having. Before then they only give the opponent moves.
const LATE_EMPTIES: u8 = 20;

/// A way to judge a square at a glance, with no look-ahead.
#[derive(Clone, Copy, Debug)]
pub(super) enum Judgement {
    /// Many counters, and a square beside a corner.
    Greedy,
    /// The square's place, and few counters until late.
    Positional,
    /// The square's place, and many counters.
    Beginner,
}

impl Judgement {
    /// How good it looks for the mover to play on `square`.
    pub fn of(self, position: &Position, square: Square) -> i32 {
        let (row, column) = (square.row().index(), square.column().index());
        let place =
            |quarter: Quarter| quarter[usize::from(row.min(7 - row))][usize::from(column.min(7 - column))];
        let turned = i32::from(position.turned_by(square).len());
        match self {
            Judgement::Greedy => place(NEAR_A_CORNER) + turned,
            Judgement::Positional if position.empty_squares().len() <= LATE_EMPTIES => place(WORTH) + turned,
            Judgement::Positional => place(WORTH) - turned,
            Judgement::Beginner => place(APPEAL) + turned,
        }
    }

    /// One of the best squares, by the `odds` of each rank, or `None` if the mover has no square to play on.
    pub fn pick(self, position: &Position, odds: &[u32], random: &mut impl Rng) -> Option<Square> {
        let mut squares: Vec<Square> = position.legal_squares().iter().collect();
        squares.shuffle(random);
        squares.sort_by_key(|&square| Reverse(self.of(position, square)));
        let ranked: Vec<_> = squares.into_iter().zip(odds).collect();
        ranked.choose_weighted(random, |&(_, &odds)| odds).ok().map(|&(square, _)| square)
    }
}
