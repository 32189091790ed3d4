//! The Games folder, as items of the browser's local storage.
//!
//! A file's key is its path, and its text has a character for each byte. A directory is an empty item whose
//! key ends in `/`. Each has its date under another key.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::platform::Platform;
use super::store::refusal;
use crate::formats::{self, Collection};
use crate::game::folder::{Directory, FileInfo, FileName, LocalTime, Stamp};
use crate::host::disc::{DiscError, Drive, Replace};
use crate::messages::Token;

#[derive(Clone)]
pub struct LocalDrive {
    platform: Platform,
    /// Ends in `/`.
    path: String,
}

fn failure(attempt: Token, name: &FileName) -> impl FnOnce(io::Error) -> DiscError {
    move |error| DiscError::System { file: name.as_os_str().into(), attempt, error }
}

fn date_key(key: &str) -> String {
    format!("dates/{key}")
}

impl LocalDrive {
    pub fn new(platform: Platform) -> LocalDrive {
        LocalDrive { platform, path: "Games/".into() }
    }

    fn key(&self, name: &FileName) -> String {
        format!("{}{}", self.path, name.as_os_str().display())
    }

    /// Storage that is refused holds nothing.
    fn keys(&self) -> Vec<String> {
        self.platform.stored_keys().unwrap_or_default()
    }

    /// The keys of a file, or of a directory and all that is in it.
    fn keys_of(&self, name: &FileName) -> Vec<String> {
        let own = self.key(name);
        let is_within = |key: &String| {
            key.strip_prefix(&own).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        self.keys().into_iter().filter(is_within).collect()
    }

    fn text(&self, key: &str) -> io::Result<String> {
        Ok(self.platform.stored_item(key).map_err(refusal)?.ok_or(ErrorKind::NotFound)?)
    }

    fn date(&self, key: &str) -> Option<u32> {
        self.text(&date_key(key)).ok()?.parse().ok()
    }

    fn put(&self, key: &str, text: &str, date: Option<u32>) -> io::Result<()> {
        self.platform.store(key, text).map_err(refusal)?;
        // If there is no room left for its date, the file is still good.
        let _ = self
            .platform
            .store(&date_key(key), &date.unwrap_or_else(|| self.platform.local_time()).to_string());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.platform.discard(key).and_then(|()| self.platform.discard(&date_key(key))).map_err(refusal)
    }

    fn describe(&self, key: &str) -> Option<FileInfo> {
        let rest = key.strip_prefix(&self.path)?;
        let leaf = Some(rest.strip_suffix('/').unwrap_or(rest)).filter(|leaf| !leaf.contains('/'))?;
        Some(FileInfo {
            name: FileName::of(Path::new(leaf))?,
            is_directory: leaf != rest,
            bytes: self.text(key).ok()?.chars().count() as u64,
            is_locked: false,
            modified: self.date(key).map(LocalTime),
        })
    }

    /// Only a file can take the place of another.
    fn check_room(&self, name: &FileName, is_for_directory: bool) -> io::Result<()> {
        match &self.keys_of(name)[..] {
            [] => Ok(()),
            [file] if !file.ends_with('/') && is_for_directory => Err(ErrorKind::NotADirectory.into()),
            [file] if !file.ends_with('/') => Ok(()),
            _ => Err(ErrorKind::IsADirectory.into()),
        }
    }

    /// Each item is in its new place before it leaves the old, so a failure loses nothing.
    fn shift(&self, from: &FileName, into: &LocalDrive, to: &FileName) -> io::Result<()> {
        let (mut keys, old, new) = (self.keys_of(from), self.key(from), into.key(to));
        keys.sort();
        into.check_room(to, keys.first().ok_or(ErrorKind::NotFound)?.ends_with('/'))?;
        keys.iter()
            .try_for_each(|key| self.put(&key.replacen(&old, &new, 1), &self.text(key)?, self.date(key)))?;
        keys.iter().try_for_each(|key| self.remove(key))
    }
}

impl Drive for LocalDrive {
    fn within(&self, directory: &Directory) -> Result<LocalDrive, DiscError> {
        let mut inner = self.clone();
        for name in directory.names() {
            inner.path = inner.key(name) + "/";
            self.text(&inner.path).map_err(failure(Token::DiscCannotRead, name))?;
        }
        Ok(inner)
    }

    fn catalogue(&self) -> Result<Vec<FileInfo>, DiscError> {
        Ok(self.keys().iter().filter_map(|key| self.describe(key)).collect())
    }

    fn stamp(&self) -> Option<Stamp> {
        let mut hasher = DefaultHasher::new();
        for key in self.keys().iter().filter(|key| key.starts_with(&self.path)) {
            (key, self.date(key)).hash(&mut hasher);
        }
        Some(Stamp(hasher.finish().into()))
    }

    fn bytes(&self, name: &FileName) -> Result<Vec<u8>, DiscError> {
        let text = self.text(&self.key(name)).map_err(failure(Token::DiscCannotRead, name))?;
        Ok(text.chars().map(|symbol| symbol as u8).collect())
    }

    fn make_directory(&self, name: &FileName) -> Result<(), DiscError> {
        let made = self.check_room(name, true).and_then(|()| self.put(&(self.key(name) + "/"), "", None));
        made.map_err(failure(Token::DiscCannotSave, name))
    }

    fn relocate(&self, from: &FileName, into: &LocalDrive, to: &FileName) -> Result<bool, DiscError> {
        if self.key(from) != into.key(to) {
            self.shift(from, into, to).map_err(failure(Token::DiscCannotRename, from))?;
        }
        Ok(true)
    }

    fn read(&self, name: &FileName) -> Result<Collection, DiscError> {
        formats::read(&self.bytes(name)?)
            .map_err(|error| DiscError::Content { file: name.as_os_str().into(), error })
    }

    fn write(&self, name: &FileName, bytes: &[u8], replace: Replace) -> Result<(), DiscError> {
        if replace == Replace::Never && !self.keys_of(name).is_empty() {
            return Err(DiscError::AlreadyExists(name.clone()));
        }
        let text: String = bytes.iter().copied().map(char::from).collect();
        let written = self.check_room(name, false).and_then(|()| self.put(&self.key(name), &text, None));
        written.map_err(failure(Token::DiscCannotSave, name))
    }

    fn rename(&self, from: &FileName, to: &FileName, replace: Replace) -> Result<(), DiscError> {
        if replace == Replace::Never && from != to && !self.keys_of(to).is_empty() {
            return Err(DiscError::AlreadyExists(to.clone()));
        }
        self.relocate(from, self, to).map(drop)
    }

    fn delete(&self, name: &FileName) -> Result<(), DiscError> {
        self.keys_of(name)
            .iter()
            .try_for_each(|key| self.remove(key))
            .map_err(failure(Token::DiscCannotDelete, name))
    }
}
