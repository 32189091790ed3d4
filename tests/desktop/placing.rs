//! Where windows open. The board stays where it is, and what is used with it keeps clear of it.

use reversi::internals::desktop::apps::ChoicesWindow;
use reversi::internals::desktop::apps::filer::{FilerWindow, Place};
use reversi::internals::desktop::apps::reversi::{GameWindow, Launch};
use reversi::internals::messages::{Language, Token};
use reversi::internals::settings::choices::{Choice, Choices, Era};
use reversi::internals::wimp::{Button, Input, Key, Point, Rect, Size};
use reversi::rules::Position;

use crate::files::THREE_GAMES;
use crate::game_list::tour_starts;
use crate::newcomer::toggle_size;
use crate::rig::{Rig, session};
use reversi::internals::desktop::apps::Message;

fn status(rig: &Rig) -> Rect {
    let nodes = rig.desktop.access_tree().root.children;
    let game = nodes.iter().find(|window| window.label == "Reversi").unwrap();
    game.children.last().unwrap().bounds
}

fn playing_at(width: i32, height: i32) -> Rig {
    let mut rig = Rig::new();
    rig.input(Input::Resized(Size::new(width, height))).text("\n\n\nf5d6");
    rig
}

fn front(rig: &Rig) -> Rect {
    rig.desktop.bounds(*rig.desktop.windows().last().unwrap()).unwrap()
}

#[test]
fn no_window_moves_or_covers_the_board_or_the_status_line() {
    for (width, height) in [(640, 480), (800, 600), (1024, 768), (1366, 768), (1920, 1080)] {
        for is_full in [false, true] {
            for (key, window) in
                [(Key::Function(5), GameWindow::Review), (Key::Char('s'), GameWindow::Scoresheet)]
            {
                let mut rig = Rig::new();
                rig.thinks = false;
                rig.input(Input::Resized(Size::new(width, height)))
                    .text("\n\n\nf5d6")
                    .key(key)
                    .key(Key::Escape)
                    .text("n");
                if is_full {
                    rig.click_at(Button::Select, toggle_size(&rig));
                }
                let board = rig.node("Board").bounds;
                let opened = rig.key(key).bounds(window);
                assert_eq!(rig.node("Board").bounds, board);
                assert!(
                    !opened.overlaps(board) && !opened.overlaps(status(&rig)),
                    "{window:?} at {width}, {is_full}"
                );
            }
        }
    }
}

#[test]
fn large_windows_open_whole_and_leave_the_board_in_its_place() {
    let openers: [fn(&mut Rig); 10] = [
        |rig| _ = rig.click("Menu").click("Choices..."),
        |rig| _ = rig.click("Task Manager"),
        |rig| _ = rig.click("Display"),
        |rig| _ = rig.key(Key::Function(3)),
        |rig| rig.desktop.send(Message::Run("!Menu")),
        |rig| rig.desktop.send(Message::Run("!Help")),
        |rig| rig.desktop.send(Message::ChooseKeys),
        |rig| rig.desktop.send(Message::Choose(ChoicesWindow::Speech)),
        |rig| rig.desktop.tell("The disc is full"),
        |rig| {
            rig.clipboard = THREE_GAMES.into();
            rig.ctrl(Key::Char('v'));
        },
    ];
    for (width, height) in [(640, 480), (800, 600), (1024, 768), (1366, 768), (1920, 1080)] {
        let start = playing_at(width, height);
        for (index, open) in openers.iter().enumerate() {
            let mut rig = start.clone();
            open(&mut rig);
            assert!(rig.desktop.windows().len() > start.desktop.windows().len());
            assert_eq!(
                (rig.board(), rig.desktop.scene().shortened),
                (start.board(), vec![]),
                "{index} at {width}"
            );
            assert!(rig.desktop.access_tree().root.bounds.encloses(front(&rig)), "{index} at {width}");
            assert!(width < 1366 || !front(&rig).overlaps(rig.board()), "{index} at {width}");
        }
    }
}

#[test]
fn a_list_that_follows_the_board_lies_beside_it_with_its_next_moves() {
    for (language, keyboard) in [(Language::English, false), (Language::French, true)] {
        let [rig, ..] = tour_starts(Choices { language: Some(language), keyboard, ..Choices::default() });
        let (list, moves) =
            (rig.bounds(GameWindow::GameList), rig.node(language.text(Token::ListNextMovesName)));
        assert!(!list.overlaps(rig.board()) && list.encloses(moves.children[0].bounds), "in {language:?}");
    }
}

#[test]
fn a_window_that_was_behind_the_game_comes_out_beside_it() {
    let mut rig = playing_at(640, 480);
    let disc = FilerWindow::Folder(Place::Floppy);
    assert!(rig.bounds(disc.clone()).overlaps(rig.board()));
    assert_eq!(front(rig.click("Disc drive")), rig.bounds(disc));
    assert!(!front(&rig).overlaps(rig.board()));
}

#[test]
fn a_second_board_goes_beside_the_first_where_both_fit() {
    for message in [Message::Run("!Puzzles"), Message::EditPosition(Position::default())] {
        let mut rig = playing_at(1024, 768);
        rig.desktop.send(message);
        assert!(!front(&rig).overlaps(rig.bounds(GameWindow::Game)));
    }
}

