//! What a game's moves were worth, and why. It knows no players and no pixels.
//!
//! An [`Analysis`] never searches. It names the next [`SearchRequest`], which anyone may answer on any thread or
//! in a worker, and learns from the lines that come back. A [`Comparison`] sets a move beside the best
//! one, and gives its [`Grade`] and its [`Explanation`]: some [`Reason`]s, each of which belongs to an [`Idea`].

mod advice;
mod candidate;
mod comparison;
mod explanation;
mod game_analysis;
mod geography;
mod idea;
mod pair;
mod reason;
mod request;
mod reviewed_move;
mod study;
mod words;

pub use advice::Advice;
pub use comparison::{Comparison, Grade};
#[cfg(feature = "internals")]
pub use explanation::Explanation;
pub use game_analysis::{Analysis, Conclusion, Lead, Progress, TOURNAMENT_LOSS, TotalLoss};
pub use geography::{CORNERS, Edge, ray};
pub use idea::{Habit, Idea};
#[cfg(feature = "internals")]
pub use reason::{Fact, Reason};
pub use request::SearchRequest;
pub use reviewed_move::{Origin, OwnMove, ReviewedMove};
pub use words::{counters, line_in_words, moves_in_words, signed_counters};
