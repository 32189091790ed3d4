//! Game files, the Games folder, `reversi convert` and the engine protocols.

mod convert;
mod disc;
mod gtp;
mod nboard;
mod plain;
mod program;
mod public;
mod round_trip;
mod side_lines;
mod support;
mod tagged;
mod wthor;
