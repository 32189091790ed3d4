//! A saved game in a few words, for the Filer's full info.

use crate::formats::Collection;
use crate::messages::{Language, Token};

/// For instance "Ann 40-24 Bob", or how many games there are.
pub fn of(games: &Collection, language: Language) -> String {
    let Some(entry) = games.get(0).filter(|_| games.len() == 1) else {
        return language.fill(Token::SummaryOfMany, &[&games.len()]);
    };
    let (Ok(record), Some(counts), names) = (entry.record(), entry.counts(), entry.names()) else {
        return String::new();
    };
    let black = names.black.as_deref().unwrap_or(language.text(Token::ValueBlack));
    let white = names.white.as_deref().unwrap_or(language.text(Token::ValueWhite));
    let token = if record.game.position().is_over() || record.result.is_some() {
        Token::SummaryOfOne
    } else {
        Token::SummaryUnfinished
    };
    language.fill(token, &[&black, &counts.black, &counts.white, &white])
}
