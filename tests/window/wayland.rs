//! The program under sway, with XWayland and without.

use reversi::internals::wimp::Point;

use crate::compositor::Compositor;
use crate::display::Process;
use crate::filer::move_a_file_with_shift;
use crate::games::{SHORTEST, game, transcript, typed};
use crate::keyboard::type_on_a_russian_keyboard;
use crate::mouse::click_game;
use crate::picture::Picture;
use crate::program::{Machine, TWO_PLAYERS, eventually};

/// Gives the compositor a keyboard for as long as it lives. Each run of wtype then types on its own.
fn plug_in_keyboard(sway: &Compositor) -> Process {
    let keyboard = Process(sway.command("wtype").args(["-s", "600000"]).spawn().expect("wtype"));
    eventually("a keyboard", || {
        sway.run("swaymsg", &["-t", "get_inputs"]).contains("keyboard").then_some(())
    });
    keyboard
}

#[test]
fn under_headless_sway_a_game_is_typed_shown_copied_and_pasted_and_the_window_closes() {
    let sway = Compositor::headless_sway("output * resolution 1000x700");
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
    sway.clipboard_becomes(SHORTEST);
    sway.copy("f5d6c3");
    sway.run("wtype", &["-M", "ctrl", "v", "-m", "ctrl"]);
    program.hear("3 moves");
    sway.run("swaymsg", &["kill"]);
    program.ends_well();
}

#[test]
fn at_a_fractional_scale_clicks_find_their_squares_and_the_compositor_blurs_nothing() {
    let machine = Machine::new();
    let sway = Compositor::sway(&machine.display, "output * resolution 1020x765 scale 1.5");
    let program = sway.start_reversi(&TWO_PLAYERS);
    let board = machine.board();
    click_game(&machine, board, SHORTEST);
    assert_eq!(transcript(&program.hear_until("Game over")), SHORTEST);
    machine.see_position(board, game(SHORTEST).position());
    machine.see("a sharp board", |picture| picture.is_sharp(board).then_some(()));
}

#[test]
fn under_sway_keys_act_by_position_the_window_is_sized_and_f11_fills_the_screen_and_goes_back() {
    let machine = Machine::new();
    let sway = Compositor::sway(
        &machine.display,
        "input * xkb_layout ru\nfor_window [app_id=reversi] floating enable, border none",
    );
    let program = sway.start_reversi(&["--play"]);
    type_on_a_russian_keyboard(&machine, &program);
    sway.run("swaymsg", &["resize set 700 500, move position 10 20"]);
    sway.see("the new place", |picture| picture.has_icon_bar_ending_at(Point::new(709, 519)).then_some(()));
    for (sentence, is_full) in [("Full screen: on", true), ("Full screen: off", false)] {
        machine.press("F11");
        program.hear(sentence);
        sway.see("the new size", |picture| (picture.has_icon_bar_in_its_corner() == is_full).then_some(()));
    }
}

#[test]
fn under_sway_shift_turns_a_drag_into_a_move() {
    let machine = Machine::new();
    let sway = Compositor::sway(&machine.display, "output * resolution 1024x768\ndefault_border none");
    move_a_file_with_shift(&machine, &sway.start_reversi(&TWO_PLAYERS), &sway.data_folder());
}
