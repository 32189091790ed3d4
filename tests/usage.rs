//! The command line's help and complaints.

use std::process::{Command, Stdio};

fn run(words: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    let output = command.args(words).env_clear().stdin(Stdio::null()).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn bad_usage_is_one_line_that_names_the_cause_and_status_two() {
    let cases: [(&[&str], &str); 8] = [
        (&["--bogus"], "\"--bogus\" is not expected"),
        (&["--scale", "0"], "\"0\" will not do for --scale <N>: choose a number from 1 to 8"),
        (&["--seed", "many"], "whole number"),
        (&["--level", "god"], "minimum, medium"),
        (&["--black"], "--black <NAME> needs a value"),
        (&["perft"], "is missing"),
        (&["--play", "perft", "1"], "\"--play\" is not expected"),
        (&["--lang", "fr", "one", "two"], "n'est pas attendu"),
    ];
    for (words, cause) in cases {
        let (status, out, error) = run(words);
        assert_eq!((status, out.as_str(), error.lines().count()), (Some(2), "", 1), "{words:?}: {error}");
        assert!(error.contains(cause), "{words:?}: {error}");
    }
}

#[test]
fn help_is_wholly_in_the_chosen_language() {
    let (status, english, _) = run(&["--help"]);
    assert!(status == Some(0) && english.contains("Usage: reversi") && english.contains("--keyboard"));
    for words in
        [&["--lang", "fr", "--help"][..], &["--lang=fr", "text", "-h"], &["gtp", "--lang", "fr", "-h"]]
    {
        let (_, french, _) = run(words);
        assert!(
            french.contains("Afficher cette aide") && !french.contains("Print") && !french.contains("Usage"),
            "{french}"
        );
    }
    assert_eq!(run(&["--version"]).1, concat!("reversi ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn flags_may_come_before_a_subcommand() {
    let folder = tempfile::tempdir().unwrap();
    let (status, out, _) = run(&["--data-dir", folder.path().to_str().unwrap(), "--black", "text", "text"]);
    assert!(status == Some(0) && out.contains("text is Black"), "{out}");
    assert!(folder.path().join("match.toml").exists());
}
