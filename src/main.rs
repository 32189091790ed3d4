// So that a double-click opens no console. `run` finds one for the subcommands.
#![windows_subsystem = "windows"]

/// A page starts in the library. Cargo builds this all the same for the tests that run as WebAssembly.
#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    // minifb cannot open a window if the input method named here is not running, and we use none.
    // SAFETY: the program has no other thread yet.
    #[cfg(target_os = "linux")]
    unsafe {
        std::env::remove_var("XMODIFIERS")
    };
    // A file that outgrows `ulimit -f` should be an error to report, not the end of the program.
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN)
    };
    reversi::run()
}
