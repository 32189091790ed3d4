//! The program where there is no X server.

use crate::display::Process;
use crate::filer::move_a_file_with_shift;
use crate::games::{SHORTEST, game, transcript, typed};
use crate::keyboard::type_on_a_russian_keyboard;
use crate::mouse::click_game;
use crate::picture::Picture;
use crate::program::{Machine, TWO_PLAYERS, eventually};
use crate::sway::Sway;

/// Gives the compositor a keyboard for as long as it lives. Each run of wtype then types on its own.
fn plug_in_keyboard(sway: &Sway) -> Process {
    let keyboard = Process(sway.command("wtype").args(["-s", "600000"]).spawn().expect("wtype"));
    eventually("a keyboard", || {
        sway.run("swaymsg", &["-t", "get_inputs"]).contains("keyboard").then_some(())
    });
    keyboard
}

#[test]
fn under_headless_sway_a_game_is_typed_shown_and_copied_and_the_window_closes() {
    let sway = Sway::headless("output * resolution 1000x700");
    let _keyboard = plug_in_keyboard(&sway);
    let program = sway.start_reversi(&["--play"]);
    assert!(sway.run("swaymsg", &["-t", "get_tree"]).contains(r#""app_id": "reversi""#));
    let names = "Zo -k dead_diaeresis e -k Return No -k Multi_key \"el -k Return";
    sway.run("wtype", &names.split(' ').collect::<Vec<_>>());
    program.hear("Zoë is Black, Noël is White");

    sway.run("wtype", &[&typed(game(SHORTEST).moves())]);
    assert_eq!(transcript(&program.hear_until("Game over")), SHORTEST);
    let board = sway.see("the board", Picture::board);
    sway.see("the last position", |picture| picture.shows(board, game(SHORTEST).position()).then_some(()));

    sway.run("wtype", &["-M", "ctrl", "c", "-m", "ctrl"]);
    eventually("the copied game", || {
        let pasted = sway.command("wl-paste").output().expect("wl-paste").stdout;
        (pasted.trim_ascii() == SHORTEST.as_bytes()).then_some(())
    });
    sway.run("swaymsg", &["kill"]);
    program.ends_well();
}

#[test]
fn at_a_fractional_scale_clicks_find_their_squares_and_the_compositor_blurs_nothing() {
    let machine = Machine::new();
    let sway = Sway::inside(&machine.display, "output * resolution 1020x765 scale 1.5");
    let program = sway.start_reversi(&TWO_PLAYERS);
    let board = machine.board();
    click_game(&machine, board, SHORTEST);
    assert_eq!(transcript(&program.hear_until("Game over")), SHORTEST);
    machine.see_position(board, game(SHORTEST).position());
    machine.see("a sharp board", |picture| picture.is_sharp(board).then_some(()));
}

#[test]
fn under_sway_keys_act_by_position_and_f11_fills_the_screen_and_goes_back() {
    let machine = Machine::new();
    let sway =
        Sway::inside(&machine.display, "input * xkb_layout ru\nfor_window [app_id=reversi] floating enable");
    let program = sway.start_reversi(&["--play"]);
    type_on_a_russian_keyboard(&machine, &program);
    for (sentence, is_full) in [("Full screen: on", true), ("Full screen: off", false)] {
        machine.press("F11");
        program.hear(sentence);
        sway.see("the new size", |picture| (picture.has_icon_bar_in_its_corner() == is_full).then_some(()));
    }
}

#[test]
fn under_sway_shift_turns_a_drag_into_a_move() {
    let machine = Machine::new();
    let sway = Sway::inside(&machine.display, "output * resolution 1024x768\ndefault_border none");
    move_a_file_with_shift(&machine, &sway.start_reversi(&TWO_PLAYERS), &sway.data_folder());
}
