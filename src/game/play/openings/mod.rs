//! How a game begins, and what club players call that.

mod balanced;
mod names;

pub use names::{OpeningName, opening_name};

use super::sentences::list;
use crate::engine::Seed;
use crate::messages::{Language, Token};
use crate::rules::{Game, Move, Opening, Position, Symmetry};
use crate::settings::choices::GameStart;

pub(super) fn starting_game(start: GameStart, seed: Seed) -> Game {
    match start {
        GameStart::Standard => Game::default(),
        GameStart::Free => Game::new(Position::start(Opening::Free)),
        GameStart::Balanced => balanced::pick(seed),
    }
}

/// How many turns of a loaded game were handed to its players: all of one that is only an opening, or the
/// balanced opening that it starts with.
pub(super) fn given_opening(game: &Game) -> usize {
    const LONGEST_GIVEN: usize = 12;
    match game.moves().len() {
        plies @ ..=LONGEST_GIVEN if !game.position().is_over() => plies,
        _ => balanced::plies_at_start_of(game),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningNews {
    Named(Option<OpeningName>),
    Balanced(Vec<Move>),
}

impl OpeningNews {
    pub(super) fn sentence(&self, language: Language) -> String {
        match self {
            OpeningNews::Named(Some(name)) => language.fill(Token::SayOpening, &[&name.text(language)]),
            OpeningNews::Named(None) => language.text(Token::SayNoOpening).into(),
            OpeningNews::Balanced(moves) => language.fill(Token::SayBalancedStart, &[&list(moves.iter())]),
        }
    }
}

/// The mover's counters and the opponent's, the same for every turned or mirrored image of `position`.
pub fn canonical_form(position: &Position) -> [u64; 2] {
    let sides = [position.mover(), position.mover().opponent()];
    let image = |symmetry: Symmetry| sides.map(|side| symmetry.squares(position.counters(side)).bits());
    Symmetry::ALL.map(image).into_iter().min().unwrap_or_default()
}

/// The game that a run of squares such as `f5d6` spells, with each square seen through `symmetry`.
fn replay(squares: &str, symmetry: Symmetry) -> Option<Game> {
    let mut game = Game::default();
    for at in (0..squares.len()).step_by(2) {
        game.play(Move::Place(symmetry.square(squares.get(at..at + 2)?.parse().ok()?))).ok()?;
    }
    Some(game)
}
