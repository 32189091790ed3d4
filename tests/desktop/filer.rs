//! The Filer: directories, displays, and moving things about.

use std::fs;

use reversi::internals::desktop::apps::filer::{FilerWindow, Place};
use reversi::internals::desktop::shell::{SystemWindow, WebPage};
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::{Button, Input, Key, Point, Role, Shape, Size};

use crate::rig::{Rig, WIPE_OUT, flatten};

const GAMES: FilerWindow = FilerWindow::Folder(Place::GAMES);

/// With a directory and two games, and the hard disc's window open.
fn stocked() -> Rig {
    let mut rig = Rig::new();
    rig.put_file("b.txt", "f5");
    rig.put_file("won.pgn", &format!("[Black \"Eve\"]\n[White \"Fay\"]\n\n{WIPE_OUT}"));
    fs::create_dir(rig.games_folder().join("Club")).unwrap();
    rig.input(Input::Resized(Size::new(1024, 768))).click("Games");
    rig
}

fn has(rig: &Rig, path: &str) -> bool {
    rig.games_folder().join(path).exists()
}

fn drag(rig: &mut Rig, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| rig.node(name).bounds.centre());
    rig.wait(1100).drag(Button::Select, from, to);
}

fn listed(rig: &Rig) -> Vec<String> {
    flatten(&rig.node("ADFS::Games.$"))
        .into_iter()
        .filter(|node| node.role == Role::ListItem)
        .map(|node| node.label.clone())
        .collect()
}

#[test]
fn a_drag_copies_and_with_shift_moves_and_asks_before_it_replaces() {
    let mut rig = stocked();
    drag(&mut rig, "b.txt", "Club");
    assert!(has(&rig, "b.txt") && has(&rig, "Club/b.txt"));
    drag(rig.input(Input::Shift(true)), "b.txt", "Club");
    assert!(has(rig.clone().key(Key::Escape), "b.txt"));
    assert!(!has(rig.click("Replace"), "b.txt") && has(&rig, "Club/b.txt"));
}

#[test]
fn names_are_in_the_order_that_people_count() {
    let mut rig = Rig::new();
    ["Game10.ggf", "game2.ggf", "Game1.ggf", "é1.ggf"].iter().for_each(|name| rig.put_file(name, "f5"));
    assert_eq!(listed(rig.click("Games")), ["Game1.ggf", "game2.ggf", "Game10.ggf", "é1.ggf"]);
}

#[test]
fn a_selecting_box_takes_several_files_along() {
    let mut rig = stocked();
    let (from, to) = (rig.node("won.pgn").bounds, rig.node("won.pgn").bounds.centre());
    rig.drag(Button::Select, Point::new(from.right() + 3, from.bottom() + 20), to)
        .click_with(Button::Adjust, "b.txt");
    assert_eq!(
        ["b.txt", "Club", "won.pgn"].map(|name| rig.node(name).on),
        [Some(true), Some(false), Some(true)]
    );
    drag(&mut rig, "won.pgn", "Club");
    assert!(has(&rig, "Club/b.txt") && has(&rig, "Club/won.pgn"));
}

#[test]
fn adjust_drags_the_whole_selection_from_a_selected_file() {
    let mut rig = stocked();
    rig.click("won.pgn").click_with(Button::Adjust, "b.txt").wait(1100);
    let [from, to] = ["b.txt", "Club"].map(|name| rig.node(name).bounds.centre());
    rig.drag(Button::Adjust, from, to);
    assert_eq!(["Club/b.txt", "Club/won.pgn", "b.txt"].map(|path| has(&rig, path)), [true, true, false]);
}

#[test]
fn a_name_can_be_pasted_after_the_game_has_quit() {
    let mut rig = stocked();
    rig.clipboard = "Old".into();
    rig.click_with(Button::Menu, "Reversi").click("Quit");
    rig.click_with(Button::Menu, "Club").click("New directory").ctrl(Key::Char('v')).text("\n");
    assert!(has(&rig, "Old") && rig.find("Reversi").is_none());
}

#[test]
fn the_menu_makes_copies_moves_and_deletes_a_directory() {
    let mut rig = stocked();
    rig.click_with(Button::Menu, "Club").click("New directory").text("Old\n");
    rig.click_with(Button::Menu, "b.txt").click("File 'b.txt'").click("Move to").click("$.Club");
    rig.click_with(Button::Menu, "Club").click("Dir. 'Club'").click("Copy to").click("$.Old");
    assert!(has(&rig, "Old/Club/b.txt") && has(&rig, "Club/b.txt") && !has(&rig, "b.txt"));
    assert!(rig.wait(1100).click("Old").key(Key::Delete).last_said().contains("all that is in it"));
    assert!(!has(rig.click("Delete"), "Old"));
}

