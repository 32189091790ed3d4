//! What a review says about a move or a game.

use super::sentences::{list, side_name};
use super::{Lead, Progress};
use crate::engine::{Assessment, Score, Valued};
use crate::messages::{Language, Token};
use crate::rules::{Move, Side};

/// An estimated loss smaller than this may be the engine's own error.
const COSTLY: Score = Score(400);

/// A line of the review's move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The ply that the move leads to.
    pub ply: usize,
    /// How many counters have been played, this one included: a missed turn has no number of its own.
    pub number: usize,
    pub side: Side,
    pub played: Move,
    /// `None` until the engine has reached the move.
    pub verdict: Option<Verdict>,
}

impl ReviewedMove {
    pub fn is_costly(&self) -> bool {
        self.verdict.is_some_and(Verdict::is_costly)
    }

    /// The move to show beside a costly one.
    pub fn better(&self) -> Option<Move> {
        self.verdict.filter(|verdict| verdict.is_costly()).map(|verdict| verdict.best.played)
    }
}

/// How a move compares with the best one. Scores are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub score: Score,
    pub best: Valued,
    pub exact: bool,
}

impl Verdict {
    pub(super) fn on(played: Move, found: &Assessment) -> Option<Verdict> {
        let score = found.moves.iter().find(|valued| valued.played == played)?.score;
        Some(Verdict { score, best: *found.moves.first()?, exact: found.exact })
    }

    pub fn cost(self) -> Score {
        Score(self.best.score.0.saturating_sub(self.score.0))
    }

    /// A large loss, or a small one that is known to change the result.
    pub fn is_costly(self) -> bool {
        self.cost() >= COSTLY || (self.exact && self.score.0.signum() != self.best.score.0.signum())
    }

    pub(super) fn loses_the_game(self) -> bool {
        self.is_costly() && self.best.score.0 >= 0 && self.score.0 < 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Start,
    Move(ReviewedMove),
    Lead(Lead),
    Values(Vec<Valued>),
    Working(Progress),
    /// The loser's last move from a position that was not lost to one that was.
    LostAt(ReviewedMove),
    Costliest(ReviewedMove),
    /// Holds the side that ended behind, if either did.
    NothingCostly(Option<Side>),
}

impl Finding {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Finding::Start => language.text(Token::FindingStart).into(),
            Finding::Move(entry) => {
                let token = match entry.verdict {
                    _ if entry.played == Move::Pass => Token::FindingMissed,
                    Some(verdict) if verdict.is_costly() => Token::FindingCostly,
                    Some(verdict) if verdict.cost() == Score(0) => Token::FindingBest,
                    _ => Token::FindingMove,
                };
                about_move(token, entry, language)
            }
            Finding::Lead(Lead { black, exact }) => {
                let side = side_name(if black.0 > 0 { Side::Black } else { Side::White }, language);
                let margin = counters(*black).abs();
                let token = match (margin, exact) {
                    (0, true) => Token::FindingDrawn,
                    (0, false) => Token::FindingLevel,
                    (_, true) => Token::FindingWins,
                    (_, false) => Token::FindingLeads,
                };
                language.fill(token, &[&side, &margin])
            }
            Finding::Values(values) => {
                let each = values.iter().map(|v| format!("{} {}", v.played, signed_counters(v.score)));
                language.fill(Token::FindingValues, &[&list(each)])
            }
            Finding::Working(Progress { done, total }) => {
                language.fill(Token::FindingWorking, &[done, total])
            }
            Finding::LostAt(entry) => about_move(Token::FindingLostAt, entry, language),
            Finding::Costliest(entry) => about_move(Token::FindingCostliest, entry, language),
            Finding::NothingCostly(Some(side)) => {
                language.fill(Token::FindingNoFault, &[&side_name(*side, language)])
            }
            Finding::NothingCostly(None) => language.text(Token::FindingNoFaults).into(),
        }
    }
}

fn about_move(token: Token, entry: &ReviewedMove, language: Language) -> String {
    let cost = entry.verdict.map_or_else(String::new, |verdict| {
        let token = if verdict.exact { Token::FindingCost } else { Token::FindingCostAbout };
        language.fill(token, &[&counters(verdict.cost())])
    });
    let better = entry.better().unwrap_or(entry.played);
    language.fill(token, &[&entry.number, &side_name(entry.side, language), &entry.played, &cost, &better])
}

fn counters(score: Score) -> i32 {
    (f32::from(score.0) / 100.0).round() as i32
}

/// A score to the nearest counter, as `+4`, `0` or `-12`.
pub fn signed_counters(score: Score) -> String {
    match counters(score) {
        0 => "0".into(),
        rounded => format!("{rounded:+}"),
    }
}
