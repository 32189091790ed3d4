//! File names and the Games folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use reversi::internals::formats::{MAX_BYTES, MAX_GAMES, Problem, check_size};
use reversi::internals::game::folder::FileName;
use reversi::internals::host::disc::{DiscError, Drive, GamesFolder, Replace, read_games, read_stream};
use reversi::internals::messages::Language;

use crate::support::summary;

fn name(typed: &str) -> FileName {
    FileName::new(typed).unwrap()
}

fn listing(folder: &GamesFolder) -> Vec<String> {
    folder.list().unwrap().iter().map(FileName::to_string).collect()
}

fn sentence<T: std::fmt::Debug>(outcome: Result<T, DiscError>) -> String {
    outcome.unwrap_err().sentence(Language::English)
}

#[test]
fn a_typed_name_cannot_leave_the_folder_on_any_system() {
    for (typed, expected) in [
        ("../match", "character \"/\""),
        ("/tmp/game", "character \"/\""),
        ("..\\match", "character \"\\\""),
        ("C:game", "character \":\""),
        ("..", "full stop"),
        (".. ", "full stop"),
        (".hidden", "full stop"),
        ("game.", "full stop"),
        ("  ", "Type a name"),
        ("a\0b", "control character"),
        ("nul", "device"),
        ("Com1 .ggf", "device"),
        (&"é".repeat(128), "too long"),
    ] {
        let said = FileName::new(typed).unwrap_err().sentence(Language::English);
        assert!(said.contains(expected), "{typed:?}: {said}");
    }
    for typed in ["Zoë v Max (2).ggf", "common", "a..b"] {
        assert_eq!(name(typed).to_string(), typed);
    }
}

#[test]
fn nothing_is_replaced_without_leave() {
    let data = tempfile::tempdir().unwrap();
    let folder = GamesFolder::new(data.path().join("new"));
    let (first, second) = (name("a"), name("B"));
    assert!(listing(&folder).is_empty());
    folder.write(&second, b"d3", Replace::Never).unwrap();
    folder.write(&first, b"f5", Replace::Never).unwrap();
    assert_eq!(listing(&folder), ["a", "B"]);

    assert!(matches!(folder.write(&first, b"c4", Replace::Never), Err(DiscError::AlreadyExists(_))));
    assert_eq!(sentence(folder.rename(&second, &first, Replace::Never)), "a already exists");
    assert_eq!(summary(&folder.read(&first).unwrap()), ["f5"]);

    folder.write(&second, b"e6", Replace::Allowed).unwrap();
    folder.rename(&second, &first, Replace::Allowed).unwrap();
    folder.rename(&first, &first, Replace::Never).unwrap();
    folder.rename(&first, &name("A"), Replace::Never).unwrap();
    assert_eq!(summary(&folder.read(&name("A")).unwrap()), ["e6"]);
    folder.delete(&name("A")).unwrap();
    assert_eq!(fs::read_dir(data.path().join("new/Games")).unwrap().count(), 0, "a draft was left behind");
}

#[test]
fn an_error_names_the_file_and_the_cause() {
    let data = tempfile::tempdir().unwrap();
    let folder = GamesFolder::new(data.path());
    folder.write(&name("bad"), b"d3d4", Replace::Never).unwrap();
    assert_eq!(sentence(folder.read(&name("bad"))), "bad: move 2, d4: that square is taken");
    assert_eq!(sentence(folder.delete(&name("gone"))), "gone cannot be deleted: there is no such file");

    let blocked = tempfile::tempdir().unwrap();
    fs::write(blocked.path().join("Games"), "").unwrap();
    let saved = GamesFolder::new(blocked.path()).write(&name("a"), b"f5", Replace::Never);
    assert_eq!(sentence(saved), "a cannot be saved: a file is where its folder should be");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_nobody_could_type_can_be_opened_renamed_and_deleted() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let data = tempfile::tempdir().unwrap();
    let games = data.path().join("Games");
    fs::create_dir_all(games.join("a folder")).unwrap();
    for odd in [&b"12:30 a\\b?"[..], b"caf\xe9", b"nul", b"two\nlines ", b".hidden"] {
        fs::write(games.join(OsStr::from_bytes(odd)), "f5").unwrap();
    }
    let folder = GamesFolder::new(data.path());
    assert_eq!(listing(&folder), ["12:30 a\\b?", "caf\u{fffd}", "nul", "two lines "]);
    for listed in folder.list().unwrap() {
        assert_eq!(summary(&folder.read(&listed).unwrap()), ["f5"]);
        folder.rename(&listed, &name("plain"), Replace::Never).unwrap();
        folder.rename(&name("plain"), &listed, Replace::Never).unwrap();
        folder.delete(&listed).unwrap();
    }
    assert!(listing(&folder).is_empty());
}

#[cfg(unix)]
#[test]
fn saving_over_a_link_does_not_write_outside_the_folder() {
    let data = tempfile::tempdir().unwrap();
    let outside = data.path().join("outside");
    fs::write(&outside, "d3").unwrap();
    fs::create_dir(data.path().join("Games")).unwrap();
    std::os::unix::fs::symlink(&outside, data.path().join("Games/link")).unwrap();
    GamesFolder::new(data.path()).write(&name("link"), b"f5", Replace::Allowed).unwrap();
    assert_eq!(fs::read(outside).unwrap(), b"d3");
}

#[test]
fn too_long_a_file_or_an_endless_stream_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("huge");
    File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
    assert!(sentence(read_games(&path)).ends_with("huge: it is larger than the limit of 256 MB"));
    let endless = read_stream(io::repeat(b' '), Path::new("pipe"));
    assert_eq!(sentence(endless), "pipe: it is larger than the limit of 256 MB");
}

#[test]
fn a_long_stream_arrives_whole() {
    let text = format!("f5{}d6", " ".repeat(17_000_000));
    assert_eq!(summary(&read_stream(text.as_bytes(), Path::new("pipe")).unwrap()), ["f5d6"]);
}

#[test]
fn games_are_counted_exactly_without_holding_the_file() {
    let check = |bytes: &[u8]| check_size(bytes, bytes.len()).unwrap();
    for (game, problem) in [
        ("f5d6c3d3c4\r\n", Problem::TooManyLines),
        ("(;GM[2];B[fe])\n", Problem::TooManyGames),
        ("[Event \"\"]\n", Problem::TooManyGames),
    ] {
        let wide: Vec<u8> = game.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (mark, game) in [(&[][..], game.as_bytes()), (&[0xff, 0xfe], &wide)] {
            assert_eq!(check(&[mark, &game.repeat(MAX_GAMES)].concat()), Ok(()));
            assert_eq!(check(&[mark, &game.repeat(MAX_GAMES + 1)].concat()), Err(problem.clone()));
        }
    }
}

#[test]
fn a_large_file_that_is_not_games_or_would_swell_is_refused_before_it_is_held() {
    let check =
        |start: &[u8]| check_size(start.chain(io::repeat(0x80)).take(250_000_000), 250_000_000).unwrap();
    assert_eq!(check(b""), Err(Problem::NoGameAtStart(65_536)));
    assert_eq!(check(format!("f5d6 é{}", " ".repeat(20_000)).as_bytes()), Err(Problem::TooMuchText));
}
