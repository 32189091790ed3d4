//! Play by keys alone.

use reversi::rules::{Move, Position};

use crate::games::{DRAWN, game, square_played, transcript, typed};
use crate::program::{Machine, Program, TWO_PLAYERS};

fn machine_with_layout(layout: &str) -> Machine {
    let machine = Machine::new();
    machine.display.run("setxkbmap", &[layout]);
    machine
}

fn type_a_whole_game(layout: &str) {
    let machine = machine_with_layout(layout);
    let program = machine.start(&TWO_PLAYERS);
    machine.type_text(&typed(game(DRAWN).moves()));
    assert_eq!(transcript(&program.hear_until("Game over: a draw")), DRAWN);
}

#[test]
fn a_whole_game_typed_with_no_delay_on_a_uk_keyboard_comes_out_move_for_move() {
    type_a_whole_game("gb");
}

#[test]
fn a_whole_game_typed_with_no_delay_on_a_french_keyboard_comes_out_move_for_move() {
    type_a_whole_game("fr");
}

#[test]
fn names_take_accents_and_dead_keys() {
    let machine = machine_with_layout("fr");
    let program = machine.start(&["--play"]);
    machine.press("Z o dead_diaeresis e Return J eacute r dead_circumflex o m e Return");
    program.hear("Zoë is Black, Jérôme is White");
}

#[test]
fn moves_and_commands_work_with_caps_lock_and_the_keypad() {
    let machine = machine_with_layout("gb");
    let program = machine.start(&TWO_PLAYERS);
    machine.press("Caps_Lock KP_5 f d KP_6 u");
    assert_eq!(transcript(&program.hear_until("Took back 1 move")), "f5d6");
}

#[test]
fn a_held_key_acts_once() {
    let machine = Machine::new();
    let program = machine.start(&TWO_PLAYERS);
    // The server starts to repeat a key after 0.66 s.
    machine.act("key f 5 d 6 keydown u sleep 1 keyup u key f 4");
    let heard = program.hear_until("f4");
    assert_eq!(transcript(&heard), "f5d6f4", "{heard:#?}");
}

#[test]
fn keys_alone_go_from_the_start_through_a_whole_game_to_quitting() {
    let machine = Machine::new();
    let program = machine.start(&[]);
    machine.type_text("\nMary\nYves\n");
    program.hear("Mary is Black, Yves is White");
    let (board, mut position) = (machine.board(), Position::default());
    while !position.is_over() {
        let chosen = if position.must_pass() {
            machine.press("m");
            Move::Pass
        } else {
            machine.press("j Return");
            let heard = program.hear_until_one("a move", |sentence| square_played(sentence).is_some());
            Move::Place(transcript(&heard).parse().unwrap())
        };
        position = position.play(chosen).unwrap();
    }
    program.hear("Game over");
    machine.press("x");
    machine.see("the board to go", |picture| (!picture.shows(board, &position)).then_some(()));
    machine.press("x");
    program.ends_well();
}

/// Keys are given by their codes, since xdotool would lend a spare key to a letter that the layout lacks.
pub fn type_on_a_russian_keyboard(machine: &Machine, program: &Program) {
    let [a, d, f, j, k, u, three, five] = ["38", "40", "41", "44", "45", "30", "12", "14"];
    machine.press(&format!("shift+{d} {f} Return shift+{a} {j} {k} Return"));
    program.hear("Ва is Black, Фол is White");
    machine.press(&format!("{three} shift+{d} {u} {f} {five}"));
    let heard = program.hear_until("f5");
    assert_eq!(transcript(&heard), "d3f5", "{heard:#?}");
}

#[test]
fn with_no_latin_letters_keys_act_by_position_and_fields_take_the_layouts_own() {
    let machine = machine_with_layout("ru");
    let program = machine.start(&["--play"]);
    type_on_a_russian_keyboard(&machine, &program);
    machine.press("ctrl+54");
    program.hear("opied");
    machine.press("53");
    program.ends_well();
}

#[test]
fn a_key_that_another_copy_changes_works_here_at_once() {
    let machine = Machine::new();
    let program = machine.start(&TWO_PLAYERS);
    std::fs::write(machine.path("data/keys.toml"), "[keys]\nS = 'off'\nU = 'S'").unwrap();
    machine.type_text("f5s");
    program.hear("Took back 1 move");
}
