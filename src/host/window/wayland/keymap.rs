//! The compositor's keyboard layout, by way of libxkbcommon.

use std::ffi::CString;
use std::fs::File;
use std::os::unix::fs::FileExt;

use xkbcommon_dl::{self as ffi, XkbCommon};

use crate::host::window::compose::Composer;
use crate::host::window::keysym::KeyPress;
use crate::wimp::Modifiers;

/// XKB numbers its keys from here.
const FIRST_CODE: u32 = 8;

/// `keymap` and `state` are valid for as long as this lives, which is what every call below relies on.
pub struct Keymap {
    xkb: &'static XkbCommon,
    keymap: *mut ffi::xkb_keymap,
    state: *mut ffi::xkb_state,
    composer: Composer,
}

impl Keymap {
    pub fn read(file: File, size: usize) -> Option<Keymap> {
        let xkb = ffi::xkbcommon_option()?;
        let mut text = vec![0; size];
        file.read_exact_at(&mut text, 0).ok()?;
        let text = CString::new(text.split(|&byte| byte == 0).next()?).ok()?;
        // SAFETY: each object is checked before it is used, holds its own reference to the one that it
        // was made from, and may be released when null.
        unsafe {
            let context = (xkb.xkb_context_new)(ffi::xkb_context_flags::XKB_CONTEXT_NO_FLAGS).as_mut()?;
            let format = ffi::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
            let flags = ffi::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
            let keymap = (xkb.xkb_keymap_new_from_string)(context, text.as_ptr(), format, flags);
            let state = if keymap.is_null() { keymap.cast() } else { (xkb.xkb_state_new)(keymap) };
            (xkb.xkb_context_unref)(context);
            Some(Keymap { xkb, keymap, state, composer: Composer::default() })
                .filter(|made| !made.state.is_null())
        }
    }

    pub fn set_modifiers(&mut self, [down, latched, locked]: [u32; 3], group: u32) {
        // SAFETY: the state is valid.
        unsafe { (self.xkb.xkb_state_update_mask)(self.state, down, latched, locked, 0, 0, group) };
    }

    pub fn repeats(&self, key: u32) -> bool {
        // SAFETY: the keymap is valid, and takes any code.
        unsafe { (self.xkb.xkb_keymap_key_repeats)(self.keymap, key.wrapping_add(FIRST_CODE)) != 0 }
    }

    /// `None` if the key is part of a character that is being composed.
    pub fn press(&mut self, key: u32) -> Option<KeyPress> {
        // SAFETY: the state is valid, and takes any code.
        let symbol =
            unsafe { (self.xkb.xkb_state_key_get_one_sym)(self.state, key.wrapping_add(FIRST_CODE)) };
        Some(KeyPress {
            symbol,
            text: self.composer.feed(symbol)?,
            modifiers: Modifiers {
                shift: self.holds(ffi::XKB_MOD_NAME_SHIFT),
                ctrl: self.holds(ffi::XKB_MOD_NAME_CTRL),
            },
            for_host: self.holds(ffi::XKB_MOD_NAME_ALT) || self.holds(ffi::XKB_MOD_NAME_LOGO),
        })
    }

    fn holds(&self, modifier: &'static [u8]) -> bool {
        let effective = ffi::xkb_state_component::XKB_STATE_MODS_EFFECTIVE;
        // SAFETY: the state is valid, and the library's names for modifiers end in a null.
        unsafe {
            (self.xkb.xkb_state_mod_name_is_active)(self.state, modifier.as_ptr().cast(), effective) > 0
        }
    }
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: each is valid or null, and is not used again.
        unsafe {
            (self.xkb.xkb_state_unref)(self.state);
            (self.xkb.xkb_keymap_unref)(self.keymap);
        }
    }
}
