//! Levels, strength, clocks and openings on the desktop.

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::settings::choices::{Choices, LevelChoice, Minutes, Pace};
use reversi::internals::wimp::Key;
use reversi::rules::Side;

use crate::rig::Rig;

fn timed(white: &str) -> Rig {
    Rig::playing("Ann", white, Choices { clock: Minutes(1), pace: Pace::Slow, ..Choices::default() })
}

fn clocks(rig: &Rig) -> [String; 2] {
    Side::BOTH.map(|side| rig.session().time_left().unwrap()[side].to_string())
}

#[test]
fn the_clock_shows_runs_out_and_stops_under_review_or_while_the_game_is_closed() {
    let mut rig = timed("Bob");
    rig.wait(5000).text("f5").wait(2000);
    assert!(rig.find("1 minute").is_some() && rig.find("58 seconds").is_some(), "{:?}", rig.names());
    rig.key(Key::Function(5)).wait(100_000).key(Key::Escape);
    rig.ctrl(Key::Function(2)).wait(100_000);
    assert!(!rig.is_open(GameWindow::Game));
    assert_eq!((clocks(&rig), rig.desktop.deadline()), (["1:00", "0:58"].map(String::from), None));
    rig.key(Key::Return).text("/");
    assert_eq!(rig.last_said(), "Time left: Black 1 minute, White 58 seconds.");
    rig.wait(58_000);
    assert_eq!(rig.last_said(), "Game over: Ann (Black) wins on time.");
    assert!(rig.find("Game over: Ann wins on time").is_some());
}

#[test]
fn the_computer_is_not_charged_for_the_pace() {
    let mut rig = timed("COMPUTER");
    rig.text("f5").wait(1500);
    assert_eq!((rig.turns(), clocks(&rig)), (2, ["1:00", "1:00"].map(String::from)));
}

#[test]
fn the_opening_is_shown_and_said() {
    let mut rig = Rig::two_players();
    rig.text("f5d6c3d3c4");
    assert!(rig.find("Opening: Tiger.").is_some());
    assert_eq!(rig.text("*").last_said(), "Opening: Tiger.");
}

#[test]
fn automatic_is_chosen_from_the_menu_and_a_game_reaches_the_chart() {
    let mut rig = Rig::playing("Ann", "COMPUTER", Choices { pace: Pace::Fast, ..Choices::default() });
    rig.choose(&["Level", "Automatic: an even game for anyone"]);
    assert_eq!(rig.session().choices().level, LevelChoice::Automatic);
    while !rig.session().is_over() {
        let square = rig.session().position().legal_squares().iter().next();
        rig.text(&square.map_or("m".into(), |square| square.to_string())).wait(1000);
    }
    rig.text("+");
    assert!(rig.is_open(GameWindow::Strength));
    let names = rig.names();
    assert!(names.iter().any(|name| name.starts_with("Strength of Ann: level")), "{names:?}");
    assert!(names.iter().any(|name| name.starts_with("Game 1: ") && name.contains("gave away")), "{names:?}");
}
