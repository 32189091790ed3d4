//! The host's clipboard. Both calls may wait for another program, so they belong on a worker.

#[cfg(target_os = "linux")]
mod wayland;

use crate::host::jobs::TextClipboard;
use crate::messages::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipboardError {
    NoText,
    Busy,
    Unavailable,
    #[cfg(target_os = "linux")]
    NoWaylandTools,
}

impl ClipboardError {
    fn token(self) -> Token {
        match self {
            ClipboardError::NoText => Token::HostClipboardNoText,
            ClipboardError::Busy => Token::HostClipboardBusy,
            ClipboardError::Unavailable => Token::HostClipboardUnavailable,
            #[cfg(target_os = "linux")]
            ClipboardError::NoWaylandTools => Token::HostClipboardNoTools,
        }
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
        #[cfg(target_os = "linux")]
        if self.needs_wayland() {
            return wayland::copy(text);
        }
        Ok(self.open()?.set_text(text)?)
    }

    pub fn paste(&mut self) -> Result<String, ClipboardError> {
        let text = self.read()?;
        if text.trim().is_empty() { Err(ClipboardError::NoText) } else { Ok(text) }
    }

    fn read(&mut self) -> Result<String, ClipboardError> {
        #[cfg(target_os = "linux")]
        if self.needs_wayland() {
            return wayland::paste();
        }
        Ok(self.open()?.get_text()?)
    }

    /// As for the window, X11 comes first.
    #[cfg(target_os = "linux")]
    fn needs_wayland(&mut self) -> bool {
        wayland::is_offered() && self.open().is_err()
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, ClipboardError> {
        let clipboard = match self.opened.take() {
            Some(clipboard) => clipboard,
            None => arboard::Clipboard::new()?,
        };
        Ok(self.opened.insert(clipboard))
    }
}

impl TextClipboard for Clipboard {
    fn copy_text(&mut self, text: &str) -> Result<(), Token> {
        self.copy(text).map_err(ClipboardError::token)
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        self.paste().map_err(ClipboardError::token)
    }
}
