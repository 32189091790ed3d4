//! What an analysis says of each move, and of the whole game.

use super::{Analysis, Comparison, Grade};
use crate::engine::Score;
use crate::rules::{Move, Side};

/// The median of a player's total loss in a tournament game. `docs/review.md` says how it was measured.
pub const TOURNAMENT_LOSS: Score = Score(5500);
const KEY_MOVES: usize = 3;
/// An estimated lead smaller than this is no lead.
const LEVEL: Score = Score(200);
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
    /// The comparison, if the player must answer for it.
    fn blame(&self) -> Option<&Comparison> {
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
    fn weight(&self) -> f32 {
        let prospects = |score: Score| f32::from(score.0) / (f32::from(score.0).abs() + HALF_WON);
        self.blame().map_or(0.0, |lines| prospects(lines.best.score) - prospects(lines.played.score))
    }
}

/// What a player's moves gave away, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TotalLoss {
    pub counters: i32,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The loser's last move from a position that was not lost to one that was, or seems to be.
    LostAt(ReviewedMove),
    Costliest(ReviewedMove),
    /// Holds the side that ended behind, if either did.
    NoMistake(Option<Side>),
}

impl Analysis {
    /// One for each turn.
    pub fn moves(&self) -> impl Iterator<Item = ReviewedMove> + '_ {
        self.game().moves().iter().zip(&self.studies).enumerate().scan(
            0,
            |number, (ply, (&played, study))| {
                *number += usize::from(played != Move::Pass);
                let position = study.position;
                let lines = study.best().zip(study.line_of(played).cloned());
                let origin = match self.hints.contains(&(position, played)) {
                    _ if ply < self.given => Origin::Given,
                    true => Origin::Hinted,
                    false => Origin::Chosen,
                };
                let comparison = lines.map(|(best, played)| Comparison { position, best, played });
                Some(ReviewedMove {
                    ply: ply + 1,
                    number: *number,
                    side: position.mover(),
                    played,
                    comparison,
                    origin,
                })
            },
        )
    }

    /// The moves that have a grade.
    pub fn mistakes(&self) -> impl Iterator<Item = ReviewedMove> + '_ {
        self.moves().filter(|entry| entry.grade().is_some())
    }

    pub fn total_loss(&self, side: Side) -> TotalLoss {
        let own: Vec<ReviewedMove> = self.moves().filter(|entry| entry.side == side).collect();
        let blamed = || own.iter().filter_map(ReviewedMove::blame);
        let hundredths: i32 = blamed().map(|comparison| i32::from(comparison.loss().0)).sum();
        TotalLoss { counters: (hundredths + 50) / 100, exact: blamed().all(Comparison::is_exact) }
    }

    /// The mistakes that mattered most, with a person's before the computer's.
    pub fn key_moves(&self, is_person: impl Fn(Side) -> bool) -> Vec<ReviewedMove> {
        let decisive = match self.conclusion() {
            Conclusion::LostAt(entry) | Conclusion::Costliest(entry) => Some(entry.ply),
            Conclusion::NoMistake(_) => None,
        };
        let rank = |entry: &ReviewedMove| (is_person(entry.side), Some(entry.ply) == decisive);
        let mut mistakes: Vec<ReviewedMove> = self.mistakes().collect();
        mistakes.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.weight().total_cmp(&a.weight())));
        mistakes.truncate(KEY_MOVES);
        mistakes
    }

    pub fn conclusion(&self) -> Conclusion {
        if let Some(entry) = self.losing_move() {
            return Conclusion::LostAt(entry);
        }
        let behind = self.side_behind();
        let by_loser = self.mistakes().filter(|entry| behind.is_none_or(|side| side == entry.side));
        let costliest = by_loser.max_by_key(|entry| entry.mistake().map(Comparison::loss));
        costliest.map_or(Conclusion::NoMistake(behind), Conclusion::Costliest)
    }

    fn side_behind(&self) -> Option<Side> {
        let lead = self.lead(self.last_ply())?;
        let is_level = lead.black.0 == 0 || !lead.exact && lead.black.0.abs() < LEVEL.0;
        (!is_level).then_some(if lead.black.0 > 0 { Side::White } else { Side::Black })
    }

    /// Only the last move that went from level or better to behind can have lost the game.
    fn losing_move(&self) -> Option<ReviewedMove> {
        let loser =
            self.side_behind().filter(|_| self.lead(self.last_ply()).is_some_and(|lead| lead.exact))?;
        let had_a_chance =
            |entry: &ReviewedMove| entry.comparison.as_ref().is_some_and(|it| it.best.score.0 >= 0);
        let last_chance = self.moves().filter(|entry| entry.side == loser).filter(had_a_chance).last()?;
        last_chance.mistake().is_some_and(Comparison::loses_the_game).then_some(last_chance)
    }
}
