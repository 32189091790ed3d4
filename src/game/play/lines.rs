//! Lines of play from one start: how they overlap, and how a side line is listed.

use crate::rules::{Game, Move};

/// A side line as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideLine {
    /// The number of the move at which it leaves the game.
    pub number: usize,
    /// From there on.
    pub moves: Vec<Move>,
}

impl SideLine {
    pub(super) fn new(game: &Game, line: &Game) -> SideLine {
        let (shared, own) = line.moves().split_at(fork(game, line));
        SideLine { number: 1 + counters_placed(shared), moves: own.to_vec() }
    }
}

pub(super) fn counters_placed(moves: &[Move]) -> usize {
    moves.iter().filter(|&&played| played != Move::Pass).count()
}

/// How many turns two games from the same start have in common.
pub(super) fn fork(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count()
}

pub(super) fn begins_with(whole: &Game, part: &Game) -> bool {
    whole.start() == part.start() && whole.moves().starts_with(part.moves())
}

/// The first `plies` turns of `game`.
pub(super) fn up_to(game: &Game, plies: usize) -> Game {
    let mut part = Game::new(*game.start());
    game.moves().iter().take(plies).take_while(|&&played| part.play(played).is_ok()).for_each(drop);
    part
}

/// Adds `line`, in place of any that it continues. False if it is there already.
pub(super) fn add(lines: &mut Vec<Game>, line: &Game) -> bool {
    if lines.iter().any(|old| begins_with(old, line)) {
        return false;
    }
    match lines.iter_mut().find(|old| begins_with(line, old)) {
        Some(old) => old.clone_from(line),
        None => lines.push(line.clone()),
    }
    true
}
