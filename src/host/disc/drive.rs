use super::DiscError;
use crate::record::{Collection, FileName};

/// Whether a file that has the name already may be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Never,
    Allowed,
}

/// Where the Games folder is kept: on a disc, or in a browser's storage.
pub trait Drive {
    /// The files in order, without folders and hidden files.
    fn list(&self) -> Result<Vec<FileName>, DiscError>;
    fn read(&self, name: &FileName) -> Result<Collection, DiscError>;
    /// Saves a file whole or not at all.
    fn write(&self, name: &FileName, bytes: &[u8], replace: Replace) -> Result<(), DiscError>;
    fn rename(&self, from: &FileName, to: &FileName, replace: Replace) -> Result<(), DiscError>;
    fn delete(&self, name: &FileName) -> Result<(), DiscError>;
}
