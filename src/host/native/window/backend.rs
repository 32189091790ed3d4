//! What each window system must provide, and what they share.

use std::time::Duration;

use super::clipboard::Clipboard;
use super::inbox::Inbox;
use super::waker::Sleeper;
use crate::messages::{Language, Token};
use crate::wimp::{Canvas, Point, Rect, Size, WindowState};

pub const TITLE: &str = "Reversi";

/// What differs from one window system to another. Lengths are in the device's pixels.
pub trait Backend {
    /// Puts the window on the screen, and leaves the size that it got in the inbox.
    fn appear(&mut self, size: Size, state: WindowState, inbox: &mut Inbox);
    /// Moves what has happened into the inbox, without waiting.
    fn collect(&mut self, inbox: &mut Inbox);
    /// Returns no later than the timeout, the waker or the next input, and perhaps sooner.
    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>);
    fn show(&mut self, canvas: &Canvas, area: Rect);
    fn resize(&mut self, size: Size);
    fn set_full_screen(&mut self, on: bool);
    /// The window's top left corner on the screen.
    fn origin(&self) -> Point;
    /// Starts the input method afresh for a field in this area, or stops it.
    #[cfg(target_os = "linux")]
    fn accept_text(&mut self, field: Option<Rect>);
    fn clipboard(&self) -> Clipboard {
        Clipboard::default()
    }
}

#[derive(Debug)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has these troubles"))]
pub enum WindowError {
    NoDisplay,
    TooFewColours,
    NoInputMethod,
    /// There is a display, and this is why it gave us no window.
    Refused(String),
}

impl WindowError {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            WindowError::NoDisplay => language.text(Token::HostNoDisplay).into(),
            WindowError::TooFewColours => language.text(Token::HostTooFewColours).into(),
            WindowError::NoInputMethod => language.text(Token::HostNoInputMethod).into(),
            WindowError::Refused(cause) => language.fill(Token::HostNoWindow, &[cause]),
        }
    }
}

pub fn open_minifb(size: Size) -> Result<minifb::Window, WindowError> {
    let options = minifb::WindowOptions {
        resize: true,
        scale_mode: minifb::ScaleMode::UpperLeft,
        use_gpu: minifb::UseGPU::Disabled,
        ..Default::default()
    };
    let opened = minifb::Window::new(TITLE, size.width as usize, size.height as usize, options);
    let mut window = opened.map_err(|error| match error {
        minifb::Error::WindowCreate(cause) => WindowError::Refused(cause),
        other => WindowError::Refused(other.to_string()),
    })?;
    window.set_target_fps(0);
    // Elsewhere this would hide the pointer outside the window too.
    #[cfg(target_os = "linux")]
    window.set_cursor_visibility(false);
    Ok(window)
}

/// What an American keyboard has on the key with this PC scan code. Linux and Windows both number keys so.
#[cfg(not(target_os = "macos"))]
pub fn american(scan_code: u32) -> Option<char> {
    let rows = [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
    rows.iter().find_map(|&(first, row)| row.chars().nth(scan_code.checked_sub(first)? as usize))
}
