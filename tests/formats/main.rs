//! Game files, the Games folder, `reversi convert` and the engine protocols.

mod convert;
mod disc;
mod grid;
mod gtp;
mod joined;
mod nboard;
mod pastes;
mod plain;
mod program;
mod public;
mod records;
mod round_trip;
mod search;
mod side_lines;
mod support;
mod tagged;
#[cfg(target_os = "linux")]
#[path = "../engine/thinking.rs"]
mod thinking;
mod wthor;
