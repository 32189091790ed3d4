//! A hint, with its reason.

use super::explanation::Explanation;
use super::words::{counters, line_in_words};
use crate::engine::Line;
use crate::messages::{Language, Token, side_name};
use crate::rules::{Move, Position, Square, Squares};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    position: Position,
    best: Line,
    explanation: Explanation,
}

impl Advice {
    /// From the answer to [`SearchRequest::hint`](super::SearchRequest::hint). `None` if the turn must be missed.
    pub fn of(position: Position, lines: &[Line]) -> Option<Advice> {
        let (best, rivals) = lines.split_first()?;
        let Move::Place(square) = best.first() else { return None };
        let explanation = Explanation::of_hint(&position, best, rivals);
        Some(Advice { square, position, best: best.clone(), explanation })
    }

    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// The squares that the reason is about.
    pub fn squares(&self) -> Squares {
        self.explanation.squares()
    }

    /// What is good about the hint, and what it is worth. Where no reason is found, its line.
    pub fn why(&self, language: Language) -> String {
        let Advice { position, best, .. } = self;
        let (mover, margin) = (side_name(position.mover(), language), counters(best.score));
        let worth = match (margin.signum(), best.exact) {
            (1, true) => Token::AdviceWins,
            (0, true) => Token::AdviceDraws,
            (_, true) => Token::AdviceLoses,
            (1, false) => Token::AdviceAhead,
            (0, false) => Token::AdviceLevel,
            (_, false) => Token::AdviceBehind,
        };
        let reason = match self.explanation.sentences(Some(best.first()), language).join(" ") {
            _ if position.legal_squares().len() == 1 => language.text(Token::AdviceOnlyMove).into(),
            reasons if reasons.is_empty() => line_in_words(best, language),
            reasons => reasons,
        };
        format!("{reason} {}", language.fill(worth, &[&mover, &margin.abs()]))
    }
}
