//! Tells that a search is under way, by the processor time that Linux has counted.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// In hundredths of a second. Starting, and loading the weights, take a small part of this.
const SURELY_A_SEARCH: u64 = 25;
const PATIENCE: Duration = Duration::from_secs(120);

/// Waits until the process or thread at `/proc/ID` has used more time than anything but a search would.
pub fn await_a_search(id: impl AsRef<Path>) {
    let (file, start) = (Path::new("/proc").join(id).join("stat"), Instant::now());
    let user_time = || {
        let fields = fs::read_to_string(&file).expect("it ended without a search");
        fields.rsplit(") ").next().unwrap().split(' ').nth(11).unwrap().parse::<u64>().unwrap()
    };
    while user_time() < SURELY_A_SEARCH {
        assert!(start.elapsed() < PATIENCE, "no search began");
        thread::sleep(Duration::from_millis(10));
    }
}
