//! Variations in SGF.

use reversi::internals::formats::{Format, MAX_SIDE_LINES, Record, write};

use crate::support::{BLACK_STUCK, collection, game, notes, record, summary};

fn with_side_lines(moves: &str, lines: &[&str]) -> Record {
    Record {
        game: game(moves),
        side_lines: lines.iter().map(|line| game(line)).collect(),
        ..Record::default()
    }
}

#[test]
fn side_lines_are_written_as_one_tree() {
    let text = write(&with_side_lines("f5d6c3", &["f5d6c5f4", "f5f6"]), Format::Sgf);
    assert!(text.ends_with(";B[fe]\n(;W[df]\n(;B[cc])\n(;B[ce];W[fd]))\n(;W[ff]))\n"), "{text}");
}

#[test]
fn side_lines_come_back_wherever_they_leave_the_game() {
    let after_pass = ["e3", "f6"].map(|square| format!("{BLACK_STUCK}{square}"));
    for original in [
        with_side_lines("f5d6c3", &["f5d6c5f4", "f5d6c5f6", "f5f6", "d3c5"]),
        with_side_lines("f5", &["f5d6c3", "f5f6"]),
        with_side_lines("", &["f5"]),
        with_side_lines(&after_pass[0], &[&after_pass[1]]),
    ] {
        assert_eq!(record(write(&original, Format::Sgf)), original);
    }
}

#[test]
fn a_side_line_that_cannot_be_played_is_named_and_spares_the_rest() {
    for (bad, cause) in [(";W[aa]", "move 2, a1: that move traps nothing"), (";AB[aa];W[fd]", "set up")] {
        let games = collection(format!("(;GM[2];B[fe](;W[df])({bad})(;W[ff]PB[Not a player]))"));
        assert_eq!(games.get(0).unwrap().record(), Ok(&with_side_lines("f5d6", &["f5f6"])));
        let note = &notes(&games)[0];
        assert!(note.starts_with("a side line of game 1 was left out") && note.contains(cause), "{note}");
    }
}

#[test]
fn a_file_keeps_only_so_many_side_lines() {
    let one = format!("(;GM[2](;B[fe]){})", "(;B[dc])".repeat(MAX_SIDE_LINES / 2 + 1));
    let games = collection(one.repeat(2));
    assert_eq!(summary(&games), ["f5", "f5"]);
    let kept: usize = games.iter().map(|entry| entry.record().unwrap().side_lines.len()).sum();
    assert_eq!(kept, MAX_SIDE_LINES);
    assert!(notes(&games)[0].contains("limit of 200000 side lines"));
}
