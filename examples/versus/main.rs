//! Plays a match between two levels, two sets of weights, or a level and another program.

mod peer;
mod player;

use std::error::Error;
use std::fmt;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use player::Player;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use reversi::internals::engine::board::Board;
use reversi::internals::formats;
use reversi::internals::messages::Language;
use reversi::rules::{Game, Move, Side};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Plays each opening with both colours, and reports the first player's result.
///
/// A player is one of:
///   random
///   LEVEL[,depth=N][,ms=N][,threads=N][,weights=FILE]   ms=opponent uses no more time than the opponent
///   nboard,depth=N,COMMAND                              a shell command that speaks NBoard
#[derive(Parser)]
#[command(verbatim_doc_comment)]
struct Arguments {
    first: String,
    second: String,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A file of games to start from, in place of the standard start
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Decides the order of the openings, and all else that is left to chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The first player's final lead in each game.
#[derive(Default)]
struct Tally(Vec<i32>);

impl Tally {
    /// The mean of `value` over the games, and its standard error.
    fn mean(&self, value: impl Fn(i32) -> f64) -> (f64, f64) {
        let games = self.0.len().max(1) as f64;
        let mean = self.0.iter().map(|&lead| value(lead)).sum::<f64>() / games;
        let squares: f64 = self.0.iter().map(|&lead| (value(lead) - mean).powi(2)).sum();
        (mean, squares.sqrt() / games)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] =
            [1, 0, -1].map(|sign| self.0.iter().filter(|lead| lead.signum() == sign).count());
        let (points, points_error) = self.mean(|lead| f64::from(50 * (lead.signum() + 1)));
        let (lead, lead_error) = self.mean(f64::from);
        write!(
            f,
            "+{won} ={drawn} -{lost}, {points:.1}% ± {points_error:.1}, lead {lead:+.2} ± {lead_error:.2}"
        )
    }
}

fn read_openings(path: &Path) -> Outcome<Vec<Game>> {
    let about = |cause: String| format!("{}: {cause}", path.display());
    let bytes = fs::read(path).map_err(|error| about(error.to_string()))?;
    let games = formats::read(&bytes).map_err(|fault| about(fault.sentence(Language::English)))?;
    let game = |entry: &formats::Entry| match entry.record() {
        Ok(record) => Ok(record.game.clone()),
        Err(fault) => Err(about(fault.sentence(Language::English)).into()),
    };
    games.iter().map(game).collect()
}

/// The final lead of `players[0]`, who plays `side`.
fn play(mut game: Game, players: &mut [Player; 2], side: Side, random: &mut StdRng) -> Outcome<i32> {
    while !game.position().is_over() {
        let turn = usize::from(game.position().mover() != side);
        let opponent = players[1 - turn].clock;
        let chosen = if game.position().must_pass() {
            Move::Pass
        } else {
            players[turn].choose(&game, opponent, random)?
        };
        game.play(chosen)?;
    }
    let lead = Board::from(game.position()).final_lead();
    Ok(if game.position().mover() == side { lead } else { -lead })
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    let mut random = StdRng::seed_from_u64(arguments.seed);
    let mut openings = arguments.openings.as_deref().map_or(Ok(vec![Game::default()]), read_openings)?;
    openings.shuffle(&mut random);
    let mut players = [Player::new(&arguments.first)?, Player::new(&arguments.second)?];

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")?;
    let bar = ProgressBar::new(arguments.games as u64).with_style(style);
    let mut tally = Tally::default();
    let pairings = openings.iter().cycle().flat_map(|opening| Side::BOTH.map(|side| (opening, side)));
    for (opening, side) in pairings.take(arguments.games) {
        tally.0.push(play(opening.clone(), &mut players, side, &mut random)?);
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    let [first, second] = players.map(|player| player.clock).map(|clock| {
        format!("{:.1} s ({:.2} ms a move)", clock.spent.as_secs_f64(), 1e3 * clock.mean().as_secs_f64())
    });
    Ok(writeln!(io::stdout(), "{tally}; {first} against {second}")?)
}
