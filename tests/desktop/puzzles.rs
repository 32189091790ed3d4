//! `!Puzzles` and the position editor, by mouse and by keys.

use reversi::internals::desktop::apps::editor::EditorWindow;
use reversi::internals::desktop::apps::puzzles::{Puzzles, PuzzlesWindow};
use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::engine::{Cancel, Computer};
use reversi::internals::game::training::{Exercise, Standing};
use reversi::internals::messages::Language;
use reversi::internals::settings::choices::{Choices, Era};
use reversi::internals::wimp::{Button, Input, Key, Point, Rect, Size, WindowId};
use reversi::rules::{Position, Side};

use crate::rig::{Rig, WIPE_OUT};
use reversi::internals::desktop::apps::Message;

/// Only g8 wins by 18.
const FFO_1: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X; G8:+18; H1:+12;";

pub fn run_puzzles(rig: &mut Rig) -> &mut Rig {
    rig.desktop.send(Message::Run("!Puzzles"));
    rig.wait(0)
}

pub fn exercise(rig: &Rig) -> &Exercise {
    rig.desktop.program::<Puzzles>().unwrap().trainer().exercise().unwrap()
}

#[track_caller]
pub fn assert_said(rig: &Rig, phrase: &str) {
    assert!(rig.said.iter().any(|said| said.contains(phrase)), "{phrase:?} is not in {:#?}", rig.said);
}

#[test]
fn it_waits_on_the_disc_and_opens_on_the_lesson() {
    let mut rig = Rig::new();
    assert!(rig.find("Puzzles").is_none());
    rig.double_click("!Puzzles").click("d3");
    assert_said(&rig, "The trapped counter has turned black.");
    rig.click("Next");
    assert_said(&rig, "Lesson, 2 of 10 (1 done).");
    rig.text("x");
    assert!(!rig.is_open(PuzzlesWindow::Main) && rig.find("Puzzles").is_none() && !rig.exited);
}

#[test]
fn j_and_return_finish_the_lesson_and_leave_the_game_behind_alone() {
    let mut rig = Rig::two_players();
    rig.text("f5");
    run_puzzles(&mut rig).text("yrs");
    for _ in 0..120 {
        if rig.said.iter().all(|said| !said.starts_with("Corners, 1 of")) {
            rig.text("j\n").wait(1500);
        }
    }
    assert_said(&rig, "Corners, 1 of 10");
    assert!(rig.turns() == 1 && !rig.is_open(GameWindow::Scoresheet));
}

#[test]
fn a_file_is_a_set_and_the_desktop_goes_on_while_a_move_is_judged() {
    let mut rig = Rig::new();
    rig.put_file("ffo.obf", FFO_1);
    run_puzzles(&mut rig).click("Set").click("File").click("ffo.obf");
    rig.thinks = false;
    rig.text("h1").wait(5000).text("k");
    assert_eq!((exercise(&rig).standing(), &rig.last_said()[..6]), (Standing::Waiting, "Score:"));
    rig.thinks = true;
    rig.wait(0).wait(1000);
    assert_said(&rig, "Not h1: it wins by 12, and the best move wins by 18.");
    assert_eq!((exercise(&rig).standing(), exercise(&rig).game().moves().len()), (Standing::Astray, 2));
    rig.click("Try again").click("g8");
    assert_said(&rig, "Right: g8 wins by 18.");
}

#[test]
fn a_file_that_is_dropped_on_it_goes_to_it_and_not_to_the_game() {
    let mut rig = Rig::new();
    rig.put_file("ffo.obf", FFO_1);
    run_puzzles(&mut rig).key(Key::Escape).key(Key::Function(7));
    let [file, icon] = ["ffo.obf", "Puzzles"].map(|name| rig.node(name).bounds.centre());
    rig.drag(Button::Select, file, icon);
    assert_said(&rig, "ffo.obf, 1 of 1");
    assert!(rig.is_open(PuzzlesWindow::Main) && !rig.is_open(GameWindow::Game));
}

#[test]
fn a_puzzle_takes_the_place_of_the_game_under_review() {
    let mut rig = Rig::two_players();
    rig.text("f5f6f7").key(Key::Function(5)).wait(1000);
    run_puzzles(&mut rig).click("Set").click("Mistakes (1)").key(Key::Function(5));
    assert!(rig.is_open(GameWindow::Review) && rig.session().review().is_some() && rig.turns() < 3);
}

#[test]
fn a_reviewed_game_gives_puzzles() {
    let mut rig = Rig::two_players();
    rig.text("f5f6f7").key(Key::Function(5)).wait(1000);
    run_puzzles(&mut rig).click("Set").click("Mistakes (1)");
    assert_said(&rig, "In the game f7 was played: find the better move.");
}

