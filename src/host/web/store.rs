//! The stored files, as items of the browser's local storage. Writing there is immediate, so a tab may be
//! closed at any moment.

use std::io::{self, ErrorKind};
use std::mem;

use wasm_bindgen::{JsCast, JsValue};
use web_time::{SystemTime, UNIX_EPOCH};

use super::platform::{Exception, Platform};
use crate::game::play::History;
use crate::host::notice::Notice;
use crate::messages::{Language, Token};
use crate::settings::storage::{Fault, Now, Queue, Reader, Source, Storage, Stored, StoredFile, Update};

pub fn refusal(thrown: JsValue) -> io::Error {
    match thrown.unchecked_into::<Exception>().name().as_deref() {
        Some("QuotaExceededError") => ErrorKind::StorageFull.into(),
        _ => ErrorKind::PermissionDenied.into(),
    }
}

pub struct LocalStore {
    platform: Platform,
    /// Files that could be neither read nor moved, and so must never be written.
    untouchable: Vec<StoredFile>,
    notices: Vec<Notice>,
    /// The saves that have failed, oldest first, and why the last did.
    unsaved: Queue,
    cause: Option<ErrorKind>,
}

impl LocalStore {
    pub fn new(platform: Platform) -> LocalStore {
        LocalStore {
            platform,
            untouchable: Vec::new(),
            notices: Vec::new(),
            unsaved: Queue::default(),
            cause: None,
        }
    }

    pub fn save(&mut self, update: Update) {
        if !self.untouchable.contains(&update.file) {
            self.unsaved.push(update);
            self.retry();
        }
    }

    /// Makes any saves that it now can.
    pub fn retry(&mut self) {
        let mut unsaved = mem::take(&mut self.unsaved);
        self.cause = unsaved.save_all(|update| self.write(update)).map(|error| error.kind());
        self.unsaved = unsaved;
    }

    /// The sentence that says why something is not saved, for as long as it is not.
    pub fn failure(&self) -> Option<Token> {
        let is_full = self.cause? == ErrorKind::StorageFull;
        Some(if is_full { Token::WebStorageFull } else { Token::WebStorageRefused })
    }

    fn write(&self, update: &Update) -> io::Result<()> {
        let key = self.key(update.file);
        let present =
            if update.is_partial { self.platform.stored_item(&key).map_err(refusal)? } else { None };
        let text = update.text(present.as_deref()).map_err(io::Error::other)?;
        self.platform.store(&key, &text).map_err(refusal)?;
        if update.file == History::FILE {
            self.platform.match_saved().map_err(refusal)?;
        }
        Ok(())
    }

    /// What the player has yet to be told.
    pub fn take_sentences(&mut self, language: Language) -> Vec<String> {
        self.notices.drain(..).map(|notice| notice.sentence(language)).collect()
    }

    fn key(&self, file: StoredFile) -> String {
        if file.per_copy { format!("{}/{}", self.platform.tab_folder(), file.name) } else { file.name.into() }
    }

    /// Moves an item to the first free name such as `match.damaged-1.toml`.
    fn move_aside(&self, file: StoredFile, fault: &Fault) -> Option<String> {
        let (key, taken) = (self.key(file), self.platform.stored_keys().ok()?);
        let free = file.name_aside(fault, |name| !taken.iter().any(|key| key == name));
        self.platform.store(&free, &self.platform.stored_item(&key).ok()??).ok()?;
        self.platform.discard(&key).ok().map(|()| free)
    }
}

impl Storage for LocalStore {
    /// Storage that is refused holds nothing, and the first save says so.
    fn read(&mut self, file: StoredFile) -> Result<Option<String>, Fault> {
        Ok(self.platform.stored_item(&self.key(file)).unwrap_or_default())
    }

    fn reader(&self) -> Reader {
        Reader::new(self.platform.clone())
    }

    fn set_aside(&mut self, file: StoredFile, fault: Fault) {
        let moved_to = self.move_aside(file, &fault).map(Into::into);
        self.untouchable.extend(moved_to.is_none().then_some(file));
        self.notices.push(Notice::Unreadable { path: file.name.into(), fault, moved_to });
    }

    fn report_ignored(&mut self, file: StoredFile, lines: Vec<String>) {
        self.notices.push(Notice::Ignored { file: file.name, lines });
    }
}

impl Source for Platform {
    fn text(&self, name: &str) -> Option<String> {
        self.stored_item(name).ok()?
    }

    fn texts_of_copies(&self, name: &str) -> Vec<String> {
        let mut keys = self.stored_keys().unwrap_or_default();
        keys.retain(|key| {
            key.split_once('/').is_some_and(|(folder, file)| folder.starts_with("copy-") && file == name)
        });
        keys.sort();
        keys.iter().filter_map(|key| self.text(key)).collect()
    }

    fn now(&self) -> Now {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Now { microseconds: since_1970.as_micros() as u64, local_seconds: self.local_time() }
    }
}
