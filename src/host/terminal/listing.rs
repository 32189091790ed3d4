//! Choosing one game of many, by number or by searching.

use std::io;

use super::request::means;
use super::text_game::TextGame;
use crate::formats::{Collection, Entry, FoundGames, GameSearch, SortKey};
use crate::game::play::Command;
use crate::messages::{Language, Token};
use crate::rules::Side;
use crate::settings::choices::Named;

/// How many games are listed at a time.
const PAGE: usize = 20;

/// Lists the games a page at a time, until one is chosen or the player backs out.
pub(super) fn choose_game(game: &mut TextGame, games: &Collection) -> io::Result<()> {
    let language = game.language();
    let mut search = GameSearch::default();
    let mut found = search.run(games);
    let mut listed = list_page(game, games, &found, 0)?;
    game.say(Token::TermSearchHelp, &[])?;
    loop {
        let has_more = listed < found.indices.len();
        game.say(if has_more { Token::TermChooseOrMore } else { Token::TermChoose }, &[&games.len()])?;
        let Some(reply) = game.read_reply()? else { break };
        if let Ok(number) = reply.parse::<usize>() {
            match number.checked_sub(1).and_then(|index| games.get(index)).map(Entry::record) {
                Some(Ok(record)) => return game.command(Command::Load(record.clone())),
                Some(Err(fault)) => game.say(Token::TermUnplayable, &[&reply, &fault.sentence(language)])?,
                None => {}
            }
        } else if reply.is_empty() && has_more {
            listed = list_page(game, games, &found, listed)?;
        } else if reply.is_empty() {
            break;
        } else {
            match reply.split_once(' ').unwrap_or((&reply, "")) {
                (first, words) if means(first, Token::TermWordFind) => search.words = words.into(),
                _ if means(&reply, Token::TermWordReaching) => {
                    search.position = search.position.xor(Some(*game.session().position()));
                }
                (first, column) if means(first, Token::TermWordSort) => {
                    let key = SortKey::ALL.into_iter().find(|key| means(column, key.label()));
                    let Some(key) = key else {
                        game.say(Token::TermSearchHelp, &[])?;
                        continue;
                    };
                    search.order = search.order.by(key);
                    game.say_line(&search.order.sentence(language))?;
                }
                (first, colour)
                    if means(first, Token::TermWordAs)
                        && let Some(side) =
                            Side::BOTH.into_iter().find(|side| means(colour, side.token())) =>
                {
                    search.side = Some(side).filter(|_| search.side != Some(side));
                }
                _ => search.words = reply,
            }
            found = search.run(games);
            game.say_line(&found.sentence(games, language))?;
            found.continuations.iter().try_for_each(|next| game.say_line(&next.sentence(language)))?;
            listed = list_page(game, games, &found, 0)?;
        }
    }
    game.say(Token::TermCancelled, &[])
}

/// Returns how many games have been listed in all.
fn list_page(game: &mut TextGame, games: &Collection, found: &FoundGames, from: usize) -> io::Result<usize> {
    let page = found.indices.iter().skip(from).take(PAGE);
    for (index, entry) in page.filter_map(|&index| Some((index, games.get(index)?))) {
        game.say_line(&describe(index + 1, entry, game.language()))?;
    }
    Ok(from + PAGE)
}

fn describe(number: usize, entry: &Entry, language: Language) -> String {
    let counts = match entry.record() {
        Ok(record) => record.game.position().counts(),
        Err(fault) => return language.fill(Token::TermUnplayable, &[&number, &fault.sentence(language)]),
    };
    let names = entry.names();
    let black = names.black.as_deref().unwrap_or(language.text(Token::ValueBlack));
    let white = names.white.as_deref().unwrap_or(language.text(Token::ValueWhite));
    let details: String =
        [entry.event(), entry.date()].iter().flatten().map(|text| format!(", {text}")).collect();
    language.fill(Token::TermListed, &[&number, &black, &counts.black, &white, &counts.white, &details])
}
