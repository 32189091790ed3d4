//! Files that other programs wrote. They are not ours to ship, so `REVERSI_PUBLIC_DATA` names their folder.

use std::path::PathBuf;
use std::{env, fs};

use reversi::internals::formats::tournament_counts;
use reversi::internals::host::disc::read_games;

use crate::support::{collection, record, summary};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("REVERSI_PUBLIC_DATA").expect("REVERSI_PUBLIC_DATA names no folder")).join(name)
}

fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(name)).expect(name)
}

#[test]
#[ignore = "needs public data"]
fn every_tournament_game_replays_to_its_recorded_score() {
    for (name, count) in [("WTH_1977.wtb", 12), ("WTH_1980.wtb", 160)] {
        let games = read_games(&path(name)).unwrap();
        assert_eq!(games.len(), count);
        for (entry, raw) in games.iter().zip(bytes(name)[16..].chunks(68)) {
            let counts = tournament_counts(entry.record().unwrap().game.position());
            assert_eq!(counts.map(|counts| counts.black), Some(raw[6]));
            assert!(entry.event().is_some());
        }
    }
}

#[test]
#[ignore = "needs public data"]
fn the_first_tournament_game_is_the_one_that_edax_saved() {
    let games = collection(bytes("WTH_1977.wtb"));
    assert_eq!(games.get(0).unwrap().record().unwrap().game, record(bytes("edax-dialect.sgf")).game);
}

#[test]
#[ignore = "needs public data"]
fn server_games_are_read() {
    let games = collection(bytes("nboard-test2.ggf"));
    let counts: Vec<_> = games.iter().map(|entry| entry.counts().map(|counts| counts.black)).collect();
    assert_eq!(counts, [None, Some(19), Some(32)]);
}

#[test]
#[ignore = "needs public data"]
fn lists_have_a_game_on_each_line() {
    for name in ["xot.txt", "fforum-1-19.obf", "fforum-60-79.obf"] {
        let text = String::from_utf8(bytes(name)).unwrap();
        let games = collection(&text);
        assert_eq!((games.len(), games.notes()), (text.trim().lines().count(), &[][..]));
        assert!(summary(&games).iter().zip(text.lines()).all(|(game, line)| line.starts_with(game)));
    }
}
