use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// One line for standard error, in the player's language.
    BadInput(String),
    /// Reading standard input or writing standard output failed.
    Stream(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let line = match self {
            Failure::BadInput(line) => line,
            // Whoever was reading, `head` for instance, has all that it wanted.
            Failure::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Stream(error) => error.to_string(),
        };
        let _ = writeln!(io::stderr(), "reversi: {line}");
        ExitCode::FAILURE
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Stream(error)
    }
}
