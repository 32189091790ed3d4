//! Squares, sides and lists in words.

use crate::messages::{Language, Token};
use crate::rules::{Position, Side, Square};
use crate::settings::choices::{Named, Wording};

/// In the short wording an empty square has only its name, and a legal one what it turns.
pub fn name_square(square: Square, position: &Position, language: Language, wording: Wording) -> String {
    if wording == Wording::Full || position.at(square).is_some() {
        describe_square(square, position, language)
    } else if position.legal_squares().contains(square) {
        language.fill(Token::ShortSquareLegal, &[&square, &position.turned_by(square).len()])
    } else {
        square.to_string()
    }
}

/// For instance "f5, empty, legal, turns 1".
pub fn describe_square(square: Square, position: &Position, language: Language) -> String {
    match position.at(square) {
        Some(side) => format!("{square}, {}", counter_name(side, language)),
        None if !position.legal_squares().contains(square) => {
            language.fill(Token::SaySquareEmpty, &[&square])
        }
        None => language.fill(Token::SaySquareLegal, &[&square, &position.turned_by(square).len()]),
    }
}

pub(super) fn counters_on(
    position: &Position,
    is_in_line: impl Fn(Square) -> bool,
    language: Language,
) -> String {
    let named = |square| Some(format!("{square} {}", counter_name(position.at(square)?, language)));
    let counters = list(Square::all().filter(|&square| is_in_line(square)).filter_map(named));
    if counters.is_empty() { language.text(Token::SayLineEmpty).into() } else { counters }
}

pub(super) fn side_name(side: Side, language: Language) -> &'static str {
    language.text(side.token())
}

fn counter_name(side: Side, language: Language) -> String {
    side_name(side, language).to_lowercase()
}

pub(super) fn list(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
