//! What a match has to tell, and the words for it.
//!
//! Programs that listen rely on only a move's sentence starting `Black plays` or `White plays`, and
//! only a result's starting `Game over`. So no sentence starts with a player's name.

use std::fmt::Display;

use super::scoresheet::{cause_in_words, ending_in_words};
use super::wording::{counters_on, list, side_name};
use super::{
    ClockNews, Finding, Mode, OpeningNews, Player, ScoreLine, Scoresheet, Sight, StrengthNews, Survey, Total,
    describe_square, name_square,
};
use crate::formats::GameResult;
use crate::game::analysis::Advice;
use crate::messages::{Language, Token, Words};
use crate::rules::{BySide, Column, IllegalMove, Move, Position, Row, Side, Square, Squares, Turn};
use crate::settings::choices::{Choice, Named, Wording};

/// Something that happened, or the reply to a query. Each has one [`sentence`](Event::sentence).
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A move made just now: never one that is replayed by Redo, a load or a resume.
    Moved {
        side: Side,
        square: Square,
        turned: Squares,
    },
    Missed(Side),
    /// A person has no move, and the game waits for them to miss the turn.
    MustMiss(Side),
    GameOver(ScoreLine),
    /// The game that is ending had help, and so does not count towards a strength.
    Helped,
    DrawOffered(Side),
    DrawDeclined,
    Refused(Refusal),

    NewGame,
    NewMatch(BySide<Player>),
    ColoursSwapped(BySide<Player>),
    Turned,
    Transcribed,
    Loaded {
        moves: usize,
    },
    Resumed(BySide<Player>),
    Opened(BySide<Player>),
    Link(super::LinkNews),
    Deleted,
    /// How many of a backup's games were new, and how many could not be read.
    Restored {
        added: usize,
        lost: usize,
    },
    /// The note on the move on show.
    Note(Option<String>),
    /// Undo would bring back the game that was just replaced.
    Kept,
    /// Likewise the match, with its players and its scoresheet.
    MatchKept,
    /// Undo or Redo put another game on the board.
    BroughtBack(BySide<Player>),
    Undone {
        turns: usize,
    },
    Redone {
        turns: usize,
    },
    Paused,
    Unpaused,

    ModeSet(Mode),
    Renamed(Side, Player),
    Chosen(Choice),
    /// A choice of opening or of clocks comes too late for this game.
    ChoiceWaits,
    Hint(Box<Advice>),

    ToPlay(Side, Player),
    /// The state of a game that ended before now.
    Ended(BySide<u8>),
    /// Likewise, if it did not end on the board.
    EndedBy(GameResult),
    /// How the game ended by its file. It can still be played on.
    Recorded(GameResult),
    Score(BySide<u8>),
    LastMove(Option<(Side, Move)>),
    LegalMoves(Side, Squares),
    Row(Row, Position),
    Column(Column, Position),
    Square(Square, Position),
    Surveyed(Survey, Sight),
    NoScores,
    ScoreLine {
        number: usize,
        line: ScoreLine,
    },
    Total(Total),

    Clock(ClockNews),
    Opening(OpeningNews),
    Strength(StrengthNews),

    ReviewOpened,
    ReviewClosed,
    Finding(Box<Finding>),
    PlayingOn,
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Move, IllegalMove),
    /// A square was tried by a player who must miss the turn.
    NoMove(Side),
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    NotReviewing,
    /// The computer is playing both sides.
    NoPerson,
    NoSuchGame,
    /// In a game by link.
    FriendsTurn,
    NotByLink,
    CannotTurn,
    /// Holds the most characters that a note can have.
    LongNote(usize),
}

/// What the beeper can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    /// A refusal, or a message box.
    Bell,
    Win,
    Loss,
    Draw,
}

/// How much an event matters to a listener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Importance {
    /// It is stale as soon as the player does something else.
    Passing,
    /// It is heard to its end, as a move by the other side must be.
    Lasting,
}

impl Event {
    /// One event for each finished game, and one for each player's total.
    pub(super) fn of_scoresheet(sheet: &Scoresheet) -> Vec<Event> {
        if sheet.lines().is_empty() {
            return vec![Event::NoScores];
        }
        let lines =
            (1..).zip(sheet.lines()).map(|(number, line)| Event::ScoreLine { number, line: line.clone() });
        lines.chain(sheet.totals().into_iter().map(Event::Total)).collect()
    }

    /// Whether the players, or the games on their scoresheet, may now be different.
    pub(super) fn may_change_wins(&self) -> bool {
        matches!(
            self,
            Event::GameOver(_)
                | Event::ColoursSwapped(_)
                | Event::Opened(_)
                | Event::BroughtBack(_)
                | Event::Deleted
                | Event::Restored { .. }
                | Event::ModeSet(_)
                | Event::Renamed(..)
        )
    }

