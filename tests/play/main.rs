//! The match, its storage and the terminal mode.

mod automatic;
mod clocks;
mod faults;
mod kept;
mod links;
mod memory;
mod migration;
mod openings;
mod players;
mod review;
mod seams;
mod store;
mod storm;
mod table;
mod terminal;
mod text;
mod turns;
mod undo;
