//! Our own connection to the X server, and the Xlib calls that we make on it.

use std::ffi::{c_int, c_long};
use std::os::fd::RawFd;
use std::{mem, ptr, slice};

use x11_dl::xlib::{self, Display, Window, XEvent, Xlib};
use x11_dl::xrandr::Xrandr;

use crate::wimp::{Point, Rect, Size};

/// `display` is open for as long as this lives, which is what every call below relies on.
pub struct Connection {
    pub(super) xlib: Xlib,
    pub(super) display: *mut Display,
    screen: c_int,
    root: Window,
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

    /// The main monitor, or the whole screen if the server does not say.
    pub fn monitor(&self) -> Rect {
        let root = self.attributes(self.root);
        self.main_monitor().unwrap_or(Rect::new(0, 0, root.width, root.height))
    }

    fn main_monitor(&self) -> Option<Rect> {
        let (xrandr, mut count) = (self.xrandr.as_ref()?, 0);
        // SAFETY: the list is checked, has `count` entries, and is freed after its last use.
        unsafe {
            if (xrandr.XRRQueryExtension)(self.display, &mut 0, &mut 0) == 0 {
                return None;
            }
            let list = (xrandr.XRRGetMonitors)(self.display, self.root, xlib::True, &mut count);
            if list.is_null() {
                return None;
            }
            let monitors = slice::from_raw_parts(list, count.max(0) as usize);
            let main = monitors.iter().find(|monitor| monitor.primary != 0).or(monitors.first());
            let area = main.map(|main| Rect::new(main.x, main.y, main.width, main.height));
            (xrandr.XRRFreeMonitors)(list);
            area.filter(|area| !area.is_empty())
        }
    }

    fn attributes(&self, window: Window) -> xlib::XWindowAttributes {
        // SAFETY: the display is open, and zeroes are a valid value of this plain C structure.
        unsafe {
            let mut attributes = mem::zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    /// Asks for the window's events, and gives it the class by which desktops find our menu entry.
    pub fn adopt(&self, window: Window, events: c_long) {
        let mut class = xlib::XClassHint {
            res_name: c"reversi".as_ptr().cast_mut(),
            res_class: c"Reversi".as_ptr().cast_mut(),
        };
        // SAFETY: the display is open, and Xlib only reads the two strings.
        unsafe {
            (self.xlib.XSelectInput)(self.display, window, events);
            (self.xlib.XSetClassHint)(self.display, window, &mut class);
        }
        self.repeat_size(window);
    }

    /// Tells ourselves the window's size, which a window manager may have changed before we were listening.
    fn repeat_size(&self, window: Window) {
        let xlib::XWindowAttributes { width, height, .. } = self.attributes(window);
        // SAFETY: the display is open, zeroes are a valid event, and Xlib copies it.
        unsafe {
            let change = xlib::XConfigureEvent {
                type_: xlib::ConfigureNotify,
                window,
                width,
                height,
                ..mem::zeroed()
            };
            (self.xlib.XPutBackEvent)(self.display, &mut change.into());
        }
    }

    pub fn set_smallest_size(&self, window: Window, size: Size) {
        // SAFETY: the display is open, and zeroes are a valid value of this plain C structure.
        unsafe {
            let mut hints = xlib::XSizeHints {
                flags: xlib::PMinSize,
                min_width: size.width,
                min_height: size.height,
                ..mem::zeroed()
            };
            (self.xlib.XSetWMNormalHints)(self.display, window, &mut hints);
        }
    }

    /// With no window manager, nobody else will place the window or give it the keyboard.
    pub fn stand_in_for_window_manager(&self, window: Window, size: Size) {
        if self.attributes(self.root).all_event_masks & xlib::SubstructureRedirectMask == 0 {
            self.centre(window, size);
            // SAFETY: the display is open.
            unsafe {
                (self.xlib.XSetInputFocus)(self.display, window, xlib::RevertToPointerRoot, xlib::CurrentTime)
            };
        }
    }

    /// Resizes the window about its centre, as far as the main monitor allows if it is on that one.
    pub fn centre(&self, window: Window, size: Size) {
        let (old, monitor) = (self.attributes(window), self.monitor());
        let mut area = Rect::at(self.origin(window), Size::new(old.width, old.height)).centred(size);
        if monitor.overlaps(area) {
            area = area.kept_inside(monitor);
        }
        // SAFETY: the display is open.
        unsafe {
            (self.xlib.XMoveResizeWindow)(
                self.display,
                window,
                area.x,
                area.y,
                size.width as _,
                size.height as _,
            )
        };
        self.sync();
    }

    pub fn origin(&self, window: Window) -> Point {
        let (mut x, mut y) = (0, 0);
        // SAFETY: the display is open, and the results go to live variables.
        unsafe {
            (self.xlib.XTranslateCoordinates)(self.display, window, self.root, 0, 0, &mut x, &mut y, &mut 0)
        };
        Point::new(x, y)
    }

    pub fn has_focus(&self, window: Window) -> bool {
        let mut focus = 0;
        // SAFETY: the display is open, and the results go to live variables.
        unsafe { (self.xlib.XGetInputFocus)(self.display, &mut focus, &mut 0) };
        focus == window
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

    /// Draws `pixels`, which fill `area`. minifb has checked that the screen has 32 bits to a pixel.
    pub fn put(&self, window: Window, area: Rect, pixels: &mut [u32]) {
        let (width, height) = (area.width as u32, area.height as u32);
        assert_eq!(pixels.len(), (width * height) as usize);
        let (xlib, display) = (&self.xlib, self.display);
        // SAFETY: the image borrows `pixels`, whose length is checked above, and lets go before it is freed.
        unsafe {
            let (visual, depth) =
                ((xlib.XDefaultVisual)(display, self.screen), (xlib.XDefaultDepth)(display, self.screen));
            let data = pixels.as_mut_ptr().cast();
            let image = (xlib.XCreateImage)(
                display,
                visual,
                depth as _,
                xlib::ZPixmap,
                0,
                data,
                width,
                height,
                32,
                0,
            );
            if !image.is_null() {
                let context = (xlib.XDefaultGC)(display, self.screen);
                (xlib.XPutImage)(display, window, context, image, 0, 0, area.x, area.y, width, height);
                (*image).data = ptr::null_mut();
                (xlib.XDestroyImage)(image);
            }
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
