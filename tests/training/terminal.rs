//! The same things in `reversi text`.

use std::fs;

use tempfile::TempDir;

use crate::solving::FFO_1;
use crate::text::{ANN_AND_BOB, assert_says, run};

#[test]
fn the_lesson_is_resumed_and_the_match_is_untouched() {
    let folder = TempDir::new().unwrap();
    let said = run(folder.path(), ANN_AND_BOB, "f5\nlesson\nl\nj\n\n\nboard\nx\nv\n");
    let phrases =
        ["Lesson, 1 of 10", "Black can play d3", "has turned black", "Lesson, 2 of 10", "4 . X O O O O . ."];
    assert_says(&said, &phrases);
    assert_says(&said, &["Back to the game.", "Last move: f5"]);
    assert_says(&run(folder.path(), &["--lang", "fr"], "problemes\n"), &["Leçon, 2 sur 10"]);
}

#[test]
fn a_file_is_a_set_and_a_review_gives_puzzles() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ffo.obf");
    fs::write(&file, FFO_1).unwrap();
    let input = format!("f5f6f7\nreview\npuzzles mistakes\npuzzles {}\nh1\nu\ng8\n", file.display());
    let said = run(folder.path(), ANN_AND_BOB, input);
    assert_says(
        &said,
        &["In the game f7 was played", "Find the best move.", "Not h1", "Right: g8", "White plays"],
    );
}

#[test]
fn a_strangers_mistakes_are_puzzles_only_on_request() {
    let folder = TempDir::new().unwrap();
    let paste = "paste [Black \"Cy\"][White \"Di\"] 1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 1-0\n";
    let input = format!("practise\n{paste}review\npuzzles mistakes\nx\npractise\nx\npuzzles mistakes\n");
    let said = run(folder.path(), ANN_AND_BOB, input);
    assert_says(&said, &["No costly move has been found.", "Key moves, 1 of", "In the game f5 was played"]);
    assert_eq!(said.matches("There are no mistakes to put right").count(), 2, "{said}");
}

#[test]
fn a_reason_is_explained_and_leads_to_its_chapter() {
    let folder = TempDir::new().unwrap();
    let said =
        run(folder.path(), ANN_AND_BOB, "why\nd3e3f4c3e6d6c6g4b2\nreview\ngo 9\nwhy\nlesson x-squares\n");
    let phrases =
        ["no reason to explain", "b2 is an X-square", "Type lesson x-squares for", "X-squares, 1 of 10"];
    assert_says(&said, &phrases);
    assert_says(&run(folder.path(), &["--lang", "fr"], "lecon parite\n"), &["Parité, 1 sur 10"]);
}

#[test]
fn a_misspelt_chapter_brings_the_list_of_them() {
    let said = run(TempDir::new().unwrap().path(), ANN_AND_BOB, "lesson wegdes\n");
    assert_says(&said, &["wegdes cannot be read", "one of these sets", "Wedges"]);
}

#[test]
fn the_review_of_a_position_gives_its_best_move() {
    let folder = TempDir::new().unwrap();
    let said = run(folder.path(), ANN_AND_BOB, format!("paste {FFO_1}\nedit\nreview\n"));
    assert_says(&said, &["Black wins by 18", "The best line is g8"]);
    assert!(!said.contains("gave away"), "{said}");
}

#[test]
fn a_position_is_edited_refused_and_played() {
    let folder = TempDir::new().unwrap();
    let input =
        "f5 d6\nedit\nwhite a1\nplay\nundo\nwhite c7\nblack g5 h5\nblack z9\nwhite\nmirror\nplay\no7\n";
    let said = run(folder.path(), ANN_AND_BOB, input);
    assert_says(
        &said,
        &["a1 is now white.", "on a1 could never", "black z9", "Loaded a position.", "f7 white"],
    );
}
