use super::{
    ClockNews, Finding, Mode, OpeningNews, Player, ScoreLine, Sight, Sound, StrengthNews, Survey, Total,
};
use crate::game::analysis::Advice;
use crate::rules::{BySide, Column, IllegalMove, Move, Position, Row, Side, Square, Squares};
use crate::settings::choices::Choice;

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
    Refused(Refusal),

    NewGame,
    NewMatch(BySide<Player>),
    ColoursSwapped(BySide<Player>),
    Loaded {
        moves: usize,
    },
    Resumed(BySide<Player>),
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
}

impl Event {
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
}

impl From<Refusal> for Vec<Event> {
    fn from(refusal: Refusal) -> Vec<Event> {
        vec![Event::Refused(refusal)]
    }
}
