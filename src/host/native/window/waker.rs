//! Lets another thread end the window's sleep.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
#[cfg(target_os = "linux")]
use std::{
    os::fd::{AsRawFd, RawFd},
    os::unix::net::UnixDatagram,
    time::Duration,
};

#[cfg(windows)]
use windows_sys::Win32::{
    System::Threading::GetCurrentThreadId,
    UI::WindowsAndMessaging::{PostThreadMessageW, WM_NULL},
};

struct Alarm {
    rung: AtomicBool,
    /// A sleep on a thread's messages is ended by a message.
    #[cfg(windows)]
    thread: u32,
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
            #[cfg(windows)]
            // SAFETY: the message carries nothing, and Windows checks the thread.
            unsafe {
                PostThreadMessageW(self.0.thread, WM_NULL, 0, 0)
            };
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
            #[cfg(windows)]
            // SAFETY: it takes no arguments.
            thread: unsafe { GetCurrentThreadId() },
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
