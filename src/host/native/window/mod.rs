//! The host's window: input in, pixels out.
//!
//! minifb makes the window on X11, Windows and macOS. It reports the mouse as a polled level, which
//! loses quick clicks, so each backend reads the system's own events instead.

mod backend;
mod clipboard;
#[cfg(target_os = "linux")]
mod compose;
#[cfg(target_os = "linux")]
mod field;
mod inbox;
#[cfg(target_os = "linux")]
mod keysym;
#[cfg(target_os = "macos")]
mod macos;
mod mouse;
#[cfg(not(target_os = "macos"))]
mod pixels;
mod waker;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod win32;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use backend::{Backend, WindowError};
use clipboard::Clipboard;
use inbox::Inbox;
#[cfg(target_os = "linux")]
pub use inbox::RawKey;
#[cfg(target_os = "macos")]
use macos::connect;
use waker::Sleeper;
pub use waker::Waker;
#[cfg(windows)]
use win32::connect;

use crate::wimp::{Canvas, Input, Monitor, Point, Rect, SavedGeometry, Scale, Size, WindowStatus};

/// A window that is not yet on the screen.
pub struct HiddenWindow {
    backend: Box<dyn Backend>,
    monitor: Monitor,
    sleeper: Sleeper,
}

impl HiddenWindow {
    pub fn create() -> Result<HiddenWindow, WindowError> {
        let sleeper = Sleeper::new().map_err(|error| WindowError::Refused(error.to_string()))?;
        let (backend, monitor) = connect()?;
        Ok(HiddenWindow { backend, monitor, sleeper })
    }

    /// Shows it as it was last time. At another scale, it is the size of the `desktop` that is kept.
    pub fn show(self, scale: Option<Scale>, last: SavedGeometry, desktop: Option<Size>) -> HostWindow {
        let HiddenWindow { mut backend, monitor, sleeper } = self;
        let size = last.size_on(monitor, scale).unwrap_or_else(|| monitor.window_for(scale, desktop));
        let mut inbox = Inbox::new(monitor, size, scale);
        backend.appear(size, last.state, &mut inbox);
        HostWindow { backend, inbox, shown: Size::default(), sleeper, scaled: None }
    }
}

pub struct HostWindow {
    backend: Box<dyn Backend>,
    inbox: Inbox,
    /// The size of the canvas that was last presented.
    shown: Size,
    sleeper: Sleeper,
    /// The window that the last change of scale gave, and the desktop that it was meant to hold.
    scaled: Option<(Size, Size)>,
}

impl HostWindow {
    pub fn waker(&self) -> Waker {
        self.sleeper.waker()
    }

    /// The size of the desktop, in its own pixels.
    pub fn size(&self) -> Size {
        self.inbox.viewport().desktop()
    }

    /// The scale in use, which is less than the one asked for if the window is too small for that.
    pub fn scale(&self) -> Scale {
        self.inbox.viewport().scale
    }

    pub fn status(&self) -> WindowStatus {
        let (inbox, monitor) = (&self.inbox, self.inbox.monitor());
        let geometry = SavedGeometry::new(monitor, inbox.normal_size(), inbox.chosen_scale(), inbox.state());
        // A window that we cannot enlarge is all the room that there is.
        let room =
            if inbox.state().is_normal() { monitor } else { Monitor { size: inbox.size(), ..monitor } };
        WindowStatus { scale: self.scale(), largest_scale: room.largest_scale(), geometry }
    }

    /// A chosen scale resizes the window, so that the desktop keeps its room. `None` follows the window.
    pub fn set_scale(&mut self, scale: Option<Scale>) {
        let untouched = self.scaled.filter(|&(window, _)| window == self.inbox.size());
        let desktop = untouched.map_or(self.size(), |(_, desktop)| desktop);
        let size = self.inbox.monitor().window_for(scale, Some(desktop));
        self.scaled = Some((size, desktop));
        self.inbox.choose_scale(scale);
        if scale.is_some() && self.inbox.state().is_normal() && size != self.inbox.size() {
            self.backend.resize(size);
            // A host that refuses the size will say so.
            self.inbox.resize(size);
        }
    }

    pub fn set_full_screen(&mut self, on: bool) {
        self.backend.set_full_screen(on);
    }

    /// `filter` is offered every key before the desktop, and keeps those for which it returns `true`.
    #[cfg(target_os = "linux")]
    pub fn filter_keys(&mut self, filter: Box<dyn FnMut(RawKey) -> bool>) {
        self.inbox.filter_keys(filter);
    }

    /// An input method is offered keys only while a field has the focus, since elsewhere they are commands.
    #[cfg(target_os = "linux")]
    pub fn follow_field(&mut self, field: Option<crate::wimp::Node>) {
        let area = field.as_ref().map(|field| field.bounds.scaled(self.scale()));
        if self.inbox.follow_field(field) {
            self.backend.accept_text(area);
        }
    }

    /// Where the desktop's top left corner is on the screen, in the device's pixels.
    pub fn origin(&self) -> Point {
        self.backend.origin()
    }

    pub fn clipboard(&self) -> Clipboard {
        self.backend.clipboard()
    }

    pub fn is_open(&self) -> bool {
        !self.inbox.is_closed()
    }

    pub fn has_focus(&self) -> bool {
        self.inbox.is_focused()
    }

    /// Sleeps until there is input, the time is up or a waker fires, or until the window closes, loses part
    /// of its picture, or changes its focus or status.
    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Input> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let before = (self.has_focus(), self.status());
        loop {
            self.backend.collect(&mut self.inbox);
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let changed =
                self.inbox.is_closed() || self.can_repair() || before != (self.has_focus(), self.status());
            let inputs = self.inbox.take();
            if self.sleeper.take_wake() || changed || !inputs.is_empty() || left == Some(Duration::ZERO) {
                return inputs;
            }
            self.backend.sleep(&self.sleeper, left);
        }
    }

    /// Shows the part of the canvas that has changed, and any that the window has lost.
    pub fn present(&mut self, canvas: &Canvas, damage: Rect) {
        self.shown = canvas.size();
        let lost = if self.can_repair() { self.inbox.take_exposed() } else { Rect::default() };
        let area = damage.union(lost).intersection(Rect::at(Point::ORIGIN, self.inbox.size()));
        if !area.is_empty() && self.is_open() {
            self.backend.show(canvas, area);
        }
    }

    /// Part of the window has been lost, and the canvas fits it.
    fn can_repair(&self) -> bool {
        self.inbox.is_exposed() && self.shown == self.size().scaled(self.scale())
    }
}

/// Wayland comes first, because most compositors blur an X11 window to enlarge it.
#[cfg(target_os = "linux")]
fn connect() -> Result<(Box<dyn Backend>, Monitor), WindowError> {
    wayland::connect().or_else(|first| match x11::connect() {
        Err(WindowError::NoDisplay) => Err(first),
        second => second,
    })
}
