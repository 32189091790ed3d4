//! Key symbols, which X11 and Wayland share, as keystrokes.

use x11_dl::keysym as sym;

use super::Inbox;
use crate::wimp::{Key, Keystroke, Modifiers};

/// What the keyboard layout made of a key.
pub struct KeyPress {
    pub symbol: u32,
    pub text: String,
    pub modifiers: Modifiers,
    /// Alt or the logo key is down, so a letter is meant for the host's desktop.
    pub for_host: bool,
}

impl KeyPress {
    pub fn deliver(&self, repeat: bool, inbox: &mut Inbox) {
        let shift = self.modifiers.shift || self.symbol == sym::XK_ISO_Left_Tab;
        let modifiers = Modifiers { shift, ..self.modifiers };
        let mut send = |key| inbox.key(Keystroke { key, modifiers, repeat });
        match special_key(self.symbol) {
            Some(key) => send(key),
            None if self.for_host => {}
            // Ctrl turns the text into a control code, but a Latin-1 symbol is its own character.
            None if modifiers.ctrl || self.text.is_empty() => {
                u8::try_from(self.symbol).into_iter().for_each(|code| send(Key::Char(code.into())));
            }
            None => self.text.chars().map(Key::Char).for_each(send),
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
