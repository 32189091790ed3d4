//! Writing a file so that an interruption leaves all of the old one or all of the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

use super::Replace;

const RETRIES: u32 = 50;

/// Writes `draft`, and renames it to `path`, which keeps its permissions. A draft that fails is removed.
pub fn write_whole(path: &Path, draft: &Path, bytes: &[u8], replace: Replace) -> io::Result<()> {
    let mut file = File::create(draft)?;
    let draft = TempPath::try_from_path(draft)?;
    // The lock tells it from a draft that a kill left. A disc with no locks or permissions is no reason to fail.
    let _ = file.try_lock();
    let _ = fs::metadata(path).and_then(|old| file.set_permissions(old.permissions()));
    file.write_all(bytes)?;
    file.sync_data()?;
    // Windows' locks also keep readers out.
    if cfg!(windows) {
        drop(file);
    }
    match replace {
        Replace::Never => Ok(draft.persist_noclobber(path)?),
        Replace::Allowed => replace_with(draft, path),
    }
}

/// Windows will not replace a file while anyone reads it, as another thread or a virus scanner may for a moment.
fn replace_with(mut draft: TempPath, path: &Path) -> io::Result<()> {
    for _ in 0..RETRIES {
        match draft.persist(path) {
            Err(refusal) if cfg!(windows) && refusal.error.kind() == io::ErrorKind::PermissionDenied => {
                draft = refusal.path
            }
            done => return Ok(done?),
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(draft.persist(path)?)
}
