//! Times opening a file or a folder of WTHOR years, and searching it.
//!
//! `cargo run --example base_benchmark FOLDER`

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use reversi::internals::formats::GameSearch;
use reversi::internals::host::disc::read_games;
use reversi::internals::messages::Language;

fn main() -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(std::env::args_os().nth(1).ok_or("name a file or a folder of games")?);
    let started = Instant::now();
    let games = read_games(&path).map_err(|error| error.sentence(Language::English))?;
    println!("{:.3} s to open {} games", started.elapsed().as_secs_f64(), games.len());

    let last = games.iter().filter_map(|entry| entry.record().ok()).last().ok_or("no game can be played")?;
    let by_words = ["e", "yang 2019"].map(|words| {
        (format!("{words:?}"), GameSearch { words: words.into(), position: None, ..GameSearch::default() })
    });
    let by_position =
        last.game.turns().enumerate().filter(|(ply, _)| [0, 2, 5, 12, 30, 55].contains(ply)).map(
            |(ply, turn)| {
                (
                    format!("the position after {ply} moves"),
                    GameSearch { words: String::new(), position: Some(turn.before), ..GameSearch::default() },
                )
            },
        );
    for (name, search) in by_words.into_iter().chain(by_position) {
        let started = Instant::now();
        let found = search.run(&games).indices.len();
        println!("{:.3} s to find {found} for {name}", started.elapsed().as_secs_f64());
    }
    Ok(())
}
