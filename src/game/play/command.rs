use std::time::Duration;

use super::{Answer, Backup, Book, Event, GameId, Mode, OpeningNews, Sight, Survey};
use crate::formats::link::Link;
use crate::formats::{Record, Turning};
use crate::game::analysis::Habit;
use crate::rules::{BySide, Column, Move, Position, Row, Side, Square, Turn};
use crate::settings::choices::Choice;

/// Everything that can be done to a [`Session`](super::Session).
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A person's move. Like `MissTurn`, it sets a paused computer going again.
    Play(Square),
    MissTurn,
    /// The turn that is missed without asking. It comes from [`Session::due`](super::Session::due).
    ForcedMiss,
    NextGame,
    /// The two names as they were typed.
    NewMatch(BySide<String>),
    SetMode(Mode),
    /// Gives a side to the person of this name, or to the computer, and the match goes on.
    Rename(Side, String),
    /// In a review it steps back, as `Redo` steps on.
    Undo,
    Redo,
    Hint,
    Choose(Choice),
    /// A game whose file names other players starts a new match.
    Load(Record),
    /// Shows the board as it was after this many turns. Redo steps on.
    LookBackTo(usize),
    /// Keeps a game that was copied in from paper, and opens it.
    Transcribe(Record),
    /// Puts on the board a copy of its game that is turned or mirrored.
    Turn(Turning),
    /// Puts a kept game on the board, with its own players.
    Open(GameId),
    /// Opens the game that a link belongs to, brought up to date, or else a new one. The front end asks first
    /// if there is a [`Session::mismatch`](super::Session::mismatch).
    Link(Box<Link>),
    /// Begins a game against a friend who is elsewhere, as Black.
    PlayByLink,
    /// Leaves a game that was opened, for the match that was on the board before.
    BackToMatch,
    /// For good. The front end asks first.
    Delete(GameId),
    /// Merges a backup's games and strengths with those that are here.
    Restore(Box<Backup>),
    /// Reads the scoresheet and the strengths again, which another copy may have changed.
    Refresh,
    /// Sets the note on the move on show. An empty one removes it.
    Note(String),
    /// For the person to move, or the computer's opponent.
    Resign,
    /// Offers a draw, or accepts the one on offer.
    Draw,
    Ask(Query),
    Review(ReviewCommand),
    Answer(Answer),
    /// This much time has passed with the game in view. It is charged to whichever clock is running.
    Elapse(Duration),
}

/// What a player can ask about the position on show. Asking changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Score,
    Turn,
    LastMove,
    LegalMoves,
    Row(Row),
    Column(Column),
    Square(Square),
    /// With the cursor on this square.
    Survey(Survey, Square),
    /// One event for each finished game and each player's total.
    Scoresheet,
    Time,
    Opening,
    /// The note on the move on show.
    Note,
    /// The moves of the opening book.
    Book,
    /// The person's strength, and one event for each of their latest games.
    Strength,
}

impl Query {
    /// The reply about any board, which `turns` led to. `None` if it takes a match to answer.
    pub fn about(self, &position: &Position, turns: impl IntoIterator<Item = Turn>) -> Option<Event> {
        let turns = turns.into_iter();
        Some(match self {
            Query::Turn
            | Query::Scoresheet
            | Query::Time
            | Query::Opening
            | Query::Note
            | Query::Strength => return None,
            Query::Book => Event::Opening(OpeningNews::Book(Book::news_of(&position))),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Reviews the game on the board, showing its last position.
    Open,
    Close,
    /// Shows the position after this many turns, or the last one.
    GoTo(usize),
    /// Likewise, but for a mistake it shows the position in which that was made.
    Select(usize),
    Back,
    Forward,
    /// Selects the key move at this place, or else the next one.
    KeyMove(Option<usize>),
    /// Goes to the end of the side line at this place in the list.
    SideLine(usize),
    /// Leaves a side line or a demonstration.
    Return,
    /// Starts to play out the selected mistake, and then the better line.
    ShowMe,
    /// The next step of that. It comes from [`Session::due`](super::Session::due).
    ShowNext,
    LookDeeper,
    /// Shows or hides each move's value, until the review closes.
    ShowValues(bool),
    /// Gives the summary the player's costliest habit, which the trainer works out.
    NoteHabit(Option<Habit>),
    /// Says the summary, or how far the review has got.
    Summarise,
    /// Closes the review and plays from the position on show, in a game that is not scored.
    PlayOn,
}