    /// The sound that goes with the sentence, for a front end whose sound is on.
    pub fn sound(&self) -> Option<Sound> {
        match self {
            Event::Moved { .. } => Some(Sound::Move),
            Event::Refused(_) | Event::Clock(ClockNews::Short(..)) => Some(Sound::Bell),
            Event::GameOver(line) => Some(line.winner().map_or(Sound::Draw, |side| {
                let beaten = line.players[side].is_computer() && !line.players[side.opponent()].is_computer();
                if beaten { Sound::Loss } else { Sound::Win }
            })),
            _ => None,
        }
    }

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
            Event::GameOver(line) => line.announcement(language),
            Event::Refused(refusal) => refusal.sentence(words),
            Event::NewGame => say(Token::SayNewGame, &[]),
            Event::NewMatch(players) => pair(Token::SayNewMatch, players),
            Event::ColoursSwapped(players) => pair(Token::SaySwapped, players),
            Event::Turned => say(Token::SayGameTurned, &[]),
            Event::Transcribed => say(Token::SayTranscribed, &[]),
            Event::Loaded { moves: 0 } => say(Token::SayLoadedPosition, &[]),
            Event::Loaded { moves } => say(Token::SayLoaded, &[moves]),
            Event::Resumed(players) => pair(Token::SayResumed, players),
            Event::Kept => say(Token::SayKept, &[]),
            Event::MatchKept => say(Token::SayMatchKept, &[]),
            Event::BroughtBack(players) => pair(Token::SayBroughtBack, players),
            Event::Helped => say(Token::SayHelped, &[]),
            Event::DrawOffered(side) => {
                say(Token::SayDrawOffered, &[&colour(side), &colour(&side.opponent())])
            }
            Event::DrawDeclined => say(Token::SayDrawDeclined, &[]),
            Event::Opened(players) => pair(Token::SayOpened, players),
            Event::Link(news) => news.sentence(language),
            Event::Deleted => say(Token::SayGameDeleted, &[]),
            Event::Restored { added, lost: 0 } => say(Token::SayRestored, &[added]),
            Event::Restored { added, lost } => {
                format!("{} {}", say(Token::SayRestored, &[added]), say(Token::SayRestoreLost, &[lost]))
            }
            Event::Note(Some(note)) => say(Token::SayNote, &[note]),
            Event::Note(None) => say(Token::SayNoNote, &[]),
            Event::EndedBy(ending) => ending_in_words(*ending, language),
            Event::Recorded(ending) => say(Token::SayRecorded, &[&cause_in_words(*ending, language)]),
            Event::Undone { turns: 0 } => say(Token::SayBeforeTheEnd, &[]),
            Event::Redone { turns: 0 } => say(Token::SayAtTheEnd, &[]),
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
            Event::ScoreLine { number, line } => line.sentence(*number, language),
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
            | Event::Helped
            | Event::Clock(ClockNews::Short(..))
            | Event::Strength(StrengthNews::Automatic { .. }) => Importance::Lasting,
            _ => Importance::Passing,
        }
    }
}

impl From<Turn> for Event {
    fn from(Turn { before, played, .. }: Turn) -> Event {
        match played {
            Move::Place(square) => {
                Event::Moved { side: before.mover(), square, turned: before.turned_by(square) }
            }
            Move::Pass => Event::Missed(before.mover()),
        }
    }
}

impl From<Advice> for Event {
    fn from(advice: Advice) -> Event {
        Event::Hint(advice.into())
    }
}

impl From<Finding> for Event {
    fn from(finding: Finding) -> Event {
        Event::Finding(finding.into())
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
            Refusal::LongNote(most) => return language.fill(Token::RefuseLongNote, &[&most]),
            Refusal::NoPerson => Token::RefuseNoPerson,
            Refusal::FriendsTurn => Token::LinkFriendsTurn,
            Refusal::NotByLink => Token::LinkNotHere,
            Refusal::CannotTurn => Token::SayCannotTurn,
            Refusal::NoSuchGame => Token::RefuseNoSuchGame,
            Refusal::ComputersTurn => Token::RefuseComputersTurn,
            Refusal::NothingToUndo => Token::RefuseUndo,
            Refusal::NothingToRedo => Token::RefuseRedo,
            Refusal::NotReviewing => Token::RefuseNotReviewing,
        };
        language.text(token).into()
    }
}

impl From<Refusal> for Vec<Event> {
    fn from(refusal: Refusal) -> Vec<Event> {
        vec![Event::Refused(refusal)]
    }
}
