//! Makes the built-in puzzles from games between the computer's simple levels:
//!
//! ```sh
//! cargo run --release --example puzzles > resources/puzzles.obf
//! ```

mod band;

use std::collections::HashSet;
use std::io::{self, Write};

use band::{Band, Find};
use clap::Parser;
use indicatif::ProgressBar;
use reversi::internals::engine::{Cancel, Computer, Level, Seed};
use reversi::internals::formats::{self, Format, Record};
use reversi::rules::{Game, Position};

/// Writes the course of puzzles as OBF, easiest first.
#[derive(Parser)]
struct Arguments {
    /// Decides the games, and so the puzzles
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// These levels use no weights, so retraining the engine does not change their games.
fn play_game(computer: &mut Computer, seed: Seed) -> Vec<Position> {
    let mut game = Game::default();
    loop {
        let level = if game.moves().len() < 10 { Level::Medium } else { Level::Maximum };
        let chosen = computer.choose(game.position(), level.into(), seed, &Cancel::default());
        if chosen.is_none_or(|chosen| game.play(chosen.moves[0].played).is_err()) {
            return game.turns().map(|turn| turn.before).collect();
        }
    }
}

fn obf(Find { position, answer, lead, .. }: &Find) -> String {
    let board = formats::write(&Record { game: Game::new(*position), ..Record::default() }, Format::Board);
    format!("{}; {}:{lead:+};", board.trim_end(), answer.to_string().to_uppercase())
}

fn main() -> io::Result<()> {
    let first_game = u64::from(Arguments::parse().seed) << 32;
    let mut bands: Vec<Band> = band::EMPTIES.map(Band::new).collect();
    let bar = ProgressBar::new((bands.len() * band::SIZE) as u64);
    let (mut computer, mut used) = (Computer::default(), HashSet::new());
    for seed in (first_game..).map(Seed) {
        // One puzzle from a game, so that none gives away another.
        let positions = play_game(&mut computer, seed);
        let is_used = positions.iter().any(|position| used.contains(position));
        if !is_used && bands.iter_mut().rev().any(|band| band.take_from(&positions, &mut computer)) {
            used.extend(positions.into_iter().filter(|at| band::EMPTIES.contains(&at.empty_squares().len())));
            bar.inc(1);
        }
        if bands.iter().all(Band::is_full) {
            break;
        }
    }
    bar.finish_and_clear();
    bands.into_iter().flat_map(Band::in_order).try_for_each(|find| writeln!(io::stdout(), "{}", obf(&find)))
}
