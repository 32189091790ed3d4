//! `reversi` with no subcommand: the desktop.

use super::startup::{self, Started};
use super::{Failure, MatchOptions, help, language, options};
use crate::apps::{Desktop, Launch, Layout, Reply, Start};
use crate::host::run::Machine;
use crate::host::window::HostWindow;
use crate::messages::{Language, Token};
use crate::play::{Choice, Command, Scale};
use crate::record::printable;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(long, help = help(Token::FlagPlay))]
    play: bool,
    #[command(flatten)]
    options: MatchOptions,
    #[arg(long, value_name = "N", value_parser = parse_scale, help = help(Token::FlagScale))]
    scale: Option<Scale>,
    #[arg(long, help = help(Token::FlagKeyboard))]
    keyboard: bool,
}

fn parse_scale(text: &str) -> Result<Scale, String> {
    text.parse().ok().and_then(Scale::new).ok_or_else(|| {
        let scales: Vec<String> = Scale::all().map(|scale| scale.get().to_string()).collect();
        options::one_of(&scales.iter().map(String::as_str).collect::<Vec<_>>())
    })
}

pub fn run(
    Arguments { play, options, scale, keyboard }: Arguments,
    lang: Option<Language>,
) -> Result<(), Failure> {
    let file = startup::read_file(&options)?;
    let window = HostWindow::open(scale.map(Scale::get));

    let mut window = window.map_err(|error| Failure::BadInput(error.sentence(language())))?;
    let Started { mut store, mut session, events, notes, games } = startup::start_with(&options, lang, file);
    if keyboard {
        session.apply(Command::Choose(Choice::Keyboard(true)));
    }
    window.set_scale(scale.or(session.choices().scale).map(Scale::get));

    let language = session.language();
    let launch = match (play, options.file.is_some() && games.is_none()) {
        (true, _) => Launch::GameAlone,
        (false, true) => Launch::Game,
        (false, false) => Launch::Desktop,
    };
    let layout: Layout = store.load().unwrap_or_default();
    if let Some(size) = layout.desktop_size() {
        window.set_size(size);
    }
    let mut desktop = Desktop::new(Start { session, events, screen: window.size(), layout, launch });
    desktop.limit_scale(window.largest_scale());
    match games.zip(options.file) {
        Some((games, file)) => {
            let source = printable(&file.file_name().unwrap_or_default().to_string_lossy());
            desktop.reply(Reply::Games { source, games });
        }
        None => notes.iter().for_each(|note| desktop.tell(note.sentence(language))),
    }
    Machine::new(window, store, options.announce)?.run(desktop);
    Ok(())
}
