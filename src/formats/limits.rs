//! How much a file may hold.

/// The longest file. 100,000 games from a server, with a value and a time for each move, are about 100 MB.
pub const MAX_BYTES: usize = 256_000_000;
/// The most games in a file, and the most lines in a file of transcripts or boards.
pub const MAX_GAMES: usize = 500_000;
/// The deepest nesting of variations.
pub const MAX_DEPTH: usize = 1_000;
/// The most side lines that are kept from one file.
pub const MAX_SIDE_LINES: usize = 200_000;
/// The longest JSON object, which takes some forty times its length in memory. A list may hold any number.
pub const MAX_JSON_BYTES: usize = 4_000_000;
/// The longest line of plain text, not counting its spaces.
pub const MAX_TEXT_LINE_BYTES: usize = 1_000_000;
