//! The openings that `examples/balanced_openings.rs` found.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::replay;
use crate::engine::Seed;
use crate::rules::{Game, Move, Symmetry};

/// Each opening's squares, as one word.
fn balanced_openings() -> impl Iterator<Item = &'static str> {
    include_str!("../../../../resources/balanced-openings").lines().filter_map(|line| line.split(' ').next())
}

/// The length of the opening that `game` starts with, or zero if it is none of these.
pub(super) fn plies_at_start_of(game: &Game) -> usize {
    let spelling = |symmetry: Symmetry| {
        let square = |played: &Move| match *played {
            Move::Place(square) => symmetry.square(square).to_string(),
            Move::Pass => played.to_string(),
        };
        game.moves().iter().map(square).collect::<String>()
    };
    let images = Symmetry::ALL.map(spelling);
    let found = balanced_openings().find(|squares| images.iter().any(|image| image.starts_with(squares)));
    found.map_or(0, |squares| squares.len() / 2)
}

/// Any of the openings, in any of its four images that start from the usual position.
pub(super) fn pick(seed: Seed) -> Game {
    let mut random = StdRng::seed_from_u64(seed.0);
    let squares = balanced_openings().choose(&mut random).unwrap_or_default();
    let images: Vec<Game> =
        Symmetry::ALL.into_iter().filter_map(|symmetry| replay(squares, symmetry)).collect();
    images.choose(&mut random).cloned().unwrap_or_default()
}
