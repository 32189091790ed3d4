//! The ways in which people name a side, and say that it is to move.

use super::text::after;
use crate::rules::{BySide, Side};

/// Longest first.
const WORDS: BySide<&[&str]> = BySide {
    black: &["black", "noirs", "noir", "b", "x", "*", "●", "⚫", "黒"],
    white: &["white", "blancs", "blanc", "w", "o", "○", "◯", "⚪", "白"],
};
const AFTER_SIDE: [&str; 12] = [
    "to move",
    "to play",
    "is to move",
    "moves next",
    "'s turn",
    "’s turn",
    "'s move",
    "turn",
    "au trait",
    "jouent",
    "番",
    "の番",
];
const BEFORE_SIDE: [&str; 10] = [
    "to move",
    "to play",
    "turn",
    "next",
    "next player",
    "current player",
    "trait",
    "trait aux",
    "trait à",
    "手番",
];
/// A longer line is not searched.
const LONGEST_STATEMENT: usize = 400;

/// The side that is named at the start of `text`, and what follows its name.
pub fn take_side(text: &str) -> Option<(Side, &str)> {
    Side::BOTH.into_iter().find_map(|side| {
        let (word, rest) = WORDS[side].iter().find_map(|word| Some((word, after(text, word)?)))?;
        let runs_on = word.is_ascii() && rest.starts_with(|next: char| next.is_ascii_alphanumeric());
        (!runs_on).then_some((side, rest))
    })
}

/// The side to move, if `line` says so anywhere, as in `Black to play and win` or `turn: O`.
pub fn stated_in(line: &str) -> Option<Side> {
    let is_mark = |symbol: char| symbol.is_whitespace() || ":=()\"\u{fe0f}".contains(symbol);
    let line = line[..line.floor_char_boundary(LONGEST_STATEMENT)].to_lowercase();
    let starts = line.char_indices().map(|(at, _)| line.split_at(at));
    let words = starts.filter(|(before, _)| !before.ends_with(|symbol: char| symbol.is_ascii_alphanumeric()));
    words.into_iter().find_map(|(before, word)| {
        let (side, rest) = take_side(word)?;
        let (before, rest) = (before.trim_end_matches(is_mark), rest.trim_start_matches(is_mark));
        let is_stated = AFTER_SIDE.iter().any(|phrase| rest.starts_with(phrase))
            || BEFORE_SIDE.iter().any(|phrase| before.ends_with(phrase))
            || before.ends_with('à') && rest.starts_with("de jouer");
        is_stated.then_some(side)
    })
}
