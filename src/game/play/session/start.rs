//! From what was stored and what was asked for, to a match that is ready to play.

use super::Session;
use crate::engine::Seed;
use crate::formats::Record;
use crate::game::play::{Command, Event};
use crate::rules::BySide;
use crate::settings::choices::{Choice, Choices, LevelChoice};
use crate::settings::storage::Saved;

/// What the command line, or a page's address, asks of the match.
#[derive(Clone, Debug)]
pub struct MatchFlags {
    pub names: BySide<Option<String>>,
    /// A choice like any other, which is remembered.
    pub level: Option<LevelChoice>,
    pub seed: Seed,
    pub game: Option<Record>,
}

impl Session {
    /// Also gives what to say first, which on a first start is nothing: the names should be asked for.
    pub fn start(saved: &mut Saved, flags: MatchFlags) -> (Session, Vec<Event>) {
        let MatchFlags { names, level, seed, game } = flags;
        let mut session = Session::new(
            saved.load(),
            Choices { system_language: saved.system_language, ..saved.choices() },
            seed,
        );
        session.strengths = saved.load().unwrap_or_default();
        if let Some(level) = level {
            session.apply(Command::Choose(Choice::Level(level)));
        }
        let events = match game {
            Some(record) => {
                let names =
                    BySide::from_fn(|side| names[side].clone().or_else(|| record.names[side].clone()));
                session.apply(Command::Load(Record { names, ..record }))
            }
            None if names != BySide::default() => session
                .apply(Command::NewMatch(BySide::from_fn(|side| names[side].clone().unwrap_or_default()))),
            None if session.has_names() => session.resumed(),
            None => Vec::new(),
        };
        (session, events)
    }
}
