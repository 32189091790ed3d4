//! One move of a reviewed game.

use super::{Comparison, Grade};
use crate::engine::Score;
use crate::rules::{Move, Side};

/// A lead of this size is half way from a level game to a certain win.
const HALF_WON: f32 = 1600.0;

/// One turn of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The ply that the move leads to.
    pub ply: usize,
    /// How many counters have been played, this one included: a missed turn has no number of its own.
    pub number: usize,
    pub side: Side,
    pub played: Move,
    /// `None` until the engine has reached the move.
    pub comparison: Option<Comparison>,
    pub origin: Origin,
}

/// Whose idea a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Chosen,
    /// Part of an opening that the players were given.
    Given,
    Hinted,
}

impl ReviewedMove {
    /// The comparison, unless the move was given, or was a hint that is not proved wrong.
    pub(super) fn blame(&self) -> Option<&Comparison> {
        self.comparison.as_ref().filter(|comparison| match self.origin {
            Origin::Chosen => true,
            Origin::Given => false,
            Origin::Hinted => comparison.is_exact(),
        })
    }

    pub fn grade(&self) -> Option<Grade> {
        self.blame()?.grade()
    }

    /// The comparison, if the move has a grade.
    pub fn mistake(&self) -> Option<&Comparison> {
        self.blame().filter(|comparison| comparison.grade().is_some())
    }

    /// How much the move changed the likely result: ten counters matter less in a game lost by fifty.
    pub(super) fn weight(&self) -> f32 {
        let prospects = |score: Score| f32::from(score.0) / (f32::from(score.0).abs() + HALF_WON);
        self.blame().map_or(0.0, |lines| prospects(lines.best.score) - prospects(lines.played.score))
    }
}

/// A move that a person made in a reviewed game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMove {
    pub comparison: Comparison,
    pub is_mistake: bool,
    pub is_key: bool,
}
