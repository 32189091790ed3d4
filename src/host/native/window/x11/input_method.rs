//! The input method that `XMODIFIERS` names, with which Japanese, Chinese and Korean are typed. It shows
//! unfinished text in a window of its own.

use std::cell::Cell;
use std::ffi::{CString, c_int, c_void};
use std::{env, ptr};

use x11_dl::xlib::{self, Window, XEvent, XIC, XIM, XPointer};

use super::connection::Connection;
use crate::host::native::window::Inbox;
use crate::host::native::window::field::Composition;
use crate::wimp::Rect;

/// Where `main` leaves `XMODIFIERS`, out of minifb's sight.
const MODIFIERS: &str = "REVERSI_XMODIFIERS";
/// Ends a list of arguments.
const END: *const c_void = ptr::null();

thread_local! {
    /// Null until a field first needs it, and again if the input method ends, when Xlib frees it.
    static CONTEXT: Cell<XIC> = const { Cell::new(ptr::null_mut()) };
}

extern "C" fn forget_context(_: XIM, _: XPointer, _: XPointer) {
    CONTEXT.set(ptr::null_mut());
}

#[derive(Default)]
pub struct InputMethod {
    is_accepting: bool,
}

impl InputMethod {
    pub fn accept(&mut self, connection: &Connection, window: Window, field: Option<Rect>) {
        if field.is_some() && CONTEXT.get().is_null() {
            CONTEXT.set(open(connection, window).unwrap_or(ptr::null_mut()));
        }
        self.is_accepting = field.is_some();
        let (xlib, context) = (&connection.xlib, CONTEXT.get());
        if context.is_null() {
            return;
        }
        // SAFETY: the context is live, each list of arguments is ended, and the nested one is freed after use.
        unsafe {
            let Some(field) = field else { return (xlib.XUnsetICFocus)(context) };
            let spot = xlib::XPoint { x: field.x as i16, y: field.bottom() as i16 };
            let place = (xlib.XVaCreateNestedList)(0, c"spotLocation".as_ptr(), &spot, END);
            (xlib.XSetICValues)(context, c"preeditAttributes".as_ptr(), place, END);
            (xlib.XFree)(place);
            (xlib.XSetICFocus)(context);
        }
    }

    /// Returns whether the event was the input method's. It sends back the keys that it does not want.
    pub fn takes(&self, Connection { xlib, .. }: &Connection, event: &mut XEvent, inbox: &mut Inbox) -> bool {
        let (context, kind) = (CONTEXT.get(), event.get_type());
        let is_key = kind == xlib::KeyPress || kind == xlib::KeyRelease;
        // Finished text comes as the press of a key that has no code.
        let is_text = kind == xlib::KeyPress && xlib::XKeyEvent::from(*event).keycode == 0;
        if context.is_null() || (is_key && !is_text && !self.is_accepting) {
            return false;
        }
        let (mut text, mut status) = ([0u8; 1024], 0);
        // SAFETY: the event came from the open display, the context is live, and the length is the buffer's.
        let length = unsafe {
            let is_taken = (xlib.XFilterEvent)(event, 0) != 0;
            if is_taken || !is_text {
                return is_taken;
            }
            let room = text.len() as c_int;
            (xlib.Xutf8LookupString)(
                context,
                event.as_mut(),
                text.as_mut_ptr().cast(),
                room,
                &mut 0,
                &mut status,
            )
        };
        let done = String::from_utf8_lossy(text.get(..length as usize).unwrap_or_default()).into_owned();
        inbox.compose(Composition { done, pending: String::new() });
        true
    }
}

fn open(Connection { xlib, display, .. }: &Connection, window: Window) -> Option<XIC> {
    let modifiers = CString::new(env::var(MODIFIERS).ok()?).ok()?;
    // SAFETY: the display is open, the strings end in nulls, the method is checked, and each list of
    // arguments is ended. Xlib copies the callback.
    unsafe {
        (xlib.XSetLocaleModifiers)(modifiers.as_ptr());
        let method: XIM =
            (xlib.XOpenIM)(*display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut()).as_mut()?;
        let on_end = xlib::XIMCallback { client_data: ptr::null_mut(), callback: Some(forget_context) };
        (xlib.XSetIMValues)(method, c"destroyCallback".as_ptr(), &on_end, END);
        let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
        Some((xlib.XCreateIC)(method, c"inputStyle".as_ptr(), style, c"clientWindow".as_ptr(), window, END))
    }
}
