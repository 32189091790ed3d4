//! What a game's moves were worth, and why. It knows no players and no pixels.
//!
//! An [`Analysis`] never searches. It names the next [`Inquiry`], which anyone may answer on any thread or
//! in a worker, and learns from the lines that come back. A [`Comparison`] sets a move beside the best
//! one, and gives its [`Grade`] and its [`Reason`].

mod advice;
mod comparison;
mod deepening;
mod geography;
mod inquiry;
mod reason;
mod study;
mod summary;
mod words;

pub use advice::Advice;
pub use comparison::{Comparison, Grade};
pub use deepening::{Analysis, Lead, Progress};
pub use geography::Edge;
pub use inquiry::Inquiry;
pub use reason::Reason;
pub use summary::{Conclusion, Origin, ReviewedMove, TOURNAMENT_LOSS, TotalLoss};
pub use words::{counters, moves_in_words, signed_counters};
