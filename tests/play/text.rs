//! `reversi text`, from the outside.

use std::fs;

use reversi::internals::formats::{Format, Record, write};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choice, Choices};
use tempfile::tempdir;

use crate::review::thrown_away;
use crate::table::{BLACK_STUCK, DRAW, WIPE_OUT};
use crate::terminal::{ANN_AND_BOB, assert_says, command, finish, run};

fn fresh(flags: &[&str], input: impl AsRef<[u8]>) -> String {
    run(tempdir().unwrap().path(), flags, input)
}

#[test]
fn a_first_start_asks_for_names_in_which_no_letter_is_a_command() {
    let folder = tempdir().unwrap();
    let said = run(folder.path(), &[], "Max\nMary\np\nYves\nZoë\np\nX\nQ\np\nAnn\ncancel\n");
    assert_says(
        &said,
        &["Who is Black?", "Max is Black, Mary is White", "Yves is Black, Zoë is White", "Cancelled"],
    );
    let resumed = run(folder.path(), &[], "u");
    assert_says(&resumed, &["Match resumed: X against Q.", "brought back: Yves against Zoë"]);
    assert!(!resumed.contains("Who is"));
}

#[test]
fn a_move_is_taken_however_it_is_typed() {
    let said = fresh(&[], "\u{feff}F5\r\n 6D \r\n3\nc\nd 3\n4\n\nc4, f4\nmoves");
    assert_says(&said, &["Black plays f5", "So far: 3.", "f5d6c3d3c4f4\n"]);
}

#[test]
fn a_line_that_is_not_understood_does_nothing() {
    let long = "f5".repeat(40_000);
    let input = [b"quick\nf5 x\nf9\n\x1b[2J\xff\n", long.as_bytes(), b"\na1 f5\nv"].concat();
    let said = fresh(ANN_AND_BOB, input);
    assert_eq!(said.matches("is not a square or a command").count(), 4, "{said}");
    assert_says(&said, &["too long", "You cannot play a1", "No move has been made yet."]);
}

#[test]
fn the_letters_work_and_x_ends_the_run() {
    let said = fresh(ANN_AND_BOB, format!("m\n{BLACK_STUCK}\nM\nl\nk\nw\nv\no1\nz a\nq\nT\ns\n?\nx\ne3"));
    let expected = [
        "you have a move",
        "must miss a turn",
        "misses a turn",
        "White can play e3, f6.",
        "Score: Black 8, White 4.",
        "White to play (Bob).",
        "Last move: Black missed a turn.",
        "Row 1: a1 black, c1 white.",
        "Column a: a1 black, a3 white.",
        "Sound: off.",
        "Sound: on.",
        "The scoresheet is empty",
        "Y: Next game",
    ];
    assert_says(&said, &expected);
    assert!(!said.contains("White plays e3"));
}

#[test]
fn the_board_is_drawn_on_request() {
    let said = fresh(ANN_AND_BOB, "f5\nset legal on\nboard");
    let rows = "4 . . . O X * . .\n5 . . . X X X . .\n6 . . . * . * . .\n";
    assert_says(&said, &["\n  a b c d e f g h\n1 . . . . . . . .\n", rows, "X is Black, with 4."]);
}

#[test]
fn the_computer_replies_before_the_input_ends_and_a_seed_repeats_it() {
    assert_says(
        &fresh(&["--black", "Ann", "--white", "COMPUTER"], "j\n\n"),
        &["Black plays d3", "White plays"],
    );
    let game =
        || fresh(&["--black", "computer", "--white", "Ordinateur", "--level", "minimum", "--seed", "5"], "");
    assert!(game().lines().last().unwrap().starts_with("Game over"));
    assert_eq!(game(), game());
}

#[test]
fn flags_start_a_new_match_that_undo_takes_back_and_a_resume_replays_nothing() {
    let folder = tempdir().unwrap();
    run(folder.path(), ANN_AND_BOB, WIPE_OUT);
    run(folder.path(), &["--black", "Max"], "");
    let said = run(folder.path(), &[], "u\ns");
    assert_says(&said, &["Max against Player 2", "Ann against Bob", "The game has ended", "won by Ann"]);
    assert!(!said.contains("Black plays") && !said.contains("Game over"));
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let folder = tempdir().unwrap();
    let in_france = |input| {
        let mut command = command(folder.path(), &[]);
        command.env("LC_ALL", "fr_FR.UTF-8");
        finish(command, input)
    };
    let said = in_france("Zoë\nLéa\nf5\nplateau\nregler langue english\nk");
    assert_says(&said, &["Qui a les noirs ?", "Noir joue f5", "X pour Noir", "Score: Black 4"]);
    assert_says(&in_france(""), &["Match resumed"]);
    assert_says(&run(folder.path(), &["--lang", "fr"], "mode blancs"), &["Reprise du match", "Blanc joue"]);
}

