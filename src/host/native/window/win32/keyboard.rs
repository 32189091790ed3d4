//! Windows' key messages as keystrokes.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    KF_ALTDOWN, KF_EXTENDED, KF_REPEAT, MSG, TranslateMessage, WM_CHAR, WM_KEYDOWN, WM_SYSKEYDOWN,
};

use super::super::backend::american;
use super::Inbox;
use crate::wimp::{Key, Keystroke, Modifiers, is_latin};

/// The scan code of a key that has a letter in every layout.
const HOME_KEY: u32 = 30;

#[derive(Default)]
pub struct Keyboard {
    /// A character may come as two UTF-16 units, in a message each.
    units: Vec<u16>,
}

impl Keyboard {
    /// Returns whether the message was ours. Alt-F4, Alt-Space and the like are Windows' own.
    pub fn handle(&mut self, message: &MSG, inbox: &mut Inbox) -> bool {
        let flags = (message.lParam >> 16) as u32;
        let repeat = flags & KF_REPEAT != 0;
        match message.message {
            WM_CHAR => {
                let position = american(flags & (KF_EXTENDED | 0xFF)).filter(|_| !has_latin_layout());
                for character in self.add_unit(message.wParam as u16) {
                    let typed = Keystroke::new(Key::Char(character), Modifiers::default(), repeat);
                    inbox.key(position.map_or(typed, |position| typed.at_position(position)));
                }
                true
            }
            WM_SYSKEYDOWN if flags & KF_ALTDOWN != 0 => false,
            // F10 is a system key even without Alt.
            WM_KEYDOWN | WM_SYSKEYDOWN => {
                // AltGr is Ctrl with Alt, and types characters.
                let ctrl = is_held(VK_CONTROL) && !is_held(VK_MENU);
                let modifiers = Modifiers { shift: is_held(VK_SHIFT), ctrl };
                let code = message.wParam as VIRTUAL_KEY;
                match special_key(code).or_else(|| key_cap(code).filter(|_| ctrl).map(Key::Char)) {
                    Some(key) => inbox.key(Keystroke::new(key, modifiers, repeat)),
                    // SAFETY: the message came from this thread's queue.
                    None => _ = unsafe { TranslateMessage(message) },
                }
                true
            }
            _ => false,
        }
    }

    fn add_unit(&mut self, unit: u16) -> Vec<char> {
        self.units.push(unit);
        let is_first_half = (0xD800..0xDC00).contains(&unit);
        if is_first_half { Vec::new() } else { char::decode_utf16(self.units.drain(..)).flatten().collect() }
    }
}

fn has_latin_layout() -> bool {
    /// Leaves a waiting accent as it is.
    const ONLY_ASKING: u32 = 1 << 2;
    let (nothing_held, mut text) = ([0; 256], [0; 4]);
    // SAFETY: the state has an entry for each key, and the length is that of the text.
    unsafe {
        let code = MapVirtualKeyW(HOME_KEY, MAPVK_VSC_TO_VK);
        ToUnicode(code, HOME_KEY, nothing_held.as_ptr(), text.as_mut_ptr(), text.len() as i32, ONLY_ASKING);
    }
    text[0] == 0 || char::from_u32(text[0].into()).is_some_and(is_latin)
}

/// As it was when the message in hand was sent.
fn is_held(code: VIRTUAL_KEY) -> bool {
    // SAFETY: any code may be asked about.
    unsafe { GetKeyState(code.into()) < 0 }
}

/// A key's unshifted character. Layouts with no Latin letters give the letters of a US keyboard.
fn key_cap(code: VIRTUAL_KEY) -> Option<char> {
    // SAFETY: any code may be asked about.
    let character = unsafe { MapVirtualKeyW(code.into(), MAPVK_VK_TO_CHAR) };
    match code {
        VK_A..=VK_Z | VK_0..=VK_9 => Some(char::from(code as u8).to_ascii_lowercase()),
        _ => char::from_u32(character).filter(|character| !character.is_control()),
    }
}

/// With NumLock off, the keypad has these codes too.
fn special_key(code: VIRTUAL_KEY) -> Option<Key> {
    Some(match code {
        VK_RETURN => Key::Return,
        VK_ESCAPE => Key::Escape,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_TAB => Key::Tab,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_APPS => Key::Menu,
        VK_F1..=VK_F12 => Key::Function((code - VK_F1 + 1) as u8),
        _ => return None,
    })
}
