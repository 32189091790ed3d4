//! On Windows this is a console program, since a shell waits for no other kind. The desktop needs no console.

use std::io::{self, IsTerminal};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::*;

/// Closes the console if it was opened for us alone, as it is after a double-click.
pub fn close_if_unshared() {
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: the list has room for the one process that it is said to hold. Rust's streams ask for their
    // handles at each use, so none keeps the console's.
    unsafe {
        if GetConsoleProcessList(&mut 0, 1) == 1 {
            for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
                SetStdHandle(stream, null_mut());
            }
            FreeConsole();
        }
    }
}

/// Opens a console if there is nothing to read from, as when a shortcut starts us with none.
pub fn open_if_no_input() {
    // SAFETY: neither takes a pointer.
    unsafe {
        if GetStdHandle(STD_INPUT_HANDLE).is_null() {
            AllocConsole();
        }
    }
}
