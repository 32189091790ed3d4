//! The rules of Reversi: squares, positions and a game's history. No I/O and no dependencies.
//!
//! ```
//! use reversi::rules::{Game, Move, Side};
//!
//! let mut game = Game::default();
//! for name in ["f5", "d6", "c3", "d3", "c4"] {
//!     game.play(Move::Place(name.parse()?))?;
//! }
//! assert_eq!(game.position().count(Side::Black), 6);
//! assert_eq!(game.position().mover(), Side::White);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod lines;
mod position;
mod side;
mod square;
mod squares;
mod symmetry;

pub use game::{Game, Turn};
pub(crate) use position::final_lead;
pub use position::{IllegalMove, Move, Opening, Outcome, Position};
pub use side::{BySide, Side};
pub use square::{Column, NotASquare, Row, Square};
pub use squares::Squares;
pub(crate) use symmetry::Symmetry;
