//! minifb's window on X11, with a second connection that takes over its input and repaints parts of it.
//!
//! Keys and clicks share that connection's one queue, so none is lost and their order is kept.

mod adoption;
mod connection;
mod input_method;
mod keyboard;
mod manager;
mod visual;

use std::ffi::c_uint;
use std::os::fd::RawFd;
use std::time::Duration;

use adoption::AdoptedWindow;
use connection::{Connection, wait_until};
use input_method::InputMethod;
use keyboard::Keyboard;
use manager::Manager;
use visual::Visual;
use x11_dl::xlib::{self, XEvent};

use super::backend::{Backend, WindowError};
use super::{Inbox, Sleeper, pixels};
use crate::wimp::{Button, Canvas, Monitor, Point, Rect, Size, WindowState};

const ANY_BUTTON: c_uint = xlib::Button1Mask | xlib::Button2Mask | xlib::Button3Mask;

struct X11Window {
    connection: Connection,
    window: AdoptedWindow,
    visual: Visual,
    keyboard: Keyboard,
    input_method: InputMethod,
    manager: Manager,
    origin: Point,
    strip: Vec<u32>,
}

pub fn connect() -> Result<(Box<dyn Backend>, Monitor), WindowError> {
    let connection = Connection::open().ok_or(WindowError::NoDisplay)?;
    let monitor = Monitor::new(connection.monitor(None).size(), connection.density());
    let (visual, keyboard) = (Visual::of_screen(&connection)?, Keyboard::new(&connection));
    let window = adoption::adopt(&connection)?;
    let (manager, origin, strip) = (Manager::new(window.id), Point::ORIGIN, Vec::new());
    let window = X11Window {
        connection,
        window,
        visual,
        keyboard,
        input_method: InputMethod::default(),
        manager,
        origin,
        strip,
    };
    Ok((Box::new(window), monitor))
}

impl X11Window {
    /// Asks the server, since an event's own figures may be out of date by now.
    fn measure(&mut self, inbox: &mut Inbox) {
        let area = self.connection.area(self.window.id);
        if !area.is_empty() {
            self.origin = area.origin();
            inbox.set_state(self.manager.state(&self.connection));
            inbox.set_monitor(Monitor::new(
                self.connection.monitor(Some(area)).size(),
                inbox.monitor().density,
            ));
            inbox.resize(area.size());
        }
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
                    inbox.set_focused(change.type_ == xlib::FocusIn);
                }
            }
            xlib::Expose => {
                let area = xlib::XExposeEvent::from(event);
                inbox.expose(Rect::new(area.x, area.y, area.width, area.height));
            }
            xlib::MapNotify | xlib::ConfigureNotify => self.measure(inbox),
            xlib::PropertyNotify
                if xlib::XPropertyEvent::from(event).atom == self.connection.atom(manager::STATE) =>
            {
                inbox.set_state(self.manager.state(&self.connection));
            }
            xlib::DestroyNotify => inbox.close_if(true),
            _ => {}
        }
    }
}

impl Backend for X11Window {
    /// Waits for the window manager, so that the desktop's windows are placed in the room that it gives.
    fn appear(&mut self, size: Size, state: WindowState, inbox: &mut Inbox) {
        self.manager.map(&self.connection, size, state);
        wait_until(|| self.connection.is_mapped(self.window.id));
        self.collect(inbox);
    }

    fn collect(&mut self, inbox: &mut Inbox) {
        while let Some(mut event) = self.connection.next_event() {
            self.keyboard.note_release(&event);
            if !self.input_method.takes(&self.connection, &mut event, inbox) {
                self.handle(event, inbox);
            }
        }
        if is_readable(self.window.socket) {
            self.window.minifb.update();
        }
        inbox.close_if(!self.window.minifb.is_open());
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        sleeper.watch(&[self.connection.socket(), self.window.socket], timeout);
    }

    /// minifb can only send the whole window, which is too dear for each move of the pointer.
    fn show(&mut self, canvas: &Canvas, area: Rect) {
        for strip in pixels::strips(area) {
            pixels::copy(canvas, strip, &mut self.strip);
            self.visual.put(&self.connection, self.window.id, strip, &mut self.strip);
        }
        // Waiting for the server keeps frames from queueing up.
        self.connection.sync();
    }

    fn resize(&mut self, size: Size) {
        self.manager.resize(&self.connection, size);
    }

    fn set_full_screen(&mut self, on: bool) {
        self.manager.set_full_screen(&self.connection, on);
    }

    fn accept_text(&mut self, field: Option<Rect>) {
        self.input_method.accept(&self.connection, self.window.id, field);
    }

    fn origin(&self) -> Point {
        self.origin
    }
}

fn handle_button(event: xlib::XButtonEvent, inbox: &mut Inbox) {
    let (at, down) = (Point::new(event.x, event.y), event.type_ == xlib::ButtonPress);
    inbox.shift(event.state & xlib::ShiftMask != 0);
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
