//! What has been solved, and when each missed puzzle comes back.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use super::set::{SetName, Subject};
use crate::game::analysis::{Habit, Idea, OwnMove, counters};
use crate::rules::Position;
use crate::settings::storage::{Mergeable, Stored, StoredFile, merge};

/// The days until a missed puzzle comes back, and then until it comes back once more.
const WAITS: [u32; 2] = [2, 7];
const MOST_SOLVED: usize = 5_000;
const MOST_CARDS: usize = 200;
/// About ten games of a beginner's, so that a habit that has been cured is forgotten.
const MOST_LAPSES: usize = 150;
/// Fewer mistakes of a kind are no habit.
const LEAST_HABIT: usize = 3;

/// A date, as the days since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn at(since_1970: Duration) -> Day {
        Day((since_1970.as_secs() / 86_400) as u32)
    }

    fn after(self, days: u32) -> Day {
        Day(self.0.saturating_add(days))
    }
}

/// The hash of a position, so that it stays solved in any file. It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct PuzzleId(i64);

impl PuzzleId {
    /// FNV-1a.
    fn of(position: &Position) -> PuzzleId {
        let sides = [position.mover(), position.mover().opponent()];
        let bytes = sides.into_iter().flat_map(|side| position.counters(side).bits().to_le_bytes());
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        PuzzleId(bytes.fold(0xcbf2_9ce4_8422_2325, step).cast_signed())
    }
}

/// A puzzle that is to come back in the set Mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    puzzle: Puzzle,
    due: Day,
    /// How many more times it comes back after a right answer.
    returns: u8,
}

impl Card {
    /// A date beyond the longest wait counts as due, since only a wrong clock can have set it.
    fn is_due(&self, today: Day) -> bool {
        self.due <= today || self.due > today.after(WAITS[1])
    }
}

/// A mistake in a reviewed game: its position, the idea behind it, and its cost in counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Lapse(PuzzleId, Idea, u8);

/// All that is kept between runs. The lists are oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Achievements {
    /// The set that was last in use.
    set: SetName,
    /// The steps before this one are done. Only the first version of the file counted them so.
    lesson_steps: usize,
    /// The other steps that are done, by their place in the lesson.
    steps: Vec<usize>,
    solved: Vec<PuzzleId>,
    lapses: Vec<Lapse>,
    cards: Vec<Card>,
}

impl Stored for Achievements {
    const FILE: StoredFile = StoredFile { name: "puzzles.toml", version: 2, per_copy: false };
}

impl Mergeable for Achievements {
    const SHARED_SINCE: u32 = 2;

    fn merge(base: &Achievements, mine: &Achievements, theirs: &Achievements) -> Achievements {
        let mut merged = merge(base, mine, theirs);
        merged.lesson_steps = mine.lesson_steps.max(theirs.lesson_steps);
        let mut seen = HashSet::new();
        merged.cards.retain(|card| seen.insert(card.puzzle.position));
        let mut seen = HashSet::new();
        merged.lapses.retain(|lapse| seen.insert(lapse.0));
        merged.trim();
        merged
    }
}

impl Achievements {
    pub(super) fn last_set(&self) -> SetName {
        if self.set == SetName::Mistakes { SetName::Lesson } else { self.set }
    }

    pub(super) fn use_set(&mut self, name: SetName) {
        self.set = name;
    }

    pub(super) fn finish_step(&mut self, index: usize) {
        self.steps.extend((!self.steps.contains(&index)).then_some(index));
    }

    /// Whether each of a set's subjects has been solved.
    pub(super) fn marks(&self, subjects: &[Subject]) -> Vec<bool> {
        let solved: HashSet<_> = self.solved.iter().collect();
        let is_solved = |(index, subject): (usize, &Subject)| match subject {
            Subject::Step(_) => index < self.lesson_steps || self.steps.contains(&index),
            _ => solved.contains(&PuzzleId::of(&subject.position())),
        };
        subjects.iter().enumerate().map(is_solved).collect()
    }

