//! Where the program meets a machine: a window, a web page, a terminal or another program.

pub mod beeper;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod disc;
pub mod jobs;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod notice;
pub mod start;
#[cfg(not(target_family = "wasm"))]
mod terminal;
pub mod turn;
#[cfg(target_family = "wasm")]
mod web;
