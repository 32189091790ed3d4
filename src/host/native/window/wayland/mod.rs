//! The window on Wayland, for a desktop that has no X server.
//!
//! minifb is not used here. It cannot open where there is no mouse, and it knows nothing of dead keys
//! or auto-repeat.

mod buffers;
mod configuration;
mod keymap;
mod outputs;
mod seat;
mod toplevel;

use std::io::ErrorKind;
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use seat::Seat;
use toplevel::Toplevel;
use wayland_client::Connection;
use wayland_client::backend::WaylandError;

use super::{Backend, Framebuffer, Inbox, Sleeper, WindowError};
use crate::wimp::{Monitor, Point, Rect, Size, WindowState};

struct WaylandWindow {
    seat: Seat,
    toplevel: Toplevel,
    connection: Connection,
}

pub fn connect() -> Result<(Box<dyn Backend>, Monitor), WindowError> {
    let connection = Connection::connect_to_env().map_err(|_| WindowError::NoDisplay)?;
    let seat = Seat::new(&connection);
    let mut toplevel = Toplevel::new(&connection).map_err(|error| WindowError::Refused(error.to_string()))?;
    let monitor = toplevel.follow_monitor();
    Ok((Box::new(WaylandWindow { seat, toplevel, connection }), monitor))
}

fn is_broken<T>(result: Result<T, WaylandError>) -> bool {
    result.is_err_and(|error| !matches!(error, WaylandError::Io(io) if io.kind() == ErrorKind::WouldBlock))
}

impl Backend for WaylandWindow {
    fn appear(&mut self, size: Size, state: WindowState, inbox: &mut Inbox) {
        inbox.closed |= self.toplevel.appear(size, state).is_err();
        self.collect(inbox);
    }

    fn collect(&mut self, inbox: &mut Inbox) {
        inbox.closed |= self.connection.prepare_read().is_some_and(|socket| is_broken(socket.read()));
        self.toplevel.collect(inbox);
        self.seat.collect(self.toplevel.density(), inbox);
        inbox.closed |= is_broken(self.connection.flush());
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        let repeat = self.seat.next_repeat().map(|time| time.saturating_duration_since(Instant::now()));
        let socket = self.connection.backend().poll_fd().as_raw_fd();
        sleeper.watch(&[socket], repeat.into_iter().chain(timeout).min());
    }

    fn show(&mut self, picture: &Framebuffer, areas: &[Rect]) {
        self.toplevel.show(picture, areas);
        // A broken connection is found by the next `collect`.
        let _ = self.connection.flush();
    }

    fn resize(&mut self, size: Size) {
        self.toplevel.resize(size);
    }

    fn set_full_screen(&mut self, on: bool) {
        self.toplevel.set_full_screen(on);
    }

    /// Wayland does not tell.
    fn origin(&self) -> Point {
        Point::ORIGIN
    }
}
