//! Proves the built-in puzzles again.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use reversi::internals::engine::Solver;
use reversi::internals::engine::kernel::Vectors;
use reversi::internals::game::training::{COURSE, Goal, Impossible};
use reversi::rules::{Move, Position, Side, Square};

use crate::learner::square;

/// Each puzzle's answer and what it wins by, as the file has them.
pub fn answers() -> Vec<(Square, i32)> {
    let answer = |line: &str| {
        let (name, lead) = line.split(';').nth(1).unwrap().trim().split_once(':').unwrap();
        (square(name), lead.parse().unwrap())
    };
    include_str!("../../resources/puzzles.obf").lines().map(answer).collect()
}

/// The mover's final lead, from the rules alone.
pub fn minimax(position: &Position) -> i32 {
    if position.is_over() {
        let count = |side: Side| i32::from(position.count(side));
        let lead = count(position.mover()) - count(position.mover().opponent());
        return lead + lead.signum() * i32::from(position.empty_squares().len());
    }
    let moves = position.legal_squares().iter().map(Move::Place).chain([Move::Pass]);
    moves.filter_map(|chosen| position.play(chosen).ok()).map(|next| -minimax(&next)).max().unwrap()
}

#[test]
fn each_puzzle_is_won_by_its_answer_and_by_no_other_move() {
    let mut solver = Solver::new(Vectors::default(), NonZeroUsize::MIN);
    assert_eq!(COURSE.len(), answers().len());
    for (puzzle, (answer, lead)) in COURSE.iter().zip(answers()) {
        let position = puzzle.position;
        assert!(position.legal_squares().contains(answer) && position.legal_squares().len() > 1 && lead > 0);
        for square in position.legal_squares().iter() {
            let after = position.play(Move::Place(square)).unwrap();
            let value = -solver.solve(&after).unwrap().lead;
            assert!(if square == answer { value == lead } else { value <= 0 }, "{square} in {position:?}");
            if position.empty_squares().len() <= 8 {
                assert_eq!(value, -minimax(&after), "{square} in {position:?}");
            }
        }
    }
}

#[test]
fn each_clue_is_true_of_its_answer() {
    for (puzzle, (answer, _)) in COURSE.iter().zip(answers()) {
        let is_corner = ["a1", "h1", "a8", "h8"].map(square).contains(&answer);
        let leaves_none = puzzle.position.play(Move::Place(answer)).unwrap().legal_squares().is_empty();
        assert_eq!(puzzle.goal == Goal::TakeCorner, is_corner);
        assert!(puzzle.goal != Goal::LeaveNoMove || leaves_none);
    }
    for goal in [Goal::TakeCorner, Goal::LeaveNoMove, Goal::OnlyWin] {
        assert!(COURSE.iter().filter(|puzzle| puzzle.goal == goal).count() >= 90, "{goal:?}");
    }
}

#[test]
fn there_are_600_different_real_positions_in_rising_difficulty() {
    let positions: Vec<_> = COURSE.iter().map(|puzzle| puzzle.position).collect();
    assert_eq!(positions.iter().collect::<HashSet<_>>().len(), 600);
    assert!(positions.iter().all(|position| Impossible::of(position).is_none()));
    assert!(
        positions
            .is_sorted_by_key(|position| (position.empty_squares().len(), position.legal_squares().len()))
    );
    let odds_of_guessing =
        |grade: &[Position]| grade.iter().map(|at| 1.0 / f64::from(at.legal_squares().len())).sum();
    let odds: Vec<f64> = positions.chunks(120).map(odds_of_guessing).collect();
    assert!(odds.is_sorted_by(|easier, harder| easier > harder), "{odds:?}");
}
