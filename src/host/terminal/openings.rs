//! The named openings, in words.

use std::io;

use super::console;
use super::request::means;
use super::text_game::TextGame;
use crate::engine::Seed;
use crate::formats::Record;
use crate::game::play::{Command, OpeningName};
use crate::game::training::TrainerCommand;
use crate::messages::Token;
use crate::rules::Side;
use crate::settings::choices::Named;

/// Describes the opening that is named and puts it on the board. With no name, lists them all.
pub(super) fn show(game: &mut TextGame, name: &str) -> io::Result<()> {
    let language = game.language();
    if name.is_empty() {
        return OpeningName::tree().iter().try_for_each(|branch| {
            game.say_line(&format!(
                "{}{}: {}",
                "  ".repeat(branch.depth),
                branch.opening.text(language),
                branch.squares
            ))
        });
    }
    let Some(opening) = find(game, name)? else { return Ok(()) };
    game.say_line(&opening.valued_moves(language))?;
    let branches = OpeningName::tree().iter().filter(|branch| branch.parent == Some(opening));
    let branches: Vec<_> =
        branches.map(|branch| format!("{} ({})", branch.opening.text(language), branch.squares)).collect();
    if !branches.is_empty() {
        game.say(Token::OpeningBranches, &[&branches.join(", ")])?;
    }
    game.command(Command::Load(Record { game: opening.game(), ..Record::default() }))
}

/// The drill that `words` ask for: a name, or else the opening on the board, and then perhaps a colour.
pub(super) fn drill(game: &mut TextGame, words: &str) -> io::Result<Option<TrainerCommand>> {
    let (before, last) = words.rsplit_once(char::is_whitespace).unwrap_or(("", words));
    let colour = Side::BOTH.into_iter().find(|side| means(last, side.token()));
    let opening = match (if colour.is_some() { before } else { words }, game.session().opening_name()) {
        ("", Some(on_board)) => Some(on_board),
        ("", None) => {
            game.say(Token::TermHelpDrill, &[&game.language().text(Token::TermWordDrill)]).map(|()| None)?
        }
        (name, _) => find(game, name)?,
    };
    Ok(opening
        .map(|opening| TrainerCommand::Drill(opening, colour.unwrap_or(Side::Black), Seed(rand::random()))))
}

/// Says why not, unless `name` means just one opening.
fn find(game: &mut TextGame, name: &str) -> io::Result<Option<OpeningName>> {
    let language = game.language();
    match OpeningName::matching(name)[..] {
        [opening] => return Ok(Some(opening)),
        [] => game.say(
            Token::OpeningUnknown,
            &[&console::excerpt(name), &language.text(Token::TermWordOpenings)],
        )?,
        ref several => {
            let names: Vec<_> = several.iter().map(|opening| opening.text(language)).collect();
            game.say(Token::OpeningSeveral, &[&names.join(", ")])?;
        }
    }
    Ok(None)
}
