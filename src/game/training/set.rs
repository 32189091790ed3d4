//! The lists that a learner works through.

use serde::{Deserialize, Serialize};

use super::chapter::{EXAMPLES, Example, Guidance};
use super::drill::Drill;
use super::lesson::{STEPS, Step};
use super::puzzle::{COURSE, Goal, Puzzle};
use crate::game::analysis::Idea;
use crate::game::play::OpeningName;
use crate::messages::{Language, Token};
use crate::rules::Position;

/// A built-in set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetName {
    #[default]
    Lesson,
    Chapter(Idea),
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    /// From the learner's reviewed games, with the missed puzzles that are due again.
    Mistakes,
}

/// Each is an equal share of the course.
const GRADES: [SetName; 5] =
    [SetName::Beginner, SetName::Easy, SetName::Medium, SetName::Hard, SetName::Expert];

impl SetName {
    pub fn all() -> impl Iterator<Item = SetName> {
        [SetName::Lesson]
            .into_iter()
            .chain(Idea::all().map(SetName::Chapter))
            .chain(GRADES)
            .chain([SetName::Mistakes])
    }

    pub fn token(self) -> Token {
        match self {
            SetName::Lesson => Token::SetLesson,
            SetName::Chapter(idea) => idea.name(),
            SetName::Beginner => Token::SetBeginner,
            SetName::Easy => Token::SetEasy,
            SetName::Medium => Token::SetMedium,
            SetName::Hard => Token::SetHard,
            SetName::Expert => Token::SetExpert,
            SetName::Mistakes => Token::SetMistakes,
        }
    }

    /// What the set holds. Mistakes has nothing of its own: it is whatever is due.
    pub(super) fn subjects(self) -> Vec<Subject> {
        let share = COURSE.len() / GRADES.len();
        match GRADES.iter().position(|&grade| grade == self) {
            Some(grade) => COURSE[grade * share..][..share].iter().copied().map(Subject::Puzzle).collect(),
            None if self == SetName::Lesson => STEPS.iter().map(Subject::Step).collect(),
            None => {
                EXAMPLES.iter().filter(|it| self == SetName::Chapter(it.idea)).map(Subject::Example).collect()
            }
        }
    }

    /// Where Next leads from the end of this one.
    pub(super) fn following(self) -> Option<SetName> {
        SetName::all().skip_while(|&name| name != self).nth(1).filter(|&next| next != SetName::Mistakes)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetTitle {
    Named(SetName),
    File(String),
    KeyMoves,
    Drill(OpeningName),
}

impl SetTitle {
    pub fn text(&self, language: Language) -> &str {
        match self {
            SetTitle::Named(name) => language.text(name.token()),
            SetTitle::File(source) => source,
            SetTitle::KeyMoves => language.text(Token::KeyMovesHeading),
            SetTitle::Drill(opening) => opening.text(language),
        }
    }
}

/// One item of a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Step(&'static Step),
    Example(&'static Example),
    Puzzle(Puzzle),
    Drill(Drill),
}

impl Subject {
    pub(super) fn position(self) -> Position {
        match self {
            Subject::Step(step) => step.position(),
            Subject::Example(example) => example.pair.position,
            Subject::Puzzle(puzzle) => puzzle.position,
            Subject::Drill(_) => Position::default(),
        }
    }

    /// What the engine is to judge. The lesson needs no engine.
    pub(super) fn puzzle(self) -> Option<Puzzle> {
        match self {
            Subject::Example(_) => Some(Puzzle { position: self.position(), goal: Goal::BestMove }),
            Subject::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// Whether a miss comes back another day. One that came with its teaching does not.
    pub(super) fn comes_back(self) -> bool {
        !matches!(self, Subject::Example(example) if example.guidance != Guidance::Unaided)
    }
}
