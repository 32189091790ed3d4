//! The acorn, the banner, help's icon and dragging a menu.

use reversi::internals::desktop::apps::reversi::{GameWindow, Launch};
use reversi::internals::desktop::apps::task_manager::TaskWindow;
use reversi::internals::desktop::shell::Layout;
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::{Button, Key, Point};

use crate::rig::{Rig, session};
use crate::touch::shows;

#[test]
fn the_task_display_lists_what_runs_and_quits_it() {
    let mut rig = Rig::two_players();
    rig.text("f5").frame();
    rig.click("Task Manager");
    assert_eq!(rig.node("Screen memory").label, format!("Screen memory, {}K", 640 * 480 * 4 / 1024));
    assert!(
        rig.find("Quit Help").is_none() && rig.find("Quit Filer").is_none() && rig.find("Filer").is_some()
    );
    rig.click("Quit Reversi");
    assert!(!rig.is_open(GameWindow::Game) && rig.find("Quit Reversi").is_none() && !rig.exited);
    assert_eq!(rig.turns(), 1);
}

#[test]
fn shutdown_empties_the_screen_and_restart_brings_it_back() {
    let mut rig = Rig::two_players();
    let before = rig.text("f5").desktop.layout();
    rig.click_with(Button::Menu, "Task Manager").click("Shutdown").text("s").key(Key::Function(7));
    assert_eq!(rig.desktop.windows(), [rig.id(TaskWindow::Shutdown)]);
    assert!(rig.clone().text("x").exited && rig.clone().click("Switch off").exited);
    assert_eq!(rig.click("Restart").desktop.layout(), before);
    assert_eq!((rig.text("d6").turns(), rig.exited), (2, false));
}

#[test]
fn the_banner_delays_nothing_goes_by_itself_and_is_skipped_by_play() {
    let mut rig = Rig::new();
    assert!(shows(&rig, "RISC OS desktop") && rig.clone().key(Key::Return).is_open(GameWindow::Game));
    assert!(!shows(rig.wait(2000), "RISC OS desktop"));
    assert_eq!(rig.desktop.deadline(), None);
    let in_mid_game = Rig::two_players().desktop.layout();
    assert!(!shows(
        &Rig::start(session(Choices::default()), in_mid_game, Launch::Desktop),
        "RISC OS desktop"
    ));
    assert!(!shows(
        &Rig::start(session(Choices::default()), Layout::default(), Launch::GameAlone),
        "RISC OS desktop"
    ));
}

#[test]
fn help_has_an_icon_until_it_is_quit() {
    let mut rig = Rig::new();
    assert!(rig.find("Help").is_none());
    rig.double_click("!Help").click_with(Button::Menu, "Help").click("Quit");
    assert!(rig.find("Help").is_none() && rig.find("Interactive help").is_none());
}

#[test]
fn a_menu_is_dragged_by_its_title() {
    let mut rig = Rig::new();
    let menu = rig.click_at(Button::Menu, Point::new(400, 250)).node("Task").bounds;
    let (title, by) = (menu.origin() + Point::new(30, 8), Point::new(-60, -40));
    assert_eq!(rig.drag(Button::Select, title, title + by).node("Task").bounds, menu.moved(by));
}

#[test]
fn a_programs_figure_counts_its_open_windows() {
    let kilobytes = |rig: &mut Rig| -> usize {
        let rows = rig.click("Task Manager").wait(2000).names();
        rows.iter().find_map(|row| row.strip_prefix("Reversi, ")?.strip_suffix('K')?.parse().ok()).unwrap()
    };
    assert!(kilobytes(&mut Rig::two_players()) > kilobytes(&mut Rig::new()));
}
