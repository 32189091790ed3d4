//! The window on X11. Keys and clicks share one queue, so none is lost and their order is kept.

mod connection;
mod hints;
mod keyboard;
mod manager;
mod visual;

use std::ffi::c_uint;
use std::time::Duration;

pub use connection::Connection;
use keyboard::Keyboard;
use visual::Visual;
use x11_dl::xlib::{self, XEvent};

use super::{Backend, Framebuffer, Inbox, Opened, Screen, Sleeper, Viewport, WindowError, framebuffer};
use crate::wimp::{Button, Point, Rect, Size};

const ANY_BUTTON: c_uint = xlib::Button1Mask | xlib::Button2Mask | xlib::Button3Mask;

struct X11Window {
    connection: Connection,
    id: xlib::Window,
    visual: Visual,
    keyboard: Keyboard,
    origin: Point,
    strip: Vec<u32>,
}

pub fn open(connection: Connection, scale: Option<u8>) -> Result<Opened, WindowError> {
    let screen = Screen::new(connection.monitor(None).size());
    let view = screen.view(scale, None);
    let (visual, keyboard) = (Visual::of_screen(&connection)?, Keyboard::new(&connection));
    let id = hints::create_window(&connection);
    manager::map(&connection, id, view.host);
    let window = X11Window { connection, id, visual, keyboard, origin: Point::ORIGIN, strip: Vec::new() };
    Ok((Box::new(window), screen, view))
}

impl X11Window {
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
                self.origin = self.connection.area(self.id).origin();
            }
            xlib::ClientMessage => {
                let request = xlib::XClientMessageEvent::from(event).data.get_long(0) as xlib::Atom;
                inbox.closed |= request == self.connection.atom(c"WM_DELETE_WINDOW");
            }
            xlib::DestroyNotify => inbox.closed = true,
            _ => {}
        }
    }
}

impl Backend for X11Window {
    fn collect(&mut self, inbox: &mut Inbox) {
        while let Some(event) = self.connection.next_event() {
            self.handle(event, inbox);
        }
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        sleeper.watch(&[self.connection.socket()], timeout);
    }

    fn show(&mut self, frame: &Framebuffer, view: Viewport, areas: &[Rect]) {
        for strip in areas.iter().flat_map(|&area| framebuffer::bands(view.to_host(area), framebuffer::STRIP))
        {
            frame.magnify(strip, view.scale(), &mut self.strip);
            self.visual.put(&self.connection, self.id, strip, &mut self.strip);
        }
        // Waiting for the server keeps frames from queueing up.
        self.connection.sync();
    }

    fn resize(&mut self, size: Size, _: Size) {
        manager::resize(&self.connection, self.id, size);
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
