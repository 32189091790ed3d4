//! Playing by ear: what is spoken, what is cut short, and the position in words.

use std::mem::take;

use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choices, SpeechRate, Wording};
use reversi::internals::wimp::{Input, Key, Keystroke, Modifiers};

use crate::rig::{Rig, WIPE_OUT};

fn speech() -> Choices {
    Choices { speech: true, ..Choices::default() }
}

fn listening(choices: Choices, black: &str, white: &str) -> Rig {
    let mut rig = Rig::playing(black, white, choices);
    rig.spoken.clear();
    rig
}

fn with_slow_voice(black: &str, white: &str) -> Rig {
    let mut rig = listening(speech(), black, white);
    rig.slow_voice = true;
    rig
}

fn heard(rig: &mut Rig) -> Vec<String> {
    take(&mut rig.spoken)
}

fn now_saying(rig: &Rig) -> &str {
    rig.speaking.as_ref().map_or("", |utterance| &utterance.words)
}

#[test]
fn the_score_is_spoken_at_once_after_eight_arrows_and_no_stale_square_follows() {
    let mut rig = with_slow_voice("Ann", "Bob");
    for arrow in [Key::Up, Key::Left, Key::Down, Key::Right].repeat(2) {
        rig.key(arrow).wait(400);
    }
    assert_eq!(now_saying(rig.text("k")), "Score: Black 2, White 2.");
    assert_eq!(now_saying(rig.finish_speaking()), "");
}

#[test]
fn your_own_move_is_cut_short_but_the_reply_is_heard_out() {
    let mut rig = with_slow_voice("Ann", "COMPUTER");
    assert!(now_saying(rig.text("f5").wait(1000)).starts_with("Black plays f5"));
    assert!(now_saying(rig.key(Key::Up)).starts_with("White plays"));
    assert!(now_saying(rig.key(Key::Up).text("k")).starts_with("White plays"));
    assert_eq!(now_saying(rig.finish_speaking()), "Score: Black 3, White 3.");
    assert_eq!(rig.spoken.len(), 4, "f, two moves and the score");
}

#[test]
fn between_two_people_every_move_is_heard_however_fast_they_play() {
    let mut rig = with_slow_voice("Ann", "Bob");
    rig.text(WIPE_OUT).key(Key::Up).slow_voice = false;
    let moves = heard(rig.finish_speaking());
    let squares = moves.iter().filter_map(|words| words.split_once(" plays ")).map(|(_, rest)| &rest[..2]);
    assert_eq!(squares.collect::<String>(), WIPE_OUT);
    assert!(moves.contains(&"Game over: Ann (Black) wins 13 to 0.".to_owned()), "{moves:?}");
}

#[test]
fn the_computer_waits_for_its_last_move_to_be_heard_but_not_for_ever() {
    let mut rig = with_slow_voice("COMPUTER", "COMPUTER");
    assert_eq!(rig.wait(5000).turns(), 1);
    assert_eq!(rig.finish_speaking().wait(200).turns(), 2);
    assert_eq!(rig.wait(30_000).turns(), 3);
}

#[test]
fn keys_stop_and_repeat_and_leave_a_menu_open() {
    let mut rig = with_slow_voice("Ann", "Bob");
    assert_eq!(now_saying(rig.text("f5.")), "");
    assert_eq!(now_saying(rig.text("9")), "Black plays f5, turning 1 counter.");
    assert_eq!(now_saying(rig.key(Key::Function(10)).key(Key::Down).text(".9")), "Game, submenu");
    assert!(rig.has_menu());

    let mut with_reader = Rig::two_players();
    with_reader.text("k").said.clear();
    assert_eq!(with_reader.text("9").said, ["Score: Black 2, White 2."]);
}

#[test]
fn one_key_turns_speech_on_and_off_and_says_so_and_in_a_field_it_has_a_twin() {
    let mut rig = Rig::new();
    assert_eq!(heard(rig.text("0")), ["Speech: on.", "Icon bar, Reversi, button"]);
    assert_eq!(heard(rig.text("0").key(Key::Left)), ["Speech: off."]);
    assert!(heard(rig.key(Key::Right).text("\n0")).is_empty());
    let shift = Modifiers { shift: true, ctrl: false };
    rig.input(Input::Key(Keystroke { modifiers: shift, ..Key::Function(2).into() }));
    assert_eq!(heard(&mut rig), ["Speech: on.", "Reversi, Black's name, field, 0"]);
}

