//! `reversi nboard` and `reversi gtp`: the computer player for other programs.

mod gtp;
mod lines;
mod nboard;
mod pipes;

use std::num::NonZeroUsize;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Failure;
use super::options::{help, parse_level};
use crate::engine::{Effort, Level};
use crate::messages::Token;

/// More is a slip of the finger, and would exhaust the system.
const MAX_THREADS: i64 = 256;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "champion", value_parser = parse_level, help = help(Token::FlagLevel))]
    level: Level,
    #[arg(long, value_name = "MS", help = help(Token::ProtocolFlagMoveTime))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    move_time: Option<u32>,
    #[arg(long, value_name = "N", default_value = "1", help = help(Token::ProtocolFlagThreads))]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: u16,
    #[arg(long, value_name = "N", help = help(Token::FlagSeed))]
    seed: Option<u64>,
}

impl Arguments {
    fn effort(&self) -> Effort {
        let time = self.move_time.map(|milliseconds| Duration::from_millis(milliseconds.into()));
        let threads = NonZeroUsize::new(self.threads.into()).unwrap_or(NonZeroUsize::MIN);
        Effort { time, threads, ..self.level.into() }
    }

    /// Each search draws a seed of its own, or every game of a match would open alike.
    fn seeds(&self) -> StdRng {
        StdRng::seed_from_u64(self.seed.unwrap_or_else(rand::random))
    }
}

pub fn run_nboard(arguments: Arguments) -> Result<(), Failure> {
    Ok(nboard::serve(arguments.effort(), arguments.seeds())?)
}

pub fn run_gtp(arguments: Arguments) -> Result<(), Failure> {
    Ok(gtp::serve(arguments.effort(), arguments.seeds())?)
}
