//! What to search for, and when to stop.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    BestMove,
    EveryScore,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub wanted: Wanted,
    pub depth: u8,
    /// With this many empty squares or fewer, the search goes on to perfect play whatever the depth.
    pub exact_empties: u8,
    pub deadline: Option<Instant>,
    pub threads: NonZeroUsize,
}

impl Limits {
    /// The best move at a fixed depth, on one thread.
    pub fn fixed(depth: u8, exact_empties: u8) -> Limits {
        Limits { wanted: Wanted::BestMove, depth, exact_empties, deadline: None, threads: NonZeroUsize::MIN }
    }
}

/// Stops a search from another thread.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How many threads this machine can run at once.
pub fn available_threads() -> NonZeroUsize {
    // A browser answers with an error.
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
