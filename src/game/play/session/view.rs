//! What can be seen of a session, and the replies to queries.

use super::{Revision, Session};
use crate::engine::Line;
use crate::game::analysis::Advice;
use crate::game::play::{
    ClockNews, Event, History, Mode, OpeningNews, Query, Review, ScoreLine, Scoresheet, Sight,
};
use crate::messages::Language;
use crate::rules::{Game, Move, Position, Side, Square, Squares, Turn};
use crate::settings::choices::Choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Square(Square),
    MissTurn,
    NextGame,
}

impl Query {
    /// The reply about any board, which `turns` led to. `None` if it takes a match to answer.
    pub fn about(self, &position: &Position, turns: impl IntoIterator<Item = Turn>) -> Option<Event> {
        let turns = turns.into_iter();
        Some(match self {
            Query::Turn | Query::Scoresheet | Query::Time | Query::Opening | Query::Strength => return None,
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

impl Session {
    /// The position on show: the review's, if one is open.
    pub fn position(&self) -> &Position {
        self.review.as_ref().map_or(self.current().position(), Review::position)
    }

    /// The whole game, wherever a review has stepped to.
    pub fn game(&self) -> &Game {
        &self.current().game
    }

    /// On the board, or on time.
    pub fn is_over(&self) -> bool {
        self.current().is_over()
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<ScoreLine> {
        self.current().result()
    }

    /// The last counter played before the position on show.
    pub fn last_move(&self) -> Option<Square> {
        let placed = |turn: Turn| match turn.played {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        };
        self.turns_on_show().filter_map(placed).last()
    }

    /// The square to mark as advice. In a review it is the better move than the mistake on show.
    pub fn hint(&self) -> Option<Square> {
        self.adviser.advice().map(|advice| advice.square).or_else(|| self.review.as_ref()?.better_square())
    }

    /// In a review, the mistake that is about to be made on the board.
    pub fn mistaken_square(&self) -> Option<Square> {
        match self.review.as_ref()?.mistake_on_show()?.played.first() {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }

    /// The squares that the reason for the hint, or for the mistake on show, is about.
    pub fn reason_squares(&self) -> Squares {
        let of_mistake = || Some(self.review.as_ref()?.mistake_on_show()?.reason()?.squares());
        self.adviser.advice().map(Advice::squares).or_else(of_mistake).unwrap_or_default()
    }

    /// The values to show on the board, best first. A side line has them whatever the choice.
    pub fn move_values(&self) -> &[Line] {
        match &self.review {
            Some(review) if self.choices.move_values || review.fork().is_some() => review.values(),
            None if self.choices.move_values => self.adviser.values(self.position()),
            _ => &[],
        }
    }

    /// The next thing worth doing, so that one key and Return play a whole match: the legal square that
    /// follows `square` in reading order, going round to the first, or else the only thing left.
    pub fn next_to_offer(&self, square: Option<Square>) -> Offer {
        match self.position().legal_squares().next_after(square) {
            _ if self.is_over() && self.review.is_none() => Offer::NextGame,
            Some(next) => Offer::Square(next),
            None if self.position().is_over() => Offer::NextGame,
            None => Offer::MissTurn,
        }
    }

    /// The name of whoever plays `side`, as it is shown.
    pub fn name(&self, side: Side, language: Language) -> String {
        self.current().players.player(side).name(language)
    }

    pub fn mode(&self) -> Mode {
        self.current().players.mode
    }

    pub fn scoresheet(&self) -> &Scoresheet {
        &self.current().scoresheet
    }

    /// False on a first start, when the names should be asked for, until any match has been begun.
    pub fn has_names(&self) -> bool {
        self.history.begun
    }

    /// Whether the computer is waiting after an Undo. Playing any square, or M, sets it going.
    pub fn is_paused(&self) -> bool {
        self.current().is_paused()
    }

    /// Whether the next move is one that the computer is about to make.
    pub fn awaits_computer(&self) -> bool {
        self.review.is_none() && self.current().is_computers_turn() && !self.is_paused()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// What to tell a player who comes back to this match.
    pub fn resumed(&self) -> Vec<Event> {
        self.with_standing(Event::Resumed(self.current().players.both()))
    }

    pub(super) fn reply(&self, query: Query) -> Vec<Event> {
        match query {
            Query::Turn => self.standing(),
            Query::Scoresheet => self.scoresheet_in_words(),
            Query::Strength => self.strength_in_words(),
            Query::Time => vec![Event::Clock(ClockNews::Time(self.time_left()))],
            Query::Opening => vec![Event::Opening(OpeningNews::Named(self.opening_name()))],
            _ => query.about(self.position(), self.turns_on_show()).into_iter().collect(),
        }
    }

    /// Whose turn it is in the position on show, or why it is nobody's.
    pub(super) fn standing(&self) -> Vec<Event> {
        let position = self.position();
        let to_play = || Event::ToPlay(position.mover(), self.current().players.player(position.mover()));
        match self.review {
            _ if position.is_over() => vec![Event::Ended(position.counts())],
            Some(_) => vec![to_play()],
            None if let Some(side) = self.current().out_of_time() => {
                vec![Event::Clock(ClockNews::RanOut(side))]
            }
            None if self.is_paused() => vec![to_play(), Event::Paused],
            None => vec![self.reminder_to_miss().unwrap_or_else(to_play)],
        }
    }

    pub(super) fn with_standing(&self, news: Event) -> Vec<Event> {
        [news].into_iter().chain(self.standing()).collect()
    }

    fn scoresheet_in_words(&self) -> Vec<Event> {
        let sheet = self.scoresheet();
        if sheet.lines().is_empty() {
            return vec![Event::NoScores];
        }
        let lines =
            (1..).zip(sheet.lines()).map(|(number, line)| Event::ScoreLine { number, line: line.clone() });
        lines.chain(sheet.totals().into_iter().map(Event::Total)).collect()
    }

    pub(super) fn turns_on_show(&self) -> impl Iterator<Item = Turn> {
        let game = self.review.as_ref().map_or_else(|| self.game().clone(), Review::game_on_show);
        game.turns().collect::<Vec<_>>().into_iter()
    }
}
