//! Loading and saving games.

use std::env;
use std::io;
use std::path::{Path, PathBuf};

use super::choosing::{self, pick};
use super::request::means;
use super::text_game::TextGame;
use super::{console, listing};
use crate::formats::{self, Collection, Format, Note};
use crate::game::folder::FileName;
use crate::game::play::{Command, USUAL_FORMAT};
use crate::host::disc::{DiscError, Drive, Replace, read_games, read_years};
use crate::messages::Token;

pub(super) fn load(game: &mut TextGame, typed: &str) -> io::Result<()> {
    read_named(game, typed)?.map_or(Ok(()), |games| open(game, &games))
}

/// Takes a name in the Games folder, or else any path. With nothing it lists that folder.
pub(super) fn read_named(game: &mut TextGame, typed: &str) -> io::Result<Option<Collection>> {
    let folder = game.games_folder();
    let (typed, language) = (typed.trim_matches('"'), game.language());
    let saved = match folder.list() {
        Err(error) if typed.is_empty() => return game.say_line(&error.sentence(language)).and(Ok(None)),
        listed => listed.unwrap_or_default(),
    };
    // A file that was put there by other means may have a name that we would not give.
    let is_typed = |name: &&FileName| name.to_string().trim() == typed;
    let games = match saved.iter().find(is_typed) {
        _ if typed.is_empty() && saved.is_empty() => {
            return game.say(Token::TermNoGames, &[]).and(Ok(None));
        }
        _ if typed.is_empty() => {
            return saved.iter().try_for_each(|name| game.say(Token::TermGame, &[name])).and(Ok(None));
        }
        Some(name) => folder.read(name),
        None if typed == FileName::all_years().to_string() => read_years(&folder),
        None if !Path::new(typed).exists()
            && let Some(near) = only_near(typed, &saved) =>
        {
            game.say(Token::TermGame, &[near])?;
            folder.read(near)
        }
        None => read_games(&from_home(typed)),
    };
    match games {
        Ok(games) => Ok(Some(games)),
        Err(error) => game.say_line(&error.sentence(language)).and(Ok(None)),
    }
}

pub(super) fn paste(game: &mut TextGame, text: &str) -> io::Result<()> {
    match formats::read(text.as_bytes()) {
        Ok(games) => open(game, &games),
        Err(error) => game.say(Token::TermCannotPaste, &[&error.sentence(game.language())]),
    }
}

fn open(game: &mut TextGame, games: &Collection) -> io::Result<()> {
    if let Some(fault) = games.lone_fault() {
        return game.say(Token::TermCannotPaste, &[&fault.sentence(game.language())]);
    }
    tell_notes(game, games.notes())?;
    match games.only_game() {
        Some(record) => game.command(Command::Load(record.clone())),
        None => listing::choose_game(game, games),
    }
}

pub(super) fn tell_notes(game: &mut TextGame, notes: &[Note]) -> io::Result<()> {
    let language = game.language();
    notes.iter().try_for_each(|note| game.say(Token::TermNote, &[&note.sentence(language)]))
}

/// Saves in the Games folder, in the format that the name's ending implies.
pub(super) fn save(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let (name, text) = match game.session().export().file(typed.trim_matches('"'), USUAL_FORMAT) {
        Ok(file) => file,
        Err(why) => return game.say_line(&why),
    };
    tell_loss(game, name.format().unwrap_or(USUAL_FORMAT))?;
    write(game, &name, &text)
}

fn tell_loss(game: &mut TextGame, format: Format) -> io::Result<()> {
    game.session().export().loss_note(format).map_or(Ok(()), |loss| game.say_line(&loss))
}

/// Asks before it replaces a file.
pub(super) fn write(game: &mut TextGame, name: &FileName, text: &str) -> io::Result<()> {
    let (folder, language) = (game.games_folder(), game.language());
    let mut saved = folder.write(name, text.as_bytes(), Replace::Never);
    if let Err(DiscError::AlreadyExists(_)) = saved {
        game.say(Token::TermReplace, &[&name])?;
        if !game.read_reply()?.is_some_and(|reply| means(&reply, Token::TermWordYes)) {
            return game.say(Token::TermCancelled, &[]);
        }
        saved = folder.write(name, text.as_bytes(), Replace::Allowed);
    }
    match saved {
        Ok(()) => game.say(Token::TermSaved, &[&name]),
        Err(error) => game.say_line(&error.sentence(language)),
    }
}

/// Writes the game out, as a transcript unless another format is named.
pub(super) fn copy(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let name = |format: Format, _| format.key().to_owned();
    let format = if typed.is_empty() { Some(Format::Transcript) } else { pick(typed, &Format::ALL, name) };
    let Some(format) = format else { return choosing::offer(game, &Format::ALL, name) };
    tell_loss(game, format)?;
    game.session().export().text(format).trim_end().lines().try_for_each(console::write_line)
}

/// The one saved game that is called `typed` but for its capitals or its ending, which speech hides.
fn only_near<'a>(typed: &str, saved: &'a [FileName]) -> Option<&'a FileName> {
    let typed = &FileName::of(Path::new(typed)).filter(|name| name.as_os_str() == typed)?;
    let stem = |name: &FileName| FileName::of(Path::new(Path::new(name.as_os_str()).file_stem()?));
    let mut near = saved.iter().filter(|name| {
        name.matches_in_any_case(typed) || stem(name).is_some_and(|stem| stem.matches_in_any_case(typed))
    });
    near.next().filter(|_| near.next().is_none())
}

/// No shell has seen this path, so `~/` is still there.
pub(super) fn from_home(typed: &str) -> PathBuf {
    typed
        .strip_prefix("~/")
        .and_then(|rest| Some(env::home_dir()?.join(rest)))
        .unwrap_or_else(|| typed.into())
}
