//! Measures the review: `docs/review.md` has the commands and their figures.

mod beginners;
mod sample;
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
    /// Prints five key moves and hints from each game, with their boards. Half of the games are weak play
    Sample {
        /// The other half are drawn from here
        file: PathBuf,
        #[arg(long, default_value = "20")]
        games: u64,
        #[arg(long, default_value = "1")]
        seed: u64,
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
        Measure::Sample { file, games, seed } => sample::print(&file, games, seed)?,
        Measure::Hints { games } => beginners::hints(games),
    }
    Ok(())
}
