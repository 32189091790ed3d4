use super::DiscError;
use crate::formats::Collection;
use crate::game::folder::{Directory, FileInfo, FileName, Stamp};

/// Whether a file that has the name already may be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Never,
    Allowed,
}

impl Replace {
    pub fn allowed_if(is_allowed: bool) -> Replace {
        if is_allowed { Replace::Allowed } else { Replace::Never }
    }
}

/// Where the Games folder is kept: on a disc, or in a browser's storage.
pub trait Drive: Sized {
    /// The same drive, with every name taken from this directory.
    fn within(&self, directory: &Directory) -> Result<Self, DiscError>;
    /// The files and directories, without hidden ones.
    fn catalogue(&self) -> Result<Vec<FileInfo>, DiscError>;
    /// `None` if it cannot be relied on just now.
    fn stamp(&self) -> Option<Stamp>;
    fn bytes(&self, name: &FileName) -> Result<Vec<u8>, DiscError>;
    fn make_directory(&self, name: &FileName) -> Result<(), DiscError>;
    /// Moves a file or a directory to another in one step. False if this drive cannot.
    fn relocate(&self, _from: &FileName, _into: &Self, _to: &FileName) -> Result<bool, DiscError> {
        Ok(false)
    }

    /// The files in order, without directories.
    fn list(&self) -> Result<Vec<FileName>, DiscError> {
        let mut names: Vec<_> =
            self.catalogue()?.into_iter().filter(|info| !info.is_directory).map(|info| info.name).collect();
        names.sort();
        Ok(names)
    }

    fn read(&self, name: &FileName) -> Result<Collection, DiscError>;
    /// Saves a file whole or not at all.
    fn write(&self, name: &FileName, bytes: &[u8], replace: Replace) -> Result<(), DiscError>;
    fn rename(&self, from: &FileName, to: &FileName, replace: Replace) -> Result<(), DiscError>;
    /// A directory goes with all that is in it.
    fn delete(&self, name: &FileName) -> Result<(), DiscError>;
}
