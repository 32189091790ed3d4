//! Writing a file so that an interruption leaves all of the old one or all of the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempPath;

use super::Replace;

/// Writes `draft`, and renames it to `path`, which keeps its permissions. A draft that fails is removed.
pub fn write_whole(path: &Path, draft: &Path, bytes: &[u8], replace: Replace) -> io::Result<()> {
    let mut file = File::create(draft)?;
    let draft = TempPath::try_from_path(draft)?;
    // The lock tells it from a draft that a kill left. A disc with no locks or permissions is no reason to fail.
    let _ = file.try_lock();
    let _ = fs::metadata(path).and_then(|old| file.set_permissions(old.permissions()));
    file.write_all(bytes)?;
    file.sync_data()?;
    Ok(match replace {
        Replace::Never => draft.persist_noclobber(path),
        Replace::Allowed => draft.persist(path),
    }?)
}
