//! The toolkit behaves as RISC OS does.

use reversi::internals::desktop::apps::filer::{FilerWindow, Place};
use reversi::internals::desktop::apps::help::HelpWindow;
use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::desktop::shell::SystemWindow;
use reversi::internals::wimp::{Button, Input, Key, Point, Rect, Size, WindowId};

use crate::rig::Rig;

const DISC: FilerWindow = FilerWindow::Folder(Place::Floppy);

/// The middle of a tool: `0` is the first along an edge, and `-1` the last.
fn tool(window: Rect, across: i32, down: i32) -> Point {
    let along =
        |start, end, place: i32| if place >= 0 { start + 10 + 19 * place } else { end + 9 + 19 * place };
    Point::new(along(window.x, window.right(), across), along(window.y, window.bottom(), down))
}

fn with_readme() -> (Rig, Rect) {
    let mut rig = Rig::new();
    let window = rig.double_click("ReadMe").bounds(HelpWindow::ReadMe);
    (rig, window)
}

fn scroll(rig: &Rig) -> i32 {
    rig.bounds(HelpWindow::ReadMe).y + 20 - rig.node("ADFS::RISCUser.$.ReadMe").children[0].bounds.y
}

fn front(rig: &Rig) -> WindowId {
    *rig.desktop.windows().last().unwrap()
}

#[test]
fn select_on_a_title_raises_and_drags_but_adjust_only_drags() {
    let (mut rig, _) = with_readme();
    let filer = rig.bounds(DISC);
    let title = filer.origin() + Point::new(41, 9);
    rig.drag(Button::Adjust, title, title + Point::new(-9, 7));
    assert_eq!((rig.bounds(DISC), front(&rig)), (filer.moved(Point::new(-9, 7)), rig.id(HelpWindow::ReadMe)));
    rig.drag(Button::Select, title + Point::new(-9, 7), title);
    assert_eq!((rig.bounds(DISC), front(&rig)), (filer, rig.id(DISC)));
}

#[test]
fn a_click_in_a_work_area_takes_the_focus_but_does_not_raise() {
    let (mut rig, _) = with_readme();
    rig.click_at(Button::Select, rig.node("!Help").bounds.origin());
    assert_eq!((rig.focus().label.as_str(), front(&rig)), ("!Help", rig.id(HelpWindow::ReadMe)));
}

#[test]
fn back_close_and_toggle_size_work() {
    let (mut rig, window) = with_readme();
    let full = rig.click_at(Button::Select, tool(window, -1, 0)).bounds(HelpWindow::ReadMe);
    assert_eq!(full, Rect::new(0, 0, 640, 413));
    assert_eq!(rig.click_at(Button::Select, tool(full, -1, 0)).bounds(HelpWindow::ReadMe), window);
    assert_eq!(front(rig.clone().click_at(Button::Select, tool(window, 0, 0))), rig.id(DISC));
    assert!(!rig.click_at(Button::Select, tool(window, 1, 0)).is_open(HelpWindow::ReadMe));
}

#[test]
fn scroll_arrows_wells_sliders_and_the_wheel_scroll_and_adjust_reverses() {
    let (mut rig, window) = with_readme();
    let (down, well, slider) = (tool(window, -1, -2), tool(window, -1, -3), tool(window, -1, 2));
    assert_eq!(scroll(rig.click_at(Button::Select, down)), 16);
    assert_eq!(scroll(rig.click_at(Button::Adjust, down)), 0);
    assert_eq!(scroll(rig.click_at(Button::Select, well)), window.height - 21);
    assert_eq!(scroll(rig.input(Input::Wheel { at: window.centre(), notches: Point::new(0, -99) })), 0);
    assert!(scroll(rig.drag(Button::Select, slider, slider + Point::new(0, 40))) > 100);
    let before = scroll(&rig);
    rig.input(Input::Pressed(Button::Select, down)).wait(460).input(Input::Released(Button::Select, down));
    assert_eq!(scroll(rig.wait(500)) - before, 4 * 16, "a held arrow repeats until it is let go");
}

