//! The named openings. They are known by position, so that the order of the moves and the way round do not matter.

use std::collections::HashMap;
use std::iter;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::book::{Book, canonical_form};
use crate::engine::Score;
use crate::messages::{Language, Token};
use crate::rules::{Game, Move, Position, Symmetry, Turn};

/// No named opening has more moves.
const LONGEST: usize = 18;

static BY_POSITION: LazyLock<HashMap<[u64; 2], OpeningName>> =
    LazyLock::new(|| OpeningName::all().map(|name| (canonical_form(name.game().position()), name)).collect());

/// The game that a run of squares such as `f5d6` spells, with each square seen through `symmetry`.
pub(super) fn replay(squares: &str, symmetry: Symmetry) -> Option<Game> {
    let mut game = Game::default();
    for at in (0..squares.len()).step_by(2) {
        game.play(Move::Place(symmetry.square(squares.get(at..at + 2)?.parse().ok()?))).ok()?;
    }
    Some(game)
}

/// An opening that players have a name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpeningName {
    english: &'static str,
    squares: &'static str,
}

impl OpeningName {
    pub fn all() -> impl Iterator<Item = OpeningName> {
        let lines =
            include_str!("../../../../resources/opening-names").lines().filter(|line| !line.starts_with('#'));
        lines
            .filter_map(|line| line.split_once(' '))
            .map(|(squares, english)| OpeningName { english, squares })
    }

    /// The one that is called `words` in some language, or else all those whose names have `words` in them.
    /// Case, accents and punctuation do not matter.
    pub fn matching(words: &str) -> Vec<OpeningName> {
        let plain =
            |text: &str| text.to_lowercase().nfd().filter(|c| c.is_alphanumeric()).collect::<String>();
        let (words, spellings) =
            (plain(words), |name: &OpeningName| Language::ALL.map(|one| plain(name.text(one))));
        match OpeningName::all().find(|name| spellings(name).contains(&words)) {
            Some(name) => vec![name],
            None => OpeningName::all()
                .filter(|name| spellings(name).iter().any(|one| one.contains(&words)))
                .collect(),
        }
    }

    /// Most openings have the same name everywhere.
    pub fn text(self, language: Language) -> &'static str {
        const TRANSLATED: [Token; 3] =
            [Token::OpeningDiagonal, Token::OpeningPerpendicular, Token::OpeningParallel];
        let token = TRANSLATED.into_iter().find(|&token| Language::English.text(token) == self.english);
        token.map_or(self.english, |token| language.text(token))
    }

    /// Its moves, which start with f5.
    pub fn game(self) -> Game {
        replay(self.squares, Symmetry::ALL[0]).unwrap_or_default()
    }

    /// How many moves it has.
    pub fn length(self) -> usize {
        self.squares.len() / 2
    }

    /// Its name and its moves, each with the book's value.
    pub fn valued_moves(self, language: Language) -> String {
        let text = |turn: Turn| {
            let valued = Book::standard().and_then(|book| book.find(&turn.before, turn.played));
            valued.map_or_else(|| turn.played.to_string(), |one| one.text())
        };
        let moves: Vec<_> = self.game().turns().map(text).collect();
        language.fill(Token::OpeningMoves, &[&self.text(language), &moves.join(", ")])
    }

    /// Every opening, each followed by those that branch from it.
    pub fn tree() -> &'static [Branch] {
        static TREE: LazyLock<Vec<Branch>> = LazyLock::new(|| {
            let mut tree: Vec<_> = OpeningName::all().map(Branch::to).collect();
            tree.sort_by_cached_key(|branch| {
                branch.opening.lineage().into_iter().rev().map(|name| name.squares).collect::<Vec<_>>()
            });
            tree
        });
        &TREE
    }

    /// Itself, the opening that it branches from, and so on.
    fn lineage(self) -> Vec<OpeningName> {
        iter::successors(Some(self), |name| opening_name(&name.game(), name.length() - 1)).collect()
    }
}

/// An opening's place in the tree.
#[derive(Clone, Debug)]
pub struct Branch {
    pub opening: OpeningName,
    pub parent: Option<OpeningName>,
    /// How many ancestors it has.
    pub depth: usize,
    /// The moves that lead here from its parent.
    pub squares: String,
    position: Position,
}

impl Branch {
    fn to(opening: OpeningName) -> Branch {
        let (lineage, game) = (opening.lineage(), opening.game());
        let parent = lineage.get(1).copied();
        let moves = game.moves().iter().skip(parent.map_or(0, OpeningName::length));
        let squares = moves.map(Move::to_string).collect::<Vec<_>>().join(" ");
        Branch { opening, parent, depth: lineage.len() - 1, squares, position: *game.position() }
    }

    /// What its last move is worth to the side that makes it.
    pub fn value(&self) -> Option<Score> {
        Book::standard()?.value_of_reaching(&self.position)
    }
}

/// The last named position that `game` passed through in its first `plies` turns.
pub fn opening_name(game: &Game, plies: usize) -> Option<OpeningName> {
    let named = game
        .turns()
        .take(plies.min(LONGEST))
        .filter_map(|turn| BY_POSITION.get(&canonical_form(&turn.after)));
    named.last().copied()
}
