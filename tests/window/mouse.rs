//! Play by mouse, and the sound that goes with it.

use std::fs;

use reversi::rules::{Move, Position};

use crate::games::{DRAWN, SHORTEST, game, transcript};
use crate::picture::{Board, Picture};
use crate::program::{Machine, Program, TWO_PLAYERS, click, eventually};
use crate::sound_server::{RATE, loud_moments};

/// Clicks every move at once. A missed turn is the key M, which must keep its place among the clicks.
pub fn click_game(machine: &Machine, board: Board, moves: &str) {
    let action = |chosen: &Move| match *chosen {
        Move::Place(square) => click(board.centre_of(square)),
        Move::Pass => "key --delay 0 m ".into(),
    };
    let aside = format!("mousemove {} {}", board.0.right(), board.0.bottom());
    machine.act(&(game(moves).moves().iter().map(action).collect::<String>() + &aside));
}

/// Starts the program with a sound device that takes only 16-bit mono, and writes it to numbered files.
fn start_recording(machine: &Machine, flags: &[&str]) -> Program {
    fs::create_dir(machine.path("sound")).unwrap();
    let file = machine.path("sound/heard").display().to_string();
    let recorder =
        format!("{{ type file slave.pcm {{ type null }} file \"{file}\" format raw truncate false }}");
    let device = format!(
        "pcm.!default {{ type plug slave {{ pcm {recorder} format S16_LE channels 1 rate {RATE} }} }}"
    );
    fs::write(machine.path("asound.conf"), device).unwrap();
    let mut command = machine.reversi(flags);
    command.env("ALSA_CONFIG_PATH", machine.path("asound.conf"));
    machine.launch(command)
}

/// For how many hundredths of a second the recording is loud.
fn sound_heard(machine: &Machine) -> usize {
    let files = fs::read_dir(machine.path("sound")).unwrap();
    let bytes: Vec<u8> = files.flat_map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    loud_moments(&bytes).into_iter().filter(|&is_loud| is_loud).count()
}

#[test]
fn from_the_icon_bar_to_the_end_of_a_game_with_sound_under_t_and_none_under_q() {
    let machine = Machine::new();
    let program = start_recording(&machine, &[]);
    machine.act(&click(machine.see("the icon", Picture::icon_bar_icon)));
    machine.type_text("Ann\nBob\nq");
    program.hear("Sound: off");
    let board = machine.board();

    click_game(&machine, board, SHORTEST);
    assert_eq!(transcript(&program.hear_until("Game over: Ann (Black) wins 13-0")), SHORTEST);
    machine.see_position(board, game(SHORTEST).position());
    machine.type_text("y");
    machine.see_position(board, &Position::default());
    assert_eq!(sound_heard(&machine), 0);

    machine.type_text("tf5");
    eventually("a note", || (sound_heard(&machine) >= 5).then_some(()));
    machine.type_text("y");
    click_game(&machine, board, SHORTEST);
    program.hear("Game over");
    // Ten moves make a second of sound at most, so the rest is the winner's tune.
    eventually("a tune", || (sound_heard(&machine) > 120).then_some(()));
    machine.type_text("xx");
    program.ends_well();
}

#[test]
fn a_whole_game_of_instant_clicks_comes_out_move_for_move() {
    let machine = Machine::new();
    let program = machine.start(&TWO_PLAYERS);
    let board = machine.board();
    click_game(&machine, board, DRAWN);
    assert_eq!(transcript(&program.hear_until("Game over: a draw")), DRAWN);
    machine.see_position(board, game(DRAWN).position());
    // There is no sound card here, and that is no cause for complaint.
    machine.type_text("x");
    program.ends_well();
}

#[test]
fn clicks_find_their_squares_in_a_scaled_window_of_an_odd_size() {
    let machine = Machine::with_screen(1440, 1100);
    let program = machine.start(&[&TWO_PLAYERS[..], &["--scale", "2"]].concat());
    machine.act("search --name Reversi windowmove 3 5 windowsize 1433 1091");
    let is_resized =
        |picture: &Picture| picture.desktop().is_some_and(|area| (area.width, area.height) == (1433, 1091));
    let board = machine.see("the new size", |picture| picture.board().filter(|_| is_resized(picture)));
    click_game(&machine, board, SHORTEST);
    assert_eq!(transcript(&program.hear_until("Game over")), SHORTEST);
    machine.see_position(board, game(SHORTEST).position());
}
