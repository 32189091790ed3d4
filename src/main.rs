// So that a double-click opens no console. `run` finds one for the subcommands.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    // minifb cannot open a window if the input method named here is not running, and we use none.
    // SAFETY: the program has no other thread yet.
    #[cfg(target_os = "linux")]
    unsafe {
        std::env::remove_var("XMODIFIERS")
    };
    reversi::run()
}
