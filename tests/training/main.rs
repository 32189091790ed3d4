//! The puzzles, the lesson and the position editor, with no desktop.

mod chapters;
mod course;
mod editor;
mod learner;
mod lesson;
mod openings;
mod progress;
mod solving;
mod terminal;
#[allow(dead_code)]
#[path = "../play/terminal.rs"]
mod text;
