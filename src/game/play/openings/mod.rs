//! How a game begins, what club players call that, and what the book makes of it.

mod book;
mod names;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

pub use book::{Book, BookMove, BookNews, canonical_form};
use names::replay;
pub use names::{Branch, OpeningName, opening_name};

use super::wording::list;
use crate::engine::Seed;
use crate::messages::{Language, Token};
use crate::rules::{BySide, Game, Move, Opening, Position, Side, Squares, Symmetry};
use crate::settings::choices::{Choices, GameStart};

/// The corners of a handicap, in the order in which they are given: a1, h8, h1 and a8.
const HANDICAP_CORNERS: [u64; 4] = [1, 1 << 63, 1 << 7, 1 << 56];

/// A game with a handicap has the standard opening, whichever is chosen.
pub(super) fn starting_game(choices: &Choices, seed: Seed) -> Game {
    match choices.opening {
        _ if choices.handicap.0 > 0 => {
            let corners = HANDICAP_CORNERS.iter().take(choices.handicap.0.into()).sum();
            Game::new(with_black_on(Squares::from_bits(corners)))
        }
        GameStart::Standard => Game::default(),
        GameStart::Free => Game::new(Position::start(Opening::Free)),
        GameStart::Balanced => pick_balanced(seed),
    }
}

fn with_black_on(corners: Squares) -> Position {
    let [black, white] = Side::BOTH.map(|side| Position::default().counters(side));
    Position::new(BySide { black: black | corners, white }, Side::Black).unwrap_or_default()
}

/// How many corners Black has been given, if the start is otherwise the standard one.
pub fn handicap(start: &Position) -> u8 {
    let corners = start.counters(Side::Black) & Squares::from_bits(HANDICAP_CORNERS.iter().sum());
    if *start == with_black_on(corners) { corners.len() } else { 0 }
}

/// Whether a game from `start` begins in one of the usual ways, as opposed to a set-up position.
pub(super) fn is_usual_start(start: &Position) -> bool {
    handicap(start) > 0 || [Opening::Standard, Opening::Free].map(Position::start).contains(start)
}

/// How many turns of a loaded game were handed to its players: all of one that is only an opening or, in
/// the players' own game, the balanced opening that it starts with. Anyone else's may just happen to.
pub(super) fn dealt_opening(game: &Game, is_ours: bool) -> usize {
    const LONGEST_DEALT: usize = 12;
    match game.moves().len() {
        plies @ ..=LONGEST_DEALT if !game.position().is_over() => plies,
        _ if is_ours => balanced_plies(game),
        _ => 0,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpeningNews {
    Named(Option<OpeningName>),
    Balanced(Vec<Move>),
    Handicap(u8),
    Book(BookNews),
}

impl OpeningNews {
    pub(super) fn sentence(&self, language: Language) -> String {
        match self {
            OpeningNews::Named(Some(name)) => language.fill(Token::SayOpening, &[&name.text(language)]),
            OpeningNews::Named(None) => language.text(Token::SayNoOpening).into(),
            OpeningNews::Handicap(corners) => language.fill(Token::SayHandicap, &[corners]),
            OpeningNews::Book(news) => news.sentence(language),
            OpeningNews::Balanced(moves) => language.fill(Token::SayBalancedStart, &[&list(moves.iter())]),
        }
    }
}

/// The squares of each opening that `examples/balanced_openings.rs` found, as one word.
fn balanced_openings() -> impl Iterator<Item = &'static str> {
    include_str!("../../../../resources/balanced-openings").lines().filter_map(|line| line.split(' ').next())
}

/// The length of the opening that `game` starts with, or zero if it is no balanced one.
fn balanced_plies(game: &Game) -> usize {
    let spelling =
        |way: Symmetry| game.moves().iter().map(|&played| way.played(played).to_string()).collect::<String>();
    let images = Symmetry::ALL.map(spelling);
    let found = balanced_openings().find(|squares| images.iter().any(|image| image.starts_with(squares)));
    found.map_or(0, |squares| squares.len() / 2)
}

/// Any balanced opening, in any of its four images that start from the usual position.
fn pick_balanced(seed: Seed) -> Game {
    let mut random = StdRng::seed_from_u64(seed.0);
    let squares = balanced_openings().choose(&mut random).unwrap_or_default();
    let images: Vec<Game> =
        Symmetry::ALL.into_iter().filter_map(|symmetry| replay(squares, symmetry)).collect();
    images.choose(&mut random).cloned().unwrap_or_default()
}
