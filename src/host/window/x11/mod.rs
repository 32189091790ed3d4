//! minifb's window on X11, with a second connection that takes over its input and repaints parts of it.
//!
//! Keys and clicks share that connection's one queue, so none is lost and their order is kept.

mod connection;
mod keyboard;

use std::ffi::{c_long, c_uint};
use std::os::fd::RawFd;
use std::time::Duration;

pub use connection::Connection;
use keyboard::Keyboard;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, XEvent};

use super::{
    Backend, Frame, Inbox, Opened, Screen, Sleeper, View, WindowError, frame, open_minifb, show_whole,
};
use crate::wimp::{Button, Point, Rect, Size};

const ICON: &[u8] = include_bytes!("../../../../resources/sprites/host_icon.png");

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::KeymapStateMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::EnterWindowMask
    | xlib::LeaveWindowMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::StructureNotifyMask;

const ANY_BUTTON: c_uint = xlib::Button1Mask | xlib::Button2Mask | xlib::Button3Mask;

// The fields are dropped in this order: the keyboard needs the connection.
struct X11Window {
    keyboard: Keyboard,
    connection: Connection,
    window: minifb::Window,
    id: xlib::Window,
    /// minifb's own connection, on which the request to close arrives.
    minifb_socket: RawFd,
    /// The view for which minifb last showed a whole frame.
    shown: Option<View>,
    origin: Point,
    strip: Vec<u32>,
}

pub fn open(connection: Connection, scale: Option<u8>) -> Result<Opened, WindowError> {
    let screen = Screen::new(connection.monitor().size());
    let view = screen.view(scale, None);
    Ok((Box::new(X11Window::open(connection, view)?), screen, view))
}

impl X11Window {
    fn open(connection: Connection, view: View) -> Result<X11Window, WindowError> {
        // SAFETY: `HostWindow::open` is called before any other thread starts.
        unsafe {
            // minifb would choose Wayland if it were offered.
            std::env::remove_var("WAYLAND_DISPLAY");
            std::env::remove_var("WAYLAND_SOCKET");
            // It would also fail if the input method named here were not running.
            std::env::remove_var("XMODIFIERS");
        }
        let mut window = open_minifb(view.host)?;
        let id = window.get_window_handle() as xlib::Window;
        let minifb_display = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let minifb_display = minifb_display.ok_or(WindowError::NoDisplay)?.as_ptr().cast();
        set_icon(&mut window);
        // SAFETY: the display is minifb's, and lives as long as its window. Only one client may select
        // button presses, so the server must have seen minifb give them up before we ask.
        let minifb_socket = unsafe {
            (connection.xlib.XSelectInput)(minifb_display, id, xlib::StructureNotifyMask);
            (connection.xlib.XSync)(minifb_display, xlib::False);
            (connection.xlib.XConnectionNumber)(minifb_display)
        };
        connection.adopt(id, EVENTS);
        connection.set_smallest_size(id, view.smallest_host());
        connection.stand_in_for_window_manager(id, view.host);
        let (keyboard, origin) = (Keyboard::new(&connection, id), connection.origin(id));
        Ok(X11Window {
            keyboard,
            connection,
            window,
            id,
            minifb_socket,
            shown: None,
            origin,
            strip: Vec::new(),
        })
    }

