//! Standard input and output, a line at a time.

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use super::{Terminal, request};
use crate::formats::{decode, printable};
use crate::game::play::Importance;
use crate::messages::Token;

/// Room for any pasted game. A longer line is refused whole.
const LONGEST_LINE: u64 = 65_536;
const LONGEST_UNSAVED: Duration = Duration::from_millis(150);
const EXCERPT_LENGTH: usize = 40;

impl Terminal {
    /// Writes a sentence, and speaks it if that has been chosen.
    pub(super) fn say_line(&mut self, sentence: &str) -> io::Result<()> {
        self.announce(sentence, Importance::Passing)
    }

    pub(super) fn announce(&mut self, sentence: &str, importance: Importance) -> io::Result<()> {
        if self.preferences.speech {
            self.narrator.say(sentence, importance, &self.preferences);
        }
        self.write_line(sentence)
    }

    pub(super) fn write_line(&self, line: &str) -> io::Result<()> {
        // Some braille tables have no cell for a no-break space.
        writeln!(io::stdout(), "{}", printable(line).replace('\u{a0}', " "))
    }

    /// Saving takes longer as a match grows, so moves that come thick and fast are saved several at a time.
    pub(super) fn store_if_due(&mut self) {
        if self.saved_at.elapsed() > LONGEST_UNSAVED {
            self.store_session();
            self.saved_at = Instant::now();
        }
    }

    fn save_and_tell(&mut self) -> io::Result<()> {
        // Whoever sent the last line may be waiting for its reply, and takes all before it as kept.
        if !self.input.buffer().trim_ascii_end().contains(&b'\n') {
            self.store_session();
            self.store.settle();
        }
        self.tell_notices()
    }

    /// Makes the last save, and says so if it fails.
    pub(super) fn finish(&mut self) -> io::Result<()> {
        self.store_session();
        let warning = self.store.last_warning();
        self.tell_notices()?;
        warning.map_or(Ok(()), |warning| self.say_line(&warning.sentence(self.language())))
    }

    pub(super) fn tell_notices(&mut self) -> io::Result<()> {
        self.narrator.take_fault().iter().try_for_each(|why| self.write_line(why))?;
        let language = self.language();
        self.store.notices().iter().try_for_each(|notice| self.say_line(&notice.sentence(language)))
    }

    /// The next line, trimmed, or `None` at the end of the input.
    pub(super) fn read_line(&mut self) -> io::Result<Option<String>> {
        self.save_and_tell()?;
        loop {
            let mut bytes = Vec::new();
            let length = self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
            if length < LONGEST_LINE || bytes.ends_with(b"\n") {
                self.narrator.interrupt();
                let (line, _) = decode(&bytes);
                return Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().into()));
            }
            self.input.skip_until(b'\n')?;
            self.say(Token::TermTooLong, &[])?;
        }
    }

    /// The answer to a question, or `None` if the player backs out with Escape or a word for it.
    pub(super) fn read_reply(&mut self) -> io::Result<Option<String>> {
        let words = [Token::TermWordCancel, Token::LetterQuit, Token::TermWordExit];
        let backs_out =
            |line: &str| line.ends_with('\u{1b}') || words.iter().any(|&word| request::means(line, word));
        Ok(self.read_line()?.filter(|line| !backs_out(line)))
    }
}

/// The start of what was typed, to quote back.
pub(super) fn excerpt(line: &str) -> String {
    line.chars().take(EXCERPT_LENGTH).collect()
}
