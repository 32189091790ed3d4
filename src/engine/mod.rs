//! The computer player.

mod analyst;
pub mod board;
mod computer;
pub mod eval;
pub mod kernel;
pub mod layers;
mod level;
pub mod memory;
mod perft;
pub mod search;
mod solver;
mod wire;

#[cfg(feature = "internals")]
pub use analyst::options;
pub use analyst::{Analyst, Line, Reach};
pub use computer::{Assessment, Computer, Effort, Seed};
pub use eval::Score;
#[cfg(target_family = "wasm")]
pub use eval::supply_weights;
pub use level::{Level, NotALevel};
pub use perft::perft;
pub use search::{Cancel, available_threads};
pub use solver::{Solution, Solver};
