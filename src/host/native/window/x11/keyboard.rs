//! X11 key events to keystrokes, through the layout and its dead keys.

use std::ptr;

use x11_dl::xlib::{self, XEvent, XKeyEvent};

use super::{Connection, Inbox};
use crate::host::native::window::compose::Composer;
use crate::host::native::window::inbox::RawKey;
use crate::host::native::window::keysym::{HOME_KEY, KeyPress};

/// The bits of an event's state that hold the modifiers, and those that say which layout is in use.
const MODIFIERS: u32 = 0xFF;
const GROUP: u32 = 3 << 13;

pub struct Keyboard {
    composer: Composer,
    /// By key code.
    held: [bool; 256],
    released_at: [xlib::Time; 256],
}

impl Keyboard {
    pub fn new(connection: &Connection) -> Keyboard {
        // SAFETY: the display is open. A held key then repeats its press with no release between.
        unsafe { (connection.xlib.XkbSetDetectableAutoRepeat)(connection.display, xlib::True, &mut 0) };
        Keyboard { composer: Composer::default(), held: [false; 256], released_at: [0; 256] }
    }

    /// Call it before an input method sees the event, since that may keep a release or send back its press late.
    pub fn note_release(&mut self, event: &XEvent) {
        if event.get_type() == xlib::KeyRelease {
            let XKeyEvent { keycode, time, .. } = event.into();
            (self.held[keycode as usize % 256], self.released_at[keycode as usize % 256]) = (false, time);
        }
    }

    pub fn handle(&mut self, connection: &Connection, event: &mut XEvent, inbox: &mut Inbox) {
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => self.key(connection, (*event).into(), inbox),
            // Keys may have gone up or down while another window had them.
            xlib::KeymapNotify => {
                let bits = xlib::XKeymapEvent::from(*event).key_vector;
                self.held = std::array::from_fn(|code| bits[code / 8] >> (code % 8) & 1 != 0);
            }
            // SAFETY: the only other event that is passed here is a change of mapping.
            _ => drop(unsafe { (connection.xlib.XRefreshKeyboardMapping)(event.as_mut()) }),
        }
    }

    fn key(&mut self, connection: &Connection, event: XKeyEvent, inbox: &mut Inbox) {
        let XKeyEvent { keycode: code, state, .. } = event;
        let pressed = event.type_ == xlib::KeyPress;
        let is_down = pressed && event.time > self.released_at[code as usize % 256];
        let repeat = std::mem::replace(&mut self.held[code as usize % 256], is_down);
        let key = RawKey { pressed, code, symbol: symbol(connection, event), modifiers: state & MODIFIERS };
        if !inbox.is_filtered(key)
            && pressed
            && let Some(text) = self.composer.feed(key.symbol)
        {
            let home_symbol =
                symbol(connection, XKeyEvent { keycode: HOME_KEY, state: state & GROUP, ..event });
            KeyPress { key, text, home_symbol }.deliver(repeat, inbox);
        }
    }
}

/// What the layout makes of the key, with the modifiers that were held.
fn symbol(connection: &Connection, mut event: XKeyEvent) -> u32 {
    let (mut symbol, mut unwanted) = (0, [0; 8]);
    // SAFETY: the event came from the open display, and the length is the buffer's.
    unsafe {
        (connection.xlib.XLookupString)(&mut event, unwanted.as_mut_ptr(), 8, &mut symbol, ptr::null_mut())
    };
    symbol as u32
}
