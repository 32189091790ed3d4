//! Every kernel that this processor can run, against the portable one and the plain rules.

use proptest::prelude::{any, prop_assert_eq, prop_assume, proptest};
use reversi::internals::engine::board::Board;
use reversi::internals::engine::eval::Network;
use reversi::internals::engine::kernel::{Kernel, KernelTask, Portable, Vectors, last_flips, stable};
use reversi::internals::engine::perft;
use reversi::rules::{Position, Side, Square, Squares};

use crate::support::{network, options, played_to, scattered, seeded, set_up};

#[derive(Debug, PartialEq)]
struct Answers {
    moves: u64,
    flips: Vec<u64>,
    stable: u64,
    evaluation: i32,
}

struct Ask(Board);

impl KernelTask for Ask {
    type Output = Answers;

    fn run<K: Kernel>(self, kernel: K) -> Answers {
        let Ask(board) = self;
        kernel.enabled(|| {
            let moves = kernel.moves(board);
            let flips = Squares::from_bits(board.empty()).iter().map(|square| kernel.flips(board, square));
            let evaluation = network().evaluate(kernel, board, moves);
            Answers { moves, flips: flips.collect(), stable: stable(kernel, board), evaluation }
        })
    }
}

/// Whether `side` keeps all of `counters` in every line of play.
fn always_keeps(position: &Position, side: Side, counters: u64) -> bool {
    let keeps = |chosen| always_keeps(&position.play(chosen).unwrap(), side, counters);
    position.counters(side).bits() & counters == counters && options(position).into_iter().all(keeps)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn each_kernel_agrees_with_the_portable_one(position in scattered()) {
        let board = Board::from(&position);
        for vectors in Vectors::available() {
            prop_assert_eq!(vectors.run(Ask(board)), Ask(board).run(Portable), "{:?}", vectors);
        }
    }

    #[test]
    fn the_portable_kernel_agrees_with_the_rules(position in scattered()) {
        prop_assume!(!position.is_filling_centre());
        let answers = Ask(Board::from(&position)).run(Portable);
        prop_assert_eq!(answers.moves, position.legal_squares().bits());
        let turned = position.empty_squares().iter().map(|square| position.turned_by(square).bits());
        prop_assert_eq!(answers.flips, turned.collect::<Vec<_>>());
    }

    #[test]
    fn the_last_square_counts_what_it_turns(colours in any::<u64>(), index in 0..64_u8) {
        let (square, taken) = (Square::from_index(index).unwrap(), !(1 << index));
        let turned = |own: u64| i32::from(set_up(own & taken, taken).turned_by(square).len());
        prop_assert_eq!(last_flips(colours & taken, square), (turned(colours), turned(!colours)));
    }

    #[test]
    fn a_turned_or_mirrored_board_has_the_same_evaluation(position in scattered()) {
        let evaluate = |change: fn(u64) -> u64| {
            let Board { own, other } = Board::from(&position);
            Ask(Board { own: change(own), other: change(other) }).run(Portable).evaluation
        };
        let transpose = |bits: u64| (0..64).map(|at| (bits >> at & 1) << (at % 8 * 8 + at / 8)).sum();
        prop_assert_eq!([u64::swap_bytes, u64::reverse_bits, transpose].map(evaluate), [evaluate(|bits| bits); 3]);
    }
}

#[cfg(target_family = "wasm")]
#[test]
fn webassembly_gets_its_own_kernel() {
    assert!(matches!(Vectors::default(), Vectors::Simd128));
}

#[test]
fn stable_counters_are_never_turned() {
    let mut found = 0;
    for position in (0..300).map(|seed| played_to(6, seed)) {
        let stable = stable(Portable, Board::from(&position));
        assert!(always_keeps(&position, position.mover().opponent(), stable), "{position:?}");
        found += stable.count_ones();
    }
    assert!(found > 300 * 5, "only {found} stable counters were found");
}

#[test]
fn perft_gives_the_known_counts() {
    let known = [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
    for vectors in Vectors::available() {
        for (depth, lines) in (0..).zip(known) {
            assert_eq!(perft(vectors, depth, |_, _| ()), lines, "depth {depth}, {vectors:?}");
        }
    }
}

#[test]
fn no_board_can_overflow_the_embedded_weights() {
    let weights = include_bytes!("../../resources/weights.bin");
    assert!(Network::unpack(weights).is_some());
    assert!(Network::unpack(&vec![0x7f; weights.len()]).is_none());
}
