//! Keeps copies of the program that run at once out of each other's match.
//!
//! The first has the data folder itself, and each later one a folder `copy-2`, `copy-3` inside it.
//! The claim is the system's lock on a file there, which ends with the process, however that ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// A copy that has just quit or been killed may hold its lock for a moment more.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) struct Claim {
    number: u32,
    folder: PathBuf,
    /// `None` where the disc allows no lock, as when it is read-only.
    lock: Option<File>,
}

impl Claim {
    /// The data folder, and the copy whose match is wanted: a later copy's folder belongs to the one it is in.
    pub fn split(folder: PathBuf) -> (PathBuf, u32) {
        let within = || {
            let whole = fs::canonicalize(&folder).ok()?;
            let number = whole.file_name()?.to_str()?.strip_prefix("copy-")?.parse().ok()?;
            let data = whole
                .parent()
                .filter(|data| folder_of(data, number) == whole && data.join("lock").exists())?;
            // One that has been used as a data folder of its own stays one.
            let is_own = ["choices.toml", "Games"].iter().any(|name| whole.join(name).exists());
            (!is_own).then(|| (data.to_owned(), number))
        };
        within().unwrap_or((folder, 1))
    }

    pub fn first_free(data: &Path, mut number: u32) -> Claim {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match Claim::take(data, number) {
                Some(claim) => return claim,
                None if Instant::now() < deadline => thread::sleep(PATIENCE / 20),
                None => number += 1,
            }
        }
    }

    /// `None` if another copy has it.
    fn take(data: &Path, number: u32) -> Option<Claim> {
        let folder = folder_of(data, number);
        let path = folder.join("lock");
        let create = || File::options().create(true).append(true).open(&path);
        let lock = fs::create_dir_all(&folder).and_then(|()| create()).or_else(|_| File::open(&path)).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Claim { number, folder, lock }),
        }
    }

    /// The folders of later copies in which `file` was saved after the first copy's.
    pub fn left_behind(data: &Path, file: &str) -> impl Iterator<Item = PathBuf> {
        let saved_at =
            move |folder: &Path| fs::metadata(folder.join(file)).and_then(|file| file.modified()).ok();
        let first = saved_at(data);
        let folders = (2..).map(|number| folder_of(data, number)).take_while(|folder| folder.is_dir());
        folders.filter(move |folder| saved_at(folder) > first)
    }

    pub fn is_first(&self) -> bool {
        self.number == 1
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }
}

impl Drop for Claim {
    /// Closing is not enough while a child process that is being started shares the file.
    fn drop(&mut self) {
        if let Some(lock) = &self.lock {
            let _ = lock.unlock();
        }
    }
}

fn folder_of(data: &Path, number: u32) -> PathBuf {
    if number == 1 { data.to_owned() } else { data.join(format!("copy-{number}")) }
}
