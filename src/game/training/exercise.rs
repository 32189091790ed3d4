//! One puzzle, or one step of the lesson, as it is being played.

use super::lesson::{Drill, Step};
use super::{Puzzle, Remark};
use crate::game::play::{Event, Refusal};
use crate::messages::Token;
use crate::rules::{Game, IllegalMove, Move, Position, Side, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Step(&'static Step),
    Puzzle(Puzzle),
}

/// What an exercise is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The learner's move.
    Choosing,
    /// The engine's opinion of the move made from this position.
    Judging(Position, Square),
    /// The engine's hint.
    Hinting,
    /// The engine's defence.
    Defending,
    /// The moment to play this move, which is the defence's or a missed turn.
    Replying(Move),
    Over,
}

/// What the learner had best do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    ToMove,
    MustMiss,
    Waiting,
    /// A wrong move is on the board.
    Astray,
    Finished,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) subject: Subject,
    pub(super) game: Game,
    pub(super) stage: Stage,
    /// How many moves came before the wrong one that is on the board.
    pub(super) strayed_at: Option<usize>,
    /// Whether the game goes on after the defence's reply, as an endgame does.
    pub(super) plays_on: bool,
    pub(super) hint: Option<Square>,
    /// The squares that the last remark is about.
    pub(super) marked: Squares,
}

impl Exercise {
    pub(super) fn new(subject: Subject) -> Exercise {
        let start = match subject {
            Subject::Step(step) => step.position(),
            Subject::Puzzle(puzzle) => puzzle.position,
        };
        let (game, stage) = (Game::new(start), Stage::Choosing);
        Exercise { subject, game, stage, strayed_at: None, plays_on: true, hint: None, marked: Squares::NONE }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn task(&self) -> Remark {
        Remark::Task(self.subject)
    }

    pub fn hint(&self) -> Option<Square> {
        self.hint
    }

    pub fn marked(&self) -> Squares {
        self.marked
    }

    /// The squares to ring as playable.
    pub fn ringed(&self) -> Squares {
        let is_hidden = matches!(self.subject, Subject::Step(step) if step.drill == Drill::FindMove);
        if self.is_learners_turn() && !is_hidden {
            self.game.position().legal_squares()
        } else {
            Squares::NONE
        }
    }

    pub fn standing(&self) -> Standing {
        match self.stage {
            Stage::Judging(..) | Stage::Defending | Stage::Replying(_) => Standing::Waiting,
            _ if self.strayed_at.is_some() => Standing::Astray,
            Stage::Over => Standing::Finished,
            _ if self.game.position().must_pass() => Standing::MustMiss,
            Stage::Choosing | Stage::Hinting => Standing::ToMove,
        }
    }

    pub(super) fn learner(&self) -> Side {
        self.game.start().mover()
    }

    fn is_learners_turn(&self) -> bool {
        matches!(self.stage, Stage::Choosing | Stage::Hinting)
    }

    /// Why the learner cannot move just now, if they cannot.
    fn obstacle(&self) -> Option<Remark> {
        let token = match self.standing() {
            _ if self.is_learners_turn() => return None,
            Standing::Astray => Token::PuzzleTryAgain,
            Standing::Finished => Token::PuzzleGoOn,
            _ => Token::PuzzleWait,
        };
        Some(Remark::Refused(token))
    }

    pub(super) fn play(&mut self, chosen: Move) -> Vec<Remark> {
        if let Some(obstacle) = self.obstacle() {
            return vec![obstacle];
        }
        let before = *self.game.position();
        let moved = match self.make(chosen) {
            Ok(moved) => moved,
            Err(_) if before.must_pass() => {
                return vec![Event::Refused(Refusal::NoMove(before.mover())).into()];
            }
            Err(why) => return vec![Event::Refused(Refusal::Illegal(chosen, why)).into()],
        };
        (self.hint, self.marked) = (None, Squares::NONE);
        let verdict = match (self.subject, chosen) {
            (Subject::Step(step), _) => self.judge_step(step, &before, chosen),
            (_, Move::Place(square)) if self.strayed_at.is_none() => {
                self.stage = Stage::Judging(before, square);
                Vec::new()
            }
            _ => self.carry_on(),
        };
        [moved].into_iter().chain(verdict).collect()
    }

    pub(super) fn ask_hint(&mut self) -> Vec<Remark> {
        match (self.obstacle(), self.subject) {
            (Some(obstacle), _) => vec![obstacle],
            (None, Subject::Step(step)) => {
                self.hint = step.answers(self.game.position()).iter().next();
                vec![self.hint.map_or(Event::MustMiss(self.learner()).into(), Remark::Hint)]
            }
            (None, Subject::Puzzle(_)) => {
                self.stage = Stage::Hinting;
                Vec::new()
            }
        }
    }

    /// Plays the reply that is waiting, if one is.
    pub(super) fn reply(&mut self) -> Vec<Remark> {
        let Stage::Replying(reply) = self.stage else { return Vec::new() };
        let moved = self.make(reply).ok();
        self.stage = Stage::Over;
        let rest = if self.plays_on { self.carry_on() } else { Vec::new() };
        moved.into_iter().chain(rest).collect()
    }

    /// Goes back to before the wrong move, or else to the start.
    pub(super) fn retry(&mut self) {
        let kept = self.game.moves()[..self.strayed_at.unwrap_or(0)].to_vec();
        *self = Exercise::new(self.subject);
        for played in kept {
            let _ = self.game.play(played);
        }
    }

    /// Decides whose turn it is now.
    pub(super) fn carry_on(&mut self) -> Vec<Remark> {
        let position = self.game.position();
        self.stage = match position.mover() == self.learner() {
            _ if position.is_over() => Stage::Over,
            _ if position.must_pass() => Stage::Replying(Move::Pass),
            true => Stage::Choosing,
            false => Stage::Defending,
        };
        let next = if self.strayed_at.is_some() { Token::PuzzleTryAgain } else { Token::PuzzleSolved };
        let ending = [Event::Ended(position.counts()).into(), Remark::Plain(next)];
        if position.is_over() { ending.into() } else { Vec::new() }
    }

    fn make(&mut self, played: Move) -> Result<Remark, IllegalMove> {
        let before = self.game.play(played)?.before;
        Ok(Remark::Game(match played {
            Move::Place(square) => {
                Event::Moved { side: before.mover(), square, turned: before.turned_by(square) }
            }
            Move::Pass => Event::Missed(before.mover()),
        }))
    }
}
