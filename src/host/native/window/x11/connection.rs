//! The connection to the X server, and what it knows of the screen.

use std::ffi::{CStr, c_int, c_ulong};
use std::os::fd::RawFd;
use std::time::{Duration, Instant};
use std::{mem, ptr, slice, thread};

use x11_dl::xlib::{self, Atom, Display, Window, XEvent, Xlib};
use x11_dl::xrandr::Xrandr;

use crate::wimp::{Rect, Scale};

/// A window manager that takes longer than this to show the window may mean to keep it hidden.
const PATIENCE: Duration = Duration::from_millis(500);
/// The `Xft.dpi` of a desktop at 100%.
const USUAL_DPI: f64 = 96.0;

/// `display` is open for as long as this lives, which is what every call on it relies on.
pub struct Connection {
    pub(super) xlib: Xlib,
    pub(super) display: *mut Display,
    pub(super) screen: c_int,
    pub(super) root: Window,
    /// Once used, it must stay loaded until the display is closed.
    xrandr: Option<Xrandr>,
}

/// Xlib's own handler ends the program, even for drawing in a window that has just been destroyed.
extern "C" fn ignore_error(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}

impl Connection {
    pub fn open() -> Option<Connection> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: a null name means $DISPLAY, and the display is checked before it is used.
        unsafe {
            (xlib.XInitThreads)();
            let display = (xlib.XOpenDisplay)(ptr::null());
            if display.is_null() {
                return None;
            }
            (xlib.XSetErrorHandler)(Some(ignore_error));
            let (screen, root) = ((xlib.XDefaultScreen)(display), (xlib.XDefaultRootWindow)(display));
            Some(Connection { xlib, display, screen, root, xrandr: Xrandr::open().ok() })
        }
    }

    /// How much the desktop asks every program to enlarge itself.
    pub fn density(&self) -> Scale {
        // SAFETY: the display is open, the names end in nulls, and the value is checked and lives as long.
        let dpi = unsafe {
            let value = (self.xlib.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr());
            (!value.is_null()).then(|| CStr::from_ptr(value))
        };
        let dpi = dpi.and_then(|dpi| dpi.to_str().ok()?.trim().parse().ok()).unwrap_or(USUAL_DPI);
        // In quarters, since a few more dots than usual are a taste in text and not a scale.
        Scale::nearest((4.0 * dpi / USUAL_DPI).round() / 4.0)
    }

    /// The monitor under the middle of `window`, or else the main one, or else the whole screen.
    pub fn monitor(&self, window: Option<Rect>) -> Rect {
        let (monitors, root) = (self.monitors(), self.attributes(self.root));
        let under = window.and_then(|window| monitors.iter().find(|area| area.contains(window.centre())));
        under.or(monitors.first()).copied().unwrap_or(Rect::new(0, 0, root.width, root.height))
    }

    /// The main one is first.
    fn monitors(&self) -> Vec<Rect> {
        let (Some(xrandr), mut count) = (&self.xrandr, 0) else { return Vec::new() };
        // SAFETY: the list is checked, has `count` entries, and is freed after its last use.
        let mut monitors = unsafe {
            if (xrandr.XRRQueryExtension)(self.display, &mut 0, &mut 0) == 0 {
                return Vec::new();
            }
            let list = (xrandr.XRRGetMonitors)(self.display, self.root, xlib::True, &mut count);
            if list.is_null() {
                return Vec::new();
            }
            let monitors = slice::from_raw_parts(list, count.max(0) as usize).to_vec();
            (xrandr.XRRFreeMonitors)(list);
            monitors
        };
        monitors.sort_by_key(|monitor| monitor.primary == 0);
        let areas = monitors.iter().map(|one| Rect::new(one.x, one.y, one.width, one.height));
        areas.filter(|area| !area.is_empty()).collect()
    }

    pub fn has_window_manager(&self) -> bool {
        self.attributes(self.root).all_event_masks & xlib::SubstructureRedirectMask != 0
    }

    pub fn is_mapped(&self, window: Window) -> bool {
        self.attributes(window).map_state != xlib::IsUnmapped
    }

    fn attributes(&self, window: Window) -> xlib::XWindowAttributes {
        // SAFETY: the display is open, and zeroes are a valid value of this plain C structure.
        unsafe {
            let mut attributes = mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    /// The inside of a window, on the screen.
    pub fn area(&self, window: Window) -> Rect {
        let (xlib::XWindowAttributes { width, height, .. }, mut x, mut y) = (self.attributes(window), 0, 0);
        // SAFETY: the display is open, and the results go to live variables.
        unsafe {
            (self.xlib.XTranslateCoordinates)(self.display, window, self.root, 0, 0, &mut x, &mut y, &mut 0)
        };
        Rect::new(x, y, width, height)
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open, and the name ends in a null.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// Sets a property that is a list of numbers or atoms, for which Xlib takes a `long` each.
    pub fn set_property(&self, window: Window, name: &CStr, kind: Atom, words: &[c_ulong]) {
        let (name, data, count) = (self.atom(name), words.as_ptr().cast(), words.len() as c_int);
        // SAFETY: the display is open, and the count is the slice's.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                window,
                name,
                kind,
                32,
                xlib::PropModeReplace,
                data,
                count,
            )
        };
    }

    /// Reads such a list, which is empty if there is none.
    pub fn property(&self, window: Window, name: &CStr) -> Vec<c_ulong> {
        let (name, mut format, mut count, mut data) = (self.atom(name), 0, 0, ptr::null_mut());
        // SAFETY: the display is open, and the data is checked, has `count` items and is freed after its copy.
        unsafe {
            let read = self.xlib.XGetWindowProperty;
            read(
                self.display,
                window,
                name,
                0,
                64,
                xlib::False,
                0,
                &mut 0,
                &mut format,
                &mut count,
                &mut 0,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let words =
                slice::from_raw_parts(data.cast(), if format == 32 { count as usize } else { 0 }).to_vec();
            (self.xlib.XFree)(data.cast());
            words
        }
    }

    pub fn socket(&self) -> RawFd {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XConnectionNumber)(self.display) }
    }

    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: the display is open, and zeroes are a valid event for Xlib to write over.
        unsafe {
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                let mut event = mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }

    /// Waits until the server has done all that we asked.
    pub fn sync(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

/// Gives the window manager a moment to do something.
pub fn wait_until(is_done: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < PATIENCE {
        thread::sleep(Duration::from_micros(500));
    }
}
