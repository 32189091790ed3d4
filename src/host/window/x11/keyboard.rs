//! X11 key events to keystrokes, through the layout and its dead keys.

use std::ffi::{c_int, c_uint, c_void};
use std::ptr;

use x11_dl::xlib::{self, XEvent, XKeyEvent};

use super::{Connection, Inbox};
use crate::host::window::keysym::KeyPress;
use crate::wimp::Modifiers;

pub struct Keyboard {
    window: xlib::Window,
    /// Opened for the first key, since reading the table of accents would delay the first frame.
    composer: Option<Composer>,
    /// By key code.
    held: [bool; 256],
}

impl Keyboard {
    pub fn new(connection: &Connection, window: xlib::Window) -> Keyboard {
        // SAFETY: the display is open, and no other thread has started that could be using the locale.
        unsafe {
            // The locale chooses the table of accents, and the plain C one knows only Latin-1.
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
            // A held key then repeats its press with no release between.
            (connection.xlib.XkbSetDetectableAutoRepeat)(connection.display, xlib::True, &mut 0);
        }
        Keyboard { window, composer: None, held: [false; 256] }
    }

    pub fn handle(&mut self, connection: &Connection, event: &mut XEvent, inbox: &mut Inbox) {
        match event.get_type() {
            xlib::KeyPress => self.press(connection, event, inbox),
            xlib::KeyRelease => self.held[XKeyEvent::from(*event).keycode as usize % 256] = false,
            // Keys may have gone up or down while another window had them.
            xlib::KeymapNotify => {
                let bits = xlib::XKeymapEvent::from(*event).key_vector;
                self.held = std::array::from_fn(|code| bits[code / 8] >> (code % 8) & 1 != 0);
            }
            // SAFETY: the only other event that is passed here is a change of mapping.
            _ => drop(unsafe { (connection.xlib.XRefreshKeyboardMapping)(event.as_mut()) }),
        }
    }

    fn press(&mut self, connection: &Connection, event: &mut XEvent, inbox: &mut Inbox) {
        let XKeyEvent { keycode, state, .. } = (*event).into();
        // A composed character comes back with code 0, and is never released.
        let repeat = std::mem::replace(&mut self.held[keycode as usize % 256], true) && keycode != 0;
        let composer = self.composer.get_or_insert_with(|| Composer::open(connection, self.window));
        let Some((symbol, text)) = composer.look_up(connection, event) else { return };
        let modifiers =
            Modifiers { shift: state & xlib::ShiftMask != 0, ctrl: state & xlib::ControlMask != 0 };
        let for_host = state & (xlib::Mod1Mask | xlib::Mod4Mask) != 0;
        KeyPress { symbol, text, modifiers, for_host }.deliver(repeat, inbox);
    }
}

/// Xlib's built-in input method. An outside one would answer late, and so reorder keys and clicks.
struct Composer {
    method: xlib::XIM,
    /// Null if there is none, and then dead keys do nothing.
    context: xlib::XIC,
    close: unsafe extern "C" fn(xlib::XIM) -> c_int,
}

impl Composer {
    fn open(connection: &Connection, window: xlib::Window) -> Composer {
        let xlib = &connection.xlib;
        // SAFETY: the display is open, the method is checked, and the list of names and values ends in a null.
        unsafe {
            (xlib.XSetLocaleModifiers)(c"@im=none".as_ptr());
            let method =
                (xlib.XOpenIM)(connection.display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            let mut context = ptr::null_mut();
            if !method.is_null() {
                let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
                let (style_name, window_name) = (c"inputStyle".as_ptr(), c"clientWindow".as_ptr());
                context =
                    (xlib.XCreateIC)(method, style_name, style, window_name, window, ptr::null::<c_void>());
            }
            if !context.is_null() {
                (xlib.XSetICFocus)(context);
            }
            Composer { method, context, close: xlib.XCloseIM }
        }
    }

    /// The symbol and text of a key press, unless it is part of a character that is being composed.
    fn look_up(&self, connection: &Connection, event: &mut XEvent) -> Option<(c_uint, String)> {
        let (xlib, mut bytes, mut symbol) = (&connection.xlib, [0u8; 64], 0);
        let (buffer, room) = (bytes.as_mut_ptr().cast(), bytes.len() as c_int);
        // SAFETY: the event is a key press, the context is checked, and `room` is the buffer's length.
        let length = unsafe {
            if self.context.is_null() {
                (xlib.XLookupString)(event.as_mut(), buffer, room, &mut symbol, ptr::null_mut());
                0
            } else if (xlib.XFilterEvent)(event, 0) != 0 {
                return None;
            } else {
                (xlib.Xutf8LookupString)(self.context, event.as_mut(), buffer, room, &mut symbol, &mut 0)
            }
        };
        Some((symbol as c_uint, String::from_utf8_lossy(bytes.get(..length as usize)?).into_owned()))
    }
}

impl Drop for Composer {
    fn drop(&mut self) {
        if !self.method.is_null() {
            // SAFETY: the method is open and its display outlives it. Its context goes with it.
            unsafe { (self.close)(self.method) };
        }
    }
}
