//! What the player has chosen, and the files that are kept between runs.

pub mod choices;
pub mod keys;
mod scale;
pub mod storage;

pub use scale::Scale;
