//! Your games on the desktop.

use std::fs;

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::wimp::{Button, Key, Point};

use crate::rig::Rig;

fn kept(rig: &Rig) -> usize {
    rig.session().your_games().games().len()
}

#[test]
fn a_game_is_noted_resigned_listed_opened_backed_up_deleted_and_restored() {
    let mut rig = Rig::two_players();
    rig.text("f5").choose(&["Game", "Note..."]).text("Quick, y").key(Key::Return);
    assert_eq!(rig.session().note(), Some("Quick, y"));
    rig.choose(&["Game", "Resign"]).click_at(Button::Select, Point::new(2, 2));
    assert_eq!(rig.last_said(), "Answer the message first.");
    assert_eq!(rig.text("uy").turns(), 1, "no key passes the question");
    assert!(rig.find("Answer the message first.").is_some());
    assert!(rig.key(Key::Return).find("Answer the message first.").is_none());
    assert!(!rig.session().is_over(), "Return answers no");
    rig.choose(&["Game", "Resign"]).key(Key::Tab).key(Key::Return);
    assert!(rig.last_said().ends_with("wins by resignation."));

    rig.text("yd3c3").ctrl(Key::Char('g')).text("resigned").key(Key::Return).key(Key::Return);
    assert_eq!((rig.turns(), rig.session().is_over()), (1, true));
    rig.choose(&["Your games", "Results"]);
    assert!(
        rig.is_open(GameWindow::Results)
            && rig.names().iter().any(|name| name.ends_with("1 won, 0 drawn, 0 lost."))
    );

    let mut other = Rig::two_players();
    rig.ctrl(Key::Function(2)).choose(&["Your games", "Back up"]);
    other.put_file("Mine.backup", &fs::read_to_string(rig.games_folder().join("Reversi.backup")).unwrap());
    other.choose(&["Your games", "Restore..."]).double_click("Mine.backup");
    assert_eq!((kept(&other), other.last_said()), (2, "Backup brought back, with 2 new games."));

    rig.choose(&["Your games", "Delete this game..."]).key(Key::Tab).key(Key::Return);
    assert_eq!((kept(&rig), rig.session().scoresheet().lines().len()), (1, 0));
}

#[test]
fn a_paste_in_the_note_is_text_at_the_caret_and_leaves_the_game_alone() {
    let mut rig = Rig::two_players();
    rig.clipboard = " d3 c3\r\nis sharper\n".into();
    rig.text("f5").choose(&["Game", "Note..."]).text("().").key(Key::Left).key(Key::Left);
    rig.ctrl(Key::Char('v')).text("!").key(Key::Return);
    assert_eq!((rig.turns(), rig.session().note()), (1, Some("( d3 c3 is sharper!).")));
}

#[test]
fn a_paste_of_nothing_keeps_what_was_typed() {
    let mut rig = Rig::two_players();
    rig.text("f5").choose(&["Game", "Note..."]).text("Sharp").ctrl(Key::Char('v'));
    assert_eq!(rig.last_said(), "There is no text on the clipboard.");
    assert_eq!(rig.key(Key::Return).session().note(), Some("Sharp"));
}

#[test]
fn your_games_gives_how_a_game_ended_as_well_as_its_event() {
    let mut rig = Rig::two_players();
    rig.clipboard = "Black: Cy\nWhite: Di\nEvent: Cup\nResult: White resigned\nf5d6".into();
    rig.ctrl(Key::Char('v')).choose(&["Game", "Note..."]).text("Short").key(Key::Return);
    assert_eq!(rig.ctrl(Key::Char('g')).focus().label, "1, Cy, 3-3, Di, White resigned, Cup");
}