#[test]
fn the_key_moves_are_puzzles_even_if_the_review_is_closed_as_soon_as_they_show() {
    let mut rig = Rig::two_players();
    rig.thinks = false;
    rig.text(WIPE_OUT).key(Key::Function(5));
    let mut computer = Computer::default();
    while rig.session().review().unwrap().own_moves().is_empty() {
        let answer = rig.desktop.question().unwrap().answer(&mut computer, &Cancel::default());
        rig.desktop.answer(answer.unwrap());
        rig.wait(0);
    }
    assert!(!rig.session().review().unwrap().analysis().is_complete());
    let keys = rig.session().review().unwrap().key_moves();
    run_puzzles(rig.key(Key::Escape)).click("Set").click(&format!("Mistakes ({})", keys.len()));
    assert!(keys.iter().any(|key| key.mistake().unwrap().position == *exercise(&rig).game().start()));
}

#[test]
fn a_reason_leads_to_its_chapter_by_a_click_or_a_key() {
    for by_key in [false, true] {
        let mut rig = Rig::two_players();
        crate::review::reviewing(&mut rig);
        let idea = rig.ctrl(Key::Char('k')).session().ideas()[0];
        let name = Language::English.text(idea.name());
        if by_key {
            rig.ctrl(Key::Char('e'))
        } else {
            rig.click(name)
        };
        assert_said(&rig, &format!("{name}, 1 of 10"));
        assert_said(&rig, Language::English.text(idea.meaning()));
    }
}

#[test]
fn j_and_return_finish_a_chapter() {
    let mut rig = Rig::new();
    run_puzzles(&mut rig).click("Set").click("Course").click("Counting");
    for _ in 0..10 {
        if exercise(&rig).hint().is_none() {
            rig.text("i");
        }
        let answer = exercise(&rig).hint().unwrap().to_string();
        rig.text(&answer).wait(1500).text("j\n").wait(1500);
    }
    assert_said(&rig, "Counting, 10 of 10 (9 done)");
    assert_said(&rig, "Beginner, 1 of 120");
}

fn editing(moves: &str) -> Rig {
    let mut rig = Rig::two_players();
    rig.play(moves).choose(&["Game", "Edit position..."]);
    rig
}

#[test]
fn a_painted_position_is_played_and_undo_brings_the_game_back() {
    let mut rig = editing("f5d6");
    rig.click("g5")
        .click("h5")
        .click("Paint, White")
        .click("c7")
        .click("To move, White")
        .click("Mirror")
        .click("Play");
    let position = *rig.session().position();
    assert_eq!((position.mover(), position.at("f7".parse().unwrap())), (Side::White, Some(Side::White)));
    assert!(!rig.is_open(EditorWindow) && rig.turns() == 0);
    assert_eq!(rig.text("u").turns(), 2);
}

#[test]
fn an_impossible_position_is_refused_and_can_be_mended_and_reviewed_by_keys() {
    let mut rig = editing(&WIPE_OUT[..8]);
    rig.thinks = false;
    rig.text("a1y");
    assert!(rig.last_said().ends_with("a counter on a1 could never have trapped anything."));
    assert_eq!((rig.is_open(EditorWindow), rig.turns()), (true, 4));
    rig.text("a1r").key(Key::Function(5));
    assert!(rig.is_open(GameWindow::Review) && rig.turns() == 0);
}

#[test]
fn every_word_fits_in_the_widest_font_on_the_smallest_desktop_and_on_a_phone() {
    for screen in [Size::SMALLEST_SCREEN, Size::new(390, 664)] {
        let choices = Choices { look: Era::Flat, language: Some(Language::French), ..Choices::default() };
        let mut rig = Rig::playing("Ann", "Bob", choices);
        rig.input(Input::Resized(screen));
        let check = |rig: &mut Rig, window: WindowId| {
            assert!(Rect::at(Point::ORIGIN, screen).encloses(rig.desktop.bounds(window).unwrap().inset(1)));
            assert_eq!(rig.desktop.scene().shortened, [""; 0], "after {:?} in {screen:?}", rig.last_said());
        };
        run_puzzles(&mut rig);
        // The lesson, and then puzzles, by right moves and wrong ones.
        for _ in 0..110 {
            let window = rig.text("j\n").wait(800).id(PuzzlesWindow::Main);
            check(&mut rig, window);
        }
        assert_said(&rig, "La réfutation est");
        rig.desktop.send(Message::EditPosition(Position::default()));
        let window = rig.text("f5y").id(EditorWindow);
        check(&mut rig, window);
    }
}

#[test]
fn an_opening_is_chosen_from_the_tree_and_shown_or_drilled() {
    let mut rig = Rig::two_players();
    rig.desktop.send(Message::ShowOpenings(None));
    rig.wait(0).key(Key::Down).click("Show");
    assert_eq!(rig.turns(), 5);
    rig.desktop.send(Message::ShowOpenings(None));
    rig.wait(0).click("Drill White").wait(5000);
    assert_eq!((exercise(&rig).game().moves().len(), exercise(&rig).standing()), (1, Standing::ToMove));
}
