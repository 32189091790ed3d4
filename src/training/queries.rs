//! Questions about a board that belongs to no match.

use crate::play::{Event, Query, Sight};
use crate::rules::{Move, Position, Turn};

impl Query {
    /// The reply about any board, which `turns` led to. `None` if it takes a match to answer.
    pub fn about(self, &position: &Position, turns: impl IntoIterator<Item = Turn>) -> Option<Event> {
        let turns = turns.into_iter();
        Some(match self {
            Query::Turn | Query::Scoresheet => return None,
            Query::Score => Event::Score(position.counts()),
            Query::LastMove => Event::LastMove(turns.last().map(|turn| (turn.before.mover(), turn.played))),
            Query::LegalMoves if position.is_over() => Event::Ended(position.counts()),
            Query::LegalMoves => Event::LegalMoves(position.mover(), position.legal_squares()),
            Query::Row(row) => Event::Row(row, position),
            Query::Column(column) => Event::Column(column, position),
            Query::Square(square) => Event::Square(square, position),
            Query::Survey(survey, cursor) => {
                let last = turns.filter(|turn| turn.played != Move::Pass).last();
                Event::Surveyed(survey, Sight { position, last, cursor })
            }
        })
    }
}
