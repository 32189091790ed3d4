//! Where one copy of the program keeps each stored file, and how one is read and written.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::formats::decode;
use crate::host::disc::{GamesFolder, Replace, write_whole};
use crate::settings::storage::{Fault, Now, Source, StoredFile, Update};

/// TOML takes up to a hundred times its size to read.
const MOST_BYTES: u64 = 8 << 20;

#[derive(Clone)]
pub(super) struct Folders {
    shared: PathBuf,
    own: PathBuf,
    /// Names the drafts, so that two copies never write to the same one.
    copy: u32,
}

impl Folders {
    pub fn new(shared: PathBuf, own: PathBuf, copy: u32) -> Folders {
        Folders { shared, own, copy }
    }

    pub fn shared(&self) -> &Path {
        &self.shared
    }

    pub fn holding(&self, file: StoredFile) -> &Path {
        if file.per_copy { &self.own } else { &self.shared }
    }

    /// A second copy with no file of its own starts from the first copy's.
    pub fn read(&self, file: StoredFile) -> Result<Option<String>, Fault> {
        Ok(read_text(&self.holding(file).join(file.name))?.or_else(|| self.text(file.name)))
    }

    /// A link stays a link.
    pub fn save(&self, update: &Update) -> io::Result<()> {
        let path = self.holding(update.file).join(update.file.name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let _turn = update.is_partial.then(|| self.wait_for_other_copies());
        let present = match update.is_partial.then(|| read_text(&path)).transpose() {
            Ok(present) => present.flatten(),
            Err(Fault::Disc(cause)) => return Err(cause.into()),
            Err(_) => return Err(ErrorKind::FileTooLarge.into()),
        };
        let text = update.text(present.as_deref()).map_err(io::Error::other)?;
        if text.len() as u64 > MOST_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let path = fs::canonicalize(&path)
            .or_else(|_| fs::read_link(&path).map(|to| path.with_file_name(to)))
            .unwrap_or(path);
        write_whole(
            &path,
            &path.with_extension(format!("{}.tmp", self.copy)),
            text.as_bytes(),
            Replace::Allowed,
        )
    }

    /// No other copy changes a shared file while the result lasts. `None` on a disc that has no locks.
    fn wait_for_other_copies(&self) -> Option<File> {
        let file = File::options().create(true).append(true).open(self.shared.join("shared.lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    pub fn clear_drafts(&self) {
        GamesFolder::new(&self.shared).clear_drafts();
    }
}

impl Source for Folders {
    fn text(&self, name: &str) -> Option<String> {
        read_text(&self.shared.join(name)).ok()?
    }

    fn texts_of_copies(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(&self.shared).into_iter().flatten().flatten();
        let is_copy = |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b"copy-");
        let mut paths: Vec<PathBuf> = entries.filter(is_copy).map(|entry| entry.path().join(name)).collect();
        paths.sort();
        paths.iter().filter_map(|path| read_text(path).ok()?).collect()
    }

    fn now(&self) -> Now {
        let now = chrono::Local::now();
        Now {
            microseconds: now.timestamp_micros().try_into().unwrap_or(0),
            local_seconds: now.naive_local().and_utc().timestamp().try_into().unwrap_or(0),
        }
    }
}

/// `None` if there is no such file.
fn read_text(path: &Path) -> Result<Option<String>, Fault> {
    let found = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        found => found.map_err(|error| Fault::Disc(error.kind()))?,
    };
    if found.len() > MOST_BYTES {
        return Err(Fault::TooLarge);
    }
    if !found.is_file() {
        return Err(Fault::Disc(if found.is_dir() {
            ErrorKind::IsADirectory
        } else {
            ErrorKind::InvalidInput
        }));
    }
    let bytes = fs::read(path).map_err(|error| Fault::Disc(error.kind()))?;
    let text = decode(&bytes).text;
    Ok(Some(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }))
}
