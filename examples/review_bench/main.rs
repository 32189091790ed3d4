//! Measures the review: `docs/review.md` has the commands and their figures.

mod beginners;
mod tournaments;

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Measure {
    /// Checks reviews against the theoretical scores of a WTHOR file, and times them beside the solver
    Wthor {
        file: PathBuf,
        /// Spread evenly through the file
        #[arg(long, default_value = "100")]
        games: NonZeroUsize,
        #[arg(long, default_value = "2")]
        threads: NonZeroUsize,
    },
    /// Counts the worst mistakes that get a reason, in games between the low levels
    Reasons {
        #[arg(long, default_value = "200")]
        games: u64,
        /// Stop at the review's first pass
        #[arg(long)]
        glance: bool,
    },
    /// Times hints, and counts those that a review which is not told of them finds fault with
    Hints {
        #[arg(long, default_value = "10")]
        games: u64,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Measure::parse() {
        Measure::Wthor { file, games, threads } => tournaments::check(&file, games, threads)?,
        Measure::Reasons { games, glance } => beginners::reasons(games, glance),
        Measure::Hints { games } => beginners::hints(games),
    }
    Ok(())
}