#[test]
fn every_choice_can_be_set_by_its_name_in_each_language() {
    let quiet = |choice: &Choice| !matches!(choice, Choice::Language(_) | Choice::Speech(true));
    let choices: Vec<Choice> =
        Choices::default().list().into_iter().flat_map(Choice::alternatives).filter(quiet).collect();
    for language in Language::ALL {
        let line = |choice: &Choice| {
            format!("set {} {}\n", language.text(choice.entry().label), choice.value_name(language))
        };
        let said = fresh(ANN_AND_BOB, choices.iter().map(line).collect::<String>());
        let expected: Vec<_> = choices.iter().map(|&choice| choice.sentence(Language::English)).collect();
        let lines = said.lines().skip(2).filter(|line| !line.starts_with("Balanced opening: "));
        assert_eq!(lines.collect::<Vec<_>>(), expected);
    }
    assert_says(
        &fresh(ANN_AND_BOB, "set clock 1\nlevel 8\ntime"),
        &["Clock: 1 minute.", "Level: Club.", "Time left: Black"],
    );
    assert_says(&fresh(ANN_AND_BOB, "set pace warp"), &["Pace: Normal.", "Choose from: Slow, Normal, Fast."]);
}

#[test]
fn the_position_is_asked_about_by_key_or_by_word_and_in_short() {
    let said = fresh(ANN_AND_BOB, "f5\n,\nlines a1\nwhite\nset wording short\n=\n;\nf5,d6");
    let expected = [
        "The last move, f5 by Black, turned e5.",
        "Row 1: empty. Column a: empty. Diagonal a1 to h8: d4 white, e5 black.",
        "White has 1 counter: d4.",
        "All empty.",
        "Row 5: d5 e5 f5 black. Column f: f5 black.",
        "f5 is taken.",
    ];
    assert_says(&said, &expected);
}

#[test]
fn missing_speech_is_said_once() {
    let folder = tempdir().unwrap();
    let mut command = command(folder.path(), ANN_AND_BOB);
    command.env("PATH", folder.path());
    let missing = "Reversi cannot speak, because the command";
    assert_eq!(finish(command, "set speech on\nf5\nk").matches(missing).count(), 1);
}

#[test]
fn games_are_saved_and_loaded_and_replacing_asks_first() {
    let folder = tempdir().unwrap();
    let input = "f5d6\nsave My game.pgn\nc3\nsave My game.pgn\nno\nsave ../out\nload\nload My game.pgn\nu\n\
                 save My game.pgn\nyes\npaste d3d4d5\nload nowhere\nmoves";
    let expected = [
        "Saved as My game.pgn",
        "already exists",
        "Cancelled",
        "cannot be used in a file's name",
        "Saved game: My game.pgn",
        "Loaded a game of 2 moves.",
        "brought back",
        "Saved as",
        "move 2, d4: that square is taken",
        "there is no such file",
        "f5d6c3\n",
    ];
    assert_says(&run(folder.path(), ANN_AND_BOB, input), &expected);
    let file = folder.path().join("Games/My game.pgn");
    assert_says(
        &fresh(&[file.to_str().unwrap()], ""),
        &["Loaded a game of 3 moves.", "White to play (Bob)."],
    );
}

#[test]
fn a_file_of_many_games_is_listed_to_choose_from() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "(;GM[Othello]PB[Ann]PW[B\x1bob]TY[8]B[f5];)\n".repeat(24) + "(;GM[Othello]TY[4];)")
        .unwrap();
    let said = fresh(&[file.path().to_str().unwrap()], "\n25\n0\n22\nw");
    let expected =
        ["Game 20: Ann 4, B ob 1.", "list more", "Game 25 cannot", "Game 25 cannot", "1 move.", "(B ob)"];
    assert_says(&said, &expected);
}

#[test]
fn a_review_is_given_in_words() {
    let (game, culprit) = thrown_away();
    let text = write(&Record { game, ..Record::default() }, Format::Ggf);
    let said = fresh(ANN_AND_BOB, format!("paste {text}review\nset values on\ngo 0\nr\ncontinue\ns"));
    let lost = format!("{culprit:?} lost the game at move");
    let expected =
        ["was better.", &lost, "The start of the game.", "Values: ", "Move 1, ", "Playing on", "is empty"];
    assert_says(&said, &expected);
}

