//! A result that the moves do not give, and how each format spells it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{Outcome, Position, Side};

/// All the counters, which is what servers give for a resignation.
const WIDEST_MARGIN: u8 = 64;

/// It is stored as SGF spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameResult {
    outcome: Outcome,
    margin: Option<u8>,
    cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Resignation,
    Time,
}

impl GameResult {
    /// Whether this stands in place of the result at `end`. Servers let a game go on after time has run out.
    pub(super) fn overrules(self, end: &Position) -> bool {
        self.cause.is_some() || !end.is_over()
    }

    pub fn loss_on_time(loser: Side) -> GameResult {
        GameResult { outcome: Outcome::Win(loser.opponent()), margin: None, cause: Some(Cause::Time) }
    }

    pub(super) fn resignation(loser: Side) -> GameResult {
        GameResult { cause: Some(Cause::Resignation), ..GameResult::loss_on_time(loser) }
    }

    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    /// The side whose time ran out, if that is how the game ended.
    pub fn loser_on_time(self) -> Option<Side> {
        match (self.outcome, self.cause) {
            (Outcome::Win(winner), Some(Cause::Time)) => Some(winner.opponent()),
            _ => None,
        }
    }

    /// From Black's lead in counters.
    pub(super) fn from_lead(lead: f32) -> Option<GameResult> {
        let outcome = match lead.partial_cmp(&0.0)? {
            Ordering::Greater => Outcome::Win(Side::Black),
            Ordering::Less => Outcome::Win(Side::White),
            Ordering::Equal => Outcome::Draw,
        };
        let margin = Some((lead.abs().ceil() as u8).min(WIDEST_MARGIN));
        Some(GameResult { outcome, margin, cause: None })
    }

    /// `RE`, as SGF has it (`B+R`, `W+4`, `Draw`) or as GGF does (`-64.00:t`).
    pub(super) fn from_property(value: &str, is_ggf: bool) -> Option<GameResult> {
        let value = value.trim().to_ascii_lowercase();
        let cause = |word: &str| match word {
            "r" | "resign" => Some(Cause::Resignation),
            "t" | "time" => Some(Cause::Time),
            _ => None,
        };
        let win = |side, how: &str| {
            let margin = how.parse().ok().and_then(GameResult::from_lead).and_then(|by| by.margin);
            GameResult { outcome: Outcome::Win(side), margin: margin.filter(|&by| by > 0), cause: cause(how) }
        };
        match (value.split_once('+'), value.split_once(':')) {
            (Some(("b", how)), _) => Some(win(Side::Black, how)),
            (Some(("w", how)), _) => Some(win(Side::White, how)),
            (_, Some((lead, how))) => Some(GameResult::from_lead(lead.parse().ok()?)?.because(cause(how))),
            _ if value == "draw" => GameResult::from_lead(0.0),
            // NBoard writes a bare zero for a game that is not finished.
            _ => GameResult::from_lead(value.parse().ok().filter(|&lead| lead != 0.0 || !is_ggf)?),
        }
    }

    /// PGN's result, as points or as counts, and its `Termination` tag.
    pub(super) fn from_tags(result: &str, termination: &str) -> Option<GameResult> {
        let win = |side| GameResult { outcome: Outcome::Win(side), margin: None, cause: None };
        let result = match result.trim().split_once('-')? {
            ("1", "0") => win(Side::Black),
            ("0", "1") => win(Side::White),
            ("0", "0") => return None,
            ("1/2", "1/2") | ("½", "½") => GameResult::from_lead(0.0)?,
            (black, white) => GameResult::from_lead(black.parse::<f32>().ok()? - white.parse::<f32>().ok()?)?,
        };
        let termination = termination.to_ascii_lowercase();
        let causes = [("resign", Cause::Resignation), ("time", Cause::Time)];
        Some(
            result.because(
                causes.into_iter().find(|(word, _)| termination.contains(word)).map(|(_, cause)| cause),
            ),
        )
    }

    /// Nobody resigns to a draw.
    fn because(self, cause: Option<Cause>) -> GameResult {
        GameResult { cause: cause.filter(|_| self.outcome != Outcome::Draw), ..self }
    }

    pub(super) fn ggf(self) -> String {
        let Outcome::Win(winner) = self.outcome else { return "+0.000".into() };
        let sign = if winner == Side::Black { '+' } else { '-' };
        let how = self.spell_cause(":r", ":t").unwrap_or_default();
        format!("{sign}{}.000{how}", self.margin.unwrap_or(WIDEST_MARGIN))
    }

    pub(super) fn sgf(self) -> String {
        let Outcome::Win(winner) = self.outcome else { return "0".into() };
        let how = self.spell_cause("R", "T").map(String::from).or(self.margin.map(|by| by.to_string()));
        format!("{}+{}", if winner == Side::Black { 'B' } else { 'W' }, how.unwrap_or_default())
    }

    /// The winner's lead, which PGN's result has no room for. The widest says no more than a cause does.
    pub(super) fn margin(self) -> Option<u8> {
        self.margin.filter(|&by| by > 0 && (by < WIDEST_MARGIN || self.cause.is_none()))
    }

    pub(super) fn by(self, margin: Option<u8>) -> GameResult {
        let stated = margin.filter(|by| (1..=WIDEST_MARGIN).contains(by) && self.outcome != Outcome::Draw);
        GameResult { margin: self.margin.or(stated), ..self }
    }

    pub(super) fn termination(self) -> Option<&'static str> {
        self.spell_cause("resignation", "time forfeit")
    }

    fn spell_cause(self, resignation: &'static str, time: &'static str) -> Option<&'static str> {
        self.cause.map(|cause| if cause == Cause::Time { time } else { resignation })
    }
}

impl From<GameResult> for String {
    fn from(result: GameResult) -> String {
        result.sgf()
    }
}

impl TryFrom<String> for GameResult {
    type Error = String;

    fn try_from(text: String) -> Result<GameResult, String> {
        GameResult::from_property(&text, false).ok_or_else(|| format!("{text:?} is not a result such as B+4"))
    }
}
