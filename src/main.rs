// So that a double-click opens no console. `run` finds one for the subcommands.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    reversi::run()
}
