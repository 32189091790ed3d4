//! How much a file may hold.

use super::{Problem, ReadError};

/// The longest file. 100,000 games from a server, with a value and a time for each move, are about 100 MB.
pub const MAX_BYTES: usize = 256_000_000;
/// The most games in a file, and the most lines in a file of transcripts or boards.
pub const MAX_GAMES: usize = 500_000;
/// The deepest nesting of variations.
pub const MAX_DEPTH: usize = 1_000;

/// Counts the marks that open games, so that too many are refused before any is replayed or stored.
pub fn check_count(mut marks: impl Iterator, problem: Problem) -> Result<(), ReadError> {
    marks.nth(MAX_GAMES).map_or(Ok(()), |_| Err(problem.into()))
}
