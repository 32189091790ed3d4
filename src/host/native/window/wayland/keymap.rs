//! The compositor's keyboard layout, by way of libxkbcommon.

use std::ffi::CString;
use std::fs::File;
use std::os::unix::fs::FileExt;

use xkbcommon_dl::{self as ffi, XkbCommon};

use crate::host::native::window::compose::Composer;
use crate::host::native::window::keysym::{HOME_KEY, KeyPress, RawKey, SHIFT};

/// XKB numbers its keys from here.
const FIRST_CODE: u32 = 8;

/// `keymap` and `state` are valid for as long as this lives, which is what every call below relies on.
pub struct Keymap {
    xkb: &'static XkbCommon,
    keymap: *mut ffi::xkb_keymap,
    state: *mut ffi::xkb_state,
    composer: Composer,
    /// Every keymap numbers the first eight as X11 does.
    modifiers: u32,
    layout: u32,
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
            Some(Keymap { xkb, keymap, state, composer: Composer::default(), modifiers: 0, layout: 0 })
                .filter(|made| !made.state.is_null())
        }
    }

    pub fn set_modifiers(&mut self, [down, latched, locked]: [u32; 3], group: u32) {
        (self.modifiers, self.layout) = ((down | latched | locked) & 0xFF, group);
        // SAFETY: the state is valid.
        unsafe { (self.xkb.xkb_state_update_mask)(self.state, down, latched, locked, 0, 0, group) };
    }

    pub fn shift_is_held(&self) -> bool {
        self.modifiers & SHIFT != 0
    }

    pub fn repeats(&self, key: u32) -> bool {
        // SAFETY: the keymap is valid, and takes any code.
        unsafe { (self.xkb.xkb_keymap_key_repeats)(self.keymap, key.wrapping_add(FIRST_CODE)) != 0 }
    }

    pub fn look_up(&self, key: u32, pressed: bool) -> RawKey {
        let code = key.wrapping_add(FIRST_CODE);
        // SAFETY: the state is valid, and takes any code.
        let symbol = unsafe { (self.xkb.xkb_state_key_get_one_sym)(self.state, code) };
        RawKey { pressed, code, symbol, modifiers: self.modifiers }
    }

    /// `None` if the key is part of a character that is being composed.
    pub fn press(&mut self, key: RawKey) -> Option<KeyPress> {
        let mut symbols = std::ptr::null();
        // SAFETY: the keymap is valid, takes any code and layout, and leaves a null if there is no symbol.
        let home_symbol = unsafe {
            (self.xkb.xkb_keymap_key_get_syms_by_level)(self.keymap, HOME_KEY, self.layout, 0, &mut symbols);
            symbols.as_ref().copied().unwrap_or_default()
        };
        Some(KeyPress { key, text: self.composer.feed(key.symbol)?, home_symbol })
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
