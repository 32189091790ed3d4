//! What is kept between runs: readable files in the data folder. `docs/files.md` describes them.
//!
//! No fault stops play. Each becomes a [`Notice`], and no file that could not be read is overwritten.

mod claim;
mod folders;
mod writer;

use std::fs;
use std::path::Path;
use std::time::Duration;

use directories::ProjectDirs;

use crate::game::play::History;
pub use crate::host::notice::Notice;
use crate::settings::storage::{Fault, Reader, Storage, Stored, StoredFile, Update};
use claim::Claim;
use folders::Folders;
use writer::Writer;

/// The longest that a prompt waits to hear how a save went.
const PROMPT_PATIENCE: Duration = Duration::from_secs(2);

/// The data folder, in use by this copy of the program. Dropping it finishes every save.
pub struct Store {
    // Declared before the claim, so that the last save is made while the lock is still held.
    writer: Writer,
    _claim: Claim,
    folders: Folders,
    /// Files that could be neither read nor moved, and so must never be written.
    untouchable: Vec<StoredFile>,
    notices: Vec<Notice>,
}

impl Store {
    /// Opens `folder`, or else the platform's usual one.
    pub fn open(folder: Option<&Path>) -> Store {
        let usual = || ProjectDirs::from("", "", "Reversi").map(|project| project.data_dir().to_owned());
        let folder = folder.map(Path::to_owned).or_else(usual).unwrap_or_else(|| ".reversi".into());
        let (folder, wanted) = Claim::split(folder);
        let claim = Claim::first_free(&folder, wanted);
        let notices = if wanted > 1 && claim.number() == wanted {
            Vec::new()
        } else if claim.is_first() {
            Claim::left_behind(&folder, History::FILE.name).map(Notice::LeftBehind).collect()
        } else {
            vec![Notice::SecondCopy(claim.folder().to_owned())]
        };
        let folders = Folders::new(folder, claim.folder().to_owned(), claim.number());
        Store {
            writer: Writer::start(folders.clone()),
            _claim: claim,
            folders,
            untouchable: Vec::new(),
            notices,
        }
    }

    /// The data folder, which may not exist.
    pub fn folder(&self) -> &Path {
        self.folders.shared()
    }

    /// Makes the change soon, on another thread.
    pub fn save(&mut self, update: Update) {
        if !self.untouchable.contains(&update.file) {
            self.writer.send(update);
        }
    }

    /// Waits for the saves, so that one that fails is told beside the move that it concerns.
    pub fn settle(&self) {
        self.writer.flush(Some(PROMPT_PATIENCE));
    }

    /// Tries every save once more, and gives a warning if quitting now would lose anything.
    pub fn last_warning(&self) -> Option<Notice> {
        self.writer.flush(None).map(|(folder, cause)| Notice::Unsaved { folder, cause })
    }

    /// The notices that have arisen since the last call.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.notices.drain(..).chain(self.writer.failure()).collect()
    }

    /// Has `wake` called, on another thread, when a notice arises there.
    pub fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        self.writer.on_failure(Box::new(wake));
    }
}

impl Storage for Store {
    fn read(&mut self, file: StoredFile) -> Result<Option<String>, Fault> {
        self.folders.read(file)
    }

    fn reader(&self) -> Reader {
        Reader::new(self.folders.clone())
    }

    fn set_aside(&mut self, file: StoredFile, fault: Fault) {
        let path = self.folders.holding(file).join(file.name);
        if fs::symlink_metadata(&path).is_ok() || matches!(fault, Fault::Disc(_)) {
            let is_free = |name: &str| fs::symlink_metadata(path.with_file_name(name)).is_err();
            let aside = path.with_file_name(file.name_aside(&fault, is_free));
            let moved_to = fs::rename(&path, &aside).ok().map(|()| aside);
            self.untouchable.extend(moved_to.is_none().then_some(file));
            self.notices.push(Notice::Unreadable { path, fault, moved_to });
        }
    }

    fn report_ignored(&mut self, file: StoredFile, lines: Vec<String>) {
        self.notices.push(Notice::Ignored { file: file.name, lines });
    }
}
