//! Every reason that is given in some random games, checked against the board by plain counting.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use reversi::internals::engine::{Cancel, Line, Reach, Score, options};
use reversi::internals::game::analysis::{Comparison, Reason, SearchRequest};
use reversi::internals::messages::Language;
use reversi::rules::{Move, Position, Side, Square, Squares};

use crate::support::{after, analyst, answer, game, place};

const SHALLOW: Reach = Reach { depth: 4, exact_empties: 12, milliseconds: None };
const KINDS: usize = 10;

fn compare(moves: &str, played: &str) -> Comparison {
    let (position, played) = (*game(moves).position(), place(played));
    Comparison::of(position, played, &answer(SearchRequest::compare(position, played, SHALLOW))).unwrap()
}

fn random_mistakes(seed: u64) -> Vec<Comparison> {
    let (mut position, mut random, mut analyst) =
        (Position::default(), StdRng::seed_from_u64(seed), analyst());
    let mut mistakes = Vec::new();
    while let Some(&played) = options(&position).choose(&mut random) {
        let lines =
            SearchRequest::compare(position, played, SHALLOW).answer(&mut analyst, &Cancel::default());
        mistakes.extend(Comparison::of(position, played, &lines.unwrap()).filter(|it| it.grade().is_some()));
        position = after(&position, &[played]);
    }
    mistakes
}

fn touch(a: Square, b: Square) -> bool {
    a != b
        && a.row().index().abs_diff(b.row().index()) <= 1
        && a.column().index().abs_diff(b.column().index()) <= 1
}

fn on_rim(index: u8) -> bool {
    index == 0 || index == 7
}

/// Who plays on `square` among the first `within` turns of the line, and the position just after.
fn taking(start: &Position, line: &Line, square: Square, within: usize) -> Option<(Side, Position)> {
    let at = line.moves.iter().take(within).position(|&played| played == Move::Place(square))?;
    let position = after(start, &line.moves[..=at]);
    Some((position.mover().opponent(), position))
}

fn check(Comparison { position, best, played }: &Comparison, reason: Reason) {
    let (own, other) = (position.mover(), position.mover().opponent());
    let taker = |line, square, within| taking(position, line, square, within).map(|(side, _)| side);
    let [worse_end, better_end] = [played, best].map(|line| after(position, &line.moves));
    match reason {
        Reason::AllowsWipeOut { last } => {
            assert!(worse_end.count(own) == 0 && better_end.count(own) > 0);
            assert_eq!(played.moves.last(), Some(&Move::Place(last)));
        }
        Reason::MissesWipeOut { .. } => assert!(better_end.count(other) == 0 && worse_end.count(other) > 0),
        Reason::GivesUpCorner(corner) => {
            assert!(on_rim(corner.row().index()) && on_rim(corner.column().index()));
            assert!(taker(played, corner, 99) == Some(other) && taker(best, corner, 8) != Some(other));
        }
        Reason::MissesCorner(corner) => {
            assert!(on_rim(corner.row().index()) && on_rim(corner.column().index()));
            assert!(taker(best, corner, 99) == Some(own) && taker(played, corner, 8) != Some(own));
        }
        Reason::LetsWedgeIn { square, between } => {
            let (side, board) = taking(position, played, square, 8).unwrap();
            let along = |flank: Square| {
                flank.row() == square.row() && on_rim(square.row().index())
                    || flank.column() == square.column() && on_rim(square.column().index())
            };
            assert_eq!((side, between.len()), (other, 2));
            assert!(
                between
                    .iter()
                    .all(|flank| along(flank) && touch(flank, square) && board.at(flank) == Some(own))
            );
        }
        Reason::RunsOutOfMoves { after } => {
            let (side, board) = taking(position, played, after, 4).unwrap();
            assert!(side == other && board.must_pass());
        }
        Reason::LosesMobility { turns, worse, better, .. } => {
            for (line, counts) in [(played, worse), (best, better)] {
                let moves = |turns| after(position, &line.moves[..turns]).legal_squares().len();
                assert_eq!((moves(turns), moves(turns - 1)), (counts.own, counts.other));
            }
            assert!(worse.own + better.other < better.own + worse.other);
        }
        Reason::OpensFrontier { worse, better, exposed } => {
            let [open, closed] = [played, best].map(|line| frontier(&after(position, &line.moves[..1]), own));
            assert_eq!((open.len(), closed.len(), open & !closed), (worse, better, exposed));
            assert!(worse > better);
        }
        Reason::HandsOverLastMove { region, last } => {
            let outside = position.empty_squares() ^ region;
            assert!(region.iter().all(|a| position.at(a).is_none() && outside.iter().all(|b| !touch(a, b))));
            let last_in = |line: &Line| {
                let inside = |played: &&Move| region.iter().any(|square| **played == Move::Place(square));
                let Some(&Move::Place(square)) = line.moves.iter().rfind(inside) else {
                    panic!("no move there")
                };
                square
            };
            assert_eq!((last_in(played), taker(played, last, 99)), (last, Some(other)));
            assert_eq!(taker(best, last_in(best), 99), Some(own));
        }
        Reason::LosesEdge { edge, worse, better } => {
            assert!(worse_end.is_over() && better_end.is_over() && worse < better);
            assert_eq!(
                [worse_end, better_end].map(|end| (end.counters(own) & edge.squares()).len()),
                [worse, better]
            );
        }
    }
}

fn frontier(position: &Position, side: Side) -> Squares {
    let is_open = |&counter: &Square| position.empty_squares().iter().any(|empty| touch(counter, empty));
    position.counters(side).iter().filter(is_open).collect()
}

#[test]
fn each_kind_of_reason_is_true_of_the_board() {
    let wipe_outs = [compare("e6f4e3f6g5d6e7", "f5"), compare("e6f4e3f6g5d6e7f5", "c4")];
    let mut kinds = HashSet::new();
    for mistake in (0..30).flat_map(random_mistakes).chain(wipe_outs) {
        let Some(reason) = mistake.reason() else { continue };
        check(&mistake, reason);
        assert!(!reason.squares().is_empty(), "{reason:?}");
        assert!(Language::ALL.iter().all(|&language| !mistake.why_not(language).contains(['%', '{'])));
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), KINDS);
}

#[test]
fn a_reason_names_its_squares() {
    let why = |moves, played| compare(moves, played).why_not(Language::English);
    assert_eq!(
        why("e6f4e3f6g5d6e7", "f5"),
        "It allows a wipe-out: Black takes the last counter with c5, on the likely line."
    );
    let corner = |mistake: Comparison| match mistake.reason()? {
        Reason::GivesUpCorner(corner) => Some((corner, mistake.why_not(Language::English))),
        _ => None,
    };
    let (corner, sentence) = (0..30).flat_map(random_mistakes).find_map(corner).unwrap();
    assert!(sentence.starts_with(&format!("It gives up the corner {corner}")), "{sentence}");
}

#[test]
fn with_no_difference_to_be_found_the_lines_are_shown() {
    let line =
        |moves: [&str; 2], score| Line { moves: moves.map(place).into(), score: Score(score), exact: false };
    let (best, played) = (line(["f5", "d6"], 900), line(["d3", "c5"], 0));
    let mirrored = Comparison { position: Position::default(), best, played };
    assert_eq!(mirrored.reason(), None);
    assert_eq!(mirrored.why_not(Language::English), "Compare d3 c5 with f5 d6.");
}
