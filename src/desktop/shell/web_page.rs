//! What is different when the desktop is in a web page.

use crate::game::folder::{Directory, FileName};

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

#[cfg(any(target_family = "wasm", feature = "internals"))]
impl super::Desktop {
    pub fn enter_page(&mut self, page: WebPage) {
        for group in &mut self.tasks.context.keys {
            group.bound.retain(|binding| !binding.0.is_kept_by_browsers());
        }
        self.tasks.context.page = Some(page);
        self.settle();
    }
}
