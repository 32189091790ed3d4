//! Takes a learner through a set, and keeps their progress.

use std::rc::Rc;

use super::drill::{Drill, DrillNews};
use super::exercise::Exercise;
use super::progress::{Achievements, Day};
use super::puzzle::{Goal, Puzzle};
use super::remark::Remark;
use super::set::{SetName, SetTitle, Subject};
use crate::engine::{Line, Seed};
use crate::formats::Collection;
use crate::game::analysis::{Habit, Idea, OwnMove, ReviewedMove, SearchRequest};
use crate::game::play::{Backup, Book, OpeningName};
use crate::messages::Token;
use crate::rules::{Move, Side};
use crate::settings::storage::{Shared, Stored, Update};

#[derive(Clone, Debug)]
pub enum TrainerCommand {
    /// Opens the set that was last in use, or says again where the learner is.
    Resume,
    Open(SetName),
    /// Opens a chapter at its start, where the idea is explained.
    Teach(Idea),
    OpenFile {
        source: String,
        games: Rc<Collection>,
    },
    /// Opens a review's key moves. They are kept only if they are missed.
    Practise(Rc<[ReviewedMove]>),
    /// Practises an opening as this side.
    Drill(OpeningName, Side, Seed),
    Next,
    Previous,
    Play(Move),
    Retry,
    Hint,
    /// The answer to [`Trainer::request`].
    Learn(Vec<Line>),
    /// Plays the reply that is waiting.
    Reply,
}

#[derive(Clone, Debug, Default)]
pub struct Trainer {
    achievements: Shared<Achievements>,
    open: Option<OpenSet>,
}

#[derive(Clone, Debug)]
struct OpenSet {
    title: SetTitle,
    subjects: Vec<Subject>,
    /// One for each subject.
    solved: Vec<bool>,
    index: usize,
    exercise: Exercise,
}

impl Trainer {
    pub fn new(mut achievements: Shared<Achievements>) -> Trainer {
        achievements.trim();
        Trainer { achievements, ..Trainer::default() }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.open.as_ref().map(|open| &open.exercise)
    }

    pub fn title(&self) -> Option<&SetTitle> {
        self.open.as_ref().map(|open| &open.title)
    }

    /// Which exercise this is, and what it asks.
    pub fn introduction(&self) -> Vec<Remark> {
        let Some(OpenSet { title, solved, index, exercise, .. }) = &self.open else { return Vec::new() };
        let (count, solved) = (solved.len(), solved.iter().filter(|&&solved| solved).count());
        vec![Remark::Place { title: title.clone(), number: index + 1, count, solved }, exercise.task()]
    }

    /// How many puzzles [`SetName::Mistakes`] has.
    pub fn due_count(&self, today: Day) -> usize {
        self.achievements.due(today).count()
    }

    pub fn request(&self) -> Option<SearchRequest> {
        self.exercise()?.request()
    }

    /// Whether [`TrainerCommand::Reply`] has a move to play.
    pub fn has_reply(&self) -> bool {
        self.exercise().is_some_and(Exercise::has_reply)
    }

    /// Takes a person's moves in one reviewed game.
    pub fn add_game(&mut self, moves: &[OwnMove], today: Day) {
        self.achievements.refresh();
        self.achievements.add_game(moves, today);
    }

    pub fn costliest_habit(&self) -> Option<Habit> {
        self.achievements.costliest_habit()
    }

    pub fn take_update(&mut self) -> Option<Update> {
        self.achievements.take_update()
    }

    /// Takes in what other copies of the program have solved.
    pub fn refresh(&mut self) {
        if self.achievements.refresh()
            && let Some(open) = &mut self.open
            && matches!(open.title, SetTitle::Named(name) if name != SetName::Mistakes)
        {
            open.solved = self.achievements.marks(&open.subjects);
        }
    }

    /// Merges a backup's progress with what is here.
    pub fn restore(&mut self, backup: &Backup) {
        backup.file(Achievements::FILE.name).into_iter().for_each(|text| _ = self.achievements.take_in(text));
    }

    pub fn apply(&mut self, command: TrainerCommand, today: Day) -> Vec<Remark> {
        self.refresh();
        let remarks = match (command, &mut self.open) {
            (TrainerCommand::Open(name), _) => self.open_named(name, today),
            (TrainerCommand::Teach(idea), _) => {
                self.open_named(SetName::Chapter(idea), today);
                self.go_to(0).unwrap_or_default()
            }
            (TrainerCommand::OpenFile { source, games }, _) => self.open_file(source, &games),
            (TrainerCommand::Practise(moves), _) => {
                let puzzles = moves.iter().filter_map(|entry| Puzzle::improving_on(entry.mistake()?));
                let subjects: Vec<_> = puzzles.map(Subject::Puzzle).collect();
                let opened = self.open(SetTitle::KeyMoves, vec![false; subjects.len()], subjects);
                opened.unwrap_or(vec![Remark::Refused(Token::FindingNoKeyMoves)])
            }
            (TrainerCommand::Drill(opening, learner, seed), _) => {
                let rounds: Vec<_> = Drill::rounds(opening, learner, seed).map(Subject::Drill).collect();
                let opened = Book::standard()
                    .and_then(|_| self.open(SetTitle::Drill(opening), vec![false; rounds.len()], rounds));
                opened.unwrap_or(vec![Remark::Refused(Token::BookMissing)])
            }
            (_, None) => self.begin(today),
            (TrainerCommand::Resume, _) => self.introduction(),
            (TrainerCommand::Next, Some(open)) => {
                let (next, title) = (open.index + 1, open.title.clone());
                self.go_to(next).unwrap_or_else(|| self.leave(&title, today))
            }
            (TrainerCommand::Previous, Some(open)) => {
                let previous = open.index.checked_sub(1).and_then(|index| self.go_to(index));
                previous.unwrap_or(vec![Remark::Refused(Token::PuzzleFirst)])
            }
            (TrainerCommand::Retry, Some(open)) => {
                open.exercise.retry();
                let is_start = open.exercise.game().moves().is_empty();
                // A drill also takes back sound moves.
                let is_drill = matches!(open.title, SetTitle::Drill(_));
                let taken_back = if is_drill { Token::DrillTakenBack } else { Token::PuzzleTakenBack };
                vec![if is_start { open.exercise.task() } else { Remark::Plain(taken_back) }]
            }
            (TrainerCommand::Play(chosen), Some(open)) => open.exercise.play(chosen),
            (TrainerCommand::Hint, Some(open)) => open.exercise.ask_hint(),
            (TrainerCommand::Learn(lines), Some(open)) => open.exercise.learn(&lines),
            (TrainerCommand::Reply, Some(open)) => open.exercise.reply(),
        };
        self.keep_score(remarks, today)
    }

