fn main() -> std::process::ExitCode {
    reversi::run()
}
