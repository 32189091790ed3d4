//! Reasons: each claim is true, and the main point is a teacher's.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use reversi::internals::engine::{Line, Reach, Score, options};
use reversi::internals::game::analysis::{
    CORNERS, Comparison, Explanation, Fact, Idea, Reason, SearchRequest,
};
use reversi::internals::game::training::EXAMPLES;
use reversi::internals::messages::Language;
use reversi::rules::{Move, Position};

use crate::claims::{is_c_square, is_true, is_x_square};
use crate::support::{after, answer, game, place};

/// There are 45, but the rarest may not turn up in random games.
const KINDS_OF_FACT: usize = 40;
const GAMES: [&str; 3] = [
    "e6d6c6f6f5f4f3d3f7g4g3e2h4h3h2h5h6g6g5e7d7c5h7e8d8c8c4c7e3f8\
     d1f1e1c1b8a8d2b4a4a3a2f2g8h8c3c2g1h1g2b6a7a5a6b5g7b7b3a1b1b2",
    "d3c5c6c3c4b5e6d7c8f3a5a4f4a6b3e8f2c2a2e3d2e1c1d1f1f7g8g6b1e2\
     c7a3a7d6d8g4h5f6f8e7b4h4f5b6h6g5h3b8a8g1h1g3h2b7g2b2a1g7h8h7",
    "d3c3c4c5c6e2c2e3f2b4f6c1e1f1g1f3b5d1b1e6a4a6d2g6b3d7g3a2a3a5\
     d6c7d8c8b8e7b6h3f4g4h4f5h2a7h5b7a8a1b2e8f8h7g5h6f7g8g7h8",
];

/// Any move, but a corner if there is one, and seldom an X-square.
fn plausible_move(position: &Position, random: &mut StdRng) -> Option<Move> {
    let merit = |&played: &Move| match played {
        Move::Place(square) if CORNERS.contains(square) => 200,
        Move::Place(square) if is_x_square(position, square) => 1,
        _ => 10,
    };
    options(position).choose_weighted(random, merit).ok().copied()
}

/// A claim must be true whatever the lines are, so they need no search.
fn random_line(position: &Position, first: Move, random: &mut StdRng) -> Line {
    let (mut moves, mut position) = (vec![first], after(position, &[first]));
    while moves.len() < 16
        && let Some(played) = plausible_move(&position, random)
    {
        moves.push(played);
        position = after(&position, &[played]);
    }
    Line { moves, score: Score(0), exact: false }
}

fn check_fairness(Comparison { position, best, played }: &Comparison, explanation: &Explanation) {
    let Move::Place(better) = best.first() else { return };
    let [given, given_anyway] =
        [played, best].map(|line| after(position, &line.moves[..1]).legal_squares() & CORNERS);
    let is_named = |reason: &Reason| matches!(reason.fact, Fact::LosesCorner(_)) && reason.moves.len() == 2;
    let is_outweighed = |reason: &Reason| matches!(reason.fact, Fact::WipedOut | Fact::WipesOut);
    if !given.is_empty() && given_anyway.is_empty() && position.empty_squares().len() > 14 {
        let reasons = explanation.reasons();
        assert!(reasons.iter().any(|it| is_named(it) || is_outweighed(it)), "{reasons:?} {position:?}");
    }
    for reason in explanation.reasons().iter().filter(|reason| reason.moves[0] == played.first()) {
        let is_shared = match reason.fact {
            Fact::XSquare(_) => is_x_square(position, better),
            Fact::CSquare(_) => is_c_square(position, better),
            Fact::LosesCorner(corner) => after(position, &best.moves[..1]).legal_squares().contains(corner),
            Fact::LosesEdge(_) | Fact::AllowsWedge(_) | Fact::AllowsQuietMove(_)
                if reason.moves.len() == 2 =>
            {
                let moves = vec![best.first(), reason.moves[1]];
                after(position, &moves[..1]).play(moves[1]).is_ok()
                    && is_true(position, &Reason { moves, fact: reason.fact })
            }
            _ => false,
        };
        assert!(!is_shared, "{better} does the same: {reason:?} {position:?}");
    }
}

