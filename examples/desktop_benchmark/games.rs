//! A data folder that is full of games.

use std::fmt::Write;
use std::path::Path;
use std::{fs, io};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use reversi::rules::{Game, Move};

const FILES: u64 = 127;

/// Stores this many whole games of random moves, as `docs/files.md` describes them.
pub fn store(count: u64, data: &Path) -> io::Result<()> {
    let (mut random, mut files) = (StdRng::seed_from_u64(1995), vec![String::new(); FILES as usize]);
    for id in (1..=count).map(|number| 1_700_000_000_000_000 + 1_000_000 * number) {
        let (mut game, mut moves) = (Game::default(), String::new());
        while !game.position().is_over() {
            let square = game.position().legal_squares().iter().choose(&mut random);
            game.play(square.map_or(Move::Pass, Move::Place)).map_err(io::Error::other)?;
            moves += &square.map_or("--".into(), |square| square.to_string());
        }
        let heading =
            r#""revision":60,"matches":[1],"date":"2026-01-01","black":"Zoe","white":"Computer","level":"4""#;
        writeln!(files[(id % FILES) as usize], r#"{{"id":{id},"began":{id},{heading},"moves":"{moves}"}}"#)
            .map_err(io::Error::other)?;
    }
    fs::create_dir_all(data.join("played"))?;
    (0..)
        .zip(files)
        .try_for_each(|(number, text)| fs::write(data.join(format!("played/{number:03}.jsonl")), text))
}
