//! One match as it stands: its players, its scoresheet and the game on the board.

use super::heading::Heading;
use super::players::Players;
use super::{ScoreLine, Scoresheet};
use crate::preferences::Setting;
use crate::rules::{Game, IllegalMove, Move, Opening, Position, Turn};

/// A game in which only the computer has moved, and no more often than this, has not really begun.
const FALSE_START: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Match {
    pub players: Players,
    /// If the game is scored and over, the last line is its own.
    pub scoresheet: Scoresheet,
    pub game: Game,
    /// The moves that Redo would make, the next one last.
    pub undone: Vec<Move>,
    pub scored: bool,
    /// How many turns the game came with. Undo from there brings back the game that it replaced.
    pub given: usize,
    /// If the game was loaded, what its file said about those turns.
    pub heading: Option<Box<Heading>>,
}

impl Match {
    /// A game that is over already was not played in this match, and is not scored.
    pub fn new(players: Players, scoresheet: Scoresheet, game: Game) -> Match {
        let (scored, given) = (!game.position().is_over(), game.moves().len());
        Match { players, scoresheet, game, undone: Vec::new(), scored, given, heading: None }
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// The file's account of the game, which holds only until someone plays on.
    pub fn standing_heading(&self) -> Option<&Heading> {
        self.heading.as_deref().filter(|_| self.ply() == self.given)
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.position().is_over() && self.players.mode.computer_plays(self.position().mover())
    }

    /// The computer never plays over moves that Redo could bring back.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && !self.undone.is_empty()
    }

    /// Whether nobody would miss the game on the board.
    pub fn is_false_start(&self) -> bool {
        self.undone.is_empty()
            && self.ply() <= FALSE_START
            && is_opening(self.game.start())
            && self.game.turns().all(|turn| self.players.mode.computer_plays(turn.before.mover()))
    }

    /// The game's line, if it is over.
    pub fn result(&self) -> Option<ScoreLine> {
        let line = || ScoreLine { players: self.players.told_apart(), counts: self.position().counts() };
        self.position().is_over().then(line)
    }

    pub fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.advance(chosen)?;
        self.undone.clear();
        Ok(turn)
    }

    pub fn step_back(&mut self) {
        let had_line = self.scored && self.position().is_over();
        if let Some(played) = self.game.undo() {
            self.undone.push(played);
            if had_line {
                self.scoresheet.lines.pop();
            }
        }
    }

    pub fn step_forward(&mut self) -> Option<Turn> {
        let next = self.undone.pop()?;
        self.advance(next).ok()
    }

    fn advance(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.game.play(chosen)?;
        if self.scored {
            self.scoresheet.lines.extend(self.result());
        }
        Ok(turn)
    }
}

/// Whether a game from `start` begins in one of the usual ways, as opposed to a set-up position.
pub(super) fn is_opening(start: &Position) -> bool {
    Opening::VALUES.iter().any(|&opening| *start == Position::start(opening))
}
