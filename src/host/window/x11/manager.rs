//! Asks the window manager to place the window, and stands in for it where there is none.

use x11_dl::xlib::{self, Window};

use super::Connection;
use crate::wimp::Size;

pub fn map(connection: &Connection, window: Window, size: Size) {
    let Connection { xlib, display, .. } = connection;
    resize(connection, window, size);
    // SAFETY: the display is open.
    unsafe {
        (xlib.XMapWindow)(*display, window);
        if !connection.has_window_manager() {
            (xlib.XSetInputFocus)(*display, window, xlib::RevertToPointerRoot, xlib::CurrentTime);
        }
    }
}

pub fn resize(connection: &Connection, window: Window, size: Size) {
    let Connection { xlib, display, .. } = connection;
    // SAFETY: the display is open.
    unsafe {
        (xlib.XResizeWindow)(*display, window, size.width as u32, size.height as u32);
        if !connection.has_window_manager() {
            let area = connection.monitor(None).centred(size);
            (xlib.XMoveWindow)(*display, window, area.x, area.y);
        }
    }
    connection.sync();
}
