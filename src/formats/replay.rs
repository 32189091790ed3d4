//! Replaying the moves of a record, and writing them.

use super::notation::moves_in;
use super::{Problem, ReadError};
use crate::rules::{BySide, Game, Move, Outcome, Position, Side, Square};

/// Plays a move of a record, in which missed turns may be left out, or written after the end.
/// `side` is the colour that the record gives the move, if it does. A refusal leaves the game as it was.
pub fn play_written(game: &mut Game, side: Option<Side>, played: Move) -> Result<(), Problem> {
    let before = *game.position();
    let is_turn = |position: &Position| side.is_none_or(|side| side == position.mover());
    if is_turn(&before) && game.play(played).is_ok() || played == Move::Pass && before.is_over() {
        return Ok(());
    }
    let passed = before.play(Move::Pass).ok().filter(is_turn);
    let position = passed.unwrap_or(before);
    if !is_turn(&position) && !position.is_over() {
        return Err(Problem::TurnOf(position.mover()));
    }
    let outcome = position.play(played).and_then(|_| game.play(Move::Pass)).and_then(|_| game.play(played));
    outcome.map(drop).map_err(|why| Problem::Illegal(position.mover(), why))
}

/// A game being read, which knows how far it has come and keeps its first fault.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Result<Game, ReadError>,
    accepted: usize,
}

impl Replay {
    pub fn new(start: Result<Position, ReadError>) -> Replay {
        Replay { game: start.map(Game::new), accepted: 0 }
    }

    /// Plays a move, or fails on the text that stands for one. Says whether the game is still sound.
    pub fn play(&mut self, side: Option<Side>, written: Result<Move, &str>) -> bool {
        let game = match &mut self.game {
            Ok(game) => game,
            Err(fault) => {
                // Asking who moves on the board would lose the moves after it.
                fault.forget_board();
                return false;
            }
        };
        let number = self.accepted + 1;
        let outcome = match written {
            Ok(played) => {
                play_written(game, side, played).map_err(|why| why.at_move(number, &played.to_string()))
            }
            Err(text) => Err(Problem::NotAMove.at_move(number, text)),
        };
        match outcome {
            Ok(()) => self.accepted = number,
            Err(fault) => self.game = Err(fault),
        }
        self.game.is_ok()
    }

    /// Plays the moves of a transcript, and says how many were legal.
    pub fn play_all(&mut self, text: &str) -> usize {
        moves_in(text)
            .take_while(|&written| {
                self.play(written.ok().and_then(|by| by.side), written.map(|to| to.played))
            })
            .count()
    }

    /// Spoils the game, unless it has a fault already.
    pub fn fail(&mut self, fault: ReadError) {
        if self.game.is_ok() {
            self.game = Err(fault);
        }
    }

    /// The position so far, if there has been no fault.
    pub fn position(&self) -> Option<&Position> {
        self.game.as_ref().ok().map(Game::position)
    }

    /// The moves so far, if there has been no fault.
    pub fn moves(&self) -> Option<&[Move]> {
        self.game.as_ref().ok().map(Game::moves)
    }

    /// How many of the written moves were legal.
    pub fn accepted(&self) -> usize {
        self.accepted
    }

    pub fn take_back(&mut self) {
        if self.game.as_mut().is_ok_and(|game| game.undo().is_some()) {
            self.accepted = self.accepted.saturating_sub(1);
        }
    }

    pub fn finish(self) -> Result<Game, ReadError> {
        self.game
    }
}

/// Each move of `game` with the side that made it.
pub fn moves_with_sides(game: &Game) -> impl Iterator<Item = (Side, Move)> {
    let first = game.start().mover();
    [first, first.opponent()].into_iter().cycle().zip(game.moves().iter().copied())
}

/// Writes `f5` without the cost of formatting, which would be most of the time that a conversion takes.
pub fn push_square(text: &mut String, square: Square) {
    text.push(char::from(b'a' + square.column().index()));
    text.push(char::from(b'1' + square.row().index()));
}

/// The counts of a finished game as tournaments give them: empty squares go to the winner.
pub fn tournament_counts(position: &Position) -> Option<BySide<u8>> {
    position.is_over().then(|| BySide::from_fn(|side| (32 + position.final_lead(side) / 2) as u8))
}

/// `B+4`, `W+12` or `0`, as SGF and GTP give a result.
pub fn margin(counts: BySide<u8>) -> String {
    let lead = counts.black.abs_diff(counts.white);
    match Outcome::from_counts(counts) {
        Outcome::Win(Side::Black) => format!("B+{lead}"),
        Outcome::Win(Side::White) => format!("W+{lead}"),
        Outcome::Draw => "0".into(),
    }
}
