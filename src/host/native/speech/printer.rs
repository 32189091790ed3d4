//! Writes lines from a thread, so that a pipe that nobody reads cannot hold up the desktop.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

/// Lines beyond these, on top of what the pipe holds, are dropped.
const BACKLOG: usize = 10_000;
/// How long the way out waits for a reader to take the next line.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Printer {
    lines: SyncSender<String>,
    progress: Receiver<()>,
}

impl Printer {
    pub fn start(mut out: impl Write + Send + 'static) -> io::Result<Printer> {
        let ((lines, waiting), (written, progress)) = (mpsc::sync_channel(BACKLOG), mpsc::sync_channel(1));
        thread::Builder::new().name("printer".into()).spawn(move || {
            for line in waiting {
                // The game goes on even if whoever was listening has gone.
                let _ = writeln!(out, "{line}").and_then(|()| out.flush());
                let _ = written.try_send(());
            }
        })?;
        Ok(Printer { lines, progress })
    }

    pub fn print(&self, sentence: &str) {
        let _ = self.lines.try_send(sentence.replace('\n', " "));
    }

    /// Waits for the last lines, for as long as they are being read.
    pub fn finish(self) {
        drop(self.lines);
        while self.progress.recv_timeout(PATIENCE).is_ok() {}
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use super::{BACKLOG, Printer};

    #[test]
    fn a_pipe_that_nobody_reads_holds_nothing_up_and_keeps_its_first_lines() {
        let (mut reader, writer) = io::pipe().unwrap();
        let printer = Printer::start(writer).unwrap();
        (0..3 * BACKLOG).for_each(|number| printer.print(&format!("{number}: Score:\nBlack 2, White 2.")));
        printer.finish();
        let mut text = String::new();
        reader.read_to_string(&mut text).unwrap();
        assert_eq!(text.lines().nth(BACKLOG - 1), Some("9999: Score: Black 2, White 2."));
    }
}
