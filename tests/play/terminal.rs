//! Runs the real `reversi text`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub fn command(folder: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reversi"));
    command.arg("text").arg("--data-dir").arg(folder).args(flags);
    command.env_remove("DISPLAY").env_remove("LANGUAGE").env("LC_ALL", "en_GB.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// All that a run prints. It must end well, with nothing that could drive a terminal.
pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> String {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(!said.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{said:?}");
    said
}

pub fn run(folder: &Path, flags: &[&str], input: impl AsRef<[u8]>) -> String {
    finish(command(folder, flags), input)
}

pub const ANN_AND_BOB: &[&str] = &["--black", "Ann", "--white", "Bob"];

#[track_caller]
pub fn assert_says(said: &str, phrases: &[&str]) {
    phrases.iter().fold(said, |rest, phrase| {
        rest.split_once(phrase)
            .unwrap_or_else(|| panic!("{phrase:?} is missing or out of order in:\n{said}"))
            .1
    });
}

/// A copy that keeps running. Dropping it kills it outright.
pub struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Running {
    pub fn start(folder: &Path, flags: &[&str]) -> Running {
        let mut child = command(folder, flags).spawn().unwrap();
        Running { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, input: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{input}").unwrap();
    }

    /// What is printed up to the first line that contains `phrase`.
    pub fn wait_for(&mut self, phrase: &str) -> String {
        let mut said = String::new();
        while !said.contains(phrase) {
            assert_ne!(self.output.read_line(&mut said).unwrap(), 0, "no {phrase:?} in {said}");
        }
        said
    }

    /// Types a line, and returns once all that follows from it has been done.
    pub fn exchange(&mut self, input: &str) -> String {
        self.send(&format!("{input}\nk"));
        self.wait_for("Score:")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn listing_the_moves_is_no_export_and_loses_nothing() {
    let said = run(tempfile::tempdir().unwrap().path(), ANN_AND_BOB, "f5\nd6\nu\nmoves");
    assert!(said.ends_with("\nf5\n") && !said.contains("does not keep"), "{said}");
}

#[test]
fn a_step_back_from_a_mistake_is_to_the_move_before_it() {
    let said = run(tempfile::tempdir().unwrap().path(), ANN_AND_BOB, "f5\nd6\nc7\nreview\nkey\nu");
    let (_, last_step) = said.rsplit_once("\nMove ").unwrap();
    assert!(last_step.starts_with("2, White d6"), "{said}");
}

#[test]
fn puzzles_are_told_in_the_chosen_wording_and_about_the_square_stepped_to() {
    let said =
        run(tempfile::tempdir().unwrap().path(), ANN_AND_BOB, "set wording short\npuzzles hard\nj\n;\nj\n\n");
    assert_says(&said, &["g1", "Row 1", "Column g", "White plays g1.\n"]);
}
