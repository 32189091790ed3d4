//! Move numbers, White's view, turning a game, and copying a paper transcript in.

use reversi::internals::desktop::apps::Message;
use reversi::internals::desktop::apps::transcript::TranscriptWindow;
use reversi::internals::formats::{Format, GameResult};
use reversi::internals::settings::choices::{Choice, Choices};
use reversi::internals::wimp::{Button, Key, Node};
use reversi::rules::Side;

use crate::memory::Memory;
use crate::rig::Rig;

fn square(rig: &Rig, name: &str) -> Node {
    rig.node(&rig.names().into_iter().find(|spoken| spoken.starts_with(name)).unwrap())
}

#[test]
fn move_numbers_follow_the_position_on_show() {
    let mut rig = Rig::playing("Ann", "Bob", Choices { move_numbers: true, ..Choices::default() });
    let numbered =
        |rig: &Rig| rig.names().into_iter().filter(|name| name.contains(", move ")).collect::<Vec<_>>();
    let plain = numbered(&rig);
    assert!(
        plain.is_empty()
            && numbered(rig.text("f5d6c3"))[0].starts_with("c3")
            && numbered(&rig)[0].ends_with("move 3")
    );
    rig.thinks = false;
    assert_eq!(numbered(rig.key(Key::Function(5)).text("u")).len(), 2);
}

#[test]
fn whites_view_turns_the_squares_and_the_arrow_keys_but_not_for_black() {
    let choices = Choices { whites_view: true, ..Choices::default() };
    let is_turned = |rig: &Rig| square(rig, "h8").bounds.y < square(rig, "a1").bounds.y;
    assert!(!is_turned(&Rig::playing("Ann", "COMPUTER", choices)));
    let mut rig = Rig::playing("Ann", "Bob", choices);
    assert!(is_turned(&rig));
    let f5 = square(&rig, "f5").bounds;
    assert_eq!(rig.click_at(Button::Select, f5.centre()).session().export().text(Format::Transcript), "f5\n");
    assert!(rig.text("d6").key(Key::Right).key(Key::Down).focus().label.starts_with("c5"));
    rig.desktop.change_choice(Choice::WhitesView(false));
    assert!(!is_turned(rig.wait(1)));
}

#[test]
fn a_transcript_is_copied_in_with_no_reply_and_kept() {
    let mut rig = Rig::playing("Ann", "COMPUTER", Choices::default());
    rig.desktop.send(Message::Transcribe);
    assert_eq!(rig.text("d3c3a1").last_said(), "Move 3, a1: that move traps nothing.");
    assert_eq!(rig.wait(3000).text("b3b2f5a3a1c1").last_said(), "Move 8: White on c1. Black misses a turn.");
    assert_eq!(rig.text("f6u").last_said(), "Move 9 is White's.");
    rig.text("e3").click("Black");
    for typed in ["Cy", "Di", "2024.5.1", "", "adjourned"] {
        rig.text(typed).key(Key::Return);
    }
    assert!(rig.last_said().starts_with("Write the result as") && rig.is_open(TranscriptWindow));
    rig.ctrl(Key::Char('u')).text("White resigned\n");
    assert!(!rig.is_open(TranscriptWindow));
    let kept = rig.wait(3000).session().your_games();
    let record = kept.games()[0].record();
    assert_eq!((record.names.white.as_deref(), record.date.as_deref()), (Some("Di"), Some("2024-05-01")));
    assert_eq!(record.result, Some(GameResult::resignation(Side::White)));
    assert_eq!(rig.session().export().text(Format::Transcript), "d3c3b3b2f5a3a1c1e3\n");
}

#[test]
fn a_draft_is_there_after_a_restart_but_not_once_it_is_kept() {
    let memory = Memory::default();
    let mut rig = Rig::stored_in(&memory);
    rig.desktop.send(Message::Transcribe);
    rig.text("f5d6c3").click("Event").text("Pond Open").wait(3000);

    let mut rig = Rig::stored_in(&memory);
    assert!(rig.is_open(TranscriptWindow));
    assert_eq!(rig.node("Event").value.as_deref(), Some("Pond Open"));
    rig.desktop.send(Message::Transcribe);
    assert_eq!(rig.wait(0).click("Keep").turns(), 3);

    let mut rig = Rig::stored_in(&memory);
    rig.desktop.send(Message::Transcribe);
    assert!(rig.wait(0).last_said().ends_with("Move 1 is Black's."));
}
