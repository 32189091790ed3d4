//! Names and places in the Games folder, and what is known of the files there.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;

use crate::formats::{Format, date, printable};
use crate::messages::{Language, Token};

/// What the common file systems allow.
const MAX_NAME_BYTES: usize = 255;
/// Separators on some system, and the rest of what Windows forbids.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// The name of a file inside a folder, which cannot lead out of it. Names sort without regard to case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileName {
    folded: String,
    exact: OsString,
}

/// Why a typed name will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
    Forbidden(char),
    Unprintable,
    /// At the start it hides a file or names a folder, and at the end Windows drops it.
    FullStop,
    /// Windows takes the name for a device, in any folder.
    Device,
}

impl FileName {
    /// Stands for every WTHOR year in the Games folder.
    pub fn all_years() -> FileName {
        FileName { folded: "*.wtb".into(), exact: "*.wtb".into() }
    }

    /// A name that a player typed, less any spaces around it. The rules are the same on every system,
    /// so that a folder can be carried from one to another.
    pub fn new(typed: &str) -> Result<FileName, BadName> {
        let name = typed.trim();
        match name.chars().find(|symbol| FORBIDDEN.contains(symbol)) {
            Some(symbol) => Err(BadName::Forbidden(symbol)),
            None if name.is_empty() => Err(BadName::Empty),
            None if name.len() > MAX_NAME_BYTES => Err(BadName::TooLong),
            None if printable(name) != name => Err(BadName::Unprintable),
            None if name.starts_with('.') || name.ends_with('.') => Err(BadName::FullStop),
            None if is_device(name) => Err(BadName::Device),
            None => Ok(FileName { folded: name.to_lowercase(), exact: name.into() }),
        }
    }

    /// The last part of a real file's path, which may be a name that nobody could type.
    pub fn of(path: &Path) -> Option<FileName> {
        let exact = path.file_name()?;
        Some(FileName { folded: exact.to_string_lossy().to_lowercase(), exact: exact.into() })
    }

    /// Whether the name ends in a full stop and `extension`, in any case.
    pub fn has_ending(&self, extension: &str) -> bool {
        self.folded.rsplit_once('.').is_some_and(|(_, ending)| ending == extension)
    }

    /// Hidden files are left out, since a Mac leaves one beside each that it copies.
    pub fn is_wthor_year(&self) -> bool {
        self.has_ending("wtb") && !self.folded.starts_with('.')
    }

    /// Other programs go by the ending, so a name gets one unless it has it.
    pub fn with_ending(self, extension: &str) -> Result<FileName, BadName> {
        if self.has_ending(extension) { Ok(self) } else { FileName::new(&format!("{self}.{extension}")) }
    }

    /// The format that the name's ending promises.
    pub fn format(&self) -> Option<Format> {
        Format::ALL.into_iter().find(|format| self.has_ending(format.extension()))
    }

    /// Sorts as people count, with `Game2` before `Game10`.
    pub fn counting_order(&self) -> String {
        let runs = self.folded.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
        let padded = runs.map(String::from_utf8_lossy).map(|run| {
            match run.starts_with(|c: char| c.is_ascii_digit()) {
                true => format!("{run:0>20}"),
                false => run.into_owned(),
            }
        });
        padded.collect()
    }

    pub fn as_os_str(&self) -> &OsStr {
        &self.exact
    }

    /// Whether a disc that ignores case takes the two names for one.
    pub fn matches_in_any_case(&self, other: &FileName) -> bool {
        self.folded == other.folded
    }
}

fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    matches!(stem.as_str(), "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || port.is_some_and(|digit| digit.chars().count() == 1 && "0123456789¹²³".contains(digit))
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.exact.to_string_lossy()))
    }
}

impl BadName {
    pub fn sentence(&self, language: Language) -> String {
        let token = match self {
            BadName::Forbidden(symbol) => return language.fill(Token::FileNameForbidden, &[symbol]),
            BadName::Empty => Token::FileNameEmpty,
            BadName::TooLong => Token::FileNameTooLong,
            BadName::Unprintable => Token::FileNameUnprintable,
            BadName::FullStop => Token::FileNameFullStop,
            BadName::Device => Token::FileNameDevice,
        };
        language.text(token).into()
    }
}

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
