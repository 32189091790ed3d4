//! A pair of game clocks. They hold no time of day: a front end tells the session how long has passed.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::wording::side_name;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Position, Side};
use crate::settings::choices::{Increment, Minutes};

/// A player is warned once a turn has brought their time down to this.
const SHORT_OF_TIME: Duration = Duration::from_secs(20);
/// The computer keeps this much in hand, for the delays of a busy machine.
const RESERVE: Duration = Duration::from_secs(3);

/// What a clock shows: whole seconds, rounded up, so that it reads 0:00 only when the time has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft(u64);

impl TimeLeft {
    pub fn is_short(self) -> bool {
        self.0 <= SHORT_OF_TIME.as_secs()
    }

    pub fn in_words(self, language: Language) -> String {
        let (minutes, seconds) = (self.0 / 60, self.0 % 60);
        let token = match (minutes, seconds) {
            (0, _) => Token::TimeSeconds,
            (_, 0) => Token::TimeMinutes,
            _ => Token::TimeBoth,
        };
        language.fill(token, &[&minutes, &seconds])
    }
}

impl fmt::Display for TimeLeft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedClocks", into = "SavedClocks")]
pub(super) struct Clocks {
    left: BySide<Duration>,
    /// How much of that has gone on the present turn.
    turn: Duration,
    increment: Increment,
}

impl Clocks {
    pub fn new(minutes: Minutes, increment: Increment) -> Option<Clocks> {
        let left = BySide::from_fn(|_| Duration::from_mins(minutes.0.into()));
        (minutes.0 > 0).then_some(Clocks { left, turn: Duration::ZERO, increment })
    }

    pub fn show(&self) -> BySide<TimeLeft> {
        BySide::from_fn(|side| TimeLeft(self.left[side].as_nanos().div_ceil(1_000_000_000) as u64))
    }

    /// How long `side`'s clock can run before it shows another time.
    pub fn until_next_second(&self, side: Side) -> Duration {
        match self.left[side].subsec_nanos() {
            0 => Duration::from_secs(1),
            nanoseconds => Duration::from_nanos(nanoseconds.into()),
        }
    }

    /// Charges `time` to `side`. Gives a warning if a person's time has just become short.
    pub fn run(&mut self, side: Side, time: Duration, is_computer: bool) -> Option<ClockNews> {
        // The computer budgets its time, and must not lose because the machine was put to sleep.
        let spared = Duration::from_secs(is_computer.into());
        let (time, was_short) =
            (time.min(self.left[side].saturating_sub(spared)), self.show()[side].is_short());
        self.left[side] -= time;
        self.turn += time;
        let left = self.show()[side];
        (left.is_short() && !was_short && !is_computer).then_some(ClockNews::Short(side, left))
    }

    /// Ends the turn of `side`, who has played a counter.
    pub fn press(&mut self, side: Side) {
        self.left[side] += Duration::from_secs(self.increment.0.into());
        self.start_turn();
    }

    /// Rounded down, but never to nothing.
    pub fn whole_seconds(&self, side: Side) -> u16 {
        self.left[side].as_secs().clamp(1, u16::MAX.into()) as u16
    }

    /// Leaves `side` no more than `most`, at the start of a turn.
    pub fn limit(&mut self, side: Side, most: Duration) {
        self.left[side] = self.left[side].min(most);
        self.start_turn();
    }

    pub fn start_turn(&mut self) {
        self.turn = Duration::ZERO;
    }

    /// The side whose time has run out.
    pub fn loser(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.left[side].is_zero())
    }

    /// How long the computer may think. It does not change during the turn, or the search would start again.
    pub fn budget(&self, position: &Position) -> Duration {
        let spare = (self.left[position.mover()] + self.turn).saturating_sub(RESERVE);
        let moves = u32::from(position.empty_squares().len()) / 2 + 2;
        (spare / moves + Duration::from_secs(self.increment.0.into()) / 2).min(spare / 2)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct SavedClocks {
    black_milliseconds: u32,
    white_milliseconds: u32,
    #[serde(default)]
    turn_milliseconds: u32,
    increment: Increment,
}

impl From<Clocks> for SavedClocks {
    fn from(Clocks { left, turn, increment }: Clocks) -> SavedClocks {
        let [black_milliseconds, white_milliseconds, turn_milliseconds] = [left.black, left.white, turn]
            .map(|time| time.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(u32::MAX));
        SavedClocks { black_milliseconds, white_milliseconds, turn_milliseconds, increment }
    }
}

impl From<SavedClocks> for Clocks {
    fn from(saved: SavedClocks) -> Clocks {
        let [black, white, turn] =
            [saved.black_milliseconds, saved.white_milliseconds, saved.turn_milliseconds]
                .map(|time| Duration::from_millis(time.into()));
        Clocks { left: BySide { black, white }, turn, increment: saved.increment }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockNews {
    /// `None` in a game with no clocks.
    Time(Option<BySide<TimeLeft>>),
    Short(Side, TimeLeft),
}

impl ClockNews {
    pub(super) fn sentence(self, language: Language) -> String {
        match self {
            ClockNews::Time(None) => language.text(Token::SayNoClocks).into(),
            ClockNews::Time(Some(left)) => language
                .fill(Token::SayTime, &[&left.black.in_words(language), &left.white.in_words(language)]),
            ClockNews::Short(side, left) => {
                language.fill(Token::SayShortOfTime, &[&side_name(side, language), &left.in_words(language)])
            }
        }
    }
}
