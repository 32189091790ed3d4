//! What is different when the desktop is in a web page.

use super::Context;
use crate::messages::Language;
use crate::record::FileName;
use crate::wimp::Chord;

#[derive(Clone, Debug)]
pub struct WebPage {
    /// Where a link should lead.
    pub address: String,
    /// The browser's own, which never reach the desktop.
    pub reserved_keys: &'static [Chord],
}

/// What only a page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Download(FileName, String),
    /// The games that the player picks come as a message.
    PickFiles,
}

impl Context {
    /// A key's name for a menu row, or nothing if the browser keeps that key.
    pub fn offered_key(&self, name: &'static str) -> &'static str {
        let mut reserved = self.page.iter().flat_map(|page| page.reserved_keys);
        if reserved.any(|key| key.name(Language::English) == name) { "" } else { name }
    }
}

#[cfg(any(target_family = "wasm", feature = "internals"))]
impl super::Desktop {
    pub fn enter_page(&mut self, page: WebPage) {
        for group in &mut self.tasks.context.keys {
            group.bound.retain(|binding| !page.reserved_keys.contains(&binding.0));
        }
        self.tasks.context.page = Some(page);
        self.settle();
    }
}
