//! Key moves and hints with their boards, for someone to judge as a teacher would.

use std::error::Error;
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use reversi::internals::engine::{Analyst, Cancel, Line};
use reversi::internals::formats;
use reversi::internals::game::analysis::{Advice, Analysis, SearchRequest, moves_in_words, signed_counters};
use reversi::internals::messages::Language;
use reversi::rules::{Column, Game, Position, Row, Side, Square};

use crate::beginners::weak_game;

/// The games are in turn weak ones and the file's. Each gives its key moves, and hints to make five in all.
pub fn print(file: &Path, games: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let tournament = formats::read(&fs::read(file)?).map_err(|error| format!("{error:?}"))?;
    let (mut random, mut analyst) = (StdRng::seed_from_u64(seed), Analyst::new(NonZeroUsize::MIN));
    for number in 0..games {
        let records = tournament.iter().filter_map(|entry| entry.record().ok());
        let (source, game): (_, Game) = match number % 2 {
            0 => ("weak play", weak_game(seed + number / 2)),
            _ => ("tournament", records.choose(&mut random).ok_or("there is no game")?.game.clone()),
        };
        let mut analysis = Analysis::new(&game);
        analysis.complete(&mut analyst);
        let keys = analysis.key_moves(|_| true);
        let mut place = 5 * number + 1..;
        for pair in keys.iter().filter_map(|entry| entry.mistake()) {
            println!("== {}. Key move, {source}", place.next().unwrap_or_default());
            describe(&pair.position, &[("Played", &pair.played), ("Better", &pair.best)]);
            println!("SAYS: {}\n", pair.why_not(Language::English));
        }
        let choices = game.turns().skip(8).map(|turn| turn.before).filter(|at| at.legal_squares().len() > 1);
        for position in choices.sample(&mut random, 5 - keys.len()) {
            let lines =
                SearchRequest::hint(position).answer(&mut analyst, &Cancel::default()).unwrap_or_default();
            let advice = Advice::of(position, &lines).ok_or("there is no hint")?;
            println!("== {}. Hint, {source}", place.next().unwrap_or_default());
            describe(
                &position,
                &["Hint", "Rival", "Rival", "Rival"].into_iter().zip(&lines).collect::<Vec<_>>(),
            );
            println!("SAYS: Hint: {}. {}\n", advice.square, advice.why(Language::English));
        }
    }
    Ok(())
}

fn describe(position: &Position, lines: &[(&str, &Line)]) {
    let symbol = |side| if side == Side::Black { " X" } else { " O" };
    println!("  a b c d e f g h");
    for row in Row::all() {
        let cells = Column::all().map(|column| position.at(Square::new(column, row)).map_or(" .", symbol));
        println!("{row}{}", cells.collect::<String>());
    }
    let names =
        |position: &Position| position.legal_squares().iter().map(|at| format!(" {at}")).collect::<String>();
    let (mover, empties) = (position.mover(), position.empty_squares().len());
    println!("{mover:?} ({}) to move, {empties} empty. Legal:{}", symbol(mover).trim(), names(position));
    for (title, line) in lines {
        let (value, moves) = (signed_counters(line.score), moves_in_words(&line.moves, Language::English));
        let replies = position.play(line.first()).map(|after| names(&after)).unwrap_or_default();
        println!("{title} {} ({value}). Line: {moves}. Legal replies:{replies}", line.first());
    }
}
