//! Setting up a position.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use reversi::internals::game::training::{Draft, Edit, Impossible};
use reversi::internals::messages::Language;
use reversi::rules::{Move, Opening, Position, Side};

use crate::learner::{position, square};

fn edited(moves: &str, edits: &[Edit]) -> Draft {
    let mut draft = Draft::new(if moves.is_empty() { Position::default() } else { position(moves) });
    edits.iter().for_each(|&edit| drop(draft.edit(edit, Language::English)));
    draft
}

fn paint(name: &str, side: Side) -> Edit {
    Edit::Paint(square(name), Some(side))
}

#[test]
fn no_position_of_a_real_game_is_refused() {
    let mut random = StdRng::seed_from_u64(13);
    for opening in [Opening::Standard, Opening::Free].repeat(300) {
        let mut position = Position::start(opening);
        while !position.is_over() {
            assert_eq!(Impossible::of(&position), None, "{position:?}");
            let chosen = position.legal_squares().iter().choose(&mut random);
            position = position.play(chosen.map_or(Move::Pass, Move::Place)).unwrap();
        }
        assert_eq!(Impossible::of(&position), Some(Impossible::GameOver), "{position:?}");
    }
}

#[test]
fn each_impossible_position_is_refused_with_its_cause() {
    let cases: [(&str, &[Edit], &str); 7] = [
        ("f5d6", &[Edit::Paint(square("d4"), None)], "the centre is filled first, and d4 is empty"),
        ("f5d6", &[paint("a1", Side::Black)], "a counter on a1 could never have trapped anything"),
        ("f5", &[paint("g6", Side::White), paint("h8", Side::White)], "a counter on h8 could never"),
        ("", &[Edit::Mover(Side::White)], "the first four counters are placed in turn"),
        ("", &[paint("f5", Side::Black)], "a move leaves three of one colour in a line"),
        ("f5", &[Edit::Mover(Side::Black)], "only Black can have moved last, so it is White's turn"),
        ("e6f4e3f6g5d6e7f5c5", &[], "Neither side can move"),
    ];
    for (moves, edits, cause) in cases {
        let sentence = edited(moves, edits).finish().unwrap_err().sentence(Language::English);
        assert!(sentence.contains(cause), "{sentence}");
    }
}

#[test]
fn corners_for_black_are_a_handicap() {
    assert!(edited("", &[paint("a1", Side::Black), paint("h8", Side::Black)]).finish().is_ok());
    assert!(edited("", &[paint("a1", Side::White)]).finish().is_err());
}

#[test]
fn the_board_turns_clockwise_mirrors_and_comes_back() {
    let colour_at = |edits: &[Edit], name| edited("f5", edits).position().at(square(name));
    assert_eq!(colour_at(&[Edit::Turn], "d6"), Some(Side::Black));
    assert_eq!(colour_at(&[Edit::Mirror], "c5"), Some(Side::Black));
    for edits in [&[Edit::Turn; 4][..], &[Edit::Clear, Edit::Reset, Edit::Undo, Edit::Undo, Edit::Undo]] {
        assert_eq!(edited("f5d6", edits).finish(), Ok(position("f5d6")));
    }
}
