//! Events in words.
//!
//! Programs that listen rely on only a move's sentence starting `Black plays` or `White plays`, and
//! only a result's starting `Game over`. So no sentence starts with a player's name.

use std::fmt::Display;

use super::{Event, Player, Refusal, ScoreLine, Total};
use crate::messages::{Language, Token, Words};
use crate::rules::{BySide, IllegalMove, Move, Position, Side, Square};
use crate::settings::choices::{Named, Wording};

impl Event {
    pub fn sentence(&self, words: impl Into<Words>) -> String {
        let words @ Words { language, .. } = words.into();
        let say = |token, parameters: &[&dyn Display]| words.fill(token, parameters);
        let colour = |side: &Side| side_name(*side, language);
        let pair = |token, both: &BySide<Player>| {
            say(token, &[&both.black.name(language), &both.white.name(language)])
        };
        match self {
            Event::Moved { side, square, turned } if turned.is_empty() => {
                say(Token::SayPlaced, &[&colour(side), square])
            }
            Event::Moved { side, square, turned } => {
                say(Token::SayMoved, &[&colour(side), square, &turned.len()])
            }
            Event::Missed(side) => say(Token::SayMissed, &[&colour(side)]),
            Event::MustMiss(side) => say(Token::SayMustMiss, &[&colour(side)]),
            Event::GameOver(line) => result(line, language),
            Event::Refused(refusal) => refusal.sentence(words),
            Event::NewGame => say(Token::SayNewGame, &[]),
            Event::NewMatch(players) => pair(Token::SayNewMatch, players),
            Event::ColoursSwapped(players) => pair(Token::SaySwapped, players),
            Event::Loaded { moves: 0 } => say(Token::SayLoadedPosition, &[]),
            Event::Loaded { moves } => say(Token::SayLoaded, &[moves]),
            Event::Resumed(players) => pair(Token::SayResumed, players),
            Event::Kept => say(Token::SayKept, &[]),
            Event::MatchKept => say(Token::SayMatchKept, &[]),
            Event::BroughtBack(players) => pair(Token::SayBroughtBack, players),
            Event::Undone { turns } => say(Token::SayUndone, &[turns]),
            Event::Redone { turns } => say(Token::SayRedone, &[turns]),
            Event::Paused => say(Token::SayPaused, &[]),
            Event::Unpaused => say(Token::SayUnpaused, &[]),
            Event::Renamed(side, player) => say(Token::SayRenamed, &[&colour(side), &player.name(language)]),
            Event::ModeSet(mode) => say(Token::SayMode, &[&language.text(mode.token())]),
            Event::Chosen(choice) => choice.sentence(language),
            Event::ChoiceWaits => say(Token::SayOpeningWaits, &[]),
            Event::Hint(advice) => {
                format!("{} {}", say(Token::SayHint, &[&advice.square]), advice.why(language))
            }
            Event::ToPlay(side, player) => say(Token::SayToPlay, &[&colour(side), &player.name(language)]),
            Event::Ended(counts) => say(Token::SayEnded, &[&counts.black, &counts.white]),
            Event::Score(counts) => say(Token::SayScore, &[&counts.black, &counts.white]),
            Event::LastMove(None) => say(Token::SayNoLastMove, &[]),
            Event::LastMove(Some((side, Move::Pass))) => say(Token::SayLastMissed, &[&colour(side)]),
            Event::LastMove(Some((side, played))) => say(Token::SayLastMove, &[&colour(side), played]),
            Event::LegalMoves(side, squares) if squares.is_empty() => {
                say(Token::SayNoLegalMoves, &[&colour(side)])
            }
            Event::LegalMoves(side, squares) => {
                say(Token::SayLegalMoves, &[&colour(side), &list(squares.iter())])
            }
            Event::Row(row, position) => {
                say(Token::SayRow, &[row, &counters_on(position, |square| square.row() == *row, language)])
            }
            Event::Column(column, position) => say(
                Token::SayColumn,
                &[column, &counters_on(position, |at| at.column() == *column, language)],
            ),
            Event::Square(square, position) => describe_square(*square, position, language),
            Event::Surveyed(survey, sight) => survey.sentence(sight, language, Wording::Full),
            Event::NoScores => say(Token::SayNoScores, &[]),
            Event::ScoreLine { number, line } => score_line(*number, line, language),
            Event::Total(Total { player, wins, draws, losses, counters }) => {
                say(Token::SayTotal, &[&player.name(language), wins, draws, losses, counters])
            }
            Event::Clock(news) => news.sentence(language),
            Event::Opening(news) => news.sentence(language),
            Event::Strength(news) => news.sentence(language),
            Event::ReviewOpened => say(Token::SayReviewOpened, &[]),
            Event::ReviewClosed => say(Token::SayReviewClosed, &[]),
            Event::Finding(finding) => finding.sentence(language),
            Event::PlayingOn => say(Token::SayPlayingOn, &[]),
        }
    }
}

