//! Key symbols, which X11 and Wayland share, as keystrokes.

use x11_dl::keysym as sym;

use super::backend::american;
use super::compose::character;
use super::inbox::{Inbox, RawKey};
use crate::wimp::{Key, Keystroke, Modifiers, is_latin};

/// What X11 adds to a scan code.
pub const FIRST_CODE: u32 = 8;
/// The code of a key that has a letter in every layout.
pub const HOME_KEY: u32 = 38;

pub const SHIFT: u32 = 1;
const CTRL: u32 = 1 << 2;
const ALT: u32 = 1 << 3;
const LOGO: u32 = 1 << 6;

pub struct KeyPress {
    pub key: RawKey,
    pub text: String,
    /// What the layout has on the [`HOME_KEY`], which tells its alphabet.
    pub home_symbol: u32,
}

impl KeyPress {
    pub fn deliver(&self, repeat: bool, inbox: &mut Inbox) {
        let RawKey { code, symbol, modifiers: held, .. } = self.key;
        let shift = held & SHIFT != 0 || symbol == sym::XK_ISO_Left_Tab;
        let stroke = |key| Keystroke::new(key, Modifiers { shift, ctrl: held & CTRL != 0 }, repeat);
        if let Some(key) = special_key(symbol) {
            return inbox.key(stroke(key));
        }
        // With Alt or the logo key, a letter is meant for the host's desktop.
        if held & (ALT | LOGO) == 0 {
            let is_foreign = |letter| !is_latin(letter);
            let position = american(code.wrapping_sub(FIRST_CODE))
                .filter(|_| character(self.home_symbol).is_some_and(is_foreign));
            for typed in self.text.chars().map(Key::Char).map(stroke) {
                inbox.key(position.map_or(typed, |position| typed.at_position(position)));
            }
        }
    }
}

fn special_key(symbol: u32) -> Option<Key> {
    Some(match symbol {
        // Programs that type for their user send a line feed.
        sym::XK_Return | sym::XK_KP_Enter | sym::XK_Linefeed => Key::Return,
        sym::XK_Escape => Key::Escape,
        sym::XK_BackSpace => Key::Backspace,
        sym::XK_Delete | sym::XK_KP_Delete => Key::Delete,
        sym::XK_Tab | sym::XK_ISO_Left_Tab => Key::Tab,
        sym::XK_Left | sym::XK_KP_Left => Key::Left,
        sym::XK_Right | sym::XK_KP_Right => Key::Right,
        sym::XK_Up | sym::XK_KP_Up => Key::Up,
        sym::XK_Down | sym::XK_KP_Down => Key::Down,
        sym::XK_Home | sym::XK_KP_Home => Key::Home,
        sym::XK_End | sym::XK_KP_End => Key::End,
        sym::XK_Page_Up | sym::XK_KP_Page_Up => Key::PageUp,
        sym::XK_Page_Down | sym::XK_KP_Page_Down => Key::PageDown,
        sym::XK_Menu => Key::Menu,
        sym::XK_F1..=sym::XK_F12 => Key::Function((symbol - sym::XK_F1 + 1) as u8),
        _ => return None,
    })
}
