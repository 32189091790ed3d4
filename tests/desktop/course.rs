//! The course, the Openings window and the drill: by each way of playing, and beside a match and a second copy.

use reversi::internals::desktop::apps::Message;
use reversi::internals::desktop::apps::puzzles::PuzzlesWindow;
use reversi::internals::game::analysis::Idea;
use reversi::internals::game::play::{Book, OpeningName};
use reversi::internals::game::training::{EXAMPLES, Standing};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choices, Era, Minutes, Switches};
use reversi::internals::wimp::{Button, Input, Key, Point, Rect, Size};
use reversi::rules::Side;

use crate::memory::Memory;
use crate::player::{Player, Way};
use crate::puzzles::{assert_said, exercise, run_puzzles};
use crate::rig::{Rig, WIPE_OUT};

const PHONES: [Size; 2] = [Size::new(360, 600), Size::new(844, 390)];

/// The right move and a wrong one, in the chapter's position on show.
fn answers(rig: &Rig) -> [String; 2] {
    let example = EXAMPLES.iter().find(|example| example.pair.position == *exercise(rig).game().start());
    let pair = &example.unwrap().pair;
    [&pair.best, &pair.played].map(|line| line.first().to_string())
}

fn send(rig: &mut Rig, message: Message) -> &mut Rig {
    rig.desktop.send(message);
    rig.wait(0)
}

fn drill(side: Side) -> Message {
    Message::Drill(OpeningName::matching("tiger")[0], side)
}

/// The control must be in view.
fn tap<'a>(rig: &'a mut Rig, name: &str) -> &'a mut Rig {
    let at = rig.node(name).bounds.centre();
    rig.input(Input::Touched(at)).input(Input::Released(Button::Select, at)).wait(1500)
}

#[test]
fn switches_reach_a_chapter_and_a_drill_and_play_them() {
    let space = Key::Char(' ');
    for (switches, way) in [(Switches::Two, Way::TwoSwitches(space)), (Switches::One, Way::OneSwitch(space))]
    {
        let mut player =
            Player::new(Rig::playing("Ann", "Bob", Choices { switches, ..Choices::default() }), way);
        player.open_menu().press("Puzzles").press("Set").press("Course").press("Counting");
        let [right, wrong] = answers(&player.rig);
        player.press(&wrong).rig.wait(1500);
        player.press("Try again").press(&right).press("Next");
        assert_said(&player.rig, "Counting, 2 of 10 (1 done)");

        player.press("Set").press("Openings...").press("Tiger").choose_on_pad(|key| key == "Done");
        player.press("Drill Black").press("f5").rig.wait(1500);
        assert_said(&player.rig, "Drill: Tiger, as Black.");
        assert_eq!(exercise(&player.rig).game().moves().len(), 2);
        assert_eq!(player.rig.turns(), 0);
    }
}

#[test]
fn a_finger_works_a_chapter_and_a_drill_in_french() {
    for screen in PHONES {
        let mut rig =
            Rig::playing("Ann", "Bob", Choices { language: Some(Language::French), ..Choices::default() });
        tap(rig.input(Input::Resized(screen)), "f5");
        send(&mut rig, Message::Teach(Idea::Counting));
        let [right, wrong] = answers(&rig);
        tap(&mut rig, &wrong);
        for name in ["Réessayer", &right, "Suivant"] {
            tap(&mut rig, name);
        }
        assert_said(&rig, "2 sur 10 (1");
        send(&mut rig, Message::ShowOpenings(None));
        tap(&mut rig, "Tiger");
        tap(tap(&mut rig, "Réviser Blanc").wait(1500), "d6");
        assert_said(&rig, "Oui : d6");
        assert_eq!(rig.turns(), 1);
    }
}

