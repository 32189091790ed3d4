//! What the real program does when it is killed, or its disc or its files let it down.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::table::{DRAW, WIPE_OUT, squares};
use crate::terminal::{ANN_AND_BOB, Running, assert_says, command, run};

#[test]
fn a_kill_loses_nothing_that_was_on_show() {
    let folder = tempdir().unwrap();
    let mut killed =
        Running::start(folder.path(), &["--black", "Zoë", "--white", "Bob", "--level", "medium"]);
    killed.exchange(&format!("{WIPE_OUT}\ny\nf5 d6 c3\nu"));
    drop(killed);
    assert_says(
        &run(folder.path(), &[], "s\nlevel\nr\nmoves"),
        &["Match resumed: Zoë against Bob.", "Game 1: Zoë (Black) 13", "Level: Medium.", "f5d6c3"],
    );
}

/// A kill has met a save if it leaves the draft behind. Each round kills as soon as it sees one.
#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_match() {
    let lines: Vec<String> = squares(&DRAW[..60]).map(|square| square.to_string()).collect();
    let has_met_a_save = |_: &u32| {
        let folder = tempdir().unwrap();
        let mut killed = Running::start(folder.path(), ANN_AND_BOB);
        killed.exchange(&lines[..10].join("\n"));
        killed.send(&lines[10..].join("\n"));
        (0..20_000).any(|_| has_a_draft(folder.path()));
        drop(killed);
        let has_met = has_a_draft(folder.path());
        let said = run(folder.path(), &[], "moves");
        let moves = said.lines().last().unwrap();
        assert!(said.starts_with("Reversi.") && said.contains("Match resumed: Ann against Bob"), "{said}");
        assert!(moves.starts_with(&DRAW[..20]) && DRAW.starts_with(moves), "{said}");
        has_met
    };
    assert_eq!((0..300).filter(has_met_a_save).take(3).count(), 3, "too few kills met a save");
}

fn has_a_draft(folder: &Path) -> bool {
    let is_draft = |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().contains(".tmp"));
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .any(|entry| is_draft(&entry.path()) || has_a_draft(&entry.path()))
}

#[test]
fn a_damaged_or_newer_file_is_named_once_and_kept() {
    for (text, aside) in [("}{ nonsense", "match.damaged-1.toml"), ("version = 99", "match.newer-1.toml")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("match.toml"), text).unwrap();
        assert_says(
            &run(folder.path(), ANN_AND_BOB, "f5"),
            &["The file match.toml", aside, "Black plays f5"],
        );
        assert!(!run(folder.path(), &[], "").contains("match.toml"));
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_message_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let said = run(&file.path().join("data"), ANN_AND_BOB, format!("q\nf5\nu\n{WIPE_OUT}"));
    assert_eq!(said.matches("cannot save").count(), 1, "{said}");
    assert_says(&said, &["a file is where its folder should be", "Game over"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disc_is_named_as_the_cause_and_saving_goes_on_when_there_is_room() {
    let folder = tempdir().unwrap();
    let mut running = Running::start(folder.path(), ANN_AND_BOB);
    running.exchange("f5");
    let draft = folder.path().join("match.1.tmp");
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    running.send("d6");
    running.wait_for("the disc is full");
    // The failed draft is removed, after which this disc has room again.
    running.exchange("c3");
    drop(running);
    assert_says(&run(folder.path(), &[], "moves"), &["f5d6c3"]);
}

#[test]
fn two_copies_each_keep_their_own_match() {
    let folder = tempdir().unwrap();
    let mut first = Running::start(folder.path(), ANN_AND_BOB);
    first.exchange("f5");
    let mut second = Running::start(folder.path(), &[]);
    first.exchange("d6");
    let said = second.exchange("p\nMax\nMary\nd3");
    assert_says(&said, &["Another copy of Reversi is running", "copy-2", "Match resumed: Ann against Bob."]);
    drop((first, second));

    let mut first = Running::start(folder.path(), &[]);
    assert_says(&first.exchange("moves"), &["left a match in", "copy-2", "Ann against Bob", "f5d6"]);
    assert_says(&run(folder.path(), &[], "moves"), &["Max against Mary", "d3"]);
    assert_says(&run(&folder.path().join("copy-2"), &[], "moves"), &["Max against Mary", "d3"]);
}

#[test]
fn a_bad_file_is_one_line_of_error_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let (file, data) = (folder.path().join("game.txt"), folder.path().join("data"));
    fs::write(&file, "d3d4d5").unwrap();
    let output = command(&data, ANN_AND_BOB).arg(&file).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1));
    assert!(error.contains("move 2, d4: that square is taken") && !data.exists(), "{error}");
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let folder = tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(folder.path(), ANN_AND_BOB).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
