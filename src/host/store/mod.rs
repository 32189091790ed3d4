//! What is kept between runs: readable files in the data folder. `docs/files.md` describes them.
//!
//! No fault stops play. Each becomes a [`Notice`], and no file that could not be read is overwritten.

mod claim;
mod notice;
mod text;
mod writer;

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::play::{Choices, History, Revision, Session};
use claim::Claim;
pub use notice::{Fault, Notice};
use writer::Writer;

/// A value that has a file of its own. It must serialise as a table with no key named `version`.
pub trait Stored: Serialize + DeserializeOwned + Send + 'static {
    /// The file's name, without `.toml`.
    const NAME: &'static str;
    /// Goes up with any change of format. Older files must still deserialise.
    const VERSION: u32;
    /// Whether copies that run at once each have their own file, as opposed to sharing one.
    const PER_COPY: bool = false;
    /// Whether every key and value is a lower-case word, which may then be written in any case.
    const ANY_CASE: bool = false;
}

impl Stored for History {
    const NAME: &'static str = "match";
    const VERSION: u32 = 1;
    const PER_COPY: bool = true;
}

impl Stored for Choices {
    const NAME: &'static str = "choices";
    const VERSION: u32 = 1;
    const ANY_CASE: bool = true;
}

/// The data folder, in use by this copy of the program. Dropping it finishes every save.
pub struct Store {
    // Declared before the claim, so that the last save is made while the lock is still held.
    writer: Writer,
    claim: Claim,
    folder: PathBuf,
    /// Files that could be neither read nor moved, and so must never be written.
    untouchable: Vec<PathBuf>,
    kept: Revision,
    notices: Vec<Notice>,
}

impl Store {
    /// Opens `folder`, or else the platform's usual one.
    pub fn open(folder: Option<&Path>) -> Store {
        let usual = || ProjectDirs::from("", "", "Reversi").map(|project| project.data_dir().to_owned());
        let folder = folder.map(Path::to_owned).or_else(usual).unwrap_or_else(|| ".reversi".into());
        let claim = Claim::first_free(&folder);
        let notices = if claim.is_first() {
            Claim::left_behind(&folder, &file_name::<History>()).map(Notice::LeftBehind).collect()
        } else {
            vec![Notice::SecondCopy(claim.folder().to_owned())]
        };
        let writer = Writer::start(claim.number());
        Store { writer, claim, folder, untouchable: Vec::new(), kept: Revision::default(), notices }
    }

    /// The data folder, which may not exist.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `None` if there is no file, or if it cannot be read: then it is set aside, with a notice.
    pub fn load<T: Stored>(&mut self) -> Option<T> {
        let path = self.path::<T>();
        match text::read(&path) {
            // A second copy with no file of its own starts from the first copy's.
            Ok(None) => text::read(&self.folder.join(file_name::<T>())).ok().flatten(),
            Ok(found) => found,
            Err(fault) => {
                let moved_to = set_aside(&path, &fault);
                self.untouchable.extend(moved_to.is_none().then(|| path.clone()));
                self.notices.push(Notice::Unreadable { path, fault, moved_to });
                None
            }
        }
    }

    /// Replaces the value's file soon, on another thread.
    pub fn save<T: Stored>(&mut self, value: T) {
        let path = self.path::<T>();
        if !self.untouchable.contains(&path) {
            self.writer.send(path, Box::new(move || text::spell(&value)));
        }
    }

    /// Saves whatever has changed in `session` since the last call. Costs nothing if nothing has.
    pub fn keep(&mut self, session: &Session) {
        let kept = std::mem::replace(&mut self.kept, session.revision());
        if kept.history != self.kept.history {
            self.save(session.history().clone());
        }
        if kept.choices != self.kept.choices {
            self.save(*session.choices());
        }
    }

    /// Waits until every save has been made or has failed.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The notices that have arisen since the last call.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.notices.drain(..).chain(self.writer.failure()).collect()
    }

    /// Has `wake` called, on another thread, when a notice arises there.
    pub fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        self.writer.on_failure(Box::new(wake));
    }

    fn path<T: Stored>(&self) -> PathBuf {
        let folder = if T::PER_COPY { self.claim.folder() } else { &self.folder };
        folder.join(file_name::<T>())
    }
}

fn file_name<T: Stored>() -> String {
    format!("{}.toml", T::NAME)
}

/// Moves a file to the first free name such as `match.damaged-1.toml`.
fn set_aside(path: &Path, fault: &Fault) -> Option<PathBuf> {
    let kind = if *fault == Fault::Newer { "newer" } else { "damaged" };
    let mut names = (1..=u32::MAX).map(|number| path.with_extension(format!("{kind}-{number}.toml")));
    let free = names.find(|name| fs::symlink_metadata(name).is_err())?;
    fs::rename(path, &free).ok().map(|()| free)
}
