//! The side lines that have been tried in a game, or that came with its file.

use crate::rules::{Game, Move};

/// How many turns two games from the same start have in common.
pub(super) fn fork(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count()
}

fn begins_with(whole: &Game, part: &Game) -> bool {
    whole.start() == part.start() && whole.moves().starts_with(part.moves())
}

/// They are no part of the match, so they are not stored with it.
#[derive(Clone, Debug, Default)]
pub struct SideLines {
    /// The game that they belong to, as it last stood.
    game: Game,
    /// Each is a whole game, and none begins another.
    lines: Vec<Game>,
}

/// A side line as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideLine {
    /// The number of the move at which it leaves the game.
    pub number: usize,
    /// From there on.
    pub moves: Vec<Move>,
}

impl SideLine {
    pub(in crate::game::play) fn new(game: &Game, line: &Game) -> SideLine {
        let (shared, own) = line.moves().split_at(fork(game, line));
        SideLine {
            number: 1 + shared.iter().filter(|&&played| played != Move::Pass).count(),
            moves: own.to_vec(),
        }
    }
}

impl SideLines {
    pub fn new(game: Game, lines: Vec<Game>) -> SideLines {
        SideLines { game, lines }
    }

    /// Those that leave `game`. There are none if it is another game, and not this one played on or undone.
    pub fn of(&self, game: &Game) -> impl Iterator<Item = &Game> {
        let is_ours = begins_with(game, &self.game) || begins_with(&self.game, game);
        self.lines.iter().filter(move |line| is_ours && !begins_with(game, line))
    }

    pub fn add(&mut self, game: &Game, line: &Game) {
        self.lines = self.of(game).cloned().collect();
        self.game = game.clone();
        match self.lines.iter_mut().find(|old| begins_with(old, line) || begins_with(line, old)) {
            Some(old) if old.moves().len() < line.moves().len() => *old = line.clone(),
            Some(_) => {}
            None => self.lines.push(line.clone()),
        }
    }
}

/// The side lines of the last few games to leave the board, for when Undo or Redo brings one back.
#[derive(Clone, Debug, Default)]
pub struct EarlierLines(Vec<SideLines>);

impl EarlierLines {
    const KEPT: usize = 20;

    pub fn put(&mut self, game: &Game, lines: &SideLines) {
        let lines: Vec<Game> = lines.of(game).cloned().collect();
        // Even with none, it must not inherit those of an earlier copy of the same game.
        if !lines.is_empty() || !game.moves().is_empty() {
            self.0.push(SideLines::new(game.clone(), lines));
            self.0.drain(..self.0.len().saturating_sub(EarlierLines::KEPT));
        }
    }

    pub fn take(&mut self, game: &Game) -> SideLines {
        let found = self.0.iter().rposition(|earlier| earlier.game == *game);
        found.map(|index| self.0.remove(index)).unwrap_or_default()
    }
}
