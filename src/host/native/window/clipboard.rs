//! The host's clipboard. Its calls may wait for another program, so they belong on a worker.

use crate::host::jobs::TextClipboard;
use crate::messages::Token;

/// Keep it for as long as the program runs: on Linux, what was copied is served from here.
pub struct Clipboard(Box<dyn TextClipboard + Send>);

impl Clipboard {
    pub fn new(system: impl TextClipboard + Send + 'static) -> Clipboard {
        Clipboard(Box::new(system))
    }
}

/// That of X11, Windows or macOS.
impl Default for Clipboard {
    fn default() -> Clipboard {
        Clipboard::new(Arboard(None))
    }
}

impl TextClipboard for Clipboard {
    fn copy_text(&mut self, text: &str) -> Result<(), Token> {
        self.0.copy_text(text)
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        Some(self.0.paste_text()?).filter(|text| !text.trim().is_empty()).ok_or(Token::HostClipboardNoText)
    }
}

/// Opened at its first use.
struct Arboard(Option<arboard::Clipboard>);

impl Arboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, Token> {
        let opened = self.0.take().map_or_else(arboard::Clipboard::new, Ok);
        Ok(self.0.insert(opened.map_err(explain)?))
    }
}

impl TextClipboard for Arboard {
    fn copy_text(&mut self, text: &str) -> Result<(), Token> {
        self.open()?.set_text(text).map_err(explain)
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        self.open()?.get_text().map_err(explain)
    }
}

fn explain(error: arboard::Error) -> Token {
    match error {
        arboard::Error::ContentNotAvailable | arboard::Error::ConversionFailure => Token::HostClipboardNoText,
        arboard::Error::ClipboardOccupied => Token::HostClipboardBusy,
        _ => Token::HostClipboardUnavailable,
    }
}
