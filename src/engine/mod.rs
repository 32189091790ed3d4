//! The computer player.

mod analyst;
pub mod board;
mod computer;
pub mod eval;
pub mod kernel;
mod level;
mod perft;
mod ranking;
pub mod search;
mod solver;
mod wipe_out;
mod wire;

#[cfg(feature = "internals")]
pub use analyst::options;
pub use analyst::{Analyst, Line, Reach};
pub use computer::{Assessment, Cancel, Computer, Effort, Score, Seed, available_threads};
#[cfg(target_family = "wasm")]
pub use eval::supply_weights;
pub use level::{Level, NotALevel};
pub use perft::perft;
pub use solver::{Solution, Solver};
