//! Values and lines in words.

use crate::engine::{Line, Score};
use crate::messages::{Language, Token};
use crate::rules::Move;

/// More moves than this cannot be followed by ear.
const MOVES_TOLD: usize = 6;

/// A score to the nearest counter.
pub fn counters(score: Score) -> i32 {
    (f32::from(score.0) / 100.0).round() as i32
}

/// As `+4`, `0` or `-12`.
pub fn signed_counters(score: Score) -> String {
    match counters(score) {
        0 => "0".into(),
        rounded => format!("{rounded:+}"),
    }
}

/// The first few moves of a line.
pub fn moves_in_words(moves: &[Move], language: Language) -> String {
    all_moves_in_words(&moves[..moves.len().min(MOVES_TOLD)], language)
}

pub(super) fn all_moves_in_words(moves: &[Move], language: Language) -> String {
    let word = |played: &Move| match played {
        Move::Place(square) => square.to_string(),
        Move::Pass => language.text(Token::ReasonPass).into(),
    };
    moves.iter().map(word).collect::<Vec<_>>().join(" ")
}

pub fn line_in_words(line: &Line, language: Language) -> String {
    let token = if line.exact { Token::ReasonBestLine } else { Token::ReasonLikelyLine };
    language.fill(token, &[&moves_in_words(&line.moves, language)])
}
