use super::text::{is_blank, split_while};

/// A place in a text that moves forward and can tell its line.
pub struct Scanner<'a> {
    pub rest: &'a str,
    /// Lines are counted only when a message needs one: `line` is where `counted` starts.
    counted: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text, counted: text, line: 1 }
    }

    /// Skips blanks, and shows the next character.
    pub fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(is_blank);
        self.rest.chars().next()
    }

    /// Takes `symbol` if it comes next after any blanks.
    pub fn eat(&mut self, symbol: char) -> bool {
        let is_next = self.peek() == Some(symbol);
        if is_next {
            self.skip();
        }
        is_next
    }

    /// Passes one character.
    pub fn skip(&mut self) {
        self.rest = self.rest.strip_prefix(|_| true).unwrap_or_default();
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = split_while(self.rest, wanted);
        taken
    }

    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|symbol| !matches!(symbol, '\n' | '\r'))
    }

    /// The text up to the next `closer` that has no backslash. If there is none, nothing is left to scan.
    pub fn take_until(&mut self, closer: u8) -> Option<&'a str> {
        let text = std::mem::take(&mut self.rest);
        let mut end = 0;
        loop {
            match *text.as_bytes().get(end)? {
                b'\\' => end += 2,
                byte if byte == closer => break,
                _ => end += 1,
            }
        }
        self.rest = &text[end + 1..];
        Some(&text[..end])
    }

    /// The line on which `rest` starts.
    pub fn line(&mut self) -> usize {
        let passed = self.counted.len().saturating_sub(self.rest.len());
        let bytes = self.counted.as_bytes();
        let ends_line =
            |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        self.line += (0..passed).filter(ends_line).count();
        self.counted = &self.counted[passed..];
        self.line
    }
}
