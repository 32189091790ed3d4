//! From the flags to a match that is ready to play, on the desktop or in the terminal.

use super::{Failure, MatchOptions, language, options};
use crate::engine::Seed;
use crate::host::disc::read_games;
use crate::host::store::Store;
use crate::messages::Language;
use crate::play::{Choice, Command, Event, Session};
use crate::record::{Collection, Note, Record};
use crate::rules::BySide;

pub struct Started {
    /// Its [`notices`](Store::notices) have yet to be told.
    pub store: Store,
    pub session: Session,
    /// What to say first. Empty on a first start, when the names should be asked for.
    pub events: Vec<Event>,
    /// What the reader of FILE guessed or left out.
    pub notes: Vec<Note>,
    /// FILE, if it has several games: the player has yet to choose one.
    pub games: Option<Collection>,
}

/// The games of FILE. It is read first, so that a bad one changes nothing.
pub fn read_file(flags: &MatchOptions) -> Result<Option<Collection>, Failure> {
    let file = flags.file.as_deref().map(read_games).transpose();
    file.map_err(|error| Failure::BadInput(error.sentence(language())))
}

pub fn start(flags: &MatchOptions, lang: Option<Language>) -> Result<Started, Failure> {
    Ok(start_with(flags, lang, read_file(flags)?))
}

/// `--lang` and `--level` are choices like any other, and are remembered.
pub fn start_with(flags: &MatchOptions, lang: Option<Language>, file: Option<Collection>) -> Started {
    let mut store = Store::open(flags.data_dir.as_deref());
    let (history, choices) = (store.load(), store.load().unwrap_or_default());
    let seed = Seed(flags.seed.unwrap_or_else(rand::random));
    let mut session = Session::new(history, choices, seed, options::system_language());
    let chosen = [lang.map(|lang| Choice::Language(Some(lang))), flags.level.map(Choice::Level)];
    for choice in chosen.into_iter().flatten() {
        session.apply(Command::Choose(choice));
    }

    let names = BySide { black: flags.black.clone(), white: flags.white.clone() };
    let events = match file.as_ref().and_then(only_game) {
        Some(record) => {
            let names = BySide::from_fn(|side| names[side].clone().or_else(|| record.names[side].clone()));
            session.apply(Command::Load(Record { names, ..record.clone() }))
        }
        None if names != BySide::default() => {
            session.apply(Command::NewMatch(BySide::from_fn(|side| names[side].clone().unwrap_or_default())))
        }
        None if session.has_names() => session.resumed(),
        None => Vec::new(),
    };
    store.keep(&session);
    let notes = file.as_ref().map(|games| games.notes().to_vec()).unwrap_or_default();
    Started { store, session, events, notes, games: file.filter(|games| games.len() > 1) }
}

/// The game of a file that has just one.
pub fn only_game(games: &Collection) -> Option<&Record> {
    games.get(0).filter(|_| games.len() == 1)?.record().ok()
}
