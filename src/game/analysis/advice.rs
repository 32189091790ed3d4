//! A hint, with its reason.

use super::Comparison;
use crate::engine::Line;
use crate::rules::{Move, Position, Square, Squares};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub square: Square,
    /// The hint's line, beside that of the best other move which shows a reason, or else beside itself.
    pub(super) comparison: Comparison,
}

impl Advice {
    /// From the answer to [`Inquiry::hint`](super::Inquiry::hint). `None` if the turn must be missed.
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
}
