//! The lesson for someone who has never played. The rules alone judge it, so it needs no engine.

use crate::game::analysis::CORNERS;
use crate::messages::{Token, Words};
use crate::rules::{BySide, Move, Position, Side, Square, Squares, Turn};

/// What a step asks Black to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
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
    task: Task,
    title: Token,
    teaching: Token,
    praise: Token,
    /// Row 1 first, with `X` for Black.
    rows: &'static str,
}

const fn step(task: Task, [title, teaching, praise]: [Token; 3], rows: &'static str) -> Step {
    Step { task, title, teaching, praise, rows }
}

pub(super) static STEPS: [Step; 10] = [
    step(
        Task::AnyMove,
        [Token::LessonTrap, Token::LessonTrapText, Token::LessonTrapDone],
        "........ ........ ........ ...OX... ...XO... ........ ........ ........",
    ),
    step(
        Task::FindMove,
        [Token::LessonLine, Token::LessonLineText, Token::LessonLineDone],
        "........ ........ ........ .XOOOO.. ...OO... ........ ........ ........",
    ),
    step(
        Task::FindMove,
        [Token::LessonSlant, Token::LessonSlantText, Token::LessonSlantDone],
        "........ .X...... ..O..... ...OO... ...OO... ........ ........ ........",
    ),
    step(
        Task::TurnMost,
        [Token::LessonSeveral, Token::LessonSeveralText, Token::LessonSeveralDone],
        "........ ........ ..X..X.. ...OOO.. ..XOO... .....O.. .....X.. ........",
    ),
    step(
        Task::MissTurn,
        [Token::LessonMiss, Token::LessonMissText, Token::LessonMissDone],
        "X.O..... .O...... OOXX.... ...XX... ...XXX.. ........ ........ ........",
    ),
    step(
        Task::TakeCorner,
        [Token::LessonCorner, Token::LessonCornerText, Token::LessonCornerDone],
        "........ .O...... ..OOO... ...XO... ...OXX.. ........ ........ ........",
    ),
    step(
        Task::GuardCorners,
        [Token::LessonGuard, Token::LessonGuardText, Token::LessonGuardDone],
        "........ ........ ..XX.O.. ...XX... ...OXX.. ..OO.... ...O.... ...O....",
    ),
    step(
        Task::PlayToEnd,
        [Token::LessonFewer, Token::LessonFewerText, Token::LessonFewerDone],
        ".OOOOOO. OOOOOOOO OOOOOOOO OOOXOOOO OOOOOOOO OOOOOOOO OOOOOOOO .OOOOOO.",
    ),
    step(
        Task::LeaveFewestMoves,
        [Token::LessonQuiet, Token::LessonQuietText, Token::LessonQuietDone],
        "........ ..O..... ...OO... X..OO... XXOOO... X.O..... XOXX.... O.......",
    ),
    step(
        Task::LeaveFewestMoves,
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
        let merit = |square: Square| match self.task {
            Task::TurnMost => i32::from(position.turned_by(square).len()),
            Task::TakeCorner => i32::from(CORNERS.contains(square)),
            Task::GuardCorners => -i32::from((replies(position, square) & CORNERS).len()),
            Task::LeaveFewestMoves => -i32::from(replies(position, square).len()),
            Task::AnyMove | Task::FindMove | Task::MissTurn | Task::PlayToEnd => 0,
        };
        let legal = position.legal_squares();
        let best = legal.iter().map(merit).max();
        legal.iter().filter(|&square| Some(merit(square)) == best).collect()
    }

    pub(super) fn teaching(&self, words: Words) -> String {
        format!("{} {}", words.text(self.title), words.text(self.teaching))
    }

    pub(super) fn shows_rings(&self) -> bool {
        self.task != Task::FindMove
    }

    /// What the step makes of a move. `None` if the game must be played on first.
    pub(super) fn judge(&self, Turn { before, played, after }: Turn) -> Option<Verdict> {
        let replies = after.legal_squares();
        let marked = if self.task == Task::LeaveFewestMoves { replies } else { Squares::NONE };
        let wrong = |token, count| Verdict { is_right: false, token, count, marked, reply: None };
        Some(match (self.task, played) {
            (Task::PlayToEnd, _) if !after.is_over() => return None,
            (task, Move::Place(square)) if !self.answers(&before).contains(square) => match task {
                Task::TurnMost => wrong(Token::LessonNotMost, before.turned_by(square).len()),
                Task::LeaveFewestMoves => wrong(Token::LessonNotFewest, replies.len()),
                Task::GuardCorners => {
                    let marked = replies & CORNERS;
                    Verdict { marked, reply: marked.iter().next(), ..wrong(Token::LessonCornerLost, 0) }
                }
                _ => wrong(Token::LessonNotCorner, 0),
            },
            _ => Verdict { is_right: true, ..wrong(self.praise, 0) },
        })
    }
}

/// What a step says of a move, and shows.
pub(super) struct Verdict {
    pub is_right: bool,
    pub token: Token,
    /// How many counters a wrong move turned, or how many replies it left.
    pub count: u8,
    pub marked: Squares,
    /// White's punishment of a wrong move.
    pub reply: Option<Square>,
}
