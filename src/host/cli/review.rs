//! `reversi review`: the value of every move of every game of a file, beside the best move's.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::Failure;
use super::options::{help, language};
use super::perft::progress_bar;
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
    let language = language();
    let source = Source::read(&file, language)?;
    let games = &source.games;

    let bar = progress_bar(games.len(), "{wide_bar} {pos}/{len} {elapsed_precise}");
    bar.enable_steady_tick(Duration::from_millis(250));
    // A warning that cannot be written must not cost the answers.
    let warn = |sentence: String| {
        bar.suspend(|| drop(writeln!(io::stderr(), "reversi: {}", source.about(&sentence))));
    };
    games.notes().iter().for_each(|note| warn(note.sentence(language)));

    let mut reviewed = 0;
    for (number, entry) in (1_usize..).zip(games.iter()) {
        match entry.record() {
            Ok(record) => {
                // A fresh table, so that a game's estimates do not depend on the games before it.
                let mut analyst = Analyst::new(threads.unwrap_or_else(available_threads));
                let mut analysis = Analysis::new(&record.game);
                analysis.complete(&mut analyst);
                bar.suspend(|| io::stdout().write_all(table(number, &analysis).as_bytes()))?;
                reviewed += 1;
            }
            Err(fault) => warn(language.fill(Token::ReviewLeftOut, &[&number, &fault.sentence(language)])),
        }
        bar.inc(1);
    }
    if reviewed < games.len() {
        let total = language.fill(Token::ReviewIncomplete, &[&reviewed, &games.len()]);
        return Err(Failure::BadInput(source.about(&total)));
    }
    Ok(())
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
