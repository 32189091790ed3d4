//! The lesson for someone who has never played. The rules alone judge it, so it needs no engine.

use super::Remark;
use super::exercise::{Exercise, Stage};
use super::puzzle::CORNERS;
use crate::messages::Token;
use crate::rules::{BySide, Move, Position, Side, Square, Squares};

/// What a step asks Black to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drill {
    AnyMove,
    /// With no rings to show where.
    FindMove,
    TurnMost,
    MissTurn,
    TakeCorner,
    GuardCorners,
    LeaveFewestMoves,
    PlayToEnd,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) drill: Drill,
    pub(super) title: Token,
    pub(super) teaching: Token,
    praise: Token,
    /// Row 1 first, with `X` for Black.
    rows: &'static str,
}

const fn step(drill: Drill, [title, teaching, praise]: [Token; 3], rows: &'static str) -> Step {
    Step { drill, title, teaching, praise, rows }
}

pub(super) static STEPS: [Step; 10] = [
    step(
        Drill::AnyMove,
        [Token::LessonTrap, Token::LessonTrapText, Token::LessonTrapDone],
        "........ ........ ........ ...OX... ...XO... ........ ........ ........",
    ),
    step(
        Drill::FindMove,
        [Token::LessonLine, Token::LessonLineText, Token::LessonLineDone],
        "........ ........ ........ .XOOOO.. ...OO... ........ ........ ........",
    ),
    step(
        Drill::FindMove,
        [Token::LessonSlant, Token::LessonSlantText, Token::LessonSlantDone],
        "........ .X...... ..O..... ...OO... ...OO... ........ ........ ........",
    ),
    step(
        Drill::TurnMost,
        [Token::LessonSeveral, Token::LessonSeveralText, Token::LessonSeveralDone],
        "........ ........ ..X..X.. ...OOO.. ..XOO... .....O.. .....X.. ........",
    ),
    step(
        Drill::MissTurn,
        [Token::LessonMiss, Token::LessonMissText, Token::LessonMissDone],
        "X.O..... .O...... OOXX.... ...XX... ...XXX.. ........ ........ ........",
    ),
    step(
        Drill::TakeCorner,
        [Token::LessonCorner, Token::LessonCornerText, Token::LessonCornerDone],
        "........ .O...... ..OOO... ...XO... ...OXX.. ........ ........ ........",
    ),
    step(
        Drill::GuardCorners,
        [Token::LessonGuard, Token::LessonGuardText, Token::LessonGuardDone],
        "........ ........ ..XX.O.. ...XX... ...OXX.. ..OO.... ...O.... ...O....",
    ),
    step(
        Drill::PlayToEnd,
        [Token::LessonFewer, Token::LessonFewerText, Token::LessonFewerDone],
        ".OOOOOO. OOOOOOOO OOOOOOOO OOOXOOOO OOOOOOOO OOOOOOOO OOOOOOOO .OOOOOO.",
    ),
    step(
        Drill::LeaveFewestMoves,
        [Token::LessonQuiet, Token::LessonQuietText, Token::LessonQuietDone],
        "........ ..O..... ...OO... X..OO... XXOOO... X.O..... XOXX.... O.......",
    ),
    step(
        Drill::LeaveFewestMoves,
        [Token::LessonSqueeze, Token::LessonSqueezeText, Token::LessonSqueezeDone],
        "O....... .O...... XXOO.... ...OO... ...OOO.. ........ ........ ........",
    ),
];

/// Where White could play after Black's move on `square`.
fn replies(position: &Position, square: Square) -> Squares {
    position.play(Move::Place(square)).map_or(Squares::NONE, |after| after.legal_squares())
}

impl Step {
    pub(super) fn position(&self) -> Position {
        let cells = || Square::all().zip(self.rows.chars().filter(|&cell| cell != ' '));
        let holding = |symbol| cells().filter(|cell| cell.1 == symbol).map(|cell| cell.0).collect();
        Position::new(BySide { black: holding('X'), white: holding('O') }, Side::Black).unwrap_or_default()
    }

    /// The moves that do what is asked.
    pub(super) fn answers(&self, position: &Position) -> Squares {
        let merit = |square: Square| match self.drill {
            Drill::TurnMost => i32::from(position.turned_by(square).len()),
            Drill::TakeCorner => i32::from(CORNERS.contains(square)),
            Drill::GuardCorners => -i32::from((replies(position, square) & CORNERS).len()),
            Drill::LeaveFewestMoves => -i32::from(replies(position, square).len()),
            Drill::AnyMove | Drill::FindMove | Drill::MissTurn | Drill::PlayToEnd => 0,
        };
        let legal = position.legal_squares();
        let best = legal.iter().map(merit).max();
        legal.iter().filter(|&square| Some(merit(square)) == best).collect()
    }
}

impl Exercise {
    /// Answers the move just made from `before`.
    pub(super) fn judge_step(&mut self, step: &Step, before: &Position, played: Move) -> Vec<Remark> {
        let position = *self.game.position();
        if step.drill == Drill::PlayToEnd && !position.is_over() {
            return self.carry_on();
        }
        self.stage = Stage::Over;
        if step.drill == Drill::LeaveFewestMoves {
            self.marked = position.legal_squares();
        }
        let square = match played {
            Move::Place(square) if !step.answers(before).contains(square) => square,
            _ => {
                let count = position.counts();
                return vec![Remark::StepDone(step.praise, [count.black, count.white])];
            }
        };
        self.strayed_at = Some(0);
        let (token, count) = match step.drill {
            Drill::TurnMost => (Token::LessonNotMost, before.turned_by(square).len()),
            Drill::LeaveFewestMoves => (Token::LessonNotFewest, position.legal_squares().len()),
            Drill::GuardCorners => {
                self.marked = position.legal_squares() & CORNERS;
                self.stage =
                    self.marked.iter().next().map_or(Stage::Over, |at| Stage::Replying(Move::Place(at)));
                (Token::LessonCornerLost, 0)
            }
            _ => (Token::LessonNotCorner, 0),
        };
        self.plays_on = false;
        vec![Remark::StepFailed(token, count), Remark::Plain(Token::PuzzleTryAgain)]
    }
}
