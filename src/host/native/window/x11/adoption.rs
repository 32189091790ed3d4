//! Takes minifb's window off the screen, and gives it all that a window manager reads before it shows one.

use std::ffi::{c_long, c_ulong};
use std::os::fd::RawFd;
use std::{mem, ptr};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Window};

use super::connection::{Connection, wait_until};
use crate::host::native::window::backend::{WindowError, open_minifb};
use crate::wimp::Size;

const ICON: &[u8] = include_bytes!("../../../../../resources/sprites/host_icon.png");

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

pub struct AdoptedWindow {
    pub minifb: minifb::Window,
    pub id: Window,
    /// minifb's own connection, on which the request to close arrives.
    pub socket: RawFd,
}

/// minifb shows its window at once and with no class, so it starts as a dot. It is returned hidden.
pub fn adopt(connection: &Connection) -> Result<AdoptedWindow, WindowError> {
    check_input_method(connection)?;
    let (minifb, xlib) = (open_minifb(Size::new(1, 1))?, &connection.xlib);
    let id = minifb.get_window_handle() as Window;
    let display = match minifb.display_handle().map(|handle| handle.as_raw()) {
        Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
        _ => None,
    };
    let display = display.ok_or(WindowError::NoDisplay)?.as_ptr().cast();
    // SAFETY: the display is minifb's, and lives as long as its window. Only one client may select
    // button presses, so the server must have seen minifb give them up before we ask.
    let socket = unsafe {
        (xlib.XSelectInput)(display, id, xlib::NoEventMask);
        (xlib.XSync)(display, xlib::True);
        (xlib.XConnectionNumber)(display)
    };
    withdraw(connection, id);
    describe(connection, id);
    Ok(AdoptedWindow { minifb, id, socket })
}

/// minifb crashes if it cannot open one.
fn check_input_method(Connection { xlib, display, .. }: &Connection) -> Result<(), WindowError> {
    // SAFETY: the display is open, the string ends in a null, and the method is checked.
    unsafe {
        (xlib.XSetLocaleModifiers)(c"".as_ptr());
        let method = (xlib.XOpenIM)(*display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
        (xlib.XCloseIM)(method.as_mut().ok_or(WindowError::NoInputMethod)?);
    }
    Ok(())
}

/// A window manager has to have taken the window before it can let go, and then forgets all about it.
fn withdraw(connection: &Connection, window: Window) {
    let is_managed = || connection.property(window, c"WM_STATE").first().is_some_and(|&state| state != 0);
    wait_until(|| connection.is_mapped(window));
    // SAFETY: the display is open.
    unsafe { (connection.xlib.XWithdrawWindow)(connection.display, window, connection.screen) };
    wait_until(|| !is_managed());
}

fn describe(connection: &Connection, window: Window) {
    let (Connection { xlib, display, .. }, smallest) = (connection, Size::SMALLEST_SCREEN);
    // Desktops find our menu entry by the class.
    let (res_name, res_class) = (c"reversi".as_ptr().cast_mut(), c"Reversi".as_ptr().cast_mut());
    // SAFETY: the display is open, zeroes are a valid value of these plain C structures, and Xlib only
    // reads the strings.
    unsafe {
        let mut attributes = xlib::XSetWindowAttributes {
            event_mask: EVENTS,
            bit_gravity: xlib::NorthWestGravity,
            ..mem::zeroed()
        };
        (xlib.XChangeWindowAttributes)(
            *display,
            window,
            xlib::CWEventMask | xlib::CWBitGravity,
            &mut attributes,
        );
        (xlib.XSetClassHint)(*display, window, &mut xlib::XClassHint { res_name, res_class });
        let mut hints = xlib::XWMHints { flags: xlib::InputHint, input: xlib::True, ..mem::zeroed() };
        (xlib.XSetWMHints)(*display, window, &mut hints);
        let (min_width, min_height) = (smallest.width, smallest.height);
        let mut sizes = xlib::XSizeHints { flags: xlib::PMinSize, min_width, min_height, ..mem::zeroed() };
        (xlib.XSetWMNormalHints)(*display, window, &mut sizes);
    }
    connection.set_property(window, c"_NET_WM_PID", xlib::XA_CARDINAL, &[std::process::id().into()]);
    connection.set_property(window, c"_NET_WM_ICON", xlib::XA_CARDINAL, &icon());
}

/// The width, the height and the ARGB pixels.
fn icon() -> Vec<c_ulong> {
    let picture = image::load_from_memory(ICON).map(image::DynamicImage::into_rgba8).unwrap_or_default();
    let pixels = picture.pixels().map(|&image::Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
    [picture.width(), picture.height()].into_iter().chain(pixels).map(c_ulong::from).collect()
}
