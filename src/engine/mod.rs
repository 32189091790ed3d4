//! The computer player.

pub mod board;
mod computer;
pub mod eval;
pub mod kernel;
mod level;
mod perft;
mod ranking;
pub mod search;
mod solver;

pub use computer::{Assessment, Cancel, Computer, Effort, Score, Seed, Valued};
pub use level::Level;
pub use perft::perft;
pub use solver::{Solution, Solver};
