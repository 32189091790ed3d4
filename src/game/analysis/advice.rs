//! A hint, with its reason.

use super::comparison::Comparison;
use super::words::{counters, line_in_words};
use crate::engine::Line;
use crate::messages::{Language, Token};
use crate::rules::{Move, Position, Square, Squares};
use crate::settings::choices::Named;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    /// The hint's line, beside that of the best other move which shows a reason, or else beside itself.
    comparison: Comparison,
}

impl Advice {
    /// From the answer to [`SearchRequest::hint`](super::SearchRequest::hint). `None` if the turn must be missed.
    pub fn of(position: Position, lines: &[Line]) -> Option<Advice> {
        let (best, rivals) = lines.split_first()?;
        let Move::Place(square) = best.first() else { return None };
        let beside = |rival: &Line| Comparison { position, best: best.clone(), played: rival.clone() };
        let mut worse = rivals.iter().filter(|rival| rival.score < best.score).map(beside);
        let comparison = worse.find(|pair| pair.reason().is_some()).unwrap_or_else(|| beside(best));
        Some(Advice { square, comparison })
    }

    /// The squares that the reason is about.
    pub fn squares(&self) -> Squares {
        self.comparison.reason().map_or(Squares::NONE, |reason| reason.squares())
    }

    /// What the hint is worth, and what is good about it. Where no reason is found, its line.
    pub fn why(&self, language: Language) -> String {
        let Comparison { position, best, .. } = &self.comparison;
        let (mover, margin) = (language.text(position.mover().token()), counters(best.score));
        let worth = match (margin.signum(), best.exact) {
            (1, true) => Token::AdviceWins,
            (0, true) => Token::AdviceDraws,
            (_, true) => Token::AdviceLoses,
            (1, false) => Token::AdviceAhead,
            (0, false) => Token::AdviceLevel,
            (_, false) => Token::AdviceBehind,
        };
        let reason = match self.comparison.reason() {
            Some(reason) => self.comparison.tell(reason, reason.wording().1, language),
            None if position.legal_squares().len() == 1 => language.text(Token::AdviceOnlyMove).into(),
            None => line_in_words(best, language),
        };
        format!("{reason} {}", language.fill(worth, &[&mover, &margin.abs()]))
    }
}