#[test]
fn every_claim_is_true_in_thousands_of_positions() {
    let (mut random, mut kinds, mut positions) = (StdRng::seed_from_u64(1), HashSet::new(), 0);
    let near_wipe_outs = ["e6f4e3f6g5d6e7", "e6f4e3f6g5d6e7f5"].map(|moves| *game(moves).position());
    let mut check = |position: Position, random: &mut StdRng| {
        let mut moves = options(&position);
        moves.shuffle(random);
        let lines: Vec<_> =
            moves.iter().take(3).map(|&first| random_line(&position, first, random)).collect();
        let [best, rivals @ ..] = &lines[..] else { return };
        let mut explanations = vec![Explanation::of_hint(&position, best, rivals)];
        for played in rivals {
            let pair = Comparison { position, best: best.clone(), played: played.clone() };
            let explanation = pair.explanation();
            check_fairness(&pair, &explanation);
            explanations.push(explanation);
        }
        for (explanation, language) in explanations.iter().zip(Language::ALL) {
            assert!(!explanation.sentences(None, language).concat().contains(['%', '{']));
        }
        for reason in explanations.iter().flat_map(Explanation::reasons) {
            assert!(is_true(&position, reason), "{reason:?} {position:?}");
            kinds.insert(discriminant(&reason.fact));
        }
        positions += 1;
    };
    for _ in 0..70 {
        let mut position = Position::default();
        while let Some(played) = plausible_move(&position, &mut random) {
            check(position, &mut random);
            position = after(&position, &[played]);
        }
    }
    near_wipe_outs.into_iter().cycle().take(400).for_each(|position| check(position, &mut random));
    for example in EXAMPLES.iter() {
        for reason in example.pair.explanation().reasons() {
            assert!(is_true(&example.pair.position, reason), "{reason:?} {example:?}");
            kinds.insert(discriminant(&reason.fact));
        }
    }
    assert!(positions > 4000);
    assert!(kinds.len() >= KINDS_OF_FACT, "{}", kinds.len());
}

/// The last move of `moves`, as a review sees it.
fn last_move(moves: &str) -> Comparison {
    let (before, played) = moves.split_at(moves.len() - 2);
    let position = *game(before).position();
    let position = position.play(Move::Pass).unwrap_or(position);
    let lines = answer(SearchRequest::compare(position, place(played), Reach::REVIEW));
    Comparison::of(position, place(played), &lines).unwrap()
}

#[test]
fn the_main_point_is_the_one_that_a_teacher_would_make() {
    let [one, two, three] = GAMES;
    let cases = [
        ("d3e3f4c3e6d6c6g4b2", 9, Idea::XSquares, "b2 is an X-square, beside the empty corner a1."),
        (
            "c4c5b6",
            3,
            Idea::QuietMoves,
            "it touches 7 empty squares. d6 cuts through the centre, turning d5.",
        ),
        (one, 43, Idea::CSquares, "It lets White take the corner h8 at once."),
        (one, 47, Idea::Counting, "With 14 squares left, it is a matter of counting."),
        (one, 51, Idea::Mobility, "g7 makes White miss a turn."),
        (one, 59, Idea::StableCounters, "b2 wins 2 counters for good. b1 wins 1 counter for good."),
        (two, 27, Idea::CSquares, "g8 is a C-square, beside the empty corner h8."),
        (two, 31, Idea::Mobility, "after c7 d6 d8 b8, Black must miss a turn."),
        (two, 45, Idea::Mobility, "It can cost the corner a1: h6 h7 h3 h2 b2 a1."),
        (
            three,
            39,
            Idea::UnbalancedEdges,
            "b7 is a sacrifice, which attacks White's unbalanced edge, a2-a6. It leaves White only 2 moves",
        ),
        (three, 41, Idea::Tempo, "h4 lets White capture along the edge, from h5."),
        (
            "e6f4e3f6g5d6e7f5",
            8,
            Idea::Mobility,
            "f5 allows a wipe-out: after f5 c5, White has no counter left.",
        ),
    ];
    for (moves, number, idea, words) in cases {
        let pair = last_move(&moves[..2 * number]);
        let (explanation, said) = (pair.explanation(), pair.why_not(Language::English));
        assert!(said.contains(words) && explanation.idea() == Some(idea), "move {number}: {said}");
        assert!(explanation.reasons().iter().all(|reason| is_true(&pair.position, reason)), "{said}");
    }
}

#[test]
fn french_has_the_terms_of_french_players() {
    let said = last_move("d3e3f4c3e6d6c6g4b2").why_not(Language::French);
    assert!(said.starts_with("b2 est une case X, près du coin vide a1."), "{said}");
}

#[test]
fn with_no_difference_to_be_found_the_lines_are_shown() {
    let line =
        |moves: &str| Line { moves: moves.split(' ').map(place).collect(), score: Score(0), exact: false };
    let position = *game("f5f6e6f4e3c5c4d3f3e2c3g4e1f2c6e7g5d6").position();
    let pair = Comparison {
        position,
        best: line("h4 h6 d7 b5 b4 f7 e8 g3"),
        played: line("d2 g3 e8 f7 c7 d8 c8 d7"),
    };
    assert_eq!(pair.explanation().idea(), None);
    assert_eq!(
        pair.why_not(Language::English),
        "After d2, play may go g3 e8 f7 c7 d8 c8. The best line seems to be h4 h6 d7 b5 b4 f7."
    );
}
