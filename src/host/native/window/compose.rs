//! Dead keys and the Compose key, by way of libxkbcommon, which needs no change to the process's locale.

use std::ops::RangeInclusive;
use std::ptr::NonNull;

use x11_dl::keysym as sym;
use xkbcommon_dl::{self as ffi, XkbCommonCompose, xkb_compose_status as Status};

const DEAD_KEYS: RangeInclusive<u32> = sym::XK_dead_grave..=0xFE93;

#[derive(Default)]
pub struct Composer {
    /// Read for the first accent, since the table would delay the first frame.
    sequences: Option<Sequences>,
}

impl Composer {
    /// The text that a key types, or `None` if it is part of a character that is being composed.
    pub fn feed(&mut self, symbol: u32) -> Option<String> {
        if self.sequences.is_none() && (symbol == sym::XK_Multi_key || DEAD_KEYS.contains(&symbol)) {
            self.sequences = Sequences::read();
        }
        match self.sequences.as_mut().map(|sequences| (sequences.feed(symbol), sequences)) {
            Some((Status::XKB_COMPOSE_COMPOSING, _)) => None,
            Some((Status::XKB_COMPOSE_COMPOSED, sequences)) => Some(sequences.take_text()),
            _ => Some(character(symbol).into_iter().collect()),
        }
    }
}

/// What a key symbol types by itself. A Latin-1 symbol is its own character.
pub fn character(symbol: u32) -> Option<char> {
    let code = match u8::try_from(symbol) {
        Ok(code) => code.into(),
        // SAFETY: it takes any symbol.
        Err(_) => unsafe { (ffi::xkbcommon_option()?.xkb_keysym_to_utf32)(symbol) },
    };
    char::from_u32(code).filter(|&character| character != '\0')
}

/// The system's table of sequences, or the player's own, and how far into one the keys have gone.
struct Sequences {
    library: &'static XkbCommonCompose,
    state: NonNull<ffi::xkb_compose_state>,
}

impl Sequences {
    fn read() -> Option<Sequences> {
        let (xkb, library) = (ffi::xkbcommon_option()?, ffi::xkbcommon_compose_option()?);
        // SAFETY: each object is checked before it is used, and holds its own reference to the one that
        // it was made from.
        unsafe {
            let context = (xkb.xkb_context_new)(ffi::xkb_context_flags::XKB_CONTEXT_NO_FLAGS).as_mut()?;
            let flags = ffi::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
            let table = (library.xkb_compose_table_new_from_locale)(context, c"en_US.UTF-8".as_ptr(), flags);
            (xkb.xkb_context_unref)(context);
            let flags = ffi::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            let state = (library.xkb_compose_state_new)(table.as_mut()?, flags);
            (library.xkb_compose_table_unref)(table);
            Some(Sequences { library, state: NonNull::new(state)? })
        }
    }

    fn feed(&mut self, symbol: u32) -> Status {
        // SAFETY: the state is valid, and takes any symbol.
        unsafe {
            (self.library.xkb_compose_state_feed)(self.state.as_ptr(), symbol);
            (self.library.xkb_compose_state_get_status)(self.state.as_ptr())
        }
    }

    /// Also starts afresh, or a modifier that came next would type the text again.
    fn take_text(&mut self) -> String {
        let (state, mut bytes) = (self.state.as_ptr(), [0u8; 64]);
        // SAFETY: the state is valid, and the length is the buffer's.
        let length = unsafe {
            let length =
                (self.library.xkb_compose_state_get_utf8)(state, bytes.as_mut_ptr().cast(), bytes.len());
            (self.library.xkb_compose_state_reset)(state);
            length as usize
        };
        String::from_utf8_lossy(bytes.get(..length).unwrap_or_default()).into_owned()
    }
}

impl Drop for Sequences {
    fn drop(&mut self) {
        // SAFETY: the state is valid, and is not used again.
        unsafe { (self.library.xkb_compose_state_unref)(self.state.as_ptr()) };
    }
}
