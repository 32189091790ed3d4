//! What a game's moves were worth, and why. It knows no players and no pixels.
//!
//! An [`Analysis`] never searches. It names the next [`SearchRequest`], which anyone may answer on any thread or
//! in a worker, and learns from the lines that come back. A [`Comparison`] sets a move beside the best
//! one, and gives its [`Grade`] and its [`Reason`].

mod advice;
mod comparison;
mod game_analysis;
mod geography;
mod reason;
mod request;
mod reviewed_move;
mod study;
mod words;

pub use advice::Advice;
pub use comparison::{Comparison, Grade};
pub use game_analysis::{Analysis, Conclusion, Lead, Progress, TOURNAMENT_LOSS, TotalLoss};
pub use geography::Edge;
pub use reason::Reason;
pub use request::SearchRequest;
pub use reviewed_move::{Origin, ReviewedMove};
pub use words::{counters, line_in_words, moves_in_words, signed_counters};
