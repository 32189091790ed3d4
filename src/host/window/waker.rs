//! Lets another thread end the window's sleep.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;
#[cfg(target_os = "linux")]
use std::{
    os::fd::{AsRawFd, RawFd},
    os::unix::net::UnixDatagram,
};

struct Alarm {
    rung: AtomicBool,
    sleeper: Thread,
    /// A sleep on the display's socket can only be ended by another socket.
    #[cfg(target_os = "linux")]
    sockets: (UnixDatagram, UnixDatagram),
}

/// Makes `HostWindow::wait` return: the call under way, or else the next.
#[derive(Clone)]
pub struct Waker(Arc<Alarm>);

impl Waker {
    pub fn wake(&self) {
        if !self.0.rung.swap(true, Ordering::AcqRel) {
            self.0.sleeper.unpark();
            // If the socket is full, it is ringing already.
            #[cfg(target_os = "linux")]
            let _ = self.0.sockets.0.send(&[0]);
        }
    }
}

/// The window's end of a [`Waker`].
pub struct Sleeper(Arc<Alarm>);

impl Sleeper {
    pub fn new() -> io::Result<Sleeper> {
        #[cfg(target_os = "linux")]
        let sockets = {
            let (sender, receiver) = UnixDatagram::pair()?;
            sender.set_nonblocking(true)?;
            receiver.set_nonblocking(true)?;
            (sender, receiver)
        };
        Ok(Sleeper(Arc::new(Alarm {
            rung: AtomicBool::new(false),
            sleeper: thread::current(),
            #[cfg(target_os = "linux")]
            sockets,
        })))
    }

    pub fn waker(&self) -> Waker {
        Waker(Arc::clone(&self.0))
    }

    /// Whether a waker has fired since the last call.
    pub fn take_wake(&self) -> bool {
        self.0.rung.swap(false, Ordering::AcqRel)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn nap(&self, length: Duration) {
        if !self.0.rung.load(Ordering::Acquire) {
            thread::park_timeout(length);
        }
    }

    /// Sleeps until one of `sockets` has something to read, a waker fires or the time is up.
    #[cfg(target_os = "linux")]
    pub fn watch(&self, sockets: &[RawFd], timeout: Option<Duration>) {
        let alarm = &self.0.sockets.1;
        let all = sockets.iter().copied().chain([alarm.as_raw_fd()]);
        let mut watched: Vec<_> =
            all.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 }).collect();
        let milliseconds = |time: Duration| time.as_micros().div_ceil(1000).try_into().unwrap_or(i32::MAX);
        // SAFETY: the pointer and the length describe a live vector.
        unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as _, timeout.map_or(-1, milliseconds)) };
        while alarm.recv(&mut [0]).is_ok() {}
    }
}
