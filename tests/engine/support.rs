//! Positions to test with, and a slow but plain solver.

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use reversi::internals::engine::eval::Network;
use reversi::rules::{BySide, Move, Outcome, Position, Side, Squares};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..Config::default() }
}

/// The program's weights. WebAssembly has to be given them.
pub fn network() -> &'static Network {
    #[cfg(target_family = "wasm")]
    if Network::standard().is_none() {
        assert!(reversi::internals::engine::supply_weights(include_bytes!("../../resources/weights.bin")));
    }
    Network::standard().unwrap()
}

pub fn set_up(black: u64, white: u64) -> Position {
    let counters = BySide { black: Squares::from_bits(black), white: Squares::from_bits(white & !black) };
    Position::new(counters, Side::Black).unwrap()
}

/// Counters thrown anywhere, from nearly none to nearly all. Most could not arise in a game.
pub fn scattered() -> impl Strategy<Value = Position> {
    (any::<[u64; 4]>(), 0..5_usize).prop_map(|([colours, a, b, c], density)| {
        let taken = [a & b & c, a & b, a, a | b, a | b | c][density];
        set_up(taken & colours, taken)
    })
}

/// The legal moves, or the pass, or nothing once the game is over.
pub fn options(position: &Position) -> Vec<Move> {
    position
        .legal_squares()
        .iter()
        .map(Move::Place)
        .chain(position.must_pass().then_some(Move::Pass))
        .collect()
}

/// Random play until `empties` squares are left or the game ends.
pub fn played_to(empties: u8, seed: u64) -> Position {
    let (mut position, mut random) = (Position::default(), StdRng::seed_from_u64(seed));
    while position.empty_squares().len() > empties
        && let Some(&chosen) = options(&position).choose(&mut random)
    {
        position = position.play(chosen).unwrap();
    }
    position
}

/// The mover's final lead under perfect play, by trying every line with the plain rules.
pub fn minimax(position: &Position) -> i32 {
    let leads = options(position).into_iter().map(|chosen| -minimax(&position.play(chosen).unwrap()));
    leads.max().unwrap_or_else(|| match position.outcome() {
        Some(Outcome::Win(side)) => {
            let margin = 64 - 2 * i32::from(position.count(side.opponent()));
            if side == position.mover() { margin } else { -margin }
        }
        _ => 0,
    })
}
