//! Takes a learner through a set, and keeps their progress.

use std::mem;
use std::rc::Rc;

use super::exercise::{Exercise, Stage, Subject};
use super::set::{Set, SetTitle};
use super::{Achievements, Day, Remark, SetName};
use crate::engine::Line;
use crate::formats::Collection;
use crate::game::analysis::{Comparison, Inquiry};
use crate::messages::Token;
use crate::rules::Move;
use crate::settings::storage::Update;

#[derive(Clone, Debug)]
pub enum TrainerCommand {
    /// Opens the set that was last in use, or says again where the learner is.
    Resume,
    Open(SetName),
    OpenFile {
        source: String,
        games: Rc<Collection>,
    },
    Next,
    Previous,
    Play(Move),
    Retry,
    Hint,
    /// The answer to [`Trainer::inquiry`].
    Learn(Vec<Line>),
    /// Plays the reply that is waiting.
    Reply,
}

#[derive(Clone, Debug, Default)]
pub struct Trainer {
    achievements: Achievements,
    is_unsaved: bool,
    open: Option<OpenSet>,
}

#[derive(Clone, Debug)]
struct OpenSet {
    set: Set,
    index: usize,
    exercise: Exercise,
}

impl Trainer {
    /// The bytes of the set that is open.
    pub fn memory(&self) -> usize {
        self.open.as_ref().map_or(0, |open| size_of_val(&open.set.subjects[..]) + open.set.solved.len())
    }

    pub fn new(mut achievements: Achievements) -> Trainer {
        achievements.trim();
        Trainer { achievements, ..Trainer::default() }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.open.as_ref().map(|open| &open.exercise)
    }

    pub fn title(&self) -> Option<&SetTitle> {
        self.open.as_ref().map(|open| &open.set.title)
    }

    /// Which exercise this is, and what it asks.
    pub fn introduction(&self) -> Vec<Remark> {
        let Some(OpenSet { set, index, exercise }) = &self.open else { return Vec::new() };
        let solved = set.solved.iter().filter(|&&solved| solved).count();
        let place =
            Remark::Place { title: set.title.clone(), number: index + 1, count: set.solved.len(), solved };
        vec![place, exercise.task()]
    }

    /// How many puzzles [`SetName::Mistakes`] has.
    pub fn due_count(&self, today: Day) -> usize {
        self.achievements.due(today).count()
    }

    pub fn inquiry(&self) -> Option<Inquiry> {
        self.exercise()?.inquiry()
    }

    /// Whether [`TrainerCommand::Reply`] has a move to play.
    pub fn has_reply(&self) -> bool {
        self.exercise().is_some_and(|exercise| matches!(exercise.stage, Stage::Replying(_)))
    }

    /// Takes a person's mistakes in one reviewed game.
    pub fn add_mistakes(&mut self, mistakes: &[Comparison], today: Day) {
        let before = self.achievements.clone();
        self.achievements.add_mistakes(mistakes, today);
        self.is_unsaved |= before != self.achievements;
    }

    pub fn take_update(&mut self) -> Option<Update> {
        mem::take(&mut self.is_unsaved).then(|| Update::whole(self.achievements.clone()))
    }

    pub fn apply(&mut self, command: TrainerCommand, today: Day) -> Vec<Remark> {
        let remarks = match (command, &mut self.open) {
            (TrainerCommand::Open(name), _) => self.open_named(name, today),
            (TrainerCommand::OpenFile { source, games }, _) => self.open_file(source, &games),
            (_, None) => self.begin(today),
            (TrainerCommand::Resume, _) => self.introduction(),
            (TrainerCommand::Next, Some(open)) => {
                let (next, title) = (open.index + 1, open.set.title.clone());
                self.go_to(next).unwrap_or_else(|| self.leave(&title, today))
            }
            (TrainerCommand::Previous, Some(open)) => {
                let previous = open.index.checked_sub(1).and_then(|index| self.go_to(index));
                previous.unwrap_or(vec![Remark::Refused(Token::PuzzleFirst)])
            }
            (TrainerCommand::Retry, Some(open)) => {
                open.exercise.retry();
                let is_start = open.exercise.game.moves().is_empty();
                vec![if is_start { open.exercise.task() } else { Remark::Plain(Token::PuzzleTakenBack) }]
            }
            (TrainerCommand::Play(chosen), Some(open)) => open.exercise.play(chosen),
            (TrainerCommand::Hint, Some(open)) => open.exercise.ask_hint(),
            (TrainerCommand::Learn(lines), Some(open)) => open.exercise.learn(&lines),
            (TrainerCommand::Reply, Some(open)) => open.exercise.reply(),
        };
        self.keep_score(remarks, today)
    }