    pub(super) fn due(&self, today: Day) -> impl Iterator<Item = Puzzle> {
        self.cards.iter().filter(move |card| card.is_due(today)).map(|card| card.puzzle)
    }

    /// The days until a card that is not yet due will be.
    pub(super) fn next_wait(&self, today: Day) -> Option<u32> {
        self.cards.iter().filter(|card| !card.is_due(today)).map(|card| card.due.0 - today.0).min()
    }

    /// Makes puzzles of a game's key moves, and notes the idea behind each mistake. A deeper look at the same
    /// game replaces what an earlier one left, except for the puzzles that have been tried.
    pub(super) fn add_game(&mut self, moves: &[OwnMove], today: Day) {
        for OwnMove { comparison, is_mistake, is_key } in moves {
            let Some(puzzle) = Puzzle::improving_on(comparison) else { continue };
            let id = PuzzleId::of(&puzzle.position);
            match self.card(&puzzle) {
                _ if self.solved.contains(&id) => {}
                None if *is_key => self.cards.push(Card { puzzle, due: today, returns: 0 }),
                Some(_) if !is_key => self.cards.retain(|card| card.puzzle != puzzle || card.returns > 0),
                _ => {}
            }
            self.lapses.retain(|lapse| lapse.0 != id);
            let idea = is_mistake.then(|| comparison.explanation().idea()).flatten();
            self.lapses.extend(idea.map(|idea| Lapse(id, idea, counters(comparison.loss()) as u8)));
        }
        self.trim();
    }

    pub(super) fn costliest_habit(&self) -> Option<Habit> {
        let habit = |idea| {
            let costs =
                || self.lapses.iter().filter(move |lapse| lapse.1 == idea).map(|lapse| i32::from(lapse.2));
            Habit { idea, mistakes: costs().count(), counters: costs().sum() }
        };
        Idea::all()
            .map(habit)
            .filter(|habit| habit.mistakes >= LEAST_HABIT)
            .max_by_key(|habit| habit.counters)
    }

    /// Returns the days until it comes back.
    pub(super) fn miss(&mut self, puzzle: Puzzle, today: Day) -> u32 {
        self.cards.retain(|card| card.puzzle.position != puzzle.position);
        self.cards.push(Card { puzzle, due: today.after(WAITS[0]), returns: 1 });
        self.trim();
        WAITS[0]
    }

    /// A card counts only once it is due: a second try on the day of a miss proves nothing.
    pub(super) fn solve(&mut self, puzzle: &Puzzle, today: Day) {
        if !self.solved.contains(&PuzzleId::of(&puzzle.position)) {
            self.solved.push(PuzzleId::of(&puzzle.position));
        }
        if let Some(index) = self.card(puzzle).filter(|&index| self.cards[index].is_due(today)) {
            let card = self.cards.remove(index);
            let due = today.after(WAITS[1]);
            self.cards.extend(card.returns.checked_sub(1).map(|returns| Card { due, returns, ..card }));
        }
        self.trim();
    }

    fn card(&self, puzzle: &Puzzle) -> Option<usize> {
        self.cards.iter().position(|card| card.puzzle.position == puzzle.position)
    }

    /// Forgets the oldest beyond the limits, but never a built-in puzzle that is solved.
    pub(super) fn trim(&mut self) {
        self.cards.retain(|card| !card.puzzle.position.legal_squares().is_empty());
        self.cards.drain(..self.cards.len().saturating_sub(MOST_CARDS));
        self.lapses.drain(..self.lapses.len().saturating_sub(MOST_LAPSES));
        let excess = self.solved.len().saturating_sub(MOST_SOLVED);
        if excess > 0 {
            let mut course: HashSet<_> =
                SetName::all().flat_map(SetName::subjects).map(|it| PuzzleId::of(&it.position())).collect();
            self.solved.extract_if(.., |id| !course.remove(id)).take(excess).for_each(drop);
        }
    }
}
