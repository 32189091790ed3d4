//! Games between the low levels, and hints in them.

use std::time::{Duration, Instant};

use reversi::internals::engine::{Analyst, Cancel, Computer, Level, Seed};
use reversi::internals::game::analysis::{Advice, Analysis, SearchRequest};
use reversi::rules::{Game, Move, Position, Side};

const LEVELS: [Level; 4] = [Level::Minimum, Level::Medium, Level::Maximum, Level::Club];

/// The seeds go through every pairing of the levels.
fn move_by_level(position: &Position, seed: u64) -> Option<Move> {
    let level = LEVELS[(if position.mover() == Side::Black { seed } else { seed / 4 }) as usize % 4];
    let found = Computer::default().choose(position, level.into(), Seed(seed), &Cancel::default())?;
    Some(found.moves[0].played)
}

fn game_of(mut choose: impl FnMut(&Position) -> Option<Move>) -> Game {
    let mut game = Game::default();
    while let Some(chosen) = choose(game.position()) {
        game.play(chosen).expect("the engine's moves are legal");
    }
    game
}

pub fn weak_game(seed: u64) -> Game {
    game_of(|position| move_by_level(position, seed))
}

/// Black takes every hint.
pub fn hints(games: u64) {
    let (mut times, mut explained, mut faulted) = (Vec::new(), 0, 0);
    for seed in 0..games {
        let mut analyst = Analyst::default();
        let game = game_of(|&position| {
            if position.mover() == Side::White || position.legal_squares().len() < 2 {
                return move_by_level(&position, seed * 4);
            }
            let start = Instant::now();
            let advice = Advice::of(
                position,
                &SearchRequest::hint(position).answer(&mut analyst, &Cancel::default())?,
            )?;
            times.push(start.elapsed());
            explained += usize::from(advice.explanation().idea().is_some());
            Some(Move::Place(advice.square))
        });
        let mut analysis = Analysis::new(&game);
        analysis.complete(&mut Analyst::default());
        faulted += analysis.mistakes().filter(|entry| entry.side == Side::Black).count();
    }
    let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
    println!("{} hints: mean {mean:.0?}, longest {:.0?}", times.len(), times.iter().max().unwrap_or(&mean));
    println!("{explained} have a reason, and {faulted} are graded by the review");
}
