//! Openings are known by position, so that the order of the moves and the way round do not matter.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{canonical_form, replay};
use crate::messages::{Language, Token};
use crate::rules::{Game, Symmetry};

/// No named opening has more moves.
const LONGEST: usize = 18;

static NAMED: LazyLock<HashMap<[u64; 2], OpeningName>> = LazyLock::new(|| {
    let entry = |line: &'static str| {
        let (squares, name) = line.split_once(' ')?;
        Some((canonical_form(replay(squares, Symmetry::ALL[0])?.position()), OpeningName(name)))
    };
    include_str!("../../../../resources/opening-names")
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
        .take(plies.min(LONGEST))
        .filter_map(|turn| NAMED.get(&canonical_form(&turn.after)))
        .last()
        .copied()
}
