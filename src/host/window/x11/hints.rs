//! Makes the window, with all that a window manager reads before it shows one.

use std::ffi::{CString, c_long, c_ulong};
use std::mem;

use x11_dl::xlib::{self, Window};

use super::Connection;
use crate::host::window::TITLE;
use crate::wimp::Size;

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
    | xlib::PropertyChangeMask
    | xlib::StructureNotifyMask;

/// The window is not yet on the screen.
pub fn create_window(connection: &Connection) -> Window {
    let (Connection { xlib, display, root, .. }, smallest) = (connection, Size::SMALLEST_SCREEN);
    let title = CString::new(TITLE).unwrap_or_default();
    // Desktops find our menu entry by the class.
    let (res_name, res_class) = (c"reversi".as_ptr().cast_mut(), c"Reversi".as_ptr().cast_mut());
    // SAFETY: the display is open, zeroes are a valid value of these plain C structures, and Xlib only
    // reads the strings and the one byte of the bitmap.
    let window = unsafe {
        let (width, height) = (smallest.width as u32, smallest.height as u32);
        let window = (xlib.XCreateSimpleWindow)(*display, *root, 0, 0, width, height, 0, 0, 0);
        // The desktop draws its own pointer.
        let (blank, colour) = ((xlib.XCreateBitmapFromData)(*display, window, &0, 1, 1), &mut mem::zeroed());
        let mut attributes = xlib::XSetWindowAttributes {
            event_mask: EVENTS,
            bit_gravity: xlib::NorthWestGravity,
            cursor: (xlib.XCreatePixmapCursor)(*display, blank, blank, colour, colour, 0, 0),
            ..mem::zeroed()
        };
        let given = xlib::CWEventMask | xlib::CWBitGravity | xlib::CWCursor;
        (xlib.XChangeWindowAttributes)(*display, window, given, &mut attributes);
        (xlib.XStoreName)(*display, window, title.as_ptr());
        (xlib.XSetClassHint)(*display, window, &mut xlib::XClassHint { res_name, res_class });
        let mut hints = xlib::XWMHints { flags: xlib::InputHint, input: xlib::True, ..mem::zeroed() };
        (xlib.XSetWMHints)(*display, window, &mut hints);
        let (min_width, min_height) = (smallest.width, smallest.height);
        let mut sizes = xlib::XSizeHints { flags: xlib::PMinSize, min_width, min_height, ..mem::zeroed() };
        (xlib.XSetWMNormalHints)(*display, window, &mut sizes);
        window
    };
    connection.set_property(window, c"WM_PROTOCOLS", xlib::XA_ATOM, &[connection.atom(c"WM_DELETE_WINDOW")]);
    connection.set_property(window, c"_NET_WM_PID", xlib::XA_CARDINAL, &[std::process::id().into()]);
    connection.set_property(window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &icon());
    window
}

/// The width, the height and the ARGB pixels.
fn icon() -> Vec<c_ulong> {
    let picture = image::load_from_memory(ICON).map(image::DynamicImage::into_rgba8).unwrap_or_default();
    let pixels = picture.pixels().map(|&image::Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
    [picture.width(), picture.height()].into_iter().chain(pixels).map(c_ulong::from).collect()
}
