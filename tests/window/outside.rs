//! The program among others: the display, and being killed.

use std::fs;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask};

use crate::games::{DRAWN, game, transcript, typed};
use crate::program::{Machine, REVERSI, TWO_PLAYERS, eventually};

pub fn atom(machine: &Machine, name: &str) -> u32 {
    machine.display.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
}

#[test]
fn with_no_display_the_error_is_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(REVERSI);
    let output = command.env_clear().arg("--data-dir").arg(folder.path()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), error.lines().count(), output.stdout.len()),
        (Some(1), 1, 0),
        "{error}"
    );
    assert!(error.starts_with("reversi: there is no display"), "{error}");
}

#[test]
fn the_window_has_our_class_and_icon_is_repaired_and_closes_when_asked() {
    let machine = Machine::new();
    let program = machine.start(&TWO_PLAYERS);
    let (connection, board) = (&machine.display.connection, machine.board());
    let window = machine.act("search --name Reversi").trim().parse().unwrap();
    let property = |name| {
        let request = connection.get_property(false, window, atom(&machine, name), AtomEnum::ANY, 0, 1 << 16);
        request.unwrap().reply().unwrap()
    };
    assert_eq!(property("WM_CLASS").value, b"reversi\0Reversi\0");
    assert_eq!(property("_NET_WM_ICON").value_len, 2 + 64 * 64);

    connection.clear_area(true, window, 0, 0, 0, 0).unwrap().check().unwrap();
    machine.see_position(board, game("").position());

    let words = [atom(&machine, "WM_DELETE_WINDOW"), 0, 0, 0, 0];
    let request = ClientMessageEvent::new(32, window, atom(&machine, "WM_PROTOCOLS"), words);
    connection.send_event(false, window, EventMask::NO_EVENT, request).unwrap();
    connection.flush().unwrap();
    program.ends_well();
}

#[test]
fn a_killed_program_resumes_where_it_was() {
    let (machine, whole) = (Machine::new(), game(DRAWN));
    let (before, after) = whole.moves().split_at(20);
    let mut program = machine.start(&TWO_PLAYERS);
    let (board, halfway) = (machine.board(), game(&DRAWN[..40]));
    machine.type_text(&typed(before));
    machine.see_position(board, halfway.position());
    // A busy disc may take longer than the 200 ms that an idle one is allowed.
    eventually("the save", || {
        let saved = fs::read_to_string(machine.path("data/match.toml")).ok()?;
        saved.replace(' ', "").contains(&DRAWN[..40]).then_some(())
    });
    program.process.0.kill().unwrap();
    drop(program);

    let program = machine.start(&["--play"]);
    assert_eq!(transcript(&program.hear_until("Match resumed: Ann against Bob")), "");
    machine.see_position(board, halfway.position());
    machine.type_text(&typed(after));
    assert_eq!(transcript(&program.hear_until("Game over: a draw")), DRAWN[40..]);
}
