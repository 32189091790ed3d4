//! The clipboard, shared with other programs on X11.

use std::fs;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};
use x11rb::{COPY_FROM_PARENT, CURRENT_TIME};

use crate::display::{Display, Process};
use crate::games::{SHORTEST, game};
use crate::outside::atom;
use crate::program::{Machine, TWO_PLAYERS, eventually};

#[test]
fn a_copy_made_just_before_quitting_is_handed_to_the_clipboard_manager() {
    let machine = Machine::new();
    let Display { connection, root, .. } = &machine.display;
    let (manager, plain) = (connection.generate_id().unwrap(), CreateWindowAux::new());
    connection
        .create_window(0, manager, *root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, COPY_FROM_PARENT, &plain)
        .unwrap();
    connection
        .set_selection_owner(manager, atom(&machine, "CLIPBOARD_MANAGER"), CURRENT_TIME)
        .unwrap()
        .check()
        .unwrap();
    let program = machine.start(&TWO_PLAYERS);
    machine.press("f 5 ctrl+c x");
    program.ends_well();
    let target = eventually("the hand-over", || match connection.poll_for_event().unwrap()? {
        Event::SelectionRequest(request) => Some(request.target),
        _ => None,
    });
    assert_eq!(target, atom(&machine, "SAVE_TARGETS"));
}

#[test]
fn games_are_copied_to_another_program_and_pasted_from_one() {
    let machine = Machine::new();
    let program = machine.start(&TWO_PLAYERS);
    let board = machine.board();
    let clipboard_holds = |text: &str| {
        let output =
            machine.display.command("xclip").args(["-selection", "clipboard", "-out"]).output().unwrap();
        (String::from_utf8_lossy(&output.stdout).trim() == text).then_some(())
    };
    machine.press("f 5 d 6 ctrl+c");
    eventually("the copied game", || clipboard_holds("f5d6"));

    fs::write(machine.path("game"), SHORTEST).unwrap();
    let mut other = machine.display.command("xclip");
    other.args(["-quiet", "-selection", "clipboard"]).arg(machine.path("game"));
    let _other = Process(other.stderr(Stdio::null()).spawn().unwrap());
    eventually("the other program's game", || clipboard_holds(SHORTEST));
    machine.press("ctrl+v");
    program.hear("9 moves");
    machine.see_position(board, game(SHORTEST).position());
}
