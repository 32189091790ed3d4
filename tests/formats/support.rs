//! Games that several tests use, and short ways to read them.

use reversi::internals::formats::{Collection, Entry, Format, Record, read, write};
use reversi::internals::messages::Language;
use reversi::rules::{Game, Move};

/// Black must miss a turn after these moves, and then White has e3 and f6.
pub const BLACK_STUCK: &str = "d3c3b3b2f5a3a1c1";
/// Over at 13-0.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// A draw with two missed turns.
pub const DRAW: &str = "e6f4g3e7f7g7c4b3d6e3f2c7d7e2b8c3a2h2g8e1f3b4f1c5h4h3d1b2g4g2c6g1d3c1d2c2f8b7b6g5\
                        a1a5h7d8f6a7c8a8a3b5a4f5h1g6h5a6b1e8h6h8";
pub const START_CELLS: &str = "---------------------------OX------XO---------------------------";

/// Plays a clean transcript by the rules alone, with no help from the readers.
pub fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for at in (0..moves.len()).step_by(2) {
        if game.position().must_pass() {
            game.play(Move::Pass).unwrap();
        }
        game.play(Move::Place(moves[at..at + 2].parse().unwrap())).unwrap();
    }
    game
}

pub fn written(game: Game, format: Format) -> String {
    write(&Record { game, ..Record::default() }, format)
}

#[track_caller]
pub fn collection(bytes: impl AsRef<[u8]>) -> Collection {
    let bytes = bytes.as_ref();
    read(bytes).unwrap_or_else(|error| panic!("{error:?} in {}", String::from_utf8_lossy(bytes)))
}

/// The only game in `bytes`.
#[track_caller]
pub fn record(bytes: impl AsRef<[u8]>) -> Record {
    let games = collection(bytes);
    assert_eq!(games.len(), 1, "{games:?}");
    games.get(0).unwrap().record().unwrap().clone()
}

#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let fault = read(bytes.as_ref()).map_or_else(|fault| fault, |games| games.lone_fault().unwrap().clone());
    fault.sentence(Language::English)
}

/// Each game's transcript, or why it has none.
pub fn summary(games: &Collection) -> Vec<String> {
    let line = |entry: &Entry| match entry.record() {
        Ok(record) => write(record, Format::Transcript).trim_end().into(),
        Err(fault) => fault.sentence(Language::English),
    };
    games.iter().map(line).collect()
}

pub fn notes(games: &Collection) -> Vec<String> {
    games.notes().iter().map(|note| note.sentence(Language::English)).collect()
}
