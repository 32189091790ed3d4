use std::fs;
use std::process::Stdio;

use crate::program::{Finished, reversi, run};
use crate::support::DRAW;

fn convert(input: &str, format: &str) -> Finished {
    run(&["convert", "-", "--to", format], input)
}

#[test]
fn games_survive_a_chain_of_conversions() {
    let original = format!("{DRAW}\nf5d6c3\n");
    let last = ["ggf", "SGF", "grid", "pgn", "transcript"].iter().fold(original.clone(), |text, format| {
        let finished = convert(&text, format);
        assert_eq!((finished.status, finished.errors.as_str()), (Some(0), ""));
        finished.output
    });
    assert_eq!(last, original);
}

#[test]
fn a_board_is_the_last_position() {
    let expected = "---------------------------OX------XXX-------------------------- O\n";
    assert_eq!(convert("f5", "board").output, expected);
}

#[test]
fn bad_input_is_one_line_and_status_1_and_bad_usage_is_status_2() {
    let errors = "reversi: standard input: move 2, d4: that square is taken\n".into();
    assert_eq!(convert("d3d4d5", "ggf"), Finished { status: Some(1), output: String::new(), errors });
    let missing = run(&["convert", "absent.ggf", "--to", "ggf", "--lang", "fr"], "");
    assert_eq!(missing.errors, "reversi: Impossible de lire absent.ggf\u{a0}: ce fichier n'existe pas\n");
    assert_eq!(convert("f5", "wthor").status, Some(2));
}

#[test]
fn a_game_that_is_left_out_is_named_and_only_damage_is_a_failure() {
    let variant = convert("(;GM[2]SZ[4])(;GM[2];B[fe])", "transcript");
    assert_eq!((variant.status, variant.output.as_str()), (Some(0), "f5\n"));
    assert!(variant.errors.contains("game 1 is left out: the board is of size 4"));
    let damaged = convert("(;GM[2];B[fe])(;GM[2];B[aa])", "transcript");
    assert_eq!((damaged.status, damaged.output.as_str()), (Some(1), "f5\n"));
    assert!(damaged.errors.contains("game 2 is left out: move 1, a1: that move traps nothing"));
}

#[test]
fn a_long_list_of_games_left_out_is_cut_to_a_count() {
    let finished = convert(&("(;GM[2]SZ[4])".repeat(100) + "(;GM[2];B[fe])"), "transcript");
    assert_eq!(
        finished.errors.lines().skip(20).collect::<Vec<_>>(),
        ["reversi: standard input: 1 of 101 games was converted"]
    );
}

#[test]
fn a_guess_goes_to_standard_error() {
    let finished = convert("My game\nf5", "transcript");
    assert_eq!((finished.status, finished.output.as_str()), (Some(0), "f5\n"));
    assert!(finished.errors.contains("\"My game\" is not part of a game"));
}

#[test]
fn a_reader_that_goes_away_is_no_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{DRAW}\n").repeat(2_000)).unwrap();
    let mut command = reversi(&["convert", file.path().to_str().unwrap(), "--to", "ggf"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr), (Some(0), vec![]));
}

#[test]
fn a_result_that_the_moves_do_not_give_is_kept() {
    let ggf = |result| format!("(;GM[Othello]RE[{result}]B[f5];)");
    for (input, format, expected) in [
        (ggf("+12.00:r"), "ggf", "RE[+12.000:r]"),
        (ggf("0.00:s"), "ggf", "RE[+0.000]"),
        (ggf("-64.00:t"), "sgf", "RE[W+T]"),
        (ggf("+64.00:r"), "pgn", "[Result \"1-0\"]\n[Termination \"resignation\"]\n\n1. f5 1-0"),
        (ggf("0.00:s"), "pgn", "1. f5 1/2-1/2"),
        (ggf("+0.000"), "pgn", "1. f5 *"),
        ("(;GM[2]RE[W+Resign];B[fe])".into(), "ggf", "RE[-64.000:r]"),
        ("[Result \"0-1\"]\n[Termination \"Time forfeit\"]\n1. f5 0-1".into(), "sgf", "RE[W+T]"),
        (convert("(;GM[2]RE[B+18];B[fe];W[df])", "pgn").output, "ggf", "RE[+18.000]"),
        (convert(&ggf("0.00:s"), "ggf").output, "pgn", "1. f5 1/2-1/2"),
        ("1. f5 d6 40-24".into(), "sgf", "RE[B+16]"),
        ("1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 0-1".into(), "sgf", "RE[W+]"),
    ] {
        let output = convert(&input, format).output;
        assert!(output.contains(expected), "{input}: {output}");
    }
}

#[test]
fn what_people_write_around_their_moves_is_skipped_with_a_note() {
    for (input, expected, noted) in [
        ("e6f4e3f6g5d6e7f5c5 13-0", "e6f4e3f6g5d6e7f5c5\n", "13-0"),
        ("e6f4e3f6g5d6e7f5c5\n64-0\n", "e6f4e3f6g5d6e7f5c5\n", "64-0"),
        ("F5 D6 C3 D3 C4 (the tiger)", "f5d6c3d3c4\n", "(the tiger)"),
        ("['f5', 'd6'] # so far", "f5d6\n", "# so far"),
        ("Game 1\nc4c3\nGame 2\nf5d6", "c4c3\nf5d6\n", "new game"),
    ] {
        let finished = convert(input, "transcript");
        assert_eq!(finished.output, expected, "{input}");
        assert!(finished.errors.contains(noted), "{input}: {}", finished.errors);
    }
}

#[test]
fn a_french_pass_does_not_swallow_the_next_column() {
    for input in ["d3c3b3b2f5a3a1c1 passe e3", "d3c3b3b2f5a3a1c1passe3"] {
        assert_eq!(convert(input, "transcript").output, "d3c3b3b2f5a3a1c1e3\n");
    }
}

#[test]
fn what_a_format_cannot_hold_is_named_once() {
    let finished = convert(&"(;GM[2]PB[Ann]RE[W+R];B[fe]C[Bold])".repeat(2), "transcript");
    let note = "This format does not keep the names, the recorded result or the comments. PGN does.";
    assert_eq!((finished.status, finished.errors), (Some(0), format!("reversi: standard input: {note}\n")));
    assert!(convert("f5d6c3\nf5f6e6", "svg").errors.contains("a picture holds one game, and this has 2"));
}

#[test]
fn a_name_that_is_too_long_is_cut_with_a_note() {
    let errors = |length| convert(&format!("(;GM[2]PB[{}];B[fe])", "é".repeat(length)), "pgn").errors;
    assert!(errors(200).is_empty() && errors(201).contains("was cut to 200 characters"));
}
