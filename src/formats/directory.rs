//! Places in the Games folder, and what is known of the things in them.

use std::fmt;

use super::{FileName, date};

/// A directory of the Games folder, as the names that lead to it. It cannot lead out.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Directory(Vec<FileName>);

impl Directory {
    pub const ROOT: Directory = Directory(Vec::new());

    pub fn names(&self) -> &[FileName] {
        &self.0
    }

    pub fn child(&self, name: &FileName) -> Directory {
        Directory([&self.0[..], std::slice::from_ref(name)].concat())
    }

    pub fn parent(&self) -> Option<Directory> {
        Some(Directory(self.0.split_last()?.1.to_vec()))
    }

    /// Whether `other` is this directory or lies in it.
    pub fn contains(&self, other: &Directory) -> bool {
        other.0.starts_with(&self.0)
    }
}

/// As RISC OS writes it: `$.Club.1995`.
impl fmt::Display for Directory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("$")?;
        self.0.iter().try_for_each(|name| write!(f, ".{name}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub name: FileName,
    pub is_directory: bool,
    pub bytes: u64,
    pub is_locked: bool,
    pub modified: Option<LocalTime>,
}

/// Seconds since the start of 1970, by the player's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalTime(pub u32);

impl LocalTime {
    /// For instance `12:34:56 01 Oct 1989`. `months` has their twelve names, with spaces between.
    pub fn written(self, months: &str) -> String {
        let (year, month, day) = date::civil(self.0);
        let month = months.split(' ').nth(month as usize - 1).unwrap_or_default();
        format!(
            "{:02}:{:02}:{:02} {day:02} {month} {year}",
            self.0 / 3600 % 24,
            self.0 / 60 % 60,
            self.0 % 60
        )
    }
}

/// Changes whenever something is put in a directory or taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub u128);
