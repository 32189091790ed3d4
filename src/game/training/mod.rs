//! Getting better: the lesson, the course, the puzzles, and positions set up by hand. It knows no pixels and no clock.
//!
//! A front end keeps a [`Trainer`], gives it [`TrainerCommand`]s and says the [`Remark`]s that come back. It has
//! [`Trainer::request`] answered on any thread, and lets a waiting reply be played at its own pace.

mod chapter;
mod draft;
mod drill;
mod exercise;
mod impossible;
mod lesson;
mod progress;
mod puzzle;
mod remark;
mod set;
mod trainer;

#[cfg(feature = "internals")]
pub use chapter::{CHAPTER_LENGTH, EXAMPLES};
pub use draft::{Draft, Edit};
pub use exercise::{Exercise, Standing};
#[cfg(feature = "internals")]
pub use impossible::Impossible;
#[cfg(feature = "internals")]
pub use progress::Achievements;
pub use progress::Day;
#[cfg(feature = "internals")]
pub use puzzle::{COURSE, Goal, Puzzle};
pub use remark::Remark;
pub use set::{SetName, SetTitle};
pub use trainer::{Trainer, TrainerCommand};
