//! Hints.

use reversi::internals::game::analysis::{Advice, SearchRequest};
use reversi::internals::messages::Language;

use crate::claims::is_true;
use crate::support::{FFO_40, answer, game};

fn advice(text: &str) -> Option<Advice> {
    let position = *game(text).position();
    Advice::of(position, &answer(SearchRequest::hint(position)))
}

#[test]
fn a_hint_is_exact_with_twenty_empty_squares() {
    let advice = advice(FFO_40).unwrap();
    assert_eq!(advice.square.to_string(), "a2");
    assert!(advice.why(Language::English).ends_with("With best play Black wins by 38."));
}

#[test]
fn an_estimate_is_not_worded_as_a_fact() {
    let why = advice("f5d6").unwrap().why(Language::English);
    assert!(why.contains("seems") && !why.contains("best play"), "{why}");
}

#[test]
fn a_hint_says_what_it_achieves() {
    let advice = advice("e6f4e3f6g5d6e7f5").unwrap();
    assert!(advice.why(Language::English).starts_with("It is a wipe-out"));
}

#[test]
fn a_hint_does_not_claim_to_guard_a_corner_that_can_be_taken() {
    let moves = "f5f4g3g6f6g7d6f3g2c5g4h2c6h3h4c7f7f1b5";
    let advice = advice(moves).unwrap();
    let reasons = advice.explanation().reasons();
    assert!(!reasons.is_empty() && reasons.iter().all(|reason| is_true(game(moves).position(), reason)));
    assert!(!advice.why(Language::English).contains("h1"));
}

#[test]
fn there_is_no_advice_for_a_turn_that_must_be_missed() {
    assert_eq!(advice("d3c3b3b2f5a3a1c1"), None);
}