#[test]
fn a_half_typed_square_and_its_cancellation_are_heard() {
    let mut rig = listening(speech(), "Ann", "Bob");
    rig.text("f").key(Key::Escape).text("3").key(Key::Backspace).text("4o");
    assert_eq!(heard(&mut rig), ["f", "Cancelled", "3", "Cancelled", "4", "Row 4: d4 white, e4 black."]);
    assert_eq!(heard(rig.text("f5")), ["f", "Black plays f5, turning 1 counter."]);
}

#[test]
fn a_field_is_echoed_as_it_is_edited_unless_that_is_turned_off() {
    let edit = |choices| {
        let mut rig = listening(choices, "Ann", "Bob");
        rig.key(Key::Function(3)).spoken.clear();
        heard(rig.ctrl(Key::Char('u')).text("A.b").key(Key::Left).key(Key::Backspace).key(Key::End))
    };
    assert_eq!(edit(speech()), ["blank", "capital A", "dot", "b", "b", "dot deleted", "end"]);
    let quiet = Choices { typing_echo: false, phonetic_letters: true, ..speech() };
    assert_eq!(edit(quiet), ["blank", "bravo", "end"]);
}

#[test]
fn the_choices_for_speech_take_effect_at_once() {
    let mut rig = listening(speech(), "Ann", "Bob");
    rig.choose(&["Choices..."]).click("Speech...");
    rig.click("Phonetic letters").click("Short").click("Fastest").key(Key::Escape).key(Key::Escape);
    rig.slow_voice = true;
    assert_eq!(now_saying(rig.text("f5")), "Black plays foxtrot 5.");
    assert_eq!(rig.speaking.as_ref().unwrap().rate, SpeechRate::Fastest);
    assert_eq!(rig.last_said(), "Black plays f5.");
    assert_eq!(["a1", "f4", "f5"].map(|name| rig.node(name).label), ["a1", "f4, turns 1", "f5, black"]);
}

#[test]
fn a_voice_that_fails_is_reported_once_and_holds_nothing_up() {
    let mut rig = with_slow_voice("COMPUTER", "COMPUTER");
    for _ in 0..4 {
        let id = rig.wait(1000).speaking.take().unwrap().id;
        rig.desktop.spoken(id, Err("No voice.".into()));
    }
    assert_eq!(rig.wait(1).said.iter().filter(|sentence| *sentence == "No voice.").count(), 1);
    assert_eq!(rig.turns(), 5);
}

fn survey(choices: Choices) -> Vec<String> {
    let mut rig = listening(choices, "Ann", "Bob");
    rig.text("d3c3b3b2f5a3a1c1").said.clear();
    take(&mut rig.key(Key::Down).text(",;[]=").said)
}

#[test]
fn keys_say_what_was_turned_the_lines_each_sides_counters_and_the_edges() {
    let full = [
        "The last move, c1 by White, turned b2.",
        "Row 2: b2 white. Column c: c1 white, c3 black. Diagonal b1 to h7: d3 e4 f5 black. Diagonal d1 to a4: b3 white.",
        "Black has 8 counters: a1, c3, d3, d4, e4, d5, e5, f5.",
        "White has 4 counters: c1, b2, a3, b3.",
        "Corners: a1 black. Top edge: c1 white. Bottom edge: empty. Left edge: a3 white. Right edge: empty.",
    ];
    assert_eq!(survey(Choices::default()), full);
    let short = survey(Choices { wording: Wording::Short, ..Choices::default() });
    assert_eq!(short[0], "c1 turned b2.");
    assert_eq!(short[4], "Corners: a1 black. Top edge: c1 white. Left edge: a3 white.");
    let french = survey(Choices { language: Some(Language::French), ..Choices::default() });
    assert_eq!(french[0], "Le dernier coup, c1 par Blanc, a retourné b2.");
}

#[test]
fn a_corner_has_one_diagonal_and_a_review_answers_for_the_move_on_show() {
    let mut rig = Rig::two_players();
    assert_eq!(rig.text(",").last_said(), "No move has been made yet.");
    let lines = "Row 1: empty. Column a: empty. Diagonal a1 to h8: d4 e5 white.";
    assert_eq!(rig.text("a1;").last_said(), lines);
    rig.text("f5d6").key(Key::Function(5)).text("u,");
    assert_eq!(rig.last_said(), "The last move, f5 by Black, turned e5.");
}
