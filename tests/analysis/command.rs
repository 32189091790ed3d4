//! `reversi review`, run as a user runs it.

use std::fs;
use std::process::Command;

use reversi::internals::formats::{self, Format, Record};
use reversi::rules::Move;

use crate::support::{LOST_LATE, ending};

/// The exit status, the cells of standard output, and standard error.
fn review(contents: &str) -> (Option<i32>, Vec<Vec<String>>, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    let output =
        command.args(["review", "--threads", "1", "--lang", "en"]).arg(file.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let rows = text(output.stdout).lines().map(|line| line.split('\t').map(String::from).collect()).collect();
    (output.status.code(), rows, text(output.stderr))
}

#[test]
fn each_move_has_a_line_and_a_missed_turn_has_none() {
    let game = ending(LOST_LATE, 44);
    assert!(game.moves().contains(&Move::Pass));
    let (status, rows, errors) = review(&formats::write(&Record { game, ..Record::default() }, Format::Ggf));
    assert_eq!((status, rows.len(), errors.as_str()), (Some(0), 16, ""));
    for (index, row) in rows.iter().enumerate() {
        let square = &LOST_LATE[88 + 2 * index..][..2];
        assert_eq!([&row[0], &row[1], &row[2], &row[6]], ["1", &(index + 1).to_string(), square, "exact"]);
        assert!(row[3].parse::<i32>().unwrap() <= row[5].parse().unwrap(), "{row:?}");
    }
}

#[test]
fn a_damaged_game_is_named_and_the_rest_go_on() {
    let (status, rows, errors) = review("(;GM[2]SZ[8];B[fe])(;GM[2]SZ[8];B[aa])(;GM[2]SZ[8];B[dc])");
    let cells: Vec<_> = rows.iter().map(|row| [&row[0], &row[2], &row[6]]).collect();
    assert_eq!(cells, [["1", "f5", "about"], ["3", "d3", "about"]]);
    assert_eq!(status, Some(1));
    assert!(errors.contains("game 2 is left out") && errors.contains("2 of 3 games"), "{errors}");
}
