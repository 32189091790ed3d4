//! Playing, reviewing and learning, with no pixels. The desktop and the terminal share it.

pub mod analysis;
pub mod commands;
pub mod folder;
pub mod play;
pub mod training;
pub mod transcription;
