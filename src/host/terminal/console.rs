//! Standard input and output, a line at a time, and the voice that reads the output.

use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::formats::{decode, printable};
use crate::game::play::Importance;
use crate::host::native::speech::Narrator;
use crate::messages::Token;
use crate::settings::choices::Choices;

/// Room for any pasted game. A longer line is refused whole.
const LONGEST_LINE: u64 = 65_536;
const EXCERPT_LENGTH: usize = 40;

pub(super) enum Input {
    Ready,
    Ended,
}

pub(super) struct Console {
    input: BufReader<Stdin>,
    narrator: Narrator,
}

impl Console {
    pub fn open() -> io::Result<Console> {
        Ok(Console { input: BufReader::with_capacity(1 << 20, io::stdin()), narrator: Narrator::start()? })
    }

    /// Writes a sentence, and speaks it if that has been chosen.
    pub fn announce(&mut self, sentence: &str, importance: Importance, choices: &Choices) -> io::Result<()> {
        if choices.speech {
            self.narrator.say(sentence, importance, choices);
        }
        write_line(sentence)
    }

    pub fn tell_voice_fault(&mut self) -> io::Result<()> {
        self.narrator.take_fault().iter().try_for_each(|why| write_line(why))
    }

    /// Whether another line has been sent already.
    pub fn has_line(&self) -> bool {
        self.input.buffer().trim_ascii_end().contains(&b'\n')
    }

    /// Says when there is something to read. `None` if there is already.
    pub fn watch(&self) -> Option<Receiver<Input>> {
        let (sender, receiver) = mpsc::channel();
        let wait = move || {
            let is_ended = io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty);
            let _ = sender.send(if is_ended { Input::Ended } else { Input::Ready });
        };
        self.input.buffer().is_empty().then(|| thread::Builder::new().spawn(wait).ok())?.map(|_| receiver)
    }

    /// The next line, trimmed, or `None` at the end of the input.
    pub fn read_line(&mut self, choices: &Choices) -> io::Result<Option<String>> {
        loop {
            let mut bytes = Vec::new();
            let length = self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
            if length < LONGEST_LINE || bytes.ends_with(b"\n") {
                self.narrator.interrupt();
                return Ok((length > 0).then(|| decode(&bytes).text.trim().into()));
            }
            self.input.skip_until(b'\n')?;
            self.announce(choices.language().text(Token::TermTooLong), Importance::Passing, choices)?;
        }
    }
}

/// Writes a line that is not worth speaking.
pub(super) fn write_line(line: &str) -> io::Result<()> {
    // Some braille tables have no cell for a no-break space.
    writeln!(io::stdout(), "{}", printable(line).replace('\u{a0}', " "))
}

/// The start of what was typed, to quote back.
pub(super) fn excerpt(line: &str) -> String {
    line.chars().take(EXCERPT_LENGTH).collect()
}
