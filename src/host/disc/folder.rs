use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process;
use std::time::{Duration, UNIX_EPOCH};

use super::load::{read_bytes_as, read_games_as};
use super::{DiscError, Drive, Replace, write_whole};
use crate::formats::Collection;
use crate::game::folder::{Directory, FileInfo, FileName, LocalTime, Stamp};
use crate::messages::Token;

/// Begins the name of a file that is being written.
const DRAFT: &str = ".tmp";

/// The `Games` folder in the data folder. The first save makes it.
#[derive(Clone, Debug)]
pub struct GamesFolder {
    path: PathBuf,
}

impl GamesFolder {
    pub fn new(data_dir: impl AsRef<Path>) -> GamesFolder {
        GamesFolder { path: data_dir.as_ref().join("Games") }
    }

    /// Removes the drafts of saves that were killed half-way.
    pub fn clear_drafts(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let (path, name) = (entry.path(), entry.file_name());
            let ending = name.as_encoded_bytes().strip_prefix(DRAFT.as_bytes()).unwrap_or_default();
            let is_draft = !ending.is_empty() && ending.iter().all(u8::is_ascii_alphanumeric);
            match entry.file_type() {
                Ok(kind) if kind.is_dir() => GamesFolder { path }.clear_drafts(),
                Ok(kind)
                    if kind.is_file()
                        && is_draft
                        && File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) =>
                {
                    drop(fs::remove_file(path));
                }
                _ => {}
            }
        }
    }

    fn path_of(&self, name: &FileName) -> PathBuf {
        self.path.join(leaf(name))
    }
}

impl Drive for GamesFolder {
    fn within(&self, directory: &Directory) -> Result<GamesFolder, DiscError> {
        let mut inner = self.clone();
        for name in directory.names() {
            inner.path = inner.path_of(name);
            // A link could lead out of the Games folder.
            let found = inner
                .path
                .symlink_metadata()
                .and_then(|found| found.is_dir().then_some(()).ok_or(ErrorKind::NotFound.into()));
            found.map_err(DiscError::system(Token::DiscCannotRead, leaf(name)))?;
        }
        Ok(inner)
    }

    fn catalogue(&self) -> Result<Vec<FileInfo>, DiscError> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(DiscError::system(Token::DiscCannotRead, &self.path))?,
        };
        Ok(entries.flatten().filter_map(|entry| describe(&entry)).collect())
    }

    fn stamp(&self) -> Option<Stamp> {
        let modified = self.path.metadata().ok()?.modified().ok()?;
        // Some discs count in whole seconds, and would hide a second change that follows closely.
        let is_recent = modified.elapsed().is_ok_and(|age| age < Duration::from_secs(3));
        Some(Stamp(modified.duration_since(UNIX_EPOCH).ok()?.as_nanos())).filter(|_| !is_recent)
    }

    fn bytes(&self, name: &FileName) -> Result<Vec<u8>, DiscError> {
        read_bytes_as(&self.path_of(name), leaf(name))
    }

    fn make_directory(&self, name: &FileName) -> Result<(), DiscError> {
        let made = fs::create_dir_all(&self.path).and_then(|()| fs::create_dir(self.path_of(name)));
        made.map_err(DiscError::system(Token::DiscCannotSave, leaf(name)))
    }

    fn relocate(&self, from: &FileName, into: &GamesFolder, to: &FileName) -> Result<bool, DiscError> {
        let moved = fs::rename(self.path_of(from), into.path_of(to));
        moved.map(|()| true).map_err(DiscError::system(Token::DiscCannotRename, leaf(from)))
    }

    fn read(&self, name: &FileName) -> Result<Collection, DiscError> {
        read_games_as(&self.path_of(name), leaf(name))
    }

    fn write(&self, name: &FileName, bytes: &[u8], replace: Replace) -> Result<(), DiscError> {
        fs::create_dir_all(&self.path).map_err(DiscError::system(Token::DiscCannotSave, leaf(name)))?;
        let draft = self.path.join(format!("{DRAFT}{}", process::id()));
        write_whole(&self.path_of(name), &draft, bytes, replace).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => DiscError::AlreadyExists(name.clone()),
            _ => DiscError::system(Token::DiscCannotSave, leaf(name))(error),
        })
    }

    fn rename(&self, from: &FileName, to: &FileName, replace: Replace) -> Result<(), DiscError> {
        // Where the disc ignores case, a file would stand in the way of a change to its own capitals.
        let is_taken = match from.matches_in_any_case(to) {
            true => from != to && self.catalogue()?.iter().any(|info| info.name == *to),
            false => self.path_of(to).symlink_metadata().is_ok(),
        };
        if is_taken && replace == Replace::Never {
            return Err(DiscError::AlreadyExists(to.clone()));
        }
        fs::rename(self.path_of(from), self.path_of(to))
            .map_err(DiscError::system(Token::DiscCannotRename, leaf(from)))
    }

    fn delete(&self, name: &FileName) -> Result<(), DiscError> {
        let path = self.path_of(name);
        let is_directory = path.symlink_metadata().is_ok_and(|found| found.is_dir());
        if is_directory { fs::remove_dir_all(path) } else { fs::remove_file(path) }
            .map_err(DiscError::system(Token::DiscCannotDelete, leaf(name)))
    }
}

/// `None` for what is hidden, and for anything but a file, a link to one, or a real directory.
fn describe(entry: &fs::DirEntry) -> Option<FileInfo> {
    let name =
        FileName::of(&entry.path()).filter(|name| !name.as_os_str().as_encoded_bytes().starts_with(b"."))?;
    let (found, is_directory) = (entry.path().metadata().ok()?, entry.file_type().ok()?.is_dir());
    let since_1970 = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let modified = since_1970.and_then(|time| local_time(time.as_secs().try_into().ok()?));
    let is_locked = found.permissions().readonly();
    (is_directory || found.is_file()).then_some(FileInfo {
        name,
        is_directory,
        bytes: found.len(),
        is_locked,
        modified,
    })
}

fn local_time(seconds: u32) -> Option<LocalTime> {
    let local = chrono::DateTime::from_timestamp(seconds.into(), 0)?.with_timezone(&chrono::Local);
    seconds.checked_add_signed(local.offset().local_minus_utc()).map(LocalTime)
}

fn leaf(name: &FileName) -> &Path {
    Path::new(name.as_os_str())
}