#[test]
fn a_review_asked_for_in_a_side_line_is_still_of_the_game() {
    let (game, _) = thrown_away();
    let other = game.start().legal_squares().iter().find(|&square| game.moves()[0].square() != Some(square));
    let text = write(&Record { game, ..Record::default() }, Format::Ggf);
    let said = fresh(ANN_AND_BOB, format!("paste {text}review\ngo 0\n{}\nreview", other.unwrap()));
    let (before, after) = said.split_once("This is a side line.").unwrap();
    let costly = before.lines().find(|line| line.starts_with("Move ")).unwrap();
    assert!(after.lines().any(|line| line == costly), "{said}");
}

#[test]
fn leaving_the_key_moves_goes_back_to_where_they_were_begun() {
    let text = write(&Record { game: thrown_away().0, ..Record::default() }, Format::Ggf);
    let said = fresh(ANN_AND_BOB, format!("paste {text}practise\nx\nclose\nreview\npractise\nx\nclose"));
    assert_eq!(said.matches("Back to the game.").count(), 1, "{said}");
    assert_eq!(said.matches("Type close to leave the review").count(), 2, "{said}");
}

#[test]
fn a_number_is_never_taken_for_the_start_of_another() {
    let said = fresh(ANN_AND_BOB, "set clock 5\nset clock 4\nset clock 0\ntime");
    assert_says(&said, &["Clock: 5 minutes.", "Clock: 5 minutes.", "Clock: Off."]);
    assert!(!said.contains("Clock: 45"), "{said}");
}

#[test]
fn a_hint_is_said_before_the_input_ends() {
    assert_says(&fresh(ANN_AND_BOB, format!("paste {}\ni", &DRAW[..104])), &["Hint: try "]);
}

#[test]
fn asking_for_help_or_to_leave_is_not_giving_a_name() {
    let folder = tempdir().unwrap();
    assert_says(&run(folder.path(), &[], "?\nAnn\nhelp\nBob"), &["Ann is Black, Bob is White"]);
    assert_says(&run(folder.path(), &[], "p\nquit\nf5\nv"), &["Black plays f5"]);
}

#[test]
fn commands_and_file_names_are_understood_as_they_are_said() {
    let folder = tempdir().unwrap();
    let typed = "miss a turn\nf5 d6\nsave Tiger.sgf\nnew game\nload tiger\nmoves\nexit\nc3";
    let said = run(folder.path(), ANN_AND_BOB, typed);
    assert!(!said.contains("not a square") && said.trim_end().ends_with("f5d6"), "{said}");
}

#[test]
fn a_game_is_not_saved_under_the_ending_of_a_format_that_is_not_written() {
    let folder = tempdir().unwrap();
    assert_says(&run(folder.path(), ANN_AND_BOB, "f5\nsave board.PNG"), &["Choose from: .txt, .obf"]);
    assert!(!folder.path().join("Games").exists());
}

#[test]
fn a_loaded_game_keeps_its_heading_from_run_to_run_until_it_is_played_on() {
    let folder = tempdir().unwrap();
    let name = "Bartholomew Featherstonehaugh-Cholmondeley";
    run(folder.path(), ANN_AND_BOB, format!("paste (;GM[2]EV[Club]DT[1977-10]PB[{name}]RE[W+R];B[fe])"));
    let tags = ["[Event \"Club\"]", "[Date \"1977.10.??\"]", name, "[Result \"0-1\"]", "resignation"];
    assert_says(&run(folder.path(), &[], "copy pgn"), &tags);
    assert_says(&run(folder.path(), &[], "d6\ncopy pgn"), &["[Event \"?\"]", "[Result \"*\"]"]);
}

#[test]
fn a_name_with_no_ending_is_given_one() {
    assert_says(&fresh(ANN_AND_BOB, "save Game1"), &["Saved as Game1.ggf"]);
}

#[test]
fn j_and_return_miss_a_turn_and_start_the_next_game() {
    let missed = ["Miss a turn", "Black has no move and misses a turn"];
    assert_says(&fresh(ANN_AND_BOB, "d3c3b3b2f5a3a1c1\nj\n\n"), &missed);
    assert_says(&fresh(ANN_AND_BOB, "e6f4e3f6g5d6e7f5c5\nj\n\nmoves\nk"), &["Next game", "Black 2"]);
}

#[test]
fn a_row_or_a_column_is_named_before_or_after_its_key() {
    assert_eq!(fresh(ANN_AND_BOB, "4o\ndz"), fresh(ANN_AND_BOB, "o4\nzd"));
    assert_says(&fresh(ANN_AND_BOB, "4o"), &["Row 4"]);
}
