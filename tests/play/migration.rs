//! Data folders as earlier builds wrote them, named for the version of their `match.toml`.
//!
//! In each, Ann and Bob finished two games and left one. A second copy then finished a third and began a
//! fourth. The first loaded a game and began a match between Zoë and Max, who undid into their second game.

use std::fs;
use std::path::Path;

use reversi::internals::game::play::{Command, Query};
use reversi::internals::settings::storage::Source;
use tempfile::{TempDir, tempdir};

use crate::memory::Memory;
use crate::table::Table;
use crate::terminal::{assert_says, run};

const FOLDERS: [&str; 2] = ["folder-1", "folder-2"];
const GAMES: usize = 9;

fn files(sample: &str) -> impl Iterator<Item = (&'static str, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/play/samples").join(sample);
    [
        "match.toml",
        "choices.toml",
        "strengths.toml",
        "copy-2/match.toml",
        "copy-2/strengths.toml",
        "copy-2/puzzles.toml",
    ]
    .into_iter()
    .filter_map(move |name| Some((name, fs::read_to_string(folder.join(name)).ok()?)))
}

fn in_memory(sample: &str) -> Memory {
    let memory = Memory::default();
    files(sample).for_each(|(name, text)| memory.put(name, &text));
    memory
}

fn on_disc(sample: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("copy-2")).unwrap();
    files(sample).for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn every_game_of_every_copy_is_carried_in_once_and_each_copy_has_its_match() {
    for sample in FOLDERS {
        let memory = in_memory(sample);
        Table::open(&memory).save(&memory);
        let mut first = Table::open(&memory);
        assert_eq!((first.names().join("/"), first.ply(), first.games_scored()), ("Zoë/Max".into(), 2, 1));
        (0..3).for_each(|_| drop(first.session.apply(Command::Redo)));
        assert_eq!((first.ply(), first.games_kept()), (1, GAMES));
        while first.session.can_undo() {
            first.session.apply(Command::Undo);
        }
        assert_eq!((first.names().join("/"), first.games_scored()), ("Ann/Bob".into(), 2));

        let mut second = Table::open(&memory.second_copy());
        second.save(&memory.second_copy());
        assert_eq!((second.ply(), second.games_scored(), second.games_kept()), (2, 3, GAMES));
    }
}

#[test]
fn a_migration_that_is_killed_after_any_save_loses_and_doubles_nothing() {
    for sample in FOLDERS {
        let saves = Table::open(&in_memory(sample)).session.take_updates();
        for made in 0..=saves.len() {
            let memory = in_memory(sample);
            saves[..made].iter().for_each(|update| memory.save(update));
            Table::open(&memory).save(&memory);
            assert!(memory.text("match.toml").unwrap().contains("version = 3"));
            let table = Table::open(&memory);
            assert_eq!((table.games_kept(), table.games_scored()), (GAMES, 1), "{made} of {}", saves.len());
        }
    }
}

#[test]
fn the_old_file_stays_until_its_games_are_safe() {
    let folder = on_disc("folder-2");
    let (old, obstacle) = (fs::read(folder.path().join("match.toml")).unwrap(), folder.path().join("played"));
    fs::write(&obstacle, "").unwrap();
    assert_says(&run(folder.path(), &[], "y\nf5"), &["are not saved"]);
    assert_eq!(fs::read(folder.path().join("match.toml")).unwrap(), old);
    fs::remove_file(obstacle).unwrap();
    assert_eq!(run(folder.path(), &[], "games").matches("No date").count(), GAMES);
}

#[test]
fn each_copys_strengths_and_puzzles_become_one_record() {
    let folder = on_disc("folder-2");
    for _ in 0..2 {
        let said = run(folder.path(), &["--black", "Ann", "--white", "computer"], "strength\nlesson");
        assert_says(&said, &["after 2 games", "(1 done)"]);
    }
}

#[test]
fn a_score_whose_game_was_dropped_stays_on_the_scoresheet() {
    let memory = Memory::default();
    let line =
        "[[current.scoresheet]]\nblack = 'Ann'\nwhite = 'Bob'\ncounts = [3, 3]\nout-of-time = 'black'\n";
    memory.put("match.toml", &format!("[current]\nblack = 'Ann'\nwhite = 'Bob'\n{line}{line}"));
    Table::open(&memory).save(&memory);
    let mut table = Table::open(&memory);
    assert_says(&table.say(Command::Ask(Query::Scoresheet)), &["Game 2: Ann (Black) 3", "on time by Bob"]);
    assert_eq!(table.games_kept(), 0);
}
