//! A position with something to find in it, and the built-in ones.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::formats;
use crate::game::analysis::{CORNERS, Comparison};
use crate::messages::Token;
use crate::rules::{Move, Position, Square};

/// OBF, easiest first, with each position's one winning move. `examples/puzzles` makes it.
const COURSE_TEXT: &str = include_str!("../../../resources/puzzles.obf");

/// The built-in puzzles, easiest first.
pub static COURSE: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| COURSE_TEXT.lines().filter_map(Puzzle::from_course).collect());

/// What a puzzle asks for. It is only a clue: the engine decides which moves are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    TakeCorner,
    LeaveNoMove,
    OnlyWin,
    BestMove,
    /// Improve on the move that was made in a game.
    BetterThan(Square),
}

impl Goal {
    /// The clue for a position that only `answer` wins.
    pub fn answered_by(position: &Position, answer: Square) -> Goal {
        if CORNERS.contains(answer) {
            Goal::TakeCorner
        } else if position.play(Move::Place(answer)).is_ok_and(|after| after.must_pass()) {
            Goal::LeaveNoMove
        } else {
            Goal::OnlyWin
        }
    }

    pub(super) fn token(self) -> Token {
        match self {
            Goal::TakeCorner => Token::GoalCorner,
            Goal::LeaveNoMove => Token::GoalNoMove,
            Goal::OnlyWin => Token::GoalOnlyWin,
            Goal::BestMove => Token::GoalBest,
            Goal::BetterThan(_) => Token::GoalBetter,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
}

impl Puzzle {
    fn from_course(line: &str) -> Option<Puzzle> {
        let position = *formats::read(line.as_bytes()).ok()?.get(0)?.record().ok()?.game.position();
        let answer = line.split([';', ':']).nth(1)?.trim().parse().ok()?;
        Some(Puzzle { position, goal: Goal::answered_by(&position, answer) })
    }

    /// "Find the better move", for the position of a mistake.
    pub(super) fn improving_on(mistake: &Comparison) -> Option<Puzzle> {
        Some(Puzzle { position: mistake.position, goal: Goal::BetterThan(mistake.played.first().square()?) })
    }

    /// "Find the best move", for whoever next has one. `None` if the game is over or has hardly begun.
    pub fn best_move_in(position: &Position) -> Option<Puzzle> {
        let position = position.play(Move::Pass).unwrap_or(*position);
        (!position.is_over() && !position.is_filling_centre())
            .then_some(Puzzle { position, goal: Goal::BestMove })
    }
}
