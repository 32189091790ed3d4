//! A screen reader's view of the program, through a real accessibility bus.

use std::fs;

use reversi::rules::Square;

use crate::games::{SHORTEST, transcript};
use crate::program::{Machine, REVERSI, TWO_PLAYERS};

/// Debian's own Python is the one that has pyatspi.
const PYTHON: &str = "/usr/bin/python3";

#[test]
fn a_screen_reader_reads_the_board_plays_a_game_and_hears_every_sentence() {
    let machine = Machine::new();
    let mut command = machine.display.command("dbus-run-session");
    command
        .env("HOME", machine.path(""))
        .env("XDG_RUNTIME_DIR", machine.path(""))
        .env("GSETTINGS_BACKEND", "memory");
    // a1 is refused twice, in the same words.
    command.args(["--", PYTHON, "-c", include_str!("reader.py"), &format!("a1a1{SHORTEST}"), REVERSI]);
    command.args(TWO_PLAYERS).args(["--lang", "en", "--data-dir"]).arg(machine.path("data"));
    // Files, since the buses' daemons would hold a pipe open.
    let file = |name| fs::File::create(machine.path(name)).unwrap();
    let status = command.stdout(file("report")).stderr(file("errors")).status().expect("dbus-run-session");
    let [report, errors] = ["report", "errors"].map(|name| fs::read_to_string(machine.path(name)).unwrap());
    assert!(status.success(), "{report}{errors}");
    let lines = |kind| {
        report.lines().filter_map(|line| line.strip_prefix(kind).map(String::from)).collect::<Vec<_>>()
    };

    let expected = Square::all().map(|square| match square.to_string().as_str() {
        name @ ("d3" | "c4" | "f5" | "e6") => format!("{name}, empty, legal, turns 1"),
        name @ ("e4" | "d5") => format!("{name}, black"),
        name @ ("d4" | "e5") => format!("{name}, white"),
        name => format!("{name}, empty"),
    });
    let lower = |names: Vec<String>| names.iter().map(|name| name.to_lowercase()).collect::<Vec<_>>();
    assert_eq!(lower(lines("before: ")), expected.collect::<Vec<_>>());
    assert!(lines("focused: ").iter().any(|name| name.starts_with("h8")), "{report}");
    let heard = lines("heard: ");
    assert_eq!(
        heard.iter().filter(|sentence| sentence.starts_with("You cannot play a1")).count(),
        2,
        "{report}"
    );
    assert_eq!(transcript(&heard), SHORTEST);
    assert_eq!(lower(lines("after: ")).iter().filter(|name| name.contains("black")).count(), 13, "{report}");
}
