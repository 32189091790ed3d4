//! `reversi review`: the value of every move of every game of a file, beside the best move's.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::Failure;
use super::options::{help, language};
use super::source::Source;
use crate::engine::{Analyst, available_threads};
use crate::game::analysis::{Analysis, Comparison, signed_counters};
use crate::messages::Token;
use crate::rules::Move;

#[derive(Debug, clap::Args)]
#[command(about = help(Token::ReviewAbout))]
pub struct Arguments {
    #[arg(help = help(Token::ReviewFlagFile))]
    file: PathBuf,
    #[arg(long, value_name = "N", help = help(Token::ReviewFlagThreads))]
    threads: Option<NonZeroUsize>,
}

pub fn run(Arguments { file, threads }: Arguments) -> Result<(), Failure> {
    Source::read(&file, language())?.answer_each(
        [Token::ReviewLeftOut, Token::ReviewIncomplete],
        |number, record| {
            let mut analysis = Analysis::new(&record.game);
            // A fresh table, so that a game's estimates do not depend on the games before it.
            analysis.complete(&mut Analyst::new(threads.unwrap_or_else(available_threads)));
            Ok(table(number, &analysis))
        },
    )
}

fn table(game: usize, analysis: &Analysis) -> String {
    let placed = analysis.moves().filter(|entry| entry.played != Move::Pass);
    let row = |number: usize, comparison: Comparison| {
        let certainty = if comparison.is_exact() { "exact" } else { "about" };
        let [played, best] = [comparison.played, comparison.best]
            .map(|line| format!("{}\t{}", line.first(), signed_counters(line.score)));
        format!("{game}\t{number}\t{played}\t{best}\t{certainty}\n")
    };
    placed.filter_map(|entry| Some(row(entry.number, entry.comparison?))).collect()
}
