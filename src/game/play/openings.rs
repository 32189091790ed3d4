//! How a game begins, and what club players call that.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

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
pub(super) fn handicap(start: &Position) -> u8 {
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
}

impl OpeningNews {
    pub(super) fn sentence(&self, language: Language) -> String {
        match self {
            OpeningNews::Named(Some(name)) => language.fill(Token::SayOpening, &[&name.text(language)]),
            OpeningNews::Named(None) => language.text(Token::SayNoOpening).into(),
            OpeningNews::Handicap(corners) => language.fill(Token::SayHandicap, &[corners]),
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

/// The squares of each opening that `examples/balanced_openings.rs` found, as one word.
fn balanced_openings() -> impl Iterator<Item = &'static str> {
    include_str!("../../../resources/balanced-openings").lines().filter_map(|line| line.split(' ').next())
}

/// The length of the opening that `game` starts with, or zero if it is no balanced one.
fn balanced_plies(game: &Game) -> usize {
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

/// Any balanced opening, in any of its four images that start from the usual position.
fn pick_balanced(seed: Seed) -> Game {
    let mut random = StdRng::seed_from_u64(seed.0);
    let squares = balanced_openings().choose(&mut random).unwrap_or_default();
    let images: Vec<Game> =
        Symmetry::ALL.into_iter().filter_map(|symmetry| replay(squares, symmetry)).collect();
    images.choose(&mut random).cloned().unwrap_or_default()
}

/// No named opening has more moves.
const LONGEST_NAMED: usize = 18;

/// Openings are known by position, so that the order of the moves and the way round do not matter.
static NAMED: LazyLock<HashMap<[u64; 2], OpeningName>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (squares, name) = line.split_once(' ')?;
        Some((canonical_form(replay(squares, Symmetry::ALL[0])?.position()), OpeningName(name)))
    };
    include_str!("../../../resources/opening-names")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(entry)
        .collect()
});

/// What English-speaking players call an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName(&'static str);

impl OpeningName {
    /// Most openings have the same name everywhere.
    pub fn text(self, language: Language) -> &'static str {
        const TRANSLATED: [Token; 3] =
            [Token::OpeningDiagonal, Token::OpeningPerpendicular, Token::OpeningParallel];
        let token = TRANSLATED.into_iter().find(|&token| Language::English.text(token) == self.0);
        token.map_or(self.0, |token| language.text(token))
    }
}

/// The last named position that `game` passed through in its first `plies` turns.
pub fn opening_name(game: &Game, plies: usize) -> Option<OpeningName> {
    game.turns()
        .take(plies.min(LONGEST_NAMED))
        .filter_map(|turn| NAMED.get(&canonical_form(&turn.after)))
        .last()
        .copied()
}