#[test]
fn the_board_grows_with_its_window_and_the_desktop_with_the_hosts() {
    let mut rig = Rig::two_players();
    let (window, square) = (rig.bounds(GameWindow::Game), rig.node("a1").bounds.width);
    rig.input(Input::Resized(Size::new(1280, 960)));
    assert_eq!(rig.node("Task Manager").bounds.right(), 1272);
    rig.drag(Button::Select, tool(window, -1, -1), tool(window, -1, -1) + Point::new(400, 400));
    assert!(rig.node("a1").bounds.width > 2 * square);
    rig.input(Input::Resized(Size::SMALLEST_SCREEN));
    assert!(Rect::new(0, 0, 640, 413).encloses(rig.bounds(GameWindow::Game)));
}

#[test]
fn the_right_button_opens_a_menu_wherever_adjust_has_no_meaning() {
    for name in ["d4", "To play", "Disc drive", "Task Manager"] {
        assert!(Rig::two_players().click_with(Button::Adjust, name).has_menu(), "{name}");
    }
    assert!(Rig::new().click_at(Button::Adjust, Point::new(500, 200)).has_menu());
    let mut rig = Rig::new();
    rig.click("!Help").click_with(Button::Adjust, "!Menu");
    assert_eq!((rig.has_menu(), rig.node("!Help").on, rig.node("!Menu").on), (false, Some(true), Some(true)));
}

#[test]
fn the_icons_menu_runs_from_info_to_quit_and_ends_above_the_bar() {
    let mut rig = Rig::new();
    let menu = rig.click_with(Button::Menu, "Reversi").desktop.access_tree().root.children.pop().unwrap();
    let (first, last) = (&menu.children[0], menu.children.last().unwrap());
    assert_eq!((first.label.as_str(), last.label.as_str(), menu.bounds.bottom()), ("Info", "Quit", 480 - 48));
    rig.input(Input::PointerMoved(first.bounds.centre()));
    assert!(!rig.is_open(GameWindow::Info));
    rig.input(Input::PointerMoved(Point::new(first.bounds.right() - 4, first.bounds.y + 9)));
    assert!(rig.is_open(GameWindow::Info), "the arrow opens the box");
    assert!(!rig.input(Input::PointerMoved(last.bounds.centre())).is_open(GameWindow::Info));
}

#[test]
fn adjust_leaves_a_menu_open_and_a_click_outside_still_takes_effect() {
    let mut rig = Rig::two_players();
    rig.click_with(Button::Menu, "h1").click("Options").click_with(Button::Adjust, "Sound");
    assert_eq!(rig.node("Sound").on, Some(false));
    assert!(!rig.click("f5").has_menu());
    assert_eq!(rig.turns(), 1);
    assert!(!rig.choose(&["Level"]).key(Key::Escape).has_menu());
}

#[test]
fn two_slow_clicks_are_not_a_double_click() {
    assert!(!Rig::new().click("ReadMe").wait(1100).click("ReadMe").is_open(HelpWindow::ReadMe));
}

#[test]
fn adjust_on_close_opens_the_parent_folder() {
    let mut rig = Rig::new();
    std::fs::create_dir_all(rig.games_folder().join("Club")).unwrap();
    let games = FilerWindow::Folder(Place::GAMES);
    let window = rig.click("Games").bounds(games.clone());
    let club = rig
        .double_click("Club")
        .click_at(Button::Select, tool(window, 1, 0))
        .node("ADFS::Games.$.Club")
        .bounds;
    rig.click_at(Button::Adjust, tool(club, 1, 0));
    assert_eq!(rig.desktop.windows(), [SystemWindow::IconBar.id(), rig.id(DISC), rig.id(games)]);
}

#[test]
fn interactive_help_follows_the_pointer_and_then_the_focus() {
    let mut rig = Rig::new();
    let help = |rig: &Rig| rig.node("Interactive help").children[0].label.clone();
    let close = tool(rig.bounds(DISC), 1, 0);
    rig.double_click("!Help").input(Input::PointerMoved(close));
    assert_eq!(help(&rig), "This closes the window.");
    rig.key(Key::Function(12)).key(Key::Home);
    assert_eq!(help(&rig), rig.node("Games").help);
}

#[test]
fn a_message_blocks_clicks_but_not_typed_play() {
    let mut rig = Rig::two_players();
    rig.desktop.tell("The disc is full.");
    assert!(!rig.click("Task Manager").has_menu());
    assert_eq!(rig.text("f5").turns(), 1);
    assert!(!rig.click("OK").is_open(SystemWindow::Message));
}