#[test]
fn each_chapters_teaching_fits_in_the_widest_font() {
    for screen in PHONES.into_iter().chain([Size::SMALLEST_SCREEN]) {
        let choices = Choices { look: Era::Flat, language: Some(Language::French), ..Choices::default() };
        let mut rig = Rig::playing("Ann", "Bob", choices);
        rig.input(Input::Resized(screen));
        for idea in Idea::all() {
            let window = send(&mut rig, Message::Teach(idea)).bounds(PuzzlesWindow::Main);
            assert!(Rect::at(Point::ORIGIN, screen).encloses(window.inset(1)));
            assert_eq!(rig.desktop.scene().shortened, [""; 0], "{idea:?} in {screen:?}");
        }
    }
}

#[test]
fn on_a_phone_the_match_and_its_clock_wait_behind_a_chapter_or_a_drill() {
    for message in [Message::Teach(Idea::Counting), drill(Side::Black)] {
        let mut rig = Rig::playing("Ann", "Bob", Choices { clock: Minutes(1), ..Choices::default() });
        let left = rig.input(Input::Resized(PHONES[0])).text("f5d6").wait(2000).session().time_left();
        send(&mut rig, message).text("j\n").wait(100_000).text("u");
        assert_eq!((rig.turns(), rig.session().time_left()), (2, left));
        assert!(exercise(&rig).game().moves().is_empty());
        assert!(rig.key(Key::Escape).wait(60_000).session().is_over());
    }
}

#[test]
fn undo_brings_back_the_game_that_an_opening_replaced() {
    let mut rig = Rig::two_players();
    send(rig.text("d3c3"), Message::ShowOpenings(None)).click("Tiger").click("Show");
    assert_eq!(rig.turns(), 5);
    let before = (0..6).any(|_| {
        rig.text("u").session().game().moves().first().is_some_and(|first| first.to_string() == "d3")
    });
    assert!(before && rig.turns() == 2);
}

#[test]
fn a_chapters_progress_is_shared_with_a_second_copy_and_outlasts_a_restart() {
    let memory = Memory::default();
    let mut copies = [Rig::stored_in(&memory), Rig::stored_in(&memory.second_copy())];
    for (skipped, rig) in copies.iter_mut().enumerate() {
        let [right, _] = answers(send(rig, Message::Teach(Idea::Counting)).text(&"n".repeat(skipped)));
        rig.text(&right).wait(3000);
    }
    assert_said(copies[0].text("w"), "Counting, 1 of 10 (2 done)");
    assert_said(run_puzzles(&mut Rig::stored_in(&memory)), "Counting, 3 of 10 (2 done)");
}

#[test]
fn after_a_restart_only_the_puzzles_that_are_due_are_said_to_be_waiting() {
    let memory = Memory::default();
    let mut rig = Rig::stored_in(&memory);
    let [_, wrong] = answers(send(&mut rig, Message::Teach(Idea::Counting)).text("nnnn"));
    rig.text(&wrong).wait(3000);
    let start = *exercise(send(&mut rig, drill(Side::Black)).text("f5").wait(3000)).game().position();
    let worst = Book::standard().unwrap().moves(&start).last().unwrap().square;
    assert_eq!(exercise(rig.text(&worst.to_string()).wait(3000)).standing(), Standing::Astray);
    assert_eq!(rig.said.iter().filter(|said| said.contains("come back in 2 days")).count(), 2);

    let mut rig = Rig::stored_in(&memory);
    assert!(rig.is_open(PuzzlesWindow::Main));
    assert_eq!(rig.said.iter().find(|said| said.contains("waiting")), None);
    assert!(run_puzzles(&mut rig).click("Set").click("Mistakes").last_said().contains("2 days"));
    rig.key(Key::Escape).text("f5f6f7").key(Key::Function(5)).wait(3000);
    assert_said(run_puzzles(&mut Rig::stored_in(&memory)), "1 puzzle");
}

#[test]
fn a_strangers_key_moves_are_puzzles_only_on_request() {
    let mut rig = Rig::two_players();
    rig.clipboard = format!("Black: Cy\nWhite: Di\n{WIPE_OUT}");
    rig.ctrl(Key::Char('v')).key(Key::Function(5)).wait(1000).choose(&["Show", "Key moves as puzzles"]);
    assert_said(&rig, "In the game f5 was played");
    rig.click("Set").click("Mistakes");
    assert_said(&rig, "There are no mistakes to put right.");
}
