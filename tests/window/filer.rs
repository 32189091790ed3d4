//! What the Filer needs of the host: the Shift key, and a file for its choices.

use std::fs;
use std::path::Path;

use reversi::internals::wimp::Point;

use crate::picture::Picture;
use crate::program::{Machine, Program, TWO_PLAYERS, eventually};

const FILER_CELL: i32 = 94;

/// Drags the first thing in the Games folder to the second.
pub fn move_a_file_with_shift(machine: &Machine, program: &Program, data: &Path) {
    fs::create_dir_all(data.join("Games/Club")).unwrap();
    fs::write(data.join("Games/b.txt"), "f5").unwrap();
    machine.press("F7");
    let Point { x, y } = machine.see("a directory", Picture::directory);
    let [file, between] = [x - FILER_CELL, x - FILER_CELL / 2];
    machine.act(&format!(
        "mousemove {file} {y} keydown shift mousedown 1 mousemove {between} {y} mousemove {x} {y} mouseup 1 keyup shift"
    ));
    program.hear("Moved 1 object");
    assert!(data.join("Games/Club/b.txt").exists());
}

#[test]
fn shift_turns_a_drag_into_a_move() {
    let machine = Machine::new();
    move_a_file_with_shift(&machine, &machine.start(&TWO_PLAYERS), &machine.path("data"));
}

#[test]
fn the_display_is_kept_from_one_run_to_the_next() {
    let machine = Machine::new();
    let file = machine.path("data/filer.toml");
    fs::create_dir_all(machine.path("data/Games/Club")).unwrap();
    fs::write(&file, "version = 1\ndisplay = \"small-icons\"\nsort = \"date\"\n").unwrap();
    let _program = machine.start(&TWO_PLAYERS);
    // The menu opens on the display in force, and the one above it is Large icons.
    machine.press("F7 F10 Home Right Up Return");
    let is_saved = |text: &String| text.contains("large-icons") && text.contains("date");
    eventually("the saved display", || fs::read_to_string(&file).ok().filter(is_saved));
}
