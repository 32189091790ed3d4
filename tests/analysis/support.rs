//! Games to analyse, and a slow but plain solver.

use std::num::NonZeroUsize;

use reversi::internals::engine::{Analyst, Cancel, Line, options};
use reversi::internals::formats;
use reversi::internals::game::analysis::{Analysis, SearchRequest};
use reversi::rules::{Game, Move, Position};

/// Problem 40 of the Fédération Française d'Othello: 20 empty squares, and a2 wins by 38.
pub const FFO_40: &str = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";
/// Black can still win by 4 after move 36, and loses.
pub const LOST_LATE: &str = "f5f6e6f4e3c5g5f3g6d7d6h5c4c6d3c7b5e7f7g4h6h7f8e8h4h3g7g3f2f1b6a6d8h8c8b7\
    a5a4b4a3b3a7b8d2e2a2c1c3c2a8g8b1h2g2b2a1g1h1e1d1";

pub fn game(text: &str) -> Game {
    formats::read(text.as_bytes()).unwrap().get(0).unwrap().record().unwrap().game.clone()
}

/// The game from the position after its first `moves`.
pub fn ending(text: &str, moves: usize) -> Game {
    let (whole, head) = (game(text), game(&text[..2 * moves]));
    let mut ending = Game::new(*head.position());
    for &played in &whole.moves()[head.moves().len()..] {
        ending.play(played).unwrap();
    }
    ending
}

pub fn place(name: &str) -> Move {
    Move::Place(name.parse().unwrap())
}

pub fn analyst() -> Analyst {
    Analyst::new(NonZeroUsize::MIN)
}

pub fn answer(request: SearchRequest) -> Vec<Line> {
    request.answer(&mut analyst(), &Cancel::default()).unwrap()
}

pub fn completed(mut analysis: Analysis) -> Analysis {
    analysis.complete(&mut analyst());
    assert!(analysis.is_complete());
    analysis
}

pub fn after(position: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(*position, |position, &played| position.play(played).unwrap())
}

/// The mover's final lead under perfect play, in hundredths of a counter.
pub fn minimax(position: &Position) -> i16 {
    let leads = options(position).into_iter().map(|played| -minimax(&after(position, &[played])));
    leads.max().unwrap_or_else(|| {
        let [own, other] = [position.mover(), position.mover().opponent()].map(|side| position.count(side));
        let margin = i16::from(own) - i16::from(other);
        100 * (margin + margin.signum() * i16::from(position.empty_squares().len()))
    })
}
