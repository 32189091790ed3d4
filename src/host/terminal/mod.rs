//! `reversi text`: the same match in a terminal. A line goes in and sentences come out, one a line,
//! with no prompt and no escape code to trouble speech or braille.

mod board;
mod choosing;
mod console;
mod editing;
mod files;
mod games;
mod listing;
mod openings;
mod prompt;
mod puzzles;
mod request;
mod reviewing;
mod text_game;
mod transcribing;

pub use prompt::run;
