//! Windows gives a console only to programs that always want one. This one asks when it does.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::*;

const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// Prints from now on in the console that started us. After a double-click there is none.
pub fn join_parent() {
    // SAFETY: it takes no pointers, and does nothing if we have a console.
    keeping_redirections(|| unsafe { _ = AttachConsole(ATTACH_PARENT_PROCESS) });
}

/// A console of our own, until it is dropped.
pub struct OwnConsole(());

impl OwnConsole {
    /// Opens one if input is to be typed. A shell does not wait for a program with no console, so in
    /// the shell's the two would fight over each line.
    pub fn for_typing() -> Option<OwnConsole> {
        redirection(STD_INPUT_HANDLE).is_null().then(|| {
            leave();
            // SAFETY: it takes no arguments.
            keeping_redirections(|| unsafe { _ = AllocConsole() });
            OwnConsole(())
        })
    }
}

impl Drop for OwnConsole {
    /// A last error then stays in view.
    fn drop(&mut self) {
        leave();
        join_parent();
    }
}

fn leave() {
    // SAFETY: Rust's streams ask for their handles at each use, so none keeps the console's.
    keeping_redirections(|| unsafe { _ = FreeConsole() });
}

/// The file or pipe that a stream has been given, or else null.
fn redirection(stream: STD_HANDLE) -> HANDLE {
    // SAFETY: Windows checks the handle, and the mode goes to a live value.
    unsafe {
        let handle = GetStdHandle(stream);
        let redirected = GetFileType(handle) != FILE_TYPE_UNKNOWN && GetConsoleMode(handle, &mut 0) == 0;
        if redirected { handle } else { null_mut() }
    }
}

/// A new console may take the redirected streams too, and a lost one leaves stale handles behind.
fn keeping_redirections(change: impl FnOnce()) {
    let redirections = STREAMS.map(|stream| (stream, redirection(stream)));
    change();
    for (stream, handle) in redirections {
        // SAFETY: Windows checks each handle, and a redirected one is still open.
        unsafe {
            if !handle.is_null() || GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN {
                SetStdHandle(stream, handle);
            }
        }
    }
}
