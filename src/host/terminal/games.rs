//! Your games, and their backup.

use std::io;

use super::files;
use super::request::means;
use super::text_game::TextGame;
use crate::formats::{GameSearch, Order, SortKey};
use crate::game::folder::FileName;
use crate::game::play::{Backup, Command, GameId, Query, YourGames};
use crate::host::disc::{Drive, read_bytes};
use crate::messages::Token;

/// The game that a number stands for.
fn numbered(games: &YourGames, typed: &str) -> Option<(usize, GameId)> {
    let index = typed.parse::<usize>().ok()?.checked_sub(1)?;
    Some((index, games.games().get(index)?.id()?))
}

/// Opens the game with this number, or else lists those that have these words.
pub(super) fn list(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let (games, language) = (game.session().your_games(), game.language());
    if let Some((_, id)) = numbered(&games, typed) {
        return game.command(Command::Open(id));
    }
    games.damage(language).iter().try_for_each(|damage| game.say_line(damage))?;
    if games.games().is_empty() {
        return game.say(Token::GamesNone, &[]);
    }
    let collection = games.collection(language);
    let order = Order { key: SortKey::Number, is_reversed: false };
    let found = GameSearch { words: typed.into(), order, ..GameSearch::default() }.run(&collection);
    if !typed.is_empty() {
        game.say_line(&found.sentence(&collection, language))?;
    }
    found.indices.iter().try_for_each(|&index| game.say_line(&games.sentence(index, language)))
}

pub(super) fn results(game: &mut TextGame) -> io::Result<()> {
    let (results, language) = (game.session().your_games().results(), game.language());
    if results.is_empty() {
        return game.say(Token::GamesNoResults, &[]);
    }
    results.iter().try_for_each(|row| game.say_line(&row.sentence(language)))
}

pub(super) fn delete(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let (games, language) = (game.session().your_games(), game.language());
    let Some((index, id)) = numbered(&games, typed) else {
        return game.say(Token::TermHelpDelete, &[&language.text(Token::TermWordDelete)]);
    };
    game.say(Token::TermAskDelete, &[&games.sentence(index, language)])?;
    match game.read_reply()? {
        Some(reply) if means(&reply, Token::TermWordYes) => game.command(Command::Delete(id)),
        _ => game.say(Token::TermCancelled, &[]),
    }
}

/// Alone it says the note, and with a dash it removes it.
pub(super) fn note(game: &mut TextGame, typed: &str) -> io::Result<()> {
    game.command(match typed {
        "" => Command::Ask(Query::Note),
        "-" => Command::Note(String::new()),
        _ => Command::Note(typed.into()),
    })
}

/// The name in the Games folder that `typed` stands for.
fn backup_name(game: &TextGame, typed: &str) -> Result<FileName, String> {
    let language = game.language();
    let typed = if typed.is_empty() { language.text(Token::AppName) } else { typed };
    FileName::new(typed)
        .and_then(|name| name.with_ending(Backup::EXTENSION))
        .map_err(|why| why.sentence(language))
}

pub(super) fn back_up(game: &mut TextGame, typed: &str) -> io::Result<()> {
    match backup_name(game, typed.trim_matches('"')) {
        Ok(name) => {
            let text = game.backup().text();
            files::write(game, &name, &text)
        }
        Err(why) => game.say_line(&why),
    }
}

/// Takes a name in the Games folder, or else any path.
pub(super) fn restore(game: &mut TextGame, typed: &str) -> io::Result<()> {
    let (typed, language) = (typed.trim_matches('"'), game.language());
    let bytes = match backup_name(game, typed).map(|name| game.games_folder().bytes(&name)) {
        Ok(found) if found.is_ok() || typed.is_empty() => found,
        _ => read_bytes(&files::from_home(typed)),
    };
    match bytes.map_err(|error| error.sentence(language)).and_then(|bytes| Backup::read(&bytes, language)) {
        Ok(backup) => game.restore(backup),
        Err(why) => game.say_line(&why),
    }
}
