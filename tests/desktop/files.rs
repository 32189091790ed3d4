//! Saving, loading, copying and pasting.

use std::fs;

use reversi::internals::desktop::apps::filer::{FilerWindow, Place};
use reversi::internals::desktop::shell::SystemWindow;
use reversi::internals::wimp::{Button, Key, Point, Role};

use crate::rig::{Rig, WIPE_OUT};

const GAMES: FilerWindow = FilerWindow::Folder(Place::GAMES);
pub const THREE_GAMES: &str = "(;GM[Othello]PB[Eve]PW[Fay]TY[8]B[f5]W[d6];)\n\
    (;GM[Othello]PB[Gil]PW[Hal]TY[4]BO[4 -----O*--*O----- *];)\n\
    (;GM[Othello]PB[Ivy]PW[Jon]TY[8]B[d3]W[c3]B[c4];)\n";

fn files(rig: &Rig) -> Vec<String> {
    let entries = fs::read_dir(rig.games_folder()).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn save_as(rig: &mut Rig, name: &str) {
    rig.key(Key::Function(3)).ctrl(Key::Char('u')).text(name).key(Key::Return);
}

#[test]
fn f3_and_return_save_and_a_double_click_loads_and_undo_takes_that_back() {
    let mut rig = Rig::two_players();
    rig.text("f5d6").key(Key::Function(3)).key(Key::Return);
    assert_eq!(files(&rig), ["Game1.ggf"]);
    rig.text("yd3").key(Key::Function(7)).double_click("Game1.ggf");
    assert_eq!(rig.turns(), 2);
    assert_eq!(rig.text("u").session().game().moves()[0].to_string(), "d3");
}

#[test]
fn the_save_icon_is_dragged_to_a_filer_window_and_nowhere_else() {
    let mut rig = Rig::two_players();
    let icon = rig.key(Key::Function(7)).key(Key::Function(3)).node("Save").bounds.centre();
    let games = rig.bounds(GAMES).origin() + Point::new(240, 130);
    rig.drag(Button::Select, icon, Point::new(2, 2));
    assert_eq!((files(&rig).len(), rig.last_said()), (0, "That cannot be dropped there."));
    rig.drag(Button::Select, icon, games);
    assert!(rig.find("Game1.ggf").is_some(), "the Filer shows it at once");
}

#[test]
fn a_file_is_dragged_to_the_board_or_the_icon_bar_icon() {
    let mut rig = Rig::two_players();
    let icon = rig.node("Icon bar").children[0].children[2].bounds.centre();
    rig.put_file("short.txt", "f5d6c3");
    let file = rig.key(Key::Function(7)).node("short.txt").bounds.centre();
    for target in [rig.node("h1").bounds.centre(), icon] {
        assert_eq!(rig.clone().drag(Button::Select, file, target).turns(), 3);
    }
    assert_eq!(rig.drag(Button::Select, file, Point::new(300, 450)).turns(), 0);
}

#[test]
fn replacing_asks_first_and_return_is_the_safe_answer() {
    let mut rig = Rig::two_players();
    rig.put_file("mine.ggf", "precious");
    let content = |rig: &Rig| fs::read_to_string(rig.games_folder().join("mine.ggf")).unwrap();
    save_as(&mut rig, "mine");
    assert_eq!(content(rig.key(Key::Return)), "precious");
    assert_eq!(rig.focus().value.as_deref(), Some("mine"), "the Save box is back");
    assert!(content(rig.text(".ggf\n").click("Replace")).contains("PB[Ann]"));
    assert_eq!(rig.focus().role, Role::Cell);
}

#[test]
fn a_typed_name_cannot_leave_the_folder() {
    for name in ["../escape", "/escape", "a\\b", "..", ""] {
        let mut rig = Rig::two_players();
        save_as(&mut rig, name);
        assert!(rig.is_open(SystemWindow::Message) && files(&rig).is_empty(), "{name}");
    }
}

#[test]
fn files_are_renamed_and_deleted_after_asking() {
    let mut rig = Rig::two_players();
    rig.put_file("old.txt", "f5");
    rig.key(Key::Function(7)).click_with(Button::Menu, "old.txt").click("File 'old.txt'").click("Rename");
    rig.ctrl(Key::Char('u')).text("new\n");
    assert_eq!(files(&rig), ["new.txt"]);
    rig.click("new.txt").key(Key::Delete).key(Key::Escape);
    assert_eq!(files(&rig), ["new.txt"]);
    rig.key(Key::Delete).click("Delete");
    assert!(files(&rig).is_empty() && rig.find("new.txt").is_none());
}

#[test]
fn delete_means_the_file_with_the_focus_when_none_is_selected() {
    let mut rig = Rig::two_players();
    rig.put_file("only.txt", "f5");
    rig.key(Key::Function(7)).key(Key::Delete).key(Key::Left).key(Key::Return);
    assert!(files(&rig).is_empty());
}

#[test]
fn the_menu_key_opens_on_the_file_with_the_focus() {
    let mut rig = Rig::two_players();
    rig.put_file("only.txt", "f5");
    assert_eq!(
        rig.key(Key::Function(7)).key(Key::Function(10)).key(Key::Down).focus().label,
        "File 'only.txt'"
    );
    assert_eq!(rig.key(Key::Right).key(Key::Escape).focus().label, "File 'only.txt'");
}

#[test]
fn the_games_window_notices_a_file_that_another_program_made() {
    let mut rig = Rig::two_players();
    rig.key(Key::Function(7)).put_file("late.txt", "f5");
    assert!(rig.wait(2500).find("late.txt").is_some());
}

#[test]
fn a_file_of_many_games_opens_a_list_that_marks_what_cannot_be_played() {
    let mut rig = Rig::two_players();
    rig.put_file("many.ggf", THREE_GAMES);
    rig.key(Key::Function(7)).key(Key::Return).key(Key::Down);
    assert_eq!(rig.focus().label, "2, Gil, -, Hal, Cannot be played");
    assert!(rig.key(Key::Return).is_open(SystemWindow::Message));
    assert_eq!(rig.key(Key::Escape).key(Key::Down).key(Key::Return).turns(), 3);
}

#[test]
fn the_end_of_a_very_long_list_is_one_key_away() {
    let mut rig = Rig::two_players();
    rig.clipboard = "(;GM[Othello]PB[A]PW[B]TY[8]B[f5];)\n".repeat(5000);
    rig.ctrl(Key::Char('v')).key(Key::End).key(Key::PageUp).key(Key::PageDown).key(Key::Up);
    assert_eq!(rig.focus().label, "4999, A, 4-1, B");
    assert!(rig.names().len() < 200, "only the lines in view are described");
}

#[test]
fn every_format_is_copied_and_pasted_back() {
    for format in ["Game (GGF)", "Moves", "Position", "SGF", "PGN"] {
        let mut rig = Rig::two_players();
        rig.text("f5d6c3d3c4").choose(&["Copy", format]).text("y").ctrl(Key::Char('v'));
        assert_eq!(rig.counts(), [6, 3], "{format}");
    }
}

#[test]
fn a_bad_paste_names_the_place_and_leaves_the_game_alone() {
    let mut rig = Rig::two_players();
    rig.clipboard = "d3d4d5".into();
    rig.text("f5").ctrl(Key::Char('v'));
    assert_eq!((rig.last_said(), rig.turns()), ("Cannot paste: move 2, d4: that square is taken.", 1));
}

#[test]
fn the_board_and_the_screen_are_saved_as_pictures_without_the_menu() {
    let mut rig = Rig::two_players();
    let board = rig.text(WIPE_OUT).wait(1000).node("Board").bounds;
    rig.choose(&["Save", "Picture of board"]).ctrl(Key::Char('u')).text("board\n");
    rig.choose(&["Save", "Picture of screen"]).ctrl(Key::Char('u')).text("screen\n");
    let open = |name| image::open(rig.games_folder().join(name)).unwrap().into_rgb8();
    let (picture, screen) = (open("board.png"), open("screen.png"));
    assert_eq!((picture.width() as i32, screen.dimensions()), (board.width, (640, 480)));
    let a1 = rig.node("a1").bounds.centre() + Point::new(3, 3) - board.origin();
    assert_eq!(picture.get_pixel(a1.x as u32, a1.y as u32).0, [0x55, 0x88, 0x00]);
}

#[test]
fn a_game_pasted_or_opened_while_names_are_asked_for_takes_the_next_move() {
    let from_list = [Key::End, Key::Return, Key::Escape];
    for (text, keys) in [("d3c3c4", &[][..]), (THREE_GAMES, &from_list)] {
        let mut rig = Rig::new();
        rig.clipboard = text.into();
        rig.key(Key::Return).ctrl(Key::Char('v'));
        keys.iter().fold(&mut rig, |rig, &key| rig.key(key)).text("e3");
        assert_eq!(rig.turns(), 4, "{:?}", rig.said);
    }
}

#[test]
fn a_typed_ending_chooses_the_format() {
    let mut rig = Rig::two_players();
    save_as(rig.text("f5"), "club.PGN");
    assert!(fs::read_to_string(rig.games_folder().join("club.PGN")).unwrap().starts_with("[Event "));
}

#[test]
fn an_ending_typed_in_one_save_box_does_not_overrule_another() {
    let mut rig = Rig::two_players();
    save_as(rig.text("f5"), "round 1.2.pgn");
    assert_eq!(rig.key(Key::Function(3)).focus().value.as_deref(), Some("round 1.2.pgn"));
    rig.key(Key::Escape).choose(&["File", "Save", "SGF"]).key(Key::Return);
    assert_eq!(files(&rig), ["round 1.2.pgn", "round 1.2.sgf"]);
}

#[test]
fn copying_a_game_says_what_the_format_leaves_out() {
    let mut rig = Rig::two_players();
    rig.clipboard = "(;GM[2];B[fe](;W[df])(;W[ff]))".into();
    rig.ctrl(Key::Char('v')).ctrl(Key::Char('c'));
    assert!(
        rig.last_said().ends_with("This format does not keep the side lines. PGN does."),
        "{}",
        rig.last_said()
    );
}
