//! Game files: text and bytes to games and back.

pub mod board;
mod collection;
pub mod date;
mod encoding;
mod error;
mod field;
mod heading;
mod json;
pub mod link;
mod notation;
mod note;
mod pgn;
mod picture;
mod plain;
mod reader;
mod record;
mod replay;
mod result;
mod scanner;
mod search;
mod sgf;
mod text;
mod variations;
mod verdict;
mod writer;
mod wthor;

pub use collection::{Collection, Entry};
pub use encoding::decode;
#[cfg(target_family = "wasm")]
pub use encoding::{Decoded, borrow_tables, decode_by_tables};
pub use error::{
    MAX_BYTES, MAX_COMMENTS, MAX_DEPTH, MAX_GAMES, MAX_JSON_BYTES, MAX_SIDE_LINES, MAX_TEXT_LINE_BYTES,
};
pub use error::{Problem, ReadError};
pub use notation::parse_move;
pub use note::Note;
pub use reader::{check_size, read, read_pasted, read_with_names};
pub use record::{NumberedMove, Record, Turning, numbered_moves};
pub use replay::{margin, play_written, tournament_counts};
pub use result::{Cause, GameResult};
pub use search::{FoundGames, GameSearch, Order, SortKey};
pub use text::{excerpt, is_blank, label, printable};
pub use writer::{Format, Loss, write, write_in};
pub use wthor::{WthorNames, is_wthor};
