//! Reading and writing one stored file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::formats::decode;
use crate::host::disc::{Replace, write_whole};
use crate::settings::storage::Fault;

/// Room for a match of 80,000 games. TOML takes up to a hundred times its size to read.
const MOST_BYTES: u64 = 8 << 20;

/// `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, Fault> {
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
    let (text, _) = decode(&bytes);
    Ok(Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")))
}

/// A link stays a link. `copy` names the draft, so that two copies never write to the same one.
pub fn write_text(path: &Path, text: &str, copy: u32) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let path = fs::canonicalize(path)
        .or_else(|_| fs::read_link(path).map(|to| path.with_file_name(to)))
        .unwrap_or(path.into());
    write_whole(&path, &path.with_extension(format!("{copy}.tmp")), text.as_bytes(), Replace::Allowed)
}
