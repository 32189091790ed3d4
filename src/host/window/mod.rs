//! The host's window: input in, pixels out.

#[cfg(target_os = "linux")]
mod compose;
mod framebuffer;
mod inbox;
#[cfg(target_os = "linux")]
mod keysym;
// Linux builds it for its tests, which keeps it compiling.
#[cfg(any(not(target_os = "linux"), test))]
mod polled;
mod screen;
mod waker;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use framebuffer::Framebuffer;
use inbox::Inbox;
#[cfg(not(target_os = "linux"))]
use polled::open as open_backend;
use screen::{Screen, Viewport};
use waker::Sleeper;
pub use waker::Waker;

use crate::messages::{Language, Token};
use crate::wimp::{Input, Point, Rect, Size};

const TITLE: &str = "Reversi";

/// What differs from one window system to another. Lengths are in the host's pixels.
trait Backend {
    /// Moves what has happened into the inbox, without waiting.
    fn collect(&mut self, inbox: &mut Inbox);
    /// Returns no later than the timeout, the waker or the next input, and perhaps sooner.
    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>);
    /// Shows these areas of the frame, which are in desktop pixels.
    fn show(&mut self, frame: &Framebuffer, view: Viewport, areas: &[Rect]);
    fn resize(&mut self, size: Size, smallest: Size);
    fn origin(&self) -> Point;
}

type Opened = (Box<dyn Backend>, Screen, Viewport);

#[derive(Debug)]
pub enum WindowError {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "Windows and macOS always have one"))]
    NoDisplay,
    #[cfg(target_os = "linux")]
    TooFewColours,
    /// There is a display, and this is why it gave us no window.
    Refused(String),
}

impl WindowError {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            WindowError::NoDisplay => language.text(Token::HostNoDisplay).into(),
            #[cfg(target_os = "linux")]
            WindowError::TooFewColours => language.text(Token::HostTooFewColours).into(),
            WindowError::Refused(cause) => language.fill(Token::HostNoWindow, &[cause]),
        }
    }
}

pub struct HostWindow {
    backend: Box<dyn Backend>,
    screen: Screen,
    inbox: Inbox,
    frame: Framebuffer,
    sleeper: Sleeper,
}

impl HostWindow {
    /// Opens at `scale`, or at the scale that suits the screen.
    pub fn open(scale: Option<u8>) -> Result<HostWindow, WindowError> {
        let sleeper = Sleeper::new().map_err(|error| WindowError::Refused(error.to_string()))?;
        let (mut backend, screen, view) = open_backend(scale)?;
        let mut inbox = Inbox::new(view);
        // The host may have chosen another size.
        backend.collect(&mut inbox);
        Ok(HostWindow { backend, screen, inbox, frame: Framebuffer::default(), sleeper })
    }

    pub fn waker(&self) -> Waker {
        self.sleeper.waker()
    }

    /// The size of the desktop, in its own pixels.
    pub fn size(&self) -> Size {
        self.inbox.view().desktop()
    }

    /// The scale in use, which is less than the one asked for if the window is too small for that.
    pub fn scale(&self) -> u8 {
        self.inbox.view().scale() as u8
    }

    pub fn largest_scale(&self) -> u8 {
        self.screen.largest_scale() as u8
    }

    /// Changes the scale, and the window's size with it. `None` suits the screen.
    pub fn set_scale(&mut self, scale: Option<u8>) {
        let view = self.screen.view(scale, Some(self.size()));
        if view.wanted_scale != self.inbox.view().wanted_scale {
            self.change_view(view);
        }
    }

    /// Gives the desktop this size, or as near as fits the screen.
    pub fn set_size(&mut self, size: Size) {
        if size != self.size() {
            self.change_view(self.screen.view(Some(self.scale()), Some(size)));
        }
    }

    fn change_view(&mut self, view: Viewport) {
        self.backend.resize(view.host, view.smallest_host());
        // A host that refuses the size will say so.
        self.inbox.change_view(view);
    }

    /// Where the desktop's top left corner is on the screen, in the host's pixels.
    pub fn origin(&self) -> Point {
        self.backend.origin()
    }

    pub fn is_open(&self) -> bool {
        !self.inbox.closed
    }

    pub fn has_focus(&self) -> bool {
        self.inbox.focused
    }

    /// Sleeps until there is input, the time is up, a waker fires, or the window closes or its focus
    /// or scale changes.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Input> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let before = (self.has_focus(), self.scale());
        loop {
            // Showing comes first, since it may read events that would then not end the sleep.
            self.show(Vec::new());
            self.backend.collect(&mut self.inbox);
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let changed = self.inbox.closed || before != (self.has_focus(), self.scale());
            let inputs = self.inbox.take();
            if self.sleeper.take_wake() || changed || !inputs.is_empty() || left == Some(Duration::ZERO) {
                return inputs;
            }
            if !self.can_repair() {
                self.backend.sleep(&self.sleeper, left);
            }
        }
    }

    /// Shows the desktop's 0RGB pixels, of which only those in `damage` can have changed.
    pub fn present(&mut self, pixels: &[u32], size: Size, damage: Rect) {
        let changed = self.frame.update(pixels, size, damage);
        self.show(changed);
    }

    /// Part of the window has been lost, and the frame that we hold fits it.
    fn can_repair(&self) -> bool {
        !self.inbox.exposed.is_empty() && self.frame.size() == self.size()
    }

    fn show(&mut self, mut areas: Vec<Rect>) {
        if self.can_repair() {
            let exposed = std::mem::take(&mut self.inbox.exposed);
            areas.retain(|&area| !exposed.encloses(area));
            areas.push(exposed);
        }
        if !areas.is_empty() && self.is_open() {
            self.backend.show(&self.frame, self.inbox.view(), &areas);
        }
    }
}

/// X11 comes first, because GNOME draws no title bar for a Wayland window.
#[cfg(target_os = "linux")]
fn open_backend(scale: Option<u8>) -> Result<Opened, WindowError> {
    match x11::Connection::open() {
        Some(connection) => x11::open(connection, scale),
        None => wayland::open(scale),
    }
}

#[cfg(any(not(target_os = "linux"), test))]
fn open_minifb(size: Size) -> Result<minifb::Window, WindowError> {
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
    window.set_cursor_visibility(false);
    Ok(window)
}

/// Hands minifb a buffer that fills the window.
#[cfg(any(not(target_os = "linux"), test))]
fn show_whole(window: &mut minifb::Window, pixels: &[u32], size: Size) {
    // A frame that cannot be shown is no reason to end the game, and the next one may be.
    let _ = window.update_with_buffer(pixels, size.width as usize, size.height as usize);
}
