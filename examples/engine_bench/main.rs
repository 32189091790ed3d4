//! Times the engine, beside another program where there is one to compare with.

mod response;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use reversi::internals::engine::kernel::Vectors;
use reversi::internals::engine::{Solver, perft};
use reversi::internals::formats;
use reversi::internals::messages::Language;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Times the engine
#[derive(Parser)]
struct Arguments {
    /// portable or avx2, for solve and perft [default: the fastest here]
    #[arg(long, global = true, value_parser = parse_kernel)]
    kernel: Option<Vectors>,
    #[command(subcommand)]
    measure: Measure,
}

#[derive(Subcommand)]
enum Measure {
    /// Solves the positions of an OBF file, and checks each score against the file's
    Solve {
        file: PathBuf,
        /// One run for each of these numbers of threads
        #[arg(long, value_delimiter = ',', default_value = "1")]
        threads: Vec<NonZeroUsize>,
        /// A shell command that solves {file} on {threads} threads
        #[arg(long)]
        peer: Option<String>,
    },
    /// Counts the lines of play to a depth
    Perft {
        depth: u8,
        /// A shell command that counts to {depth}
        #[arg(long)]
        peer: Option<String>,
    },
    /// How promptly the computer starts, keeps its time, stops and reviews a game
    Response,
}

fn parse_kernel(name: &str) -> Result<Vectors, String> {
    let is_named = |vectors: &Vectors| format!("{vectors:?}").to_lowercase().split('(').next() == Some(name);
    Vectors::available().find(is_named).ok_or_else(|| "this processor has no such kernel".into())
}

/// Runs the peer, whose output is shown since it may hold the peer's own timing.
fn compare(own: Duration, command: &str) -> Outcome<()> {
    let start = Instant::now();
    let status = Command::new("sh").args(["-c", command]).stdin(Stdio::null()).status()?;
    if !status.success() {
        return Err(format!("the peer failed: {status}").into());
    }
    let peer = start.elapsed();
    let ratio = own.div_duration_f64(peer);
    Ok(writeln!(io::stdout(), "The peer took {peer:.2?}, with its start-up; we took {ratio:.2} times that")?)
}

fn solve(vectors: Vectors, file: &Path, threads: NonZeroUsize) -> Outcome<Duration> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let start = Instant::now();
    let (mut solver, mut nodes) = (Solver::new(vectors, threads), 0);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let about = |cause: &str| format!("{}, line {number}: {cause}", file.display());
        let games =
            formats::read(line.as_bytes()).map_err(|fault| about(&fault.sentence(Language::English)))?;
        let record =
            games.get(0).and_then(|entry| entry.record().ok()).ok_or_else(|| about("no position"))?;
        let begun = Instant::now();
        let found = solver.solve(record.game.position()).ok_or_else(|| about("the centre is not full"))?;
        writeln!(
            io::stdout(),
            "{number:3} {:+3} {:12} nodes {:9.2?}",
            found.lead,
            found.nodes,
            begun.elapsed()
        )?;
        let recorded = line.split([':', ';']).nth(2).and_then(|score| score.trim().parse::<i32>().ok());
        if recorded.is_some_and(|recorded| recorded != found.lead) {
            return Err(about("the file has another score").into());
        }
        nodes += found.nodes;
    }
    writeln!(io::stdout(), "{threads} threads: {nodes} nodes in {:.2?}", start.elapsed())?;
    Ok(start.elapsed())
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    let vectors = arguments.kernel.unwrap_or_default();
    match arguments.measure {
        Measure::Solve { file, threads, peer } => {
            let mut first = None;
            for threads in threads {
                let own = solve(vectors, &file, threads)?;
                match first {
                    None => first = Some(own),
                    Some(first) => {
                        writeln!(io::stdout(), "Gain on the first run: {:.2}", first.div_duration_f64(own))?
                    }
                }
                if let Some(peer) = &peer {
                    let peer = peer.replace("{threads}", &threads.to_string());
                    compare(own, &peer.replace("{file}", &file.to_string_lossy()))?;
                }
            }
            Ok(())
        }
        Measure::Perft { depth, peer } => {
            let start = Instant::now();
            let lines = perft(vectors, depth, |_, _| ());
            let own = start.elapsed();
            writeln!(io::stdout(), "{lines} lines in {own:.2?}")?;
            peer.map_or(Ok(()), |peer| compare(own, &peer.replace("{depth}", &depth.to_string())))
        }
        Measure::Response => response::measure(),
    }
}
