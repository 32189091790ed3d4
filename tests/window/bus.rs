//! A private session bus, without which mutter and WirePlumber will not start.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::display::{Process, isolated};

/// Starts one with its socket in `folder`, and names it to `command`.
pub fn give_bus(command: &mut Command, folder: &Path) -> Process {
    let mut daemon = isolated("dbus-daemon");
    daemon.args(["--session", "--print-address", &format!("--address=unix:dir={}", folder.display())]);
    daemon.env("HOME", folder).env("XDG_RUNTIME_DIR", folder).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut bus = Process(daemon.spawn().expect("dbus-daemon"));
    let address = BufReader::new(bus.0.stdout.as_mut().unwrap()).lines().next();
    command.env("DBUS_SESSION_BUS_ADDRESS", address.expect("the bus's address").unwrap());
    bus
}
