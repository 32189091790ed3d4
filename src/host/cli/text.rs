//! `reversi text`: the game in a terminal.

use super::{Failure, MatchOptions, options};
use crate::desktop::shell::Keymap;
use crate::game::play::{Command, Session};
use crate::game::training::Trainer;
use crate::host::native::store::Store;
use crate::host::terminal;
use crate::messages::Language;
use crate::settings::choices::Choice;
use crate::settings::storage::{Saved, Shared};

pub fn run(flags: MatchOptions, lang: Option<Language>) -> Result<(), Failure> {
    let file = options::read_file(&flags)?;
    let mut store = Store::open(flags.data_dir.as_deref());
    let mut saved = Saved::open(&mut store, options::system_language());
    let (mut session, mut events) = Session::start(&mut saved, options::match_flags(&flags, file.as_ref()));
    let trainer = Trainer::new(Shared::load(&mut saved));
    // Only `restore` writes the keys here, and it must not write over a file that cannot be read.
    saved.load::<Keymap>();
    saved.close();
    if lang.is_some() {
        session.apply(Command::Choose(Choice::Language(lang)));
    }
    if flags.speech {
        events.splice(..0, session.apply(Command::Choose(Choice::Speech(true))));
    }
    Ok(terminal::run((session, events), trainer, store, file)?)
}
