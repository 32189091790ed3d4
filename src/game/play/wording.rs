//! The short wording of what is heard most often, and how much each event matters to a listener.

use super::sentences::list;
use super::{ClockNews, Event, Mode, Refusal, StrengthNews, describe_square};
use crate::messages::{Language, Token, Words};
use crate::rules::{IllegalMove, Move, Position, Square};
use crate::settings::choices::{Named, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importance {
    /// It is stale as soon as the player does something else.
    Passing,
    /// It is heard to its end, as a move by the other side must be.
    Lasting,
}

impl Event {
    /// Its sentence, in the wording that the player has chosen.
    pub fn worded(&self, words: impl Into<Words>, wording: Wording) -> String {
        let words = words.into();
        let short = self.short_sentence(words.language).filter(|_| wording == Wording::Short);
        short.unwrap_or_else(|| self.sentence(words))
    }

    fn short_sentence(&self, language: Language) -> Option<String> {
        Some(match self {
            Event::Moved { side, square, .. } => {
                language.fill(Token::SayPlaced, &[&language.text(side.token()), square])
            }
            Event::Score(counts) => language.fill(Token::ShortScore, &[&counts.black, &counts.white]),
            Event::LastMove(Some((side, Move::Place(square)))) => {
                format!("{} {square}.", language.text(side.token()))
            }
            Event::LegalMoves(_, squares) if !squares.is_empty() => format!("{}.", list(squares.iter())),
            Event::Refused(Refusal::Illegal(chosen, IllegalMove::Taken)) => {
                language.fill(Token::ShortTaken, &[chosen])
            }
            Event::Refused(Refusal::Illegal(chosen, IllegalMove::TrapsNothing)) => {
                language.fill(Token::ShortTrapsNothing, &[chosen])
            }
            Event::Square(square, position) => name_square(*square, position, language, Wording::Short),
            Event::Surveyed(survey, sight) => survey.sentence(sight, language, Wording::Short),
            _ => return None,
        })
    }

    /// Only someone playing the computer already knows their own move. Between two people, each move is
    /// the other side's to one of them.
    pub fn importance(&self, mode: Mode) -> Importance {
        match self {
            Event::Moved { side, .. } | Event::Missed(side)
                if mode.computer_plays(*side) || !mode.computer_plays(side.opponent()) =>
            {
                Importance::Lasting
            }
            Event::GameOver(_)
            | Event::Clock(ClockNews::Short(..))
            | Event::Strength(StrengthNews::Automatic { .. }) => Importance::Lasting,
            _ => Importance::Passing,
        }
    }
}

/// In the short wording an empty square has only its name, and a legal one what it turns.
pub fn name_square(square: Square, position: &Position, language: Language, wording: Wording) -> String {
    if wording == Wording::Full || position.at(square).is_some() {
        describe_square(square, position, language)
    } else if position.legal_squares().contains(square) {
        language.fill(Token::ShortSquareLegal, &[&square, &position.turned_by(square).len()])
    } else {
        square.to_string()
    }
}
