//! Game files and engine protocols: text and bytes to games and back.

mod board;
mod date;
mod entry;
mod error;
mod file_name;
mod format;
mod limits;
mod moves;
mod note;
mod pgn;
pub mod protocol;
mod result;
mod scanner;
mod text;
mod transcript;
mod tree;
mod wthor;

pub use entry::{Collection, Entry, Record};
pub use error::{Problem, ReadError};
pub use file_name::FileName;
pub use format::{Format, check_size, read, read_with_names, write};
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_SIDE_LINES};
pub use moves::tournament_counts;
pub use note::Note;
pub use result::GameResult;
pub use text::{decode, printable};
pub use wthor::{WthorNames, is_wthor};