#[test]
fn a_directory_cannot_go_inside_itself_or_replace_anything() {
    let mut rig = stocked();
    rig.double_click("Club").wait(1100).click("Games");
    rig.click_with(Button::Menu, "Club").click("Dir. 'Club'").click("Move to").click("$.Club");
    assert_eq!(rig.last_said(), "Club cannot be put inside itself.");
    rig.key(Key::Return).click_with(Button::Menu, "b.txt").click("File 'b.txt'").click("Rename");
    std::fs::create_dir(rig.games_folder().join("c.txt")).unwrap();
    assert_eq!(rig.ctrl(Key::Char('u')).text("c\n").last_said(), "c.txt already exists.");
    assert!(has(&rig, "b.txt") && rig.games_folder().join("c.txt").is_dir());
}

#[cfg(unix)]
#[test]
fn a_link_leads_nowhere_outside() {
    let (mut rig, outside) = (stocked(), tempfile::tempdir().unwrap());
    fs::write(outside.path().join("keep"), "").unwrap();
    for link in ["Out", "Club/Out"] {
        std::os::unix::fs::symlink(outside.path(), rig.games_folder().join(link)).unwrap();
    }
    assert!(rig.wait(2500).find("Out").is_none());
    rig.click("Club").key(Key::Delete).click("Delete");
    assert!(!has(&rig, "Club") && outside.path().join("keep").exists());
}

#[test]
fn full_info_has_the_players_and_the_result_in_the_chosen_order() {
    let mut rig = stocked();
    for row in ["Full info", "Sort by size"] {
        rig.click_at(Button::Menu, rig.bounds(GAMES).centre()).click("Display").click(row);
    }
    let rows = listed(&rig);
    assert!(rows[0].starts_with("won.pgn, ") && rows[0].ends_with("Eve 13-0 Fay"), "{rows:?}");
    assert!(rows[1].ends_with("Black 4-1 White (unfinished)") && rows[2].starts_with("Club, Directory"));
    let layers = rig.desktop.scene().layers;
    assert!(layers.iter().any(|layer| matches!(&layer.shape, Shape::Text { text, .. } if text == "WR/r")));
}

#[test]
fn adjust_opens_a_directory_in_its_parents_place() {
    let mut rig = stocked();
    rig.click_with(Button::Adjust, "Club").click_with(Button::Adjust, "Club");
    assert!(!rig.is_open(GAMES) && rig.find("ADFS::Games.$.Club").is_some());
}

#[test]
fn a_save_goes_where_it_is_dropped_or_says_why_not() {
    let mut rig = stocked();
    rig.click("Reversi").text("\n\nf5").key(Key::Function(3));
    drag(&mut rig, "Save", "Club");
    assert!(has(&rig, "Club/Game1.ggf") && !has(&rig, "Game1.ggf"));
    drag(rig.click("a1").key(Key::Function(3)), "Save", "Disc drive");
    assert!(rig.is_open(SystemWindow::Message) && rig.last_said().contains("write-protected"));
}

#[test]
fn long_names_that_end_differently_are_told_apart() {
    let mut rig = stocked();
    for start in ["Sam versus Computer", "Sam versus Computer at the club on a wet Tuesday evening"] {
        ["final", "semi"].iter().for_each(|end| rig.put_file(&format!("{start} {end}.ggf"), "f5"));
    }
    let window = rig.wait(2500).bounds(GAMES);
    rig.click_at(Button::Select, Point::new(window.right() - 10, window.y + 10));
    let ends = |end: &str| {
        let layers = rig.desktop.scene().layers;
        layers
            .iter()
            .filter(|layer| matches!(&layer.shape, Shape::Text { text, .. } if text.ends_with(end)))
            .count()
    };
    assert_eq!((ends("final.ggf"), ends("semi.ggf")), (2, 2));
}

#[test]
fn our_picture_opens_in_a_window_and_a_false_one_is_refused() {
    let mut rig = Rig::two_players();
    let width = rig.node("Board").bounds.width;
    rig.put_file("false.png", "f5");
    rig.choose(&["Save", "Picture of board"]).text("\n").key(Key::Function(7));
    assert!(rig.clone().double_click("false.png").last_said().contains("not a PNG"));
    rig.double_click("Game1.png").frame();
    assert_eq!(rig.focus().label, format!("Game1.png, a picture of {width} by {width} pixels"));
}

/// In a web page, whose menus have the most rows: a directory within a directory, and a picture.
pub fn tour_starts(choices: Choices) -> [Rig; 3] {
    let mut rig = Rig::playing("Ann", "Bob", choices);
    rig.desktop.enter_page(WebPage { address: "index.html".into(), can_share: false, is_hidden: false });
    fs::create_dir_all(rig.games_folder().join("Club/Old")).unwrap();
    image::RgbImage::new(8, 8).save(rig.games_folder().join("Club/z.png")).unwrap();
    let game = rig.clone();
    rig.key(Key::Function(7)).key(Key::Return);
    let mut picture_menu = rig.clone();
    picture_menu.key(Key::End).key(Key::Function(10)).key(Key::Down).key(Key::Right);
    [game, rig, picture_menu]
}
