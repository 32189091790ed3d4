//! A move beside the best one.

use super::explanation::Explanation;
use super::words::{line_in_words, moves_in_words};
use crate::engine::{Line, Score};
use crate::messages::{Language, Token};
use crate::rules::{Move, Position};

/// The least loss of each grade. A smaller estimate than the first may be the engine's own error.
/// The others start where a loss is rounded to 8 or 16.
const GRADES: [(Score, Grade); 3] =
    [(Score(1550), Grade::Blunder), (Score(750), Grade::Mistake), (Score(400), Grade::Slip)];

/// How bad a bad move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

impl Grade {
    /// As games are annotated.
    pub fn symbol(self) -> &'static str {
        match self {
            Grade::Slip => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        }
    }
}

/// Two lines from one position. Their scores are the mover's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub position: Position,
    pub best: Line,
    pub played: Line,
}

impl Comparison {
    /// From the answer to [`SearchRequest::compare`](super::SearchRequest::compare).
    pub fn of(position: Position, played: Move, lines: &[Line]) -> Option<Comparison> {
        let played = lines.iter().find(|line| line.first() == played)?;
        let best = lines.first().filter(|best| best.score > played.score).unwrap_or(played);
        Some(Comparison { position, best: best.clone(), played: played.clone() })
    }

    pub fn is_exact(&self) -> bool {
        self.best.exact && self.played.exact
    }

    pub fn loss(&self) -> Score {
        Score((self.best.score.0 - self.played.score.0).max(0))
    }

    /// `None` for a good move. Any loss that is proved to change the result is at least a mistake.
    pub fn grade(&self) -> Option<Grade> {
        let by_size = GRADES.into_iter().find(|&(least, _)| self.loss() >= least).map(|(_, grade)| grade);
        let changes_result = self.is_exact() && self.best.score.0.signum() != self.played.score.0.signum();
        by_size.max(changes_result.then_some(Grade::Mistake))
    }

    /// Whether the move goes from a position that was not lost to one that is.
    pub fn loses_the_game(&self) -> bool {
        self.grade().is_some() && self.best.score.0 >= 0 && self.played.score.0 < 0
    }

    pub fn explanation(&self) -> Explanation {
        Explanation::of_mistake(&self.position, &self.best, &self.played)
    }

    /// What is wrong with the move, and what the better one does. A move with no reason gets its line.
    pub fn why_not(&self, language: Language) -> String {
        let explanation = self.explanation();
        let mut sentences = explanation.sentences(None, language);
        if !explanation.speaks_of(self.played.first()) && self.played.moves.len() > 1 {
            sentences.push(language.fill(
                Token::ReasonPlayedLine,
                &[&self.played.first(), &moves_in_words(&self.played.moves[1..], language)],
            ));
        }
        if !explanation.speaks_of(self.best.first()) {
            sentences.push(line_in_words(&self.best, language));
        }
        sentences.join(" ")
    }
}
