//! The compositor's keyboard layout and its dead keys, by way of libxkbcommon.

use std::ffi::CString;
use std::fs::File;
use std::os::unix::fs::FileExt;

use xkbcommon_dl::{self as ffi, XkbCommon, XkbCommonCompose, xkb_compose_status as Status};

use crate::host::window::keysym::KeyPress;
use crate::wimp::Modifiers;

/// XKB numbers its keys from here.
const FIRST_CODE: u32 = 8;

/// `keymap` and `state` are valid for as long as this lives, which is what every call below relies on.
pub struct Keymap {
    xkb: &'static XkbCommon,
    composer: &'static XkbCommonCompose,
    keymap: *mut ffi::xkb_keymap,
    state: *mut ffi::xkb_state,
    /// Null if the system has no table of accents.
    composing: *mut ffi::xkb_compose_state,
}

impl Keymap {
    pub fn read(file: File, size: usize) -> Option<Keymap> {
        let (xkb, composer) = (ffi::xkbcommon_option()?, ffi::xkbcommon_compose_option()?);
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
            let flags = ffi::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
            let table = (composer.xkb_compose_table_new_from_locale)(context, c"en_US.UTF-8".as_ptr(), flags);
            let flags = ffi::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            let composing =
                if table.is_null() { table.cast() } else { (composer.xkb_compose_state_new)(table, flags) };
            (composer.xkb_compose_table_unref)(table);
            (xkb.xkb_context_unref)(context);
            Some(Keymap { xkb, composer, keymap, state, composing }).filter(|made| !made.state.is_null())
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
        let symbol = self.compose(symbol)?;
        // SAFETY: it takes any symbol.
        let code = unsafe { (self.xkb.xkb_keysym_to_utf32)(symbol) };
        Some(KeyPress {
            symbol,
            text: char::from_u32(code).into_iter().collect(),
            modifiers: Modifiers {
                shift: self.holds(ffi::XKB_MOD_NAME_SHIFT),
                ctrl: self.holds(ffi::XKB_MOD_NAME_CTRL),
            },
            for_host: self.holds(ffi::XKB_MOD_NAME_ALT) || self.holds(ffi::XKB_MOD_NAME_LOGO),
        })
    }

    fn compose(&mut self, symbol: u32) -> Option<u32> {
        // SAFETY: the state of composing is checked before it is used.
        unsafe {
            if self.composing.is_null() {
                return Some(symbol);
            }
            let fed = (self.composer.xkb_compose_state_feed)(self.composing, symbol);
            match (self.composer.xkb_compose_state_get_status)(self.composing) {
                _ if fed == ffi::xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED => None,
                Status::XKB_COMPOSE_COMPOSING => None,
                Status::XKB_COMPOSE_COMPOSED => {
                    Some((self.composer.xkb_compose_state_get_one_sym)(self.composing))
                }
                Status::XKB_COMPOSE_NOTHING | Status::XKB_COMPOSE_CANCELLED => Some(symbol),
            }
        }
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
            (self.composer.xkb_compose_state_unref)(self.composing);
            (self.xkb.xkb_state_unref)(self.state);
            (self.xkb.xkb_keymap_unref)(self.keymap);
        }
    }
}
