//! A session with a computer beside it, driven as a front end would.

use reversi::internals::engine::{Cancel, Computer, Seed};
use reversi::internals::formats::Record;
use reversi::internals::formats::link::{Envelope, Link};
use reversi::internals::game::play::{Command, Event, History, MatchFlags, Session};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices};
use reversi::internals::settings::storage::Saved;
use reversi::rules::{BySide, Game, Move, Side, Square, Squares};

use crate::memory::Memory;

/// Black must then miss a turn.
pub const BLACK_STUCK: &str = "d3c3b3b2f5a3a1c1";
/// Black wins 13-0.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
pub const ONE_SQUARE_LEFT: &str = "e6f6g6g7f5g5h8c5h6f4c3d3e3c2c1e7c4b2d8d2b5e2d1a5d6h5f3f2c6c7b1h7b3g8b6f8f1a6h4b4a4g2d7a2h3a3g4h2a7b7a1g3e8e1f7g1h1c8b8";
pub const DRAW: &str = "e6f4g3e7f7g7c4b3d6e3f2c7d7e2b8c3a2h2g8e1f3b4f1c5h4h3d1b2g4g2c6g1d3c1d2c2f8b7b6g5a1a5h7d8f6a7c8a8a3b5a4f5h1g6h5a6b1e8h6h8";

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(transcript: &str) -> impl Iterator<Item = Square> {
    (0..transcript.len()).step_by(2).map(|at| square(&transcript[at..at + 2]))
}

pub fn set(transcript: &str) -> Squares {
    squares(transcript).collect()
}

pub fn record(transcript: &str) -> Record {
    let mut game = Game::default();
    for square in squares(transcript) {
        if game.position().must_pass() {
            game.play(Move::Pass).unwrap();
        }
        game.play(Move::Place(square)).unwrap();
    }
    Record { game, ..Record::default() }
}

/// A link of the game with this number, for the player of `to`.
pub fn link(number: u64, to: Side, Record { game, .. }: Record) -> Command {
    let envelope = Envelope { game: number, to, name: None, resigns: false };
    Command::Link(Link { game, envelope: Some(envelope) }.into())
}

pub fn new_match(black: &str, white: &str) -> Command {
    Command::NewMatch(BySide { black: black.into(), white: white.into() })
}

pub fn words(events: &[Event], language: Language) -> String {
    events.iter().map(|event| event.sentence(language)).collect::<Vec<_>>().join(" ")
}

pub struct Table {
    pub session: Session,
    computer: Computer,
}

impl Table {
    pub fn resume(history: Option<History>, choices: Choices, seed: u64) -> Table {
        let session = Session::new(history, choices, Seed(seed));
        Table { session, computer: Computer::default() }
    }

    /// Starts as a copy of the program does.
    pub fn open(memory: &Memory) -> Table {
        Table::start(&mut Saved::open(&mut memory.clone(), Language::English))
    }

    pub fn start(saved: &mut Saved) -> Table {
        let flags = MatchFlags { names: BySide::default(), level: None, seed: Seed(1), game: None };
        let (session, _) = Session::start(saved, flags);
        Table { session, computer: Computer::default() }
    }

    pub fn save(&mut self, memory: &Memory) {
        self.session.take_updates().iter().for_each(|update| memory.save(update));
    }

    pub fn games_kept(&self) -> usize {
        self.session.your_games().games().len()
    }

    pub fn new(black: &str, white: &str) -> Table {
        let mut table = Table::resume(None, Choices::default(), 1);
        table.session.apply(new_match(black, white));
        table
    }

    pub fn after(transcript: &str) -> Table {
        let mut table = Table::new("Ann", "Bob");
        table.play(transcript);
        table
    }

    /// Applies a command, and returns the status line.
    pub fn say(&mut self, command: Command) -> String {
        words(&self.session.apply(command), Language::English)
    }

    pub fn choose(&mut self, choice: Choice) -> String {
        self.say(Command::Choose(choice))
    }

    /// Plays each square, missing a turn where there is no move.
    pub fn play(&mut self, transcript: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for square in squares(transcript) {
            if self.session.position().must_pass() {
                events.extend(self.session.apply(Command::MissTurn));
            }
            events.extend(self.session.apply(Command::Play(square)));
        }
        assert!(!events.iter().any(|event| matches!(event, Event::Refused(_))), "{events:?}");
        events
    }

    /// What would happen next with nobody touching anything.
    pub fn pending(&mut self) -> Option<Command> {
        if let Some(due) = self.session.due() {
            return Some(due);
        }
        self.session.question()?.answer(&mut self.computer, &Cancel::default()).map(Command::Answer)
    }

    pub fn step(&mut self) -> Option<Vec<Event>> {
        self.pending().map(|command| self.session.apply(command))
    }

    pub fn settle(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.step()).flatten().collect()
    }

    pub fn ply(&self) -> usize {
        self.session.game().moves().len()
    }

    pub fn names(&self) -> [String; 2] {
        Side::BOTH.map(|side| self.session.name(side, Language::English))
    }

    pub fn games_scored(&self) -> usize {
        self.session.scoresheet().lines().len()
    }
}
