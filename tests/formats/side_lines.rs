//! Side lines and comments in SGF and PGN.

use reversi::internals::formats::{Format, MAX_SIDE_LINES, Record, Turning, write};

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

#[test]
fn pgn_has_comments_and_side_lines_in_place_of_the_last_move() {
    let moves = "{Round 1} 1. f5 d6 {usual} (1... f6 2. e6 {forced}) (1... f4) 2. c3 (2. c5 f4 (2... f6)) *";
    let found = record(format!("[Event \"?\"]\n{moves}"));
    let lines = ["f5f6e6", "f5f4", "f5d6c5f6", "f5d6c5f4"].map(game);
    assert_eq!((&found.game, &found.side_lines[..]), (&game("f5d6c3"), &lines[..]));
    let comments = ["", "f5d6", "f5f6e6"].map(|line| found.comments[game(line).moves()].as_str());
    assert_eq!(comments, ["Round 1", "usual", "forced"]);
    assert!(write(&found, Format::Sgf).contains("C[Round 1]\n;B[fe]\n(;W[df]C[usual]"));
    assert!(
        write(&found, Format::Pgn).contains("{Round 1} 1. f5 d6 {usual} (1... f6 2. e6 {forced}) (1... f4)")
    );
}

#[test]
fn a_game_is_turned_with_its_side_lines() {
    let original = with_side_lines("f5d6c3", &["f5f6"]);
    for (turning, moves, line) in [
        (Turning::HalfTurn, "c4e3f6", "c4c3"),
        (Turning::Mirror, "e6f4c3", "e6f6"),
        (Turning::OtherMirror, "d3c5f6", "d3c3"),
    ] {
        let turned = original.turned(turning).unwrap();
        assert_eq!(turned, with_side_lines(moves, &[line]));
        assert_eq!(turned.turned(Turning::ToF5).as_ref(), Some(&original));
    }
}