    fn begin(&mut self, today: Day) -> Vec<Remark> {
        let mut remarks = self.open_named(self.achievements.last_set(), today);
        remarks.extend(Some(self.due_count(today)).filter(|&count| count > 0).map(Remark::Due));
        remarks
    }

    fn open_named(&mut self, name: SetName, today: Day) -> Vec<Remark> {
        let opened = if name == SetName::Mistakes {
            let due: Vec<_> = self.achievements.due(today).map(Subject::Puzzle).collect();
            self.open(SetTitle::Named(name), vec![false; due.len()], due)
        } else {
            self.achievements.use_set(name);
            let subjects = name.subjects();
            self.open(SetTitle::Named(name), self.achievements.marks(&subjects), subjects)
        };
        opened.unwrap_or(vec![Remark::NothingDue(self.achievements.next_wait(today))])
    }

    /// Makes a set of the last position of each game that is not over.
    fn open_file(&mut self, source: String, games: &Collection) -> Vec<Remark> {
        let records = games.iter().filter_map(|entry| entry.record().ok());
        let puzzles = records.filter_map(|record| Puzzle::best_move_in(record.game.position()));
        let subjects: Vec<_> = puzzles.map(Subject::Puzzle).collect();
        let left_out = Some(games.len() - subjects.len()).filter(|&count| count > 0);
        match self.open(SetTitle::File(source.clone()), self.achievements.marks(&subjects), subjects) {
            Some(remarks) => remarks.into_iter().chain(left_out.map(Remark::LeftOut)).collect(),
            None => vec![Remark::NoPositions(source)],
        }
    }

    /// Opens a set at its first unsolved subject. `None` if it is empty, and then the present one stays.
    fn open(&mut self, title: SetTitle, solved: Vec<bool>, subjects: Vec<Subject>) -> Option<Vec<Remark>> {
        let index = solved.iter().position(|solved| !solved).unwrap_or(0);
        let exercise = Exercise::new(*subjects.get(index)?);
        self.open = Some(OpenSet { title, subjects, solved, index, exercise });
        Some(self.introduction())
    }

    fn go_to(&mut self, index: usize) -> Option<Vec<Remark>> {
        let open = self.open.as_mut()?;
        (open.exercise, open.index) = (Exercise::new(*open.subjects.get(index)?), index);
        Some(self.introduction())
    }

    fn leave(&mut self, title: &SetTitle, today: Day) -> Vec<Remark> {
        match title {
            SetTitle::Named(name) if let Some(next) = name.following() => self.open_named(next, today),
            _ => vec![Remark::Refused(Token::PuzzleLast)],
        }
    }

    /// Records the verdict among `remarks`, if there is one. After a miss, adds when the puzzle comes back.
    fn keep_score(&mut self, mut remarks: Vec<Remark>, today: Day) -> Vec<Remark> {
        let Some(OpenSet { solved, index, exercise, .. }) = &mut self.open else { return remarks };
        let is_verdict = |remark: &Remark| {
            matches!(remark, Remark::StepDone(..) | Remark::Right(_) | Remark::Wrong(_) | Remark::Hint(_))
                || matches!(remark, Remark::Drill(DrillNews::Unsound { .. } | DrillNews::Finished))
        };
        let Some(at) = remarks.iter().position(is_verdict) else { return remarks };
        match (&remarks[at], exercise.subject().puzzle()) {
            (Remark::StepDone(..), _) => {
                solved[*index] = true;
                self.achievements.finish_step(*index);
            }
            (Remark::Right(_), Some(puzzle)) => {
                solved[*index] = true;
                self.achievements.solve(&puzzle, today);
            }
            (_, Some(puzzle)) if exercise.subject().comes_back() => {
                remarks.insert(at + 1, Remark::ComesBack(self.achievements.miss(puzzle, today)));
            }
            (&Remark::Drill(DrillNews::Unsound { position, played, .. }), _) => {
                let puzzle = Puzzle { position, goal: Goal::BetterThan(played.square) };
                remarks.insert(at + 1, Remark::ComesBack(self.achievements.miss(puzzle, today)));
            }
            (Remark::Drill(_), _) => solved[*index] = true,
            _ => return remarks,
        }
        remarks
    }
}