impl Refusal {
    fn sentence(self, language: Words) -> String {
        let token = match self {
            Refusal::Illegal(chosen, why) => {
                let token = match why {
                    IllegalMove::GameOver => Token::RefuseEnded,
                    IllegalMove::Taken => Token::RefuseTaken,
                    IllegalMove::TrapsNothing => Token::RefuseTrapsNothing,
                    IllegalMove::OutsideCentre => Token::RefuseOutsideCentre,
                    IllegalMove::MustPlay => Token::RefuseMustPlay,
                };
                return language.fill(token, &[&chosen]);
            }
            Refusal::NoMove(side) => return Event::MustMiss(side).sentence(language),
            Refusal::ComputersTurn => Token::RefuseComputersTurn,
            Refusal::NothingToUndo => Token::RefuseUndo,
            Refusal::NothingToRedo => Token::RefuseRedo,
            Refusal::NotReviewing => Token::RefuseNotReviewing,
        };
        language.text(token).into()
    }
}

fn result(line: &ScoreLine, language: Language) -> String {
    let Some(side) = line.winner() else { return language.fill(Token::SayDraw, &[&line.counts.black]) };
    let (name, colour) = (line.players[side].name(language), side_name(side, language));
    let token = if line.out_of_time.is_some() { Token::SayWinOnTime } else { Token::SayWin };
    language.fill(token, &[&name, &colour, &line.counts[side], &line.counts[side.opponent()]])
}

fn score_line(number: usize, line: &ScoreLine, language: Language) -> String {
    let names = BySide::from_fn(|side| line.players[side].name(language));
    let won = if line.out_of_time.is_some() { Token::SayLineWonOnTime } else { Token::SayLineWon };
    let (token, winner) = line.winner().map_or((Token::SayLineDrawn, ""), |side| (won, &names[side]));
    language
        .fill(token, &[&number, &names.black, &line.counts.black, &names.white, &line.counts.white, &winner])
}

/// For instance "f5, empty, legal, turns 1".
pub fn describe_square(square: Square, position: &Position, language: Language) -> String {
    match position.at(square) {
        Some(side) => format!("{square}, {}", counter_name(side, language)),
        None if !position.legal_squares().contains(square) => {
            language.fill(Token::SaySquareEmpty, &[&square])
        }
        None => language.fill(Token::SaySquareLegal, &[&square, &position.turned_by(square).len()]),
    }
}

fn counters_on(position: &Position, is_in_line: impl Fn(Square) -> bool, language: Language) -> String {
    let named = |square| Some(format!("{square} {}", counter_name(position.at(square)?, language)));
    let counters = list(Square::all().filter(|&square| is_in_line(square)).filter_map(named));
    if counters.is_empty() { language.text(Token::SayLineEmpty).into() } else { counters }
}

pub(super) fn side_name(side: Side, language: Language) -> &'static str {
    language.text(side.token())
}

fn counter_name(side: Side, language: Language) -> String {
    side_name(side, language).to_lowercase()
}

pub(super) fn list(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
