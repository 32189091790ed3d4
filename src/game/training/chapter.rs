//! The course: a chapter for each idea, with a position to look at, a few to try, and then puzzles.

use std::sync::LazyLock;

use crate::engine::{Line, Score};
use crate::formats::board;
use crate::game::analysis::{Comparison, Idea};
use crate::messages::{Language, Token};
use crate::rules::{Move, Squares};
use crate::settings::choices::Named;

pub const CHAPTER_LENGTH: usize = 10;
/// How many of a chapter's positions are a choice between two moves.
const CHOICES: usize = 3;

/// Chapter by chapter: a board, its best line and a worse one, each with its exact value.
/// `examples/chapters.rs` makes it.
const TEXT: &str = include_str!("../../../resources/chapters");

pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let places = Idea::all().flat_map(|idea| (0..CHAPTER_LENGTH).map(move |index| (idea, index)));
    TEXT.lines().zip(places).filter_map(|(text, (idea, index))| Example::read(text, idea, index)).collect()
});

/// How much help comes with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guidance {
    /// The answer is shown and explained.
    Shown,
    /// The answer is one of two moves that are named.
    Choice,
    Unaided,
}

/// A position that shows an idea.
#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    pub idea: Idea,
    pub guidance: Guidance,
    /// The answer, beside a worse move that shows the idea.
    pub pair: Comparison,
}

impl Example {
    fn read(text: &str, idea: Idea, index: usize) -> Option<Example> {
        let line = |text: &str| {
            let (moves, value) = text.split_once(':')?;
            let moves = moves.split(' ').map(|name| name.parse().map_or(Move::Pass, Move::Place)).collect();
            Some(Line { moves, score: Score(100 * value.parse::<i16>().ok()?), exact: true })
        };
        let mut parts = text.split("; ");
        let position = board::take(parts.next()?).ok()?.0;
        let guidance = match index {
            0 => Guidance::Shown,
            1..=CHOICES => Guidance::Choice,
            _ => Guidance::Unaided,
        };
        let pair = Comparison { position, best: line(parts.next()?)?, played: line(parts.next()?)? };
        Some(Example { idea, guidance, pair })
    }

    /// The answer and the worse move.
    fn two_moves(&self) -> Squares {
        [&self.pair.best, &self.pair.played].into_iter().filter_map(|line| line.first().square()).collect()
    }

    /// The squares to mark before the learner moves.
    pub(super) fn marked(&self) -> Squares {
        match self.guidance {
            Guidance::Shown => self.pair.explanation().squares(),
            Guidance::Choice => self.two_moves(),
            Guidance::Unaided => Squares::NONE,
        }
    }

    pub(super) fn task(&self, language: Language) -> String {
        let mover = language.text(self.pair.position.mover().token());
        let meaning = language.text(self.idea.meaning());
        match self.guidance {
            Guidance::Shown => {
                let (best, why) = (self.pair.best.first(), self.pair.why_not(language));
                language.fill(
                    Token::ChapterLook,
                    &[&meaning, &language.text(self.idea.teaching()), &mover, &why, &best],
                )
            }
            Guidance::Choice => {
                // In the board's order, which does not give the answer away.
                let names: Vec<String> = self.two_moves().iter().map(|square| square.to_string()).collect();
                language.fill(Token::ChapterTry, &[&meaning, &mover, &names[0], &names[1]])
            }
            Guidance::Unaided => language.fill(Token::GoalBest, &[&mover]),
        }
    }
}
