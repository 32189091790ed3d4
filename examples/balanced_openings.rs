//! Makes `resources/balanced-openings`: short games of random moves that leave the two sides level.

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};

use clap::Parser;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use reversi::internals::engine::Cancel;
use reversi::internals::engine::board::Board;
use reversi::internals::engine::eval::{COUNTER, Network};
use reversi::internals::engine::kernel::Vectors;
use reversi::internals::engine::search::{Limits, RootMove, Search};
use reversi::internals::game::play::canonical_form;
use reversi::rules::{Game, Move};

/// Enough for thousands of different positions, and an even number, so that Black still moves first.
const PLIES: usize = 8;
/// Each depth of search, and the largest lead that passes it. The shallow ones only save time.
const SIEVES: [(u8, i32); 3] = [(4, 2 * COUNTER), (10, 3 * COUNTER / 2), (18, 3 * COUNTER / 2)];

/// Writes an opening a line: its moves, and Black's lead in counters by the deepest search.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1200)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Every game starts with f5, since the other three moves are its images.
fn random_game(random: &mut StdRng) -> Option<Game> {
    let mut game = Game::default();
    game.play(Move::Place("f5".parse().ok()?)).ok()?;
    while game.moves().len() < PLIES {
        let square = game.position().legal_squares().iter().choose(random)?;
        game.play(Move::Place(square)).ok()?;
    }
    Some(game)
}

/// The mover's lead, if every search finds it small.
fn small_lead(search: &mut Search, game: &Game) -> Option<i32> {
    let (board, never) = (Board::from(game.position()), Cancel::default());
    SIEVES.into_iter().try_fold(0, |_, (depth, most)| {
        let found =
            search.run(Network::embedded(), board, &RootMove::all(board), &Limits::fixed(depth, 0), &never);
        Some(found.root_moves[0].score).filter(|lead| lead.abs() <= most)
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { count, seed } = Arguments::parse();
    let (mut random, mut search) = (StdRng::seed_from_u64(seed), Search::new(Vectors::default(), 16 << 20));
    let (mut seen, mut found) = (HashSet::new(), 0);
    while found < count {
        if let Some(game) = random_game(&mut random)
            && seen.insert(canonical_form(game.position()))
            && let Some(lead) = small_lead(&mut search, &game)
        {
            let moves: String = game.moves().iter().map(Move::to_string).collect();
            writeln!(io::stdout(), "{moves} {:+.1}", f64::from(lead) / f64::from(COUNTER))?;
            found += 1;
        }
    }
    Ok(())
}
