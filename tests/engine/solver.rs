//! The exact solver against plain minimax, and against itself on other kernels and more threads.

use std::cell::RefCell;
use std::num::NonZeroUsize;

use proptest::prelude::{any, prop_assert_eq, proptest};
use reversi::internals::engine::kernel::Vectors;
use reversi::internals::engine::{Cancel, Computer, Level, Solver};
use reversi::rules::Position;

use crate::support::{minimax, network, options, played_to, seeded, set_up};

fn solver(threads: usize) -> Solver {
    network();
    Solver::new(Vectors::default(), NonZeroUsize::new(threads).unwrap())
}

fn check_against_minimax(position: &Position) {
    // WebAssembly takes longer to clear a new table than to solve these.
    thread_local!(static SOLVER: RefCell<Solver> = solver(1).into());
    let found = SOLVER.with_borrow_mut(|solver| solver.solve(position)).unwrap();
    assert_eq!(found.lead, minimax(position), "{position:?}");
    let kept = found.best.map(|best| -minimax(&position.play(best).unwrap()));
    assert_eq!(kept, (!position.is_over()).then_some(found.lead), "{position:?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_solver_agrees_with_minimax(empties in 0..=9_u8, seed in any::<u64>()) {
        check_against_minimax(&played_to(empties, seed));
    }

    /// Lopsided boards are full of missed turns, and of games that end early.
    #[test]
    fn the_solver_agrees_with_minimax_on_lopsided_boards(
        [a, b, c] in any::<[u64; 3]>(),
        holes in any::<[u8; 9]>(),
        is_ahead in any::<bool>(),
    ) {
        let taken = !holes.iter().fold(0, |empty, hole| empty | 1_u64 << (hole % 64));
        check_against_minimax(&set_up(taken & if is_ahead { a | b | c } else { a & b & c }, taken));
    }

    #[test]
    fn an_assessment_near_the_end_is_exact_for_every_move(empties in 1..=8_u8, seed in any::<u64>()) {
        let position = played_to(empties, seed);
        network();
        let found = Computer::default().assess(&position, Level::Master.into(), &Cancel::default());
        prop_assert_eq!(found.as_ref().map(|found| found.exact), (!position.is_over()).then_some(true));
        for valued in found.iter().flat_map(|found| &found.moves) {
            prop_assert_eq!(i32::from(valued.score.0), -100 * minimax(&position.play(valued.played).unwrap()));
        }
    }
}

/// Minimax is too slow here, where the tables, the selective passes and the threads come into play.
#[test]
fn a_deep_score_is_the_best_of_its_moves_on_any_number_of_threads() {
    for position in (0..4).map(|seed| played_to(16, seed)) {
        let mut alone = solver(1);
        let lead = |chosen| -alone.solve(&position.play(chosen).unwrap()).unwrap().lead;
        let best = options(&position).into_iter().map(lead).max().unwrap();
        for threads in [1, 2, 5] {
            assert_eq!(
                solver(threads).solve(&position).unwrap().lead,
                best,
                "{threads} threads, {position:?}"
            );
        }
    }
}

#[test]
fn every_kernel_searches_the_same_tree() {
    network();
    let solve = |vectors| Solver::new(vectors, NonZeroUsize::MIN).solve(&played_to(16, 7));
    for vectors in Vectors::available().skip(1) {
        assert_eq!(solve(vectors), solve(Vectors::Portable), "{vectors:?}");
    }
}
