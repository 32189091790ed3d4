//! `reversi perft`: the number of lines of play to a depth.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Failure;
use super::options::help;
use crate::engine::kernel::Vectors;
use crate::engine::perft;
use crate::messages::Token;

#[derive(Debug, clap::Args)]
#[command(about = help(Token::PerftAbout))]
pub struct Arguments {
    #[arg(value_parser = clap::value_parser!(u8).range(..=60), help = help(Token::PerftFlagDepth))]
    depth: u8,
}

pub fn run(Arguments { depth }: Arguments) -> Result<(), Failure> {
    let bar = progress_bar(0, "{wide_bar} {percent}% {elapsed_precise}");
    let lines = perft(Vectors::default(), depth, |done, parts| {
        bar.set_length(parts as u64);
        bar.set_position(done as u64);
    });
    drop(bar);
    Ok(writeln!(io::stdout(), "{lines}")?)
}

/// A bar on standard error, if that is a terminal, which leaves no trace.
pub(super) fn progress_bar(steps: usize, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