#[test]
fn a_window_stays_where_the_player_puts_it() {
    let mut rig = playing_at(1024, 768);
    let first = rig.text("s").bounds(GameWindow::Scoresheet);
    let title = Point::new(first.centre().x, first.y + 10);
    let by = rig.board().centre() - title;
    rig.drag(Button::Select, title, title + by).wait(2000);
    assert_eq!(rig.bounds(GameWindow::Scoresheet), first.moved(by));
}

#[test]
fn each_of_several_windows_can_be_seen() {
    for (width, height) in [(640, 480), (800, 600), (1366, 768)] {
        let mut rig = playing_at(width, height);
        rig.text("s+").key(Key::Function(7));
        let stack: Vec<Rect> =
            rig.desktop.windows().into_iter().filter_map(|id| rig.desktop.bounds(id)).collect();
        for index in stack.len() - 3..stack.len() {
            let (window, above) = (stack[index], &stack[index + 1..]);
            let points = (window.x..window.right())
                .flat_map(|x| (window.y..window.bottom()).map(move |y| Point::new(x, y)));
            let seen = points.filter(|&at| above.iter().all(|other| !other.contains(at))).count() as i64;
            assert!(2 * seen > window.area(), "at {width}: {stack:?}");
        }
        for button in ["Undo", "Hint"].map(|name| rig.node(name).bounds.centre()) {
            assert!(
                width < 800 || stack[stack.len() - 3..].iter().all(|window| !window.contains(button)),
                "at {width}: {stack:?}"
            );
        }
    }
}

#[test]
fn closing_a_window_brings_back_the_one_before() {
    let mut rig = playing_at(800, 600);
    (rig.clipboard, rig.thinks) = (THREE_GAMES.into(), false);
    let list = rig.ctrl(Key::Char('v')).focus().id;
    assert!(rig.key(Key::Function(5)).is_open(GameWindow::Review));
    assert_eq!(rig.key(Key::Escape).desktop.windows().last(), Some(&rig.id(GameWindow::GameList)));
    assert_eq!(rig.focus().id, list);
}

#[test]
fn on_a_phone_what_was_in_front_is_in_front_after_a_restart() {
    let mut rig = playing_at(390, 664);
    rig.desktop.send(Message::Choose(ChoicesWindow::Game));
    let next = Rig::start(session(Choices::default()), rig.desktop.layout(), Launch::Game);
    assert_eq!(next.desktop.windows().last(), Some(&next.id(ChoicesWindow::Game)));
}

#[test]
fn windows_stay_clear_when_the_screen_or_the_look_changes() {
    for with_scoresheet in [false, true] {
        let mut rig = playing_at(1024, 768);
        rig.thinks = false;
        let first =
            rig.key(Key::Function(5)).text(if with_scoresheet { "s" } else { "" }).bounds(GameWindow::Review);
        let assert_clear = |rig: &Rig| {
            let (screen, board) = (rig.desktop.access_tree().root.bounds, rig.board());
            let windows =
                [GameWindow::Review].into_iter().chain(with_scoresheet.then_some(GameWindow::Scoresheet));
            for window in windows.map(|window| rig.bounds(window)) {
                assert!(
                    !window.overlaps(board) && screen.encloses(window),
                    "{window:?} on {screen:?}, {board:?}"
                );
            }
        };
        for (width, height) in [(800, 600), (640, 480), (683, 512), (1366, 768), (1024, 768)] {
            assert_clear(rig.input(Input::Resized(Size::new(width, height))));
        }
        // The two share the room beside the board afresh.
        assert!(with_scoresheet || rig.bounds(GameWindow::Review) == first);
        for choice in [Choice::Look(Era::Flat), Choice::Language(Some(Language::French))] {
            rig.desktop.change_choice(choice);
            assert_clear(&rig);
        }
    }
}

#[test]
fn a_dialogue_covers_the_board_sooner_than_scroll() {
    let mut rig = playing_at(800, 600);
    assert!(
        rig.click("Menu").click("Choices...").bounds(ChoicesWindow::Game).encloses(rig.node("OK").bounds)
    );
    assert!(rig.find("Level, Maximum, 4/20").is_some());
}

#[test]
fn a_game_that_is_quit_at_full_size_comes_back_so() {
    let mut rig = playing_at(1024, 768);
    let normal = rig.bounds(GameWindow::Game);
    let full = rig.click_at(Button::Select, toggle_size(&rig)).bounds(GameWindow::Game);
    let mut next = Rig::start(session(Choices::default()), rig.text("x").desktop.layout(), Launch::Desktop);
    assert_eq!(
        next.input(Input::Resized(Size::new(1024, 768))).click("Reversi").bounds(GameWindow::Game),
        full
    );
    let tool = toggle_size(&next);
    assert_eq!(next.wait(2000).click_at(Button::Select, tool).bounds(GameWindow::Game), normal);
}

#[test]
fn the_shutdown_box_is_in_the_middle() {
    let mut rig = playing_at(640, 480);
    assert_eq!(front(rig.click_with(Button::Menu, "Task Manager").click("Shutdown")).centre().x, 319);
}
