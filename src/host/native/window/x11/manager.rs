//! Asks the window manager to place the window, and stands in for it where there is none.

use std::ffi::{CStr, c_long};
use std::mem;

use x11_dl::xlib::{self, Window};

use super::Connection;
use crate::wimp::{Rect, Size, WindowState};

pub const STATE: &CStr = c"_NET_WM_STATE";
const FULL_SCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MAXIMISED: [&CStr; 2] = [c"_NET_WM_STATE_MAXIMIZED_VERT", c"_NET_WM_STATE_MAXIMIZED_HORZ"];

pub struct Manager {
    window: Window,
    /// Where the window goes back to, if it is we who have spread it over the monitor.
    before_full_screen: Option<Rect>,
}

impl Manager {
    pub fn new(window: Window) -> Manager {
        Manager { window, before_full_screen: None }
    }

    pub fn map(&mut self, connection: &Connection, size: Size, state: WindowState) {
        let (Connection { xlib, display, .. }, is_managed) = (connection, connection.has_window_manager());
        self.place(connection, connection.monitor(None).centred(size));
        if is_managed {
            let names =
                MAXIMISED.iter().filter(|_| state.maximised).chain(state.full_screen.then_some(&FULL_SCREEN));
            let atoms: Vec<_> = names.map(|name| connection.atom(name)).collect();
            connection.set_property(self.window, STATE, xlib::XA_ATOM, &atoms);
        } else {
            self.set_full_screen(connection, state.full_screen);
        }
        // SAFETY: the display is open.
        unsafe {
            (xlib.XMapWindow)(*display, self.window);
            if !is_managed {
                (xlib.XSetInputFocus)(*display, self.window, xlib::RevertToPointerRoot, xlib::CurrentTime);
            }
        }
    }

    pub fn state(&self, connection: &Connection) -> WindowState {
        let atoms = connection.property(self.window, STATE);
        let has = |name| atoms.contains(&connection.atom(name));
        WindowState {
            maximised: MAXIMISED.into_iter().all(has),
            full_screen: has(FULL_SCREEN) || self.before_full_screen.is_some(),
        }
    }

    /// The window keeps its corner, unless it would then leave its monitor.
    pub fn resize(&self, connection: &Connection, size: Size) {
        let old = connection.area(self.window);
        let monitor = connection.monitor(Some(old));
        if !connection.has_window_manager() {
            return self.place(connection, old.centred(size).kept_inside(monitor));
        }
        let extents = connection.property(self.window, c"_NET_FRAME_EXTENTS").try_into();
        let [left, right, top, bottom] = extents.unwrap_or([0; 4]).map(|extent| i32::from(extent as u16));
        let frame =
            Rect::new(old.x - left, old.y - top, size.width + left + right, size.height + top + bottom);
        let corner = frame.kept_inside(monitor).origin();
        if corner == frame.origin() {
            // SAFETY: the display is open.
            unsafe {
                (connection.xlib.XResizeWindow)(
                    connection.display,
                    self.window,
                    size.width as _,
                    size.height as _,
                )
            };
        } else {
            // A window manager takes the position to be its frame's.
            self.place(connection, Rect::at(corner, size));
        }
    }

    pub fn set_full_screen(&mut self, connection: &Connection, on: bool) {
        if connection.has_window_manager() {
            self.ask_for_state(connection, FULL_SCREEN, on);
        } else if on {
            let area = *self.before_full_screen.get_or_insert(connection.area(self.window));
            self.place(connection, connection.monitor(Some(area)));
        } else if let Some(area) = self.before_full_screen.take() {
            self.place(connection, area);
        }
    }

    fn ask_for_state(&self, connection: &Connection, state: &CStr, on: bool) {
        let Connection { xlib, display, root, .. } = connection;
        let from_application = 1;
        let data = [on.into(), connection.atom(state) as c_long, 0, from_application, 0].into();
        let (type_, window, message_type) = (xlib::ClientMessage, self.window, connection.atom(STATE));
        let audience = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open, zeroes are a valid event, and Xlib copies it.
        unsafe {
            let message =
                xlib::XClientMessageEvent { type_, window, message_type, format: 32, data, ..mem::zeroed() };
            (xlib.XSendEvent)(*display, *root, xlib::False, audience, &mut message.into());
        }
    }

    fn place(&self, Connection { xlib, display, .. }: &Connection, Rect { x, y, width, height }: Rect) {
        // SAFETY: the display is open.
        unsafe { (xlib.XMoveResizeWindow)(*display, self.window, x, y, width as _, height as _) };
    }
}
