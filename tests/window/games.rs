//! Games to play, and what the program should say about them.

use reversi::rules::{Game, Move, Position, Square};

/// Over at 13-0.
pub const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
/// A 32-32 draw, with two missed turns.
pub const DRAWN: &str = "e6f4g3e7f7g7c4b3d6e3f2c7d7e2b8c3a2h2g8e1f3b4f1c5h4h3d1b2g4g2\
                         c6g1d3c1d2c2f8b7b6g5a1a5h7d8f6a7c8a8a3b5a4f5h1g6h5a6b1e8h6h8";

/// The game, with its missed turns put in.
pub fn game(transcript: &str) -> Game {
    let mut game = Game::new(Position::default());
    for start in (0..transcript.len()).step_by(2) {
        if game.position().must_pass() {
            game.play(Move::Pass).unwrap();
        }
        game.play(Move::Place(transcript[start..start + 2].parse().unwrap())).unwrap();
    }
    game
}

/// What a player types for these moves: a number and then a letter, or M.
pub fn typed(moves: &[Move]) -> String {
    let keys = |chosen: &Move| match chosen {
        Move::Place(square) => square.to_string().chars().rev().collect(),
        Move::Pass => String::from("m"),
    };
    moves.iter().map(keys).collect()
}

/// The square in a sentence such as `Black plays f5, turning 1 counter.`
pub fn square_played(sentence: &str) -> Option<Square> {
    let rest = sentence.strip_prefix("Black plays ").or(sentence.strip_prefix("White plays "))?;
    rest.get(..2)?.parse().ok()
}

/// The moves that these sentences tell of.
pub fn transcript(sentences: &[String]) -> String {
    sentences.iter().filter_map(|sentence| square_played(sentence)).map(|square| square.to_string()).collect()
}
