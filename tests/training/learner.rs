//! Drives a trainer as a front end does.

use std::num::NonZeroUsize;

use reversi::internals::engine::{Analyst, Cancel};
use reversi::internals::formats;
use reversi::internals::game::training::{Day, SetName, Standing, Trainer, TrainerCommand};
use reversi::internals::messages::Language;
use reversi::internals::settings::storage::{Fault, Saved, Shared, Storage, StoredFile};
use reversi::rules::{Move, Position, Square};

pub struct Learner {
    pub trainer: Trainer,
    pub today: Day,
    /// The text of `puzzles.toml`.
    pub stored: Option<String>,
    analyst: Analyst,
}

struct OneFile(Option<String>);

impl Storage for OneFile {
    fn read(&mut self, file: StoredFile) -> Result<Option<String>, Fault> {
        Ok(self.0.clone().filter(|_| file.name == "puzzles.toml"))
    }

    fn set_aside(&mut self, _: StoredFile, fault: Fault) {
        panic!("{fault:?}");
    }

    fn report_ignored(&mut self, _: StoredFile, _: Vec<String>) {}
}

pub fn position(text: &str) -> Position {
    *formats::read(text.as_bytes()).unwrap().get(0).unwrap().record().unwrap().game.position()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl Learner {
    pub fn new() -> Learner {
        let analyst = Analyst::new(NonZeroUsize::MIN);
        Learner { trainer: Trainer::default(), today: Day(20_000), stored: None, analyst }
    }

    /// Quits, and starts again from the stored text so many days later.
    pub fn come_back(&mut self, days: u32) {
        self.store();
        let mut file = OneFile(self.stored.clone());
        self.trainer = Trainer::new(Shared::load(&mut Saved::open(&mut file, Language::English)));
        self.today.0 += days;
    }

    fn store(&mut self) {
        self.stored =
            self.trainer.take_update().map(|update| update.text(None).unwrap()).or(self.stored.take());
    }

    /// All that is said until it is the learner's turn again.
    pub fn ask(&mut self, command: TrainerCommand) -> String {
        let (mut next, mut said) = (Some(command), Vec::new());
        while let Some(command) = next {
            let remarks = self.trainer.apply(command, self.today);
            said.extend(remarks.iter().map(|remark| remark.sentence(Language::English)));
            next = match self.trainer.request() {
                Some(request) => {
                    request.answer(&mut self.analyst, &Cancel::default()).map(TrainerCommand::Learn)
                }
                None => self.trainer.has_reply().then_some(TrainerCommand::Reply),
            };
        }
        said.join(" ")
    }

    pub fn open(&mut self, name: SetName) -> String {
        self.ask(TrainerCommand::Open(name))
    }

    pub fn open_file(&mut self, text: &str) -> String {
        let games = formats::read(text.as_bytes()).unwrap().into();
        self.ask(TrainerCommand::OpenFile { source: "file".into(), games })
    }

    pub fn play(&mut self, square: Square) -> String {
        self.ask(TrainerCommand::Play(Move::Place(square)))
    }

    pub fn position(&self) -> Position {
        *self.trainer.exercise().unwrap().game().position()
    }

    pub fn standing(&self) -> Standing {
        self.trainer.exercise().unwrap().standing()
    }
}

#[track_caller]
pub fn assert_has(said: &str, phrase: &str) {
    assert!(said.contains(phrase), "{phrase:?} is not in {said:?}");
}
