use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// One line for standard error, in the player's language.
    BadInput(String),
    /// Likewise, for a command line that makes no sense.
    BadUsage(String),
    /// Reading standard input or writing standard output failed.
    Stream(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let status = if let Failure::BadUsage(_) = self { 2 } else { 1 };
        let line = match self {
            Failure::BadInput(line) | Failure::BadUsage(line) => line,
            // Whoever was reading, `head` for instance, has all that it wanted.
            Failure::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Stream(error) => error.to_string(),
        };
        let _ = writeln!(io::stderr(), "reversi: {line}");
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Stream(error)
    }
}
