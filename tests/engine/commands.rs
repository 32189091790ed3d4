//! `reversi solve` and `reversi perft`, run as a user runs them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Black turns b1 from a1, and White has no counter left.
const WIPE_OUT: &str = "-OX------------------------------------------------------------- X";

/// The exit status, the lines of standard output, and standard error.
fn reversi(arguments: &[&str]) -> (Option<i32>, Vec<String>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_reversi")).args(arguments).args(["--lang", "en"]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout).lines().map(String::from).collect(), text(output.stderr))
}

fn solve(lines: &[&str]) -> (Option<i32>, Vec<String>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, lines.join("\n")).unwrap();
    let (status, lines, errors) = reversi(&["solve", file.path().to_str().unwrap()]);
    assert!(lines.iter().all(|line| line.split(' ').count() == 5), "{lines:?}");
    (status, lines.iter().map(|line| line.split(' ').take(3).collect::<Vec<_>>().join(" ")).collect(), errors)
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(reversi(&["perft", "6"]), (Some(0), vec!["8200".into()], String::new()));
    assert_eq!(reversi(&["perft", "61"]).0, Some(2));
}

#[test]
fn solve_shows_a_move_a_missed_turn_and_a_finished_game() {
    let (must_pass, over) = (WIPE_OUT.replace("-OX", "OX-"), WIPE_OUT.replace("-OX", "OO-"));
    let (status, lines, errors) = solve(&[WIPE_OUT, &must_pass, &over]);
    assert_eq!(lines, ["1 a1 +64", "2 pass -64", "3 -- -64"]);
    assert_eq!((status, errors.as_str()), (Some(0), ""));
}

#[test]
fn solve_names_a_bad_line_and_carries_on() {
    let (status, lines, errors) = solve(&[WIPE_OUT, &WIPE_OUT.replace("OX-", "OX"), WIPE_OUT]);
    assert_eq!(lines, ["1 a1 +64", "3 a1 +64"]);
    assert_eq!(status, Some(1));
    assert!(errors.contains("line 2"), "{errors}");
}

#[test]
fn solve_refuses_a_missing_file_and_no_threads() {
    let (status, _, errors) = reversi(&["solve", "no-such.obf"]);
    assert_eq!((status, errors.contains("no-such.obf")), (Some(1), true));
    assert_eq!(reversi(&["solve", "no-such.obf", "--threads", "0"]).0, Some(2));
}

#[test]
#[ignore = "needs public data"]
fn the_first_published_problems_get_their_scores_and_moves() {
    let folder = env::var_os("REVERSI_PUBLIC_DATA").expect("REVERSI_PUBLIC_DATA names no folder");
    let file = Path::new(&folder).join("fforum-1-19.obf");
    let problems = fs::read_to_string(&file).unwrap();
    let (status, lines, _) = reversi(&["solve", file.to_str().unwrap(), "--threads", "2"]);
    assert_eq!((status, lines.len()), (Some(0), 19));
    for (problem, line) in problems.lines().zip(lines) {
        let words: Vec<_> = line.split(' ').collect();
        assert_eq!(problem.split([':', ';']).nth(2), Some(words[2]), "{line}");
        assert!(problem.contains(&format!("{}:{};", words[1].to_uppercase(), words[2])), "{line}");
    }
}
