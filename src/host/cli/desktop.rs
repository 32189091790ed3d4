//! `reversi` with no subcommand: the desktop.

use super::{Failure, MatchOptions, help, language, options};
use crate::desktop::apps::Message;
use crate::formats::printable;
use crate::host::native::store::Store;
use crate::host::native::window::HiddenWindow;
use crate::host::native::{Machine, fonts};
use crate::host::start::{Flags, Loaded};
use crate::messages::{Language, Token};
use crate::settings::choices::Choice;
use crate::wimp::Font;
use crate::wimp::Scale;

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
    text.parse().map_err(|_| language().fill(Token::ScaleRange, &[&Scale::LARGEST_CHOICE]))
}

pub fn run(
    Arguments { play, options, scale, keyboard }: Arguments,
    lang: Option<Language>,
) -> Result<(), Failure> {
    let file = options::read_file_to_ask_about(&options)?;
    Font::borrow_from(fonts::letter);
    let window = HiddenWindow::create().map_err(|error| Failure::BadInput(error.sentence(language())))?;
    let mut store = Store::open(options.data_dir.as_deref());
    let chosen = [
        lang.map(|lang| Choice::Language(Some(lang))),
        keyboard.then_some(Choice::Keyboard(true)),
        options.speech.then_some(Choice::Speech(true)),
    ];
    let chosen = chosen.into_iter().flatten().collect();
    let for_match = options::match_flags(&options, file.as_ref());
    let flags = Flags { play, opens_game: false, finger: false, for_match, scale, chosen };
    let loaded = Loaded::from(&mut store, options::system_language(), flags);
    let window = window.show(loaded.scale(), loaded.layout().window, loaded.layout().desktop_size());
    let mut desktop = loaded.start(window.size(), window.status());
    match file.zip(options.file) {
        Some((games, path)) if games.only_game().is_none() => {
            let source = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            desktop.send(Message::TakeGames { source, games: games.into() });
        }
        Some((games, _)) => {
            let language = desktop.choices().language();
            games.notes().iter().for_each(|note| desktop.tell(&note.sentence(language)));
        }
        None => {}
    }
    Machine::new(window, store, options.announce)?.run(desktop);
    Ok(())
}
