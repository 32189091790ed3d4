use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::load::read_games_as;
use super::{DiscError, Drive, Replace};
use crate::messages::Token;
use crate::record::{Collection, FileName};

/// The `Games` folder in the data folder. The first save makes it.
#[derive(Clone, Debug)]
pub struct GamesFolder {
    path: PathBuf,
}

impl GamesFolder {
    pub fn new(data_dir: impl AsRef<Path>) -> GamesFolder {
        GamesFolder { path: data_dir.as_ref().join("Games") }
    }

    fn write_through_draft(&self, name: &FileName, bytes: &[u8], replace: Replace) -> io::Result<()> {
        // Made by hand, so that it has a document's permissions and not a secret's.
        let mut draft = tempfile::Builder::new().make_in(&self.path, |path| File::create_new(path))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        match replace {
            Replace::Never => draft.persist_noclobber(self.path_of(name))?,
            Replace::Allowed => draft.persist(self.path_of(name))?,
        };
        Ok(())
    }

    fn path_of(&self, name: &FileName) -> PathBuf {
        self.path.join(leaf(name))
    }
}

impl Drive for GamesFolder {
    fn list(&self) -> Result<Vec<FileName>, DiscError> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(DiscError::system(Token::DiscCannotRead, &self.path))?,
        };
        let files = entries.flatten().map(|entry| entry.path()).filter(|path| path.is_file());
        let mut names: Vec<FileName> = files.filter_map(|path| FileName::of(&path)).collect();
        names.retain(|name| !name.as_os_str().as_encoded_bytes().starts_with(b"."));
        names.sort();
        Ok(names)
    }

    fn read(&self, name: &FileName) -> Result<Collection, DiscError> {
        read_games_as(&self.path_of(name), leaf(name))
    }

    fn write(&self, name: &FileName, bytes: &[u8], replace: Replace) -> Result<(), DiscError> {
        fs::create_dir_all(&self.path).map_err(DiscError::system(Token::DiscCannotSave, leaf(name)))?;
        self.write_through_draft(name, bytes, replace).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => DiscError::AlreadyExists(name.clone()),
            _ => DiscError::system(Token::DiscCannotSave, leaf(name))(error),
        })
    }

    fn rename(&self, from: &FileName, to: &FileName, replace: Replace) -> Result<(), DiscError> {
        // Where the disc ignores case, a file would stand in the way of a change to its own capitals.
        let is_taken = match from.matches_in_any_case(to) {
            true => from != to && self.list()?.contains(to),
            false => self.path_of(to).symlink_metadata().is_ok(),
        };
        if is_taken && replace == Replace::Never {
            return Err(DiscError::AlreadyExists(to.clone()));
        }
        fs::rename(self.path_of(from), self.path_of(to))
            .map_err(DiscError::system(Token::DiscCannotRename, leaf(from)))
    }

    fn delete(&self, name: &FileName) -> Result<(), DiscError> {
        fs::remove_file(self.path_of(name)).map_err(DiscError::system(Token::DiscCannotDelete, leaf(name)))
    }
}

fn leaf(name: &FileName) -> &Path {
    Path::new(name.as_os_str())
}
