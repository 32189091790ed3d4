//! The clipboard where there is no X server, through the commands of wl-clipboard.

use std::io::Write;
use std::process::{Command, Stdio};

use super::ClipboardError;

pub fn is_offered() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some()
}

pub fn copy(text: &str) -> Result<(), ClipboardError> {
    let mut command = Command::new("wl-copy");
    command.args(["--type", "text/plain"]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(|_| ClipboardError::NoWaylandTools)?;
    let written = child.stdin.take().is_some_and(|mut input| input.write_all(text.as_bytes()).is_ok());
    let copied = child.wait().is_ok_and(|status| status.success());
    if written && copied { Ok(()) } else { Err(ClipboardError::Unavailable) }
}

/// Empty if the clipboard holds no text.
pub fn paste() -> Result<String, ClipboardError> {
    let output = Command::new("wl-paste").args(["--no-newline", "--type", "text"]).output();
    Ok(String::from_utf8_lossy(&output.map_err(|_| ClipboardError::NoWaylandTools)?.stdout).into_owned())
}
