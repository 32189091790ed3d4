//! The host's clipboard. Both calls may wait for another program, so they belong on a worker.

use crate::messages::{Language, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardError {
    NoText,
    Busy,
    Unavailable,
}

impl ClipboardError {
    pub fn sentence(self, language: Language) -> String {
        let token = match self {
            ClipboardError::NoText => Token::HostClipboardNoText,
            ClipboardError::Busy => Token::HostClipboardBusy,
            ClipboardError::Unavailable => Token::HostClipboardUnavailable,
        };
        language.text(token).into()
    }
}

impl From<arboard::Error> for ClipboardError {
    fn from(error: arboard::Error) -> ClipboardError {
        match error {
            arboard::Error::ContentNotAvailable | arboard::Error::ConversionFailure => ClipboardError::NoText,
            arboard::Error::ClipboardOccupied => ClipboardError::Busy,
            _ => ClipboardError::Unavailable,
        }
    }
}

/// Keep it for as long as the program runs: on X11, what was copied is served from here.
#[derive(Default)]
pub struct Clipboard {
    opened: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn new() -> Clipboard {
        Clipboard::default()
    }

    pub fn copy(&mut self, text: &str) -> Result<(), ClipboardError> {
        Ok(self.open()?.set_text(text)?)
    }

    pub fn paste(&mut self) -> Result<String, ClipboardError> {
        let text = self.open()?.get_text()?;
        if text.trim().is_empty() { Err(ClipboardError::NoText) } else { Ok(text) }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, ClipboardError> {
        let clipboard = match self.opened.take() {
            Some(clipboard) => clipboard,
            None => arboard::Clipboard::new()?,
        };
        Ok(self.opened.insert(clipboard))
    }
}