    fn handle(&mut self, mut event: XEvent, inbox: &mut Inbox) {
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease | xlib::KeymapNotify | xlib::MappingNotify => {
                self.keyboard.handle(&self.connection, &mut event, inbox);
            }
            xlib::ButtonPress | xlib::ButtonRelease => handle_button(event.into(), inbox),
            xlib::MotionNotify => {
                let motion = xlib::XMotionEvent::from(event);
                inbox.point_at(Point::new(motion.x, motion.y));
            }
            xlib::EnterNotify => {
                let crossing = xlib::XCrossingEvent::from(event);
                inbox.point_at(Point::new(crossing.x, crossing.y));
            }
            // A drag goes on outside the window, and a second event comes when it ends.
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).state & ANY_BUTTON == 0 => {
                inbox.pointer_left()
            }
            xlib::FocusIn | xlib::FocusOut => {
                // A grab, by a screen reader for instance, only borrows the keyboard.
                let change = xlib::XFocusChangeEvent::from(event);
                if ![xlib::NotifyGrab, xlib::NotifyUngrab].contains(&change.mode) {
                    inbox.focused = change.type_ == xlib::FocusIn;
                }
            }
            xlib::Expose => {
                let area = xlib::XExposeEvent::from(event);
                inbox.expose(Rect::new(area.x, area.y, area.width, area.height));
            }
            xlib::ConfigureNotify => {
                let change = xlib::XConfigureEvent::from(event);
                inbox.resize(Size::new(change.width, change.height));
                self.origin = self.connection.origin(self.id);
            }
            xlib::DestroyNotify => inbox.closed = true,
            _ => {}
        }
    }
}

impl Backend for X11Window {
    fn collect(&mut self, inbox: &mut Inbox) {
        if self.shown.is_none() {
            // The window manager may have been quicker than our request for events.
            inbox.focused = self.connection.has_focus(self.id);
        }
        while let Some(event) = self.connection.next_event() {
            self.handle(event, inbox);
        }
        if is_readable(self.minifb_socket) {
            self.window.update();
        }
        inbox.closed |= !self.window.is_open();
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        sleeper.watch(&[self.connection.socket(), self.minifb_socket], timeout);
    }

    /// minifb can only send the whole window, which is too dear for each move of the pointer.
    fn show(&mut self, frame: &Frame, view: View, areas: &[Rect]) {
        if self.shown.replace(view) != Some(view) {
            let mut pixels = Vec::new();
            frame.magnify(Rect::at(Point::ORIGIN, view.host), view.scale(), &mut pixels);
            // It must learn of the new size first.
            self.window.update();
            return show_whole(&mut self.window, &pixels, view.host);
        }
        for strip in areas.iter().flat_map(|&area| frame::bands(view.to_host(area), frame::STRIP)) {
            frame.magnify(strip, view.scale(), &mut self.strip);
            self.connection.put(self.id, strip, &mut self.strip);
        }
        // Waiting for the server keeps frames from queueing up, and these from passing minifb's.
        self.connection.sync();
    }

    fn resize(&mut self, size: Size, smallest: Size) {
        // The limit is lifted meanwhile, or the window would jump to it and crowd the desktop's windows.
        self.connection.set_smallest_size(self.id, Size::SMALLEST_SCREEN);
        self.connection.centre(self.id, size);
        self.connection.set_smallest_size(self.id, smallest);
    }

    fn origin(&self) -> Point {
        self.origin
    }
}

fn handle_button(event: xlib::XButtonEvent, inbox: &mut Inbox) {
    let (at, down) = (Point::new(event.x, event.y), event.type_ == xlib::ButtonPress);
    match event.button {
        1 => inbox.button(Button::Select, down, at),
        2 => inbox.button(Button::Menu, down, at),
        3 => inbox.button(Button::Adjust, down, at),
        4 if down => inbox.wheel(Point::new(0, -1), at),
        5 if down => inbox.wheel(Point::new(0, 1), at),
        6 if down => inbox.wheel(Point::new(-1, 0), at),
        7 if down => inbox.wheel(Point::new(1, 0), at),
        _ => {}
    }
}

fn is_readable(fd: RawFd) -> bool {
    let mut watched = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live entry.
    unsafe { libc::poll(&mut watched, 1, 0) > 0 }
}

fn set_icon(window: &mut minifb::Window) {
    let Ok(picture) = image::load_from_memory(ICON).map(image::DynamicImage::into_rgba8) else { return };
    let pixels = picture.pixels().map(|&image::Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
    let words: Vec<u64> =
        [picture.width(), picture.height()].into_iter().chain(pixels).map(u64::from).collect();
    if let Ok(icon) = minifb::Icon::try_from(words.as_slice()) {
        window.set_icon(icon);
    }
}
