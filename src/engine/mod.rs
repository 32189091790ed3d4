//! The computer player.

mod computer;
mod level;
mod ranking;

pub use computer::{Assessment, Cancel, Computer, Effort, Score, Seed, Valued};
pub use level::Level;
