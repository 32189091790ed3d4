//! A match: a `Command` goes in and `Event`s come out. Knows no pixels.

mod sound;

pub use sound::Sound;
