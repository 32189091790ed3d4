//! `reversi solve`: perfect play for every position of a file.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use super::Failure;
use super::options::{help, language};
use super::source::Source;
use crate::engine::kernel::Vectors;
use crate::engine::{Solution, Solver};
use crate::messages::Token;

#[derive(Debug, clap::Args)]
#[command(about = help(Token::SolveAbout))]
pub struct Arguments {
    #[arg(help = help(Token::SolveFlagFile))]
    file: PathBuf,
    #[arg(long, value_name = "N", default_value = "1", help = help(Token::SolveFlagThreads))]
    threads: NonZeroUsize,
}

pub fn run(Arguments { file, threads }: Arguments) -> Result<(), Failure> {
    let source = Source::read(&file, language())?;
    let mut solver = Solver::new(Vectors::default(), threads);
    source.answer_each([Token::SolveLeftOut, Token::SolveIncomplete], |number, record| {
        let start = Instant::now();
        let Solution { best, lead, nodes } =
            solver.solve(record.game.position()).ok_or(help(Token::SolveCentre))?;
        let best = best.map_or_else(|| "--".into(), |best| best.to_string());
        Ok(format!("{number} {best} {lead:+} {nodes} {:.3}\n", start.elapsed().as_secs_f64()))
    })
}
