//! The lists that a learner works through.

use serde::{Deserialize, Serialize};

use super::exercise::Subject;
use super::lesson::STEPS;
use super::{Achievements, COURSE, Day, Puzzle};
use crate::formats::Collection;
use crate::messages::{Language, Token};

/// A set that is always there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetName {
    #[default]
    Lesson,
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
        [SetName::Lesson].into_iter().chain(GRADES).chain([SetName::Mistakes])
    }

    pub fn token(self) -> Token {
        match self {
            SetName::Lesson => Token::SetLesson,
            SetName::Beginner => Token::SetBeginner,
            SetName::Easy => Token::SetEasy,
            SetName::Medium => Token::SetMedium,
            SetName::Hard => Token::SetHard,
            SetName::Expert => Token::SetExpert,
            SetName::Mistakes => Token::SetMistakes,
        }
    }

    /// Where Next leads from the end of this one.
    pub(super) fn following(self) -> Option<SetName> {
        SetName::all().skip_while(|&name| name != self).nth(1).filter(|next| GRADES.contains(next))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetTitle {
    Named(SetName),
    File(String),
}

impl SetTitle {
    pub fn text(&self, language: Language) -> &str {
        match self {
            SetTitle::Named(name) => language.text(name.token()),
            SetTitle::File(source) => source,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Set {
    pub title: SetTitle,
    pub subjects: Vec<Subject>,
    /// One for each subject.
    pub solved: Vec<bool>,
}

impl Set {
    pub fn named(name: SetName, achievements: &Achievements, today: Day) -> Set {
        let title = SetTitle::Named(name);
        if let Some(grade) = GRADES.iter().position(|&grade| grade == name) {
            let share = COURSE.len() / GRADES.len();
            return Set::of_puzzles(title, &COURSE[grade * share..][..share], achievements);
        }
        let (subjects, done): (Vec<_>, _) = match name {
            SetName::Lesson => (STEPS.iter().map(Subject::Step).collect(), achievements.lesson_steps),
            _ => (achievements.due(today).map(Subject::Puzzle).collect(), 0),
        };
        Set { title, solved: (0..subjects.len()).map(|index| index < done).collect(), subjects }
    }

    /// The last position of each game that is not over.
    pub fn from_file(source: String, games: &Collection, achievements: &Achievements) -> Set {
        let records = games.iter().filter_map(|entry| entry.record().ok());
        let puzzles: Vec<_> =
            records.filter_map(|record| Puzzle::best_move_in(record.game.position())).collect();
        Set::of_puzzles(SetTitle::File(source), &puzzles, achievements)
    }

    fn of_puzzles(title: SetTitle, puzzles: &[Puzzle], achievements: &Achievements) -> Set {
        let subjects = puzzles.iter().copied().map(Subject::Puzzle).collect();
        Set { title, subjects, solved: achievements.marks(puzzles) }
    }

    pub fn first_unsolved(&self) -> usize {
        self.solved.iter().position(|solved| !solved).unwrap_or(0)
    }
}
