//! Running a program, all at once or a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn reversi(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command.args(arguments).env("LANGUAGE", "en");
    command
}

#[derive(Debug, PartialEq, Eq)]
pub struct Finished {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

/// Runs `reversi` on the whole of `input`.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let mut command = reversi(arguments);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || pipe.write_all(&input));
    let end = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: end.status.code(), output: text(end.stdout), errors: text(end.stderr) }
}

/// A running engine.
pub struct Engine {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Engine {
    pub fn start(command: &mut Command) -> Engine {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Engine { child, input, lines }
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.input, "{line}").unwrap();
    }

    #[cfg(target_os = "linux")]
    pub fn await_a_search(&self) {
        crate::thinking::await_a_search(self.child.id().to_string());
    }

    /// The next line, or `None` once the engine has ended.
    pub fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(mpsc::RecvTimeoutError::Timeout), "the engine is silent");
        line.ok()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Sends `script`, closes both pipes once the search has begun, and says whether the engine then ends.
#[cfg(target_os = "linux")]
pub fn ends_when_abandoned(protocol: &str, script: &str) -> bool {
    let mut command = reversi(&[protocol, "--move-time", "3600000"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{script}").unwrap();
    crate::thinking::await_a_search(child.id().to_string());
    drop((child.stdin.take(), child.stdout.take()));
    let has_ended = (0..PATIENCE.as_secs() * 10).any(|_| {
        thread::sleep(Duration::from_millis(100));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    child.wait().unwrap().success() && has_ended
}
