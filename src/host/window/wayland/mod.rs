//! The window on Wayland, for a desktop that has no X server.

mod buffers;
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

use super::{Backend, Framebuffer, Inbox, Opened, Sleeper, Viewport, WindowError};
use crate::wimp::{Point, Rect, Size};

struct WaylandWindow {
    seat: Seat,
    toplevel: Toplevel,
    connection: Connection,
}

pub fn open(scale: Option<u8>) -> Result<Opened, WindowError> {
    let connection = Connection::connect_to_env().map_err(|_| WindowError::NoDisplay)?;
    let screen = outputs::screen(&connection);
    let view = screen.view(scale, None);
    let seat = Seat::new(&connection);
    let toplevel = Toplevel::open(&connection, view.smallest_host());
    let toplevel = toplevel.map_err(|error| WindowError::Refused(error.to_string()))?;
    Ok((Box::new(WaylandWindow { seat, toplevel, connection }), screen, view))
}

fn is_broken<T>(result: Result<T, WaylandError>) -> bool {
    result.is_err_and(|error| !matches!(error, WaylandError::Io(io) if io.kind() == ErrorKind::WouldBlock))
}

impl Backend for WaylandWindow {
    fn collect(&mut self, inbox: &mut Inbox) {
        inbox.closed |= self.connection.prepare_read().is_some_and(|socket| is_broken(socket.read()));
        self.toplevel.collect(inbox);
        self.seat.collect(inbox);
        inbox.closed |= is_broken(self.connection.flush());
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        let repeat = self.seat.next_repeat().map(|time| time.saturating_duration_since(Instant::now()));
        let socket = self.connection.backend().poll_fd().as_raw_fd();
        sleeper.watch(&[socket], repeat.into_iter().chain(timeout).min());
    }

    fn show(&mut self, frame: &Framebuffer, view: Viewport, areas: &[Rect]) {
        self.toplevel.show(frame, view, areas);
        // A broken connection is found by the next `collect`.
        let _ = self.connection.flush();
    }

    /// A window is as large as its next picture, so only the limit needs saying.
    fn resize(&mut self, _: Size, smallest: Size) {
        self.toplevel.set_smallest_size(smallest);
    }

    /// Wayland does not tell.
    fn origin(&self) -> Point {
        Point::ORIGIN
    }
}
