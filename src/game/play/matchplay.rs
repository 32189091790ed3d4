//! One match as it stands: its players, its scoresheet and the game on the board.

use super::clock::Clocks;
use super::heading::Heading;
use super::players::Players;
use super::{Mode, ScoreLine, Scoresheet};
use crate::engine::{Level, Seed};
use crate::rules::{Game, IllegalMove, Move, Opening, Position, Side, Turn};
use crate::settings::choices::Choices;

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
    /// How many of the first turns were an opening that the players were handed, and did not choose.
    pub preset: usize,
    pub clocks: Option<Clocks>,
    /// What the computer has played this game at, or what Automatic has picked for it.
    pub level: Option<Level>,
    /// Whether its end will count towards a person's strength.
    pub rated: bool,
}

impl Match {
    pub fn memory(&self) -> usize {
        size_of_val(self.game.moves())
            + size_of_val(&self.undone[..])
            + size_of_val(&self.scoresheet.lines[..])
    }

    /// A game that is over already was not played in this match, and is not scored.
    pub fn new(players: Players, scoresheet: Scoresheet, game: Game) -> Match {
        let (scored, given) = (!game.position().is_over(), game.moves().len());
        Match {
            players,
            scoresheet,
            game,
            undone: Vec::new(),
            scored,
            given,
            heading: None,
            preset: 0,
            clocks: None,
            level: None,
            rated: false,
        }
    }

    /// A game of the match's own, as opposed to one from a file.
    pub fn fresh(players: Players, scoresheet: Scoresheet, choices: &Choices, seed: Seed) -> Match {
        let game = super::openings::starting_game(choices.opening, seed);
        let (preset, clocks) = (game.moves().len(), Clocks::new(choices.clock, choices.increment));
        Match { preset, clocks, rated: true, ..Match::new(players, scoresheet, game) }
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

    /// The side that has lost on time.
    pub fn out_of_time(&self) -> Option<Side> {
        self.clocks?.loser()
    }

    pub fn is_over(&self) -> bool {
        self.position().is_over() || self.out_of_time().is_some()
    }

    pub fn must_pass(&self) -> bool {
        self.position().must_pass() && !self.is_over()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_over() && self.players.mode.computer_plays(self.position().mover())
    }

    /// The computer never plays over moves that Redo could bring back.
    pub fn is_paused(&self) -> bool {
        self.is_computers_turn() && !self.undone.is_empty()
    }

    /// A game that changes hands says nothing of anyone's strength.
    pub fn set_mode(&mut self, mode: Mode) {
        self.rated &= mode == self.players.mode || self.has_barely_begun();
        self.players.mode = mode;
        // What a person has spent on this turn is not the computer's to budget.
        self.clocks.iter_mut().for_each(Clocks::start_turn);
    }

    pub fn has_barely_begun(&self) -> bool {
        self.ply() <= self.preset + FALSE_START
    }

    /// How many turns Undo must leave: a balanced opening is where its game starts.
    pub fn first_ply(&self) -> usize {
        if self.heading.is_none() { self.preset } else { 0 }
    }

    /// Whether nobody would miss the game on the board.
    pub fn is_false_start(&self) -> bool {
        self.undone.is_empty()
            && !self.is_over()
            && self.ply() <= self.first_ply() + FALSE_START
            && is_opening(self.game.start())
            && self
                .game
                .turns()
                .skip(self.first_ply())
                .all(|turn| self.players.mode.computer_plays(turn.before.mover()))
    }

    /// The game's line, if it is over.
    pub fn result(&self) -> Option<ScoreLine> {
        let line = || ScoreLine {
            players: self.players.told_apart(),
            counts: self.position().counts(),
            out_of_time: self.out_of_time(),
        };
        self.is_over().then(line)
    }

    pub fn play(&mut self, chosen: Move) -> Result<Turn, IllegalMove> {
        let turn = self.advance(chosen)?;
        self.undone.clear();
        if let Some(clocks) = &mut self.clocks {
            if chosen == Move::Pass { clocks.start_turn() } else { clocks.press(turn.before.mover()) }
        }
        Ok(turn)
    }

    /// Scores the game, now that a clock has run out.
    pub fn end_on_time(&mut self) {
        self.undone.clear();
        self.score_if_over();
    }

    /// Takes back a loss on time. The clocks go, or it would happen again at once.
    pub fn play_on_without_clocks(&mut self) {
        if self.scored && self.out_of_time().is_some() {
            self.scoresheet.lines.pop();
        }
        self.clocks = None;
    }

    pub fn step_back(&mut self) {
        let had_line = self.scored && self.position().is_over();
        if let Some(played) = self.game.undo() {
            self.undone.push(played);
            self.preset = self.preset.min(self.ply());
            self.clocks.iter_mut().for_each(Clocks::start_turn);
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
        self.score_if_over();
        Ok(turn)
    }

    fn score_if_over(&mut self) {
        if self.scored {
            self.scoresheet.lines.extend(self.result());
        }
    }
}

/// Whether a game from `start` begins in one of the usual ways, as opposed to a set-up position.
pub(super) fn is_opening(start: &Position) -> bool {
    [Opening::Standard, Opening::Free].into_iter().any(|opening| *start == Position::start(opening))
}
