//! What the trainer says.

use super::drill::DrillNews;
use super::puzzle::Goal;
use super::set::{SetTitle, Subject};
use crate::engine::Line;
use crate::game::analysis::{Comparison, counters, moves_in_words};
use crate::game::play::{Event, Sound};
use crate::messages::{Language, Token, Words};
use crate::rules::{BySide, Square};
use crate::settings::choices::{Named, Wording};

/// Each has one [`sentence`](Remark::sentence).
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Game(Event),
    Plain(Token),
    Refused(Token),
    /// Which exercise this is. `number` counts from 1.
    Place {
        title: SetTitle,
        number: usize,
        count: usize,
        solved: usize,
    },
    Task(Subject),
    Hint(Square),
    Right(Comparison),
    StillWins(Comparison),
    Wrong(Comparison),
    /// The move is not the best, but beats this line of the game's.
    Better(Comparison, Line),
    Why(&'static Comparison),
    Drill(DrillNews),
    /// The puzzle will come back in so many days.
    ComesBack(u32),
    /// No puzzle is due. Holds the days until the next, if there is one.
    NothingDue(Option<u32>),
    /// So many of the learner's mistakes are waiting.
    Due(usize),
    NoPositions(String),
    /// So many of a file's games make no puzzle.
    LeftOut(usize),
    StepDone(Token, BySide<u8>),
    /// With the count that was wrong.
    StepFailed(Token, u8),
}

impl From<Event> for Remark {
    fn from(event: Event) -> Remark {
        Remark::Game(event)
    }
}

impl Remark {
    pub fn sentence(&self, words: impl Into<Words>) -> String {
        let words @ Words { language, .. } = words.into();
        match self {
            Remark::Game(event) => event.sentence(words),
            Remark::Plain(token) | Remark::Refused(token) => words.text(*token).into(),
            Remark::Place { title, number, count, solved } => {
                language.fill(Token::PuzzlePlace, &[&title.text(language), number, count, solved])
            }
            Remark::Task(Subject::Step(step)) => step.teaching(words),
            Remark::Task(Subject::Example(example)) => example.task(language),
            Remark::Task(Subject::Puzzle(puzzle)) => {
                let mover = language.text(puzzle.position.mover().token());
                match puzzle.goal {
                    Goal::BetterThan(played) => language.fill(puzzle.goal.token(), &[&mover, &played]),
                    goal => language.fill(goal.token(), &[&mover]),
                }
            }
            Remark::Task(Subject::Drill(drill)) => drill.task(language),
            Remark::Drill(news) => news.sentence(language),
            Remark::Hint(square) => language.fill(Token::SayHint, &[square]),
            Remark::Right(pair) => {
                let token = if pair.is_exact() { Token::PuzzleRight } else { Token::PuzzleSeemsRight };
                language.fill(token, &[&pair.played.first(), &worth(&pair.played, language)])
            }
            Remark::StillWins(Comparison { played, best, .. }) => language.fill(
                Token::PuzzleStillWins,
                &[&played.first(), &counters(played.score), &best.first(), &counters(best.score)],
            ),
            Remark::Wrong(pair) => refutation(pair, language),
            Remark::Better(Comparison { played, best, .. }, old) => {
                let [played_worth, old_worth, best_worth] =
                    [played, old, best].map(|line| worth(line, language));
                language.fill(
                    Token::PuzzleBetter,
                    &[&played.first(), &played_worth, &old.first(), &old_worth, &best_worth],
                )
            }
            Remark::Why(pair) => pair.why_not(language),
            Remark::ComesBack(days) => language.fill(Token::PuzzleComesBack, &[days]),
            Remark::NothingDue(None) => language.text(Token::PuzzleNoMistakes).into(),
            Remark::NothingDue(Some(days)) => language.fill(Token::PuzzleNothingDue, &[days]),
            Remark::Due(count) => language.fill(Token::PuzzleDue, &[count]),
            Remark::NoPositions(source) => language.fill(Token::PuzzleNoPositions, &[source]),
            Remark::LeftOut(count) => language.fill(Token::PuzzleLeftOut, &[count]),
            Remark::StepDone(token, BySide { black, white }) => words.fill(*token, &[black, white]),
            Remark::StepFailed(token, count) => words.fill(*token, &[count]),
        }
    }

    pub fn worded(&self, words: impl Into<Words>, wording: Wording) -> String {
        if let Remark::Game(event) = self { event.worded(words, wording) } else { self.sentence(words) }
    }

    pub fn sound(&self) -> Option<Sound> {
        match self {
            Remark::Game(event) => event.sound(),
            Remark::Refused(_) | Remark::Wrong(_) | Remark::StepFailed(..) => Some(Sound::Bell),
            Remark::Drill(DrillNews::Unsound { .. }) => Some(Sound::Bell),
            Remark::Plain(Token::PuzzleSolved) | Remark::Drill(DrillNews::Finished) => Some(Sound::Win),
            _ => None,
        }
    }
}

/// For instance "wins by 4".
fn worth(line: &Line, language: Language) -> String {
    let margin = counters(line.score);
    let token = match (margin.signum(), line.exact) {
        (1, true) => Token::WorthWins,
        (0, true) => Token::WorthDraws,
        (_, true) => Token::WorthLoses,
        (1, false) => Token::WorthAhead,
        (0, false) => Token::WorthLevel,
        (_, false) => Token::WorthBehind,
    };
    language.fill(token, &[&margin.abs()])
}

/// What the move comes to, the review's reason if it finds one, and the line that shows it.
fn refutation(pair: &Comparison, language: Language) -> String {
    let Comparison { played, best, .. } = pair;
    let verdict = language
        .fill(Token::PuzzleWrong, &[&played.first(), &worth(played, language), &worth(best, language)]);
    let token = if pair.is_exact() { Token::PuzzleRefuted } else { Token::PuzzleSeemsRefuted };
    let replies = played.moves.get(1..).filter(|replies| !replies.is_empty());
    let line = replies.map(|replies| language.fill(token, &[&moves_in_words(replies, language)]));
    // What the best move does is left out, since the learner has yet to find it.
    let faults = pair.explanation().about(played.first()).sentences(Some(played.first()), language);
    [verdict].into_iter().chain(faults).chain(line).collect::<Vec<_>>().join(" ")
}
