//! What the player has chosen, and the files that are kept between runs.

pub mod preferences;
pub mod storage;
