//! The review window.

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::wimp::Key;

use crate::rig::{Rig, WIPE_OUT, flatten};

/// Ten empty squares, so that every value is exact and quick.
pub const ENDGAME: &str =
    "e6f4g3e7f7g7c4b3d6e3f2c7d7e2b8c3a2h2g8e1f3b4f1c5h4h3d1b2g4g2c6g1d3c1d2c2f8b7b6g5a1a5h7d8f6a7c8a8a3b5";

/// A review of the last moves of a game, as a set-up position and what followed it.
pub fn reviewing(rig: &mut Rig) {
    let mut source = Rig::two_players();
    source.play(ENDGAME).choose(&["Copy", "Position"]);
    rig.clipboard = source.clipboard;
    rig.ctrl(Key::Char('v')).play("a4f5h1g6h5a6b1e8h6h8").key(Key::Function(5));
}

#[test]
fn the_board_steps_by_keys_and_by_clicks_and_stays_in_view() {
    let mut rig = Rig::two_players();
    rig.thinks = false;
    let place = rig.bounds(GameWindow::Game);
    rig.text(WIPE_OUT).key(Key::Function(5));
    assert!(!rig.bounds(GameWindow::Review).overlaps(rig.node("Board").bounds));
    assert_eq!(rig.focus().label, "Reviewed 1 of 10 positions.");
    assert_eq!(rig.key(Key::Down).counts(), [2, 2]);
    assert_eq!(rig.key(Key::Down).counts(), [4, 1]);
    assert_eq!(rig.click("Next position").counts(), [3, 3]);
    assert_eq!(rig.click("Move 1").counts(), [4, 1]);
    assert_eq!(rig.key(Key::Escape).counts(), [13, 0]);
    assert_eq!((rig.is_open(GameWindow::Review), rig.bounds(GameWindow::Game)), (false, place));
}

#[test]
fn the_findings_are_in_words_for_a_screen_reader() {
    let mut rig = Rig::two_players();
    reviewing(&mut rig);
    assert!(rig.names().iter().any(|name| name.starts_with("Move") && name.ends_with("was better.")));
    assert!(rig.node("Who was ahead").children.iter().all(|bar| bar.label.starts_with("With best play")));
    assert!(rig.focus().label.starts_with("Black gave away"));
    assert!(rig.key(Key::Down).focus().label.starts_with("Key move 1."));
    assert_eq!(rig.names().iter().filter(|name| name.ends_with("the move that was played")).count(), 1);
}

#[test]
fn show_me_goes_at_the_chosen_pace_and_comes_back() {
    let mut rig = Rig::two_players();
    reviewing(&mut rig);
    let start = rig.ctrl(Key::Char('k')).counts();
    assert_eq!(rig.click("Show me").counts(), start);
    assert_ne!(rig.wait(800).counts(), start);
    assert_eq!(rig.wait(30_000).counts(), start);
    assert!(rig.said.iter().any(|sentence| sentence.starts_with("And what follows")));
}

#[test]
fn a_click_on_the_board_starts_a_side_line_and_escape_leaves_it() {
    let mut rig = Rig::two_players();
    reviewing(&mut rig);
    let start = rig.ctrl(Key::Char('k')).counts();
    let better = rig.session().hint().unwrap().to_string();
    assert_ne!(rig.click(&better).counts(), start);
    assert!(rig.names().iter().any(|name| name.contains("legal") && name.contains("worth")));
    assert_eq!((rig.key(Key::Escape).counts(), rig.is_open(GameWindow::Review)), (start, true));
    assert!(rig.find("Side line 1").is_some());
}

#[test]
fn playing_on_closes_the_review_and_leaves_the_scoresheet_alone() {
    let mut rig = Rig::two_players();
    rig.thinks = false;
    rig.text(WIPE_OUT)
        .key(Key::Function(7))
        .key(Key::Function(5))
        .click("Previous position")
        .click("Play on");
    assert!(!rig.is_open(GameWindow::Review));
    assert!(rig.node("Board").children.iter().flat_map(flatten).any(|square| square.id == rig.focus().id));
    assert_eq!(rig.text("c5").counts(), [13, 0]);
    assert_eq!(rig.session().scoresheet().lines().len(), 1);
}

#[test]
fn on_a_small_screen_the_status_line_keeps_clear_of_the_review() {
    let mut rig = Rig::two_players();
    reviewing(&mut rig);
    let tree = rig.click("First position").click("Next position").desktop.access_tree();
    let game = tree.root.children.iter().find(|window| window.label == "Reversi").unwrap();
    let status = game.children.last().unwrap();
    assert!(
        status.label.starts_with("Move 1") && !status.bounds.overlaps(rig.bounds(GameWindow::Review)),
        "{status:?}"
    );
}

#[test]
fn the_position_that_is_copied_is_the_one_on_show() {
    let mut rig = Rig::two_players();
    rig.thinks = false;
    rig.text(WIPE_OUT).key(Key::Function(5)).click("First position").choose(&["Copy", "Position"]);
    assert_eq!(rig.clipboard, format!("{0}OX------XO{0} X\n", "-".repeat(27)));
}
