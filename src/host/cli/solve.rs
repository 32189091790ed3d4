//! `reversi solve`: perfect play for every position of a file.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::Failure;
use super::options::{help, language};
use super::perft::progress_bar;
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
    let language = language();
    let source = Source::read(&file, language)?;
    let (games, about_file) = (&source.games, |sentence: String| source.about(&sentence));

    let bar = progress_bar(games.len(), "{wide_bar} {pos}/{len} {elapsed_precise}");
    bar.enable_steady_tick(Duration::from_millis(250));
    // A warning that cannot be written must not cost the answers.
    let warn = |sentence| bar.suspend(|| drop(writeln!(io::stderr(), "reversi: {}", about_file(sentence))));
    games.notes().iter().for_each(|note| warn(note.sentence(language)));

    let mut solver = Solver::new(Vectors::default(), threads);
    let mut solved = 0;
    for (number, entry) in (1_usize..).zip(games.iter()) {
        let start = Instant::now();
        let solution = entry.record().map_err(|fault| fault.sentence(language)).and_then(|record| {
            solver.solve(record.game.position()).ok_or_else(|| language.text(Token::SolveCentre).into())
        });
        match solution {
            Ok(Solution { best, lead, nodes }) => {
                let best = best.map_or_else(|| "--".into(), |best| best.to_string());
                let seconds = start.elapsed().as_secs_f64();
                bar.suspend(|| writeln!(io::stdout(), "{number} {best} {lead:+} {nodes} {seconds:.3}"))?;
                solved += 1;
            }
            Err(cause) => warn(language.fill(Token::SolveLeftOut, &[&number, &cause])),
        }
        bar.inc(1);
    }
    if solved < games.len() {
        return Err(Failure::BadInput(about_file(
            language.fill(Token::SolveIncomplete, &[&solved, &games.len()]),
        )));
    }
    Ok(())
}