    fn begin(&mut self, today: Day) -> Vec<Remark> {
        let last = Some(self.achievements.set).filter(|&name| name != SetName::Mistakes);
        let mut remarks = self.open_named(last.unwrap_or_default(), today);
        remarks.extend(Some(self.due_count(today)).filter(|&count| count > 0).map(Remark::Due));
        remarks
    }

    fn open_named(&mut self, name: SetName, today: Day) -> Vec<Remark> {
        if name != SetName::Mistakes {
            self.is_unsaved |= mem::replace(&mut self.achievements.set, name) != name;
        }
        let opened = self.open(Set::named(name, &self.achievements, today));
        opened.unwrap_or(vec![Remark::NothingDue(self.achievements.next_wait(today))])
    }

    fn open_file(&mut self, source: String, games: &Collection) -> Vec<Remark> {
        let set = Set::from_file(source.clone(), games, &self.achievements);
        let left_out = Some(games.len() - set.subjects.len()).filter(|&count| count > 0);
        match self.open(set) {
            Some(remarks) => remarks.into_iter().chain(left_out.map(Remark::LeftOut)).collect(),
            None => vec![Remark::NoPositions(source)],
        }
    }

    /// `None` if the set is empty, and then the present one stays.
    fn open(&mut self, set: Set) -> Option<Vec<Remark>> {
        let index = set.first_unsolved();
        self.open = Some(OpenSet { exercise: Exercise::new(*set.subjects.get(index)?), set, index });
        Some(self.introduction())
    }

    fn go_to(&mut self, index: usize) -> Option<Vec<Remark>> {
        let open = self.open.as_mut()?;
        (open.exercise, open.index) = (Exercise::new(*open.set.subjects.get(index)?), index);
        Some(self.introduction())
    }

    fn leave(&mut self, title: &SetTitle, today: Day) -> Vec<Remark> {
        match title {
            SetTitle::Named(name) if let Some(next) = name.following() => self.open_named(next, today),
            _ => vec![Remark::Refused(Token::PuzzleLast)],
        }
    }

    /// Notes what `remarks` say of the learner, and adds when a missed puzzle will come back.
    fn keep_score(&mut self, mut remarks: Vec<Remark>, today: Day) -> Vec<Remark> {
        let Some(OpenSet { set, index, exercise }) = &mut self.open else { return remarks };
        let is_verdict = |remark: &Remark| {
            matches!(remark, Remark::StepDone(..) | Remark::Right(_) | Remark::Wrong(_) | Remark::Hint(_))
        };
        let Some(at) = remarks.iter().position(is_verdict) else { return remarks };
        match (&remarks[at], exercise.subject) {
            (Remark::StepDone(..), _) => {
                set.solved[*index] = true;
                self.achievements.lesson_steps = set.solved.iter().take_while(|&&solved| solved).count();
            }
            (Remark::Right(_), Subject::Puzzle(puzzle)) => {
                set.solved[*index] = true;
                self.achievements.solve(&puzzle, today);
            }
            (_, Subject::Puzzle(puzzle)) => {
                remarks.insert(at + 1, Remark::ComesBack(self.achievements.miss(puzzle, today)));
            }
            (_, Subject::Step(_)) => return remarks,
        }
        self.is_unsaved = true;
        remarks
    }
}
