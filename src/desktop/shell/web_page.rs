//! What is different when the desktop is in a web page.

use super::Context;
use crate::game::folder::{Directory, FileName};
use crate::wimp::{Chord, Key, Modifiers};

#[derive(Clone, Debug)]
pub struct WebPage {
    /// Where a link should lead.
    pub address: String,
}

/// What only a page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Download(FileName, String),
    DownloadSaved(Directory, FileName),
    /// The games that the player picks come as a message.
    PickFiles,
}

/// Such a key never reaches a page's desktop, so whatever it does needs a button or a menu row too.
pub fn is_kept_by_browsers(Chord(key, Modifiers { shift, ctrl }): Chord) -> bool {
    match key {
        Key::Function(5 | 6 | 11 | 12) => true,
        Key::Char('a' | 'c' | 'v') => ctrl && shift,
        _ => ctrl,
    }
}

impl Context {
    /// Whether the key that a menu row names, as `F5` or `^F2`, can be used here.
    pub(super) fn offers_shortcut(&self, shortcut: &str) -> bool {
        let modifiers = Modifiers { shift: false, ctrl: shortcut.starts_with('^') };
        let key = match shortcut.rsplit_once('F').and_then(|(_, number)| number.parse().ok()) {
            Some(number) => Key::Function(number),
            None => Key::Char(shortcut.chars().next_back().unwrap_or(' ').to_ascii_lowercase()),
        };
        self.page.is_none() || !is_kept_by_browsers(Chord(key, modifiers))
    }
}

#[cfg(any(target_family = "wasm", feature = "internals"))]
impl super::Desktop {
    pub fn enter_page(&mut self, page: WebPage) {
        for group in &mut self.tasks.context.keys {
            group.bound.retain(|binding| !is_kept_by_browsers(binding.0));
        }
        self.tasks.context.page = Some(page);
        self.settle();
    }
}
