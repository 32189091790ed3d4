//! Searching the list of games, and pastes that are not a whole game.

use std::fs;

use reversi::internals::desktop::apps::reversi::GameWindow;
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::{Input, Key, Shape, Size};
use reversi::rules::Side;

use crate::rig::Rig;

const GAMES: &str = "(;GM[2]PB[Ann]PW[Bob]RE[B+4];B[fe];W[df];B[cc])\
                     (;GM[2]PB[Yang]PW[Xu]RE[W+2];B[ef];W[fd];B[cc])\
                     (;GM[2]PB[Xu]PW[Zoë]DT[1999];B[fe];W[ff])";
const BOARD: &str = "---------------------------OX------XO---------------------------";

fn paste<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    rig.clipboard = text.into();
    rig.ctrl(Key::Char('v'))
}

fn listed(rig: &Rig) -> Vec<String> {
    rig.names().into_iter().filter(|name| name.starts_with(char::is_numeric) && name.contains('-')).collect()
}

#[test]
fn typing_in_the_list_is_a_search_and_not_a_command() {
    let mut rig = Rig::two_players();
    paste(rig.text("f5"), GAMES).text("Xu");
    assert_eq!((listed(&rig).len(), rig.last_said()), (2, "2 of 3 games."));
    rig.key(Key::Escape).key(Key::Return).text("Yang");
    assert_eq!((listed(&rig), rig.turns()), (vec!["2, Yang, 5-2, Xu".into()], 1));
    assert_eq!(rig.key(Key::Return).key(Key::Return).turns(), 3);
}

#[test]
fn a_list_narrowed_to_the_position_follows_the_board_and_offers_the_next_moves() {
    let mut rig = Rig::two_players();
    paste(rig.text("f5"), GAMES).click("This position");
    assert_eq!(listed(&rig).len(), 3);
    rig.click("d6: 2 games. White scored 50%: 1 won, 0 drawn, 1 lost.");
    assert_eq!((listed(&rig).len(), rig.turns()), (2, 2));
    assert!(rig.find("c3: 2 games. Black scored 50%: 1 won, 0 drawn, 1 lost.").is_some());
}

/// One year of two narrowed to the position, the question of who moves, and a list of positions.
pub fn tour_starts(choices: Choices) -> [Rig; 3] {
    let [mut years, mut asking, mut positions] = [(); 3].map(|()| Rig::playing("Ann", "Bob", choices));
    ["WTHOR.JOU", "WTHOR.TRN"].iter().for_each(|name| years.put_file(name, &"\0".repeat(42)));
    let game = [&[0; 8][..], &[56], &[0; 59]].concat();
    let year = [&[20, 26, 1, 1, 2][..], &[0; 11], &game, &game].concat();
    ["1.wtb", "2.wtb"].iter().for_each(|name| fs::write(years.games_folder().join(name), &year).unwrap());
    years.key(Key::Function(7)).key(Key::Return).key(Key::Backspace).key(Key::Tab).key(Key::Return);
    paste(&mut asking, BOARD);
    paste(&mut positions, &format!("{BOARD} X\n{BOARD} O"));
    [years, asking, positions]
}

#[test]
fn one_year_leads_to_them_all_and_positions_to_puzzles() {
    let [mut years, _, positions] = tour_starts(Choices::default());
    assert!(years.find("f5: 2 games. Black scored 0%: 0 won, 0 drawn, 2 lost.").is_some());
    assert_eq!(listed(years.click("All years")).len(), 4);
    assert!(positions.find("Open as puzzles").is_some());
}

#[test]
fn one_pasted_move_is_played_if_it_is_legal_and_never_replaces_the_game() {
    let mut rig = Rig::two_players();
    assert_eq!(paste(rig.text("f5"), "d6\n").turns(), 2);
    assert_eq!(paste(&mut rig, "Black plays c3.").turns(), 3);
    assert_eq!(paste(&mut rig, "f5").turns(), 3);
    assert_eq!(paste(&mut rig, "Black: f4").last_said(), "Cannot paste: it is White's turn.");
}

#[test]
fn a_board_that_names_no_mover_is_asked_about() {
    let mut rig = Rig::two_players();
    assert!(paste(rig.text("f5"), BOARD).is_open(GameWindow::WhoMoves));
    assert_eq!(rig.key(Key::Escape).turns(), 1);
    paste(&mut rig, BOARD).key(Key::Tab).key(Key::Tab).key(Key::Return);
    assert_eq!((rig.turns(), rig.session().position().mover()), (0, Side::White));
    assert!(!rig.is_open(GameWindow::WhoMoves));
}

#[test]
fn a_list_starts_with_the_newest_and_is_sorted_by_a_heading_or_narrowed_to_a_colour() {
    let numbers = |rig: &Rig| listed(rig).iter().map(|line| &line[..1]).collect::<String>();
    let mut rig = Rig::two_players();
    assert_eq!(numbers(paste(&mut rig, GAMES)), "312");
    assert_eq!(numbers(rig.click("Sort by Black")), "132");
    assert_eq!(numbers(rig.click("Sorted by Black, rising.")), "231");
    assert_eq!(numbers(rig.text("Xu").click("As White")), "2");
}

#[test]
fn a_date_is_whole_in_a_list_beside_the_board() {
    for screen in [Size::SMALLEST_SCREEN, Size::new(800, 600)] {
        let mut rig = Rig::two_players();
        paste(rig.input(Input::Resized(screen)), &GAMES.replace("1999", "2000-08-28"));
        let is_date = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text == "2000-08-28");
        assert!(rig.desktop.scene().layers.iter().any(|layer| is_date(&layer.shape)), "in {screen:?}");
    }
}

#[test]
fn a_game_found_by_position_opens_there_and_leaves_the_list_as_it_was() {
    let mut rig = Rig::two_players();
    let before = listed(paste(rig.text("f5"), GAMES).click("This position"));
    rig.double_click("2, Yang, 5-2, Xu");
    assert_eq!((rig.turns(), listed(&rig)), (1, before));
    assert_eq!(rig.key(Key::Function(9)).turns(), 2);
}
