//! The compositor's keyboard, through its layout. Wayland leaves the repeating of a held key to us.

use std::ffi::CString;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::time::{Duration, Instant};

use wayland_client::WEnum;
use wayland_client::protocol::wl_keyboard::{Event, KeyState};
use xkbcommon_dl::{self as ffi, XkbCommon};

use crate::host::native::window::compose::Composer;
use crate::host::native::window::inbox::{Inbox, RawKey};
use crate::host::native::window::keysym::{FIRST_CODE, HOME_KEY, KeyPress, SHIFT};

#[derive(Default)]
pub struct Keyboard {
    keymap: Option<Keymap>,
    composer: Composer,
    /// Every keymap numbers the first eight as X11 does.
    modifiers: u32,
    layout: u32,
    /// The delay before a held key repeats, and the time between repeats.
    repeat_timing: Option<(Duration, Duration)>,
    /// With the time of its next repeat.
    held: Option<(KeyPress, Instant)>,
}

impl Keyboard {
    pub fn shift_is_held(&self) -> bool {
        self.modifiers & SHIFT != 0
    }

    pub fn next_repeat(&self) -> Option<Instant> {
        self.held.as_ref().map(|&(_, next)| next)
    }

    pub fn stop_repeating(&mut self) {
        self.held = None;
    }

    /// Repeats the held key, if it is time.
    pub fn repeat(&mut self, inbox: &mut Inbox) {
        if let (Some((press, next)), Some((_, interval))) = (&mut self.held, self.repeat_timing)
            && *next <= Instant::now()
        {
            *next = Instant::now() + interval;
            if !inbox.is_filtered(press.key) {
                press.deliver(true, inbox);
            }
        }
    }

    pub fn hear(&mut self, event: Event, inbox: &mut Inbox) {
        match event {
            Event::Keymap { fd, size, .. } => self.keymap = Keymap::read(fd.into(), size as usize),
            Event::Enter { .. } => inbox.set_focused(true),
            Event::Leave { .. } => {
                inbox.set_focused(false);
                self.held = None;
            }
            Event::Modifiers {
                mods_depressed: down,
                mods_latched: latched,
                mods_locked: locked,
                group,
                ..
            } => {
                (self.modifiers, self.layout) = ((down | latched | locked) & 0xFF, group);
                self.keymap
                    .iter_mut()
                    .for_each(|keymap| keymap.set_modifiers([down, latched, locked], group));
            }
            Event::RepeatInfo { rate, delay } => {
                let delay = Duration::from_millis(delay.unsigned_abs().into());
                self.repeat_timing =
                    Duration::from_secs(1).checked_div(rate.unsigned_abs()).map(|gap| (delay, gap));
                self.held = None;
            }
            Event::Key { key, state, .. } => {
                self.key(key.wrapping_add(FIRST_CODE), state == WEnum::Value(KeyState::Pressed), inbox);
            }
            _ => {}
        }
    }

    fn key(&mut self, code: u32, pressed: bool, inbox: &mut Inbox) {
        self.held.take_if(|(held, _)| pressed || held.key.code == code);
        let Some(keymap) = &self.keymap else { return };
        let key = RawKey { pressed, code, symbol: keymap.symbol(code), modifiers: self.modifiers };
        if !inbox.is_filtered(key)
            && pressed
            && let Some(text) = self.composer.feed(key.symbol)
        {
            let press = KeyPress { key, text, home_symbol: keymap.plain_symbol(HOME_KEY, self.layout) };
            press.deliver(false, inbox);
            let timing = self.repeat_timing.filter(|_| keymap.repeats(code));
            self.held = timing.map(|(delay, _)| (press, Instant::now() + delay));
        }
    }
}

/// A layout in libxkbcommon. `keymap` and `state` are valid for as long as this lives.
struct Keymap {
    xkb: &'static XkbCommon,
    keymap: *mut ffi::xkb_keymap,
    state: *mut ffi::xkb_state,
}

impl Keymap {
    fn read(file: File, size: usize) -> Option<Keymap> {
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
            Some(Keymap { xkb, keymap, state }).filter(|made| !made.state.is_null())
        }
    }

    fn set_modifiers(&mut self, [down, latched, locked]: [u32; 3], layout: u32) {
        // SAFETY: the state is valid.
        unsafe { (self.xkb.xkb_state_update_mask)(self.state, down, latched, locked, 0, 0, layout) };
    }

    fn repeats(&self, code: u32) -> bool {
        // SAFETY: the keymap is valid, and takes any code.
        unsafe { (self.xkb.xkb_keymap_key_repeats)(self.keymap, code) != 0 }
    }

    fn symbol(&self, code: u32) -> u32 {
        // SAFETY: the state is valid, and takes any code.
        unsafe { (self.xkb.xkb_state_key_get_one_sym)(self.state, code) }
    }

    /// With no modifier held.
    fn plain_symbol(&self, code: u32, layout: u32) -> u32 {
        let mut symbols = std::ptr::null();
        // SAFETY: the keymap is valid, takes any code and layout, and leaves a null if there is no symbol.
        unsafe {
            (self.xkb.xkb_keymap_key_get_syms_by_level)(self.keymap, code, layout, 0, &mut symbols);
            symbols.as_ref().copied().unwrap_or_default()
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
