//! The frame that every stored file has: a heading, a format version, TOML and a closing line.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::de::DeTable;

use super::{Fault, Stored};
use crate::record::decode;

/// TOML that is cut off between two lines is still TOML, so a file with the heading needs the ending.
const HEADING: &str = "# Saved by Reversi. If you edit this file, keep its last line.";
const ENDING: &str = "# End";

/// Room for a match of 300,000 games.
const MOST_BYTES: u64 = 32 << 20;

pub(super) fn spell<T: Stored>(value: &T) -> io::Result<String> {
    let body = toml::to_string(value).map_err(io::Error::other)?;
    Ok(format!("{HEADING}\nversion = {}\n{body}{ENDING}\n", T::VERSION))
}

/// `None` if there is no such file.
pub(super) fn read<T: Stored>(path: &Path) -> Result<Option<T>, Fault> {
    let found = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        found => found.map_err(|error| Fault::Disc(error.kind()))?,
    };
    if found.len() > MOST_BYTES {
        return Err(Fault::TooLarge);
    }
    let bytes = fs::read(path).map_err(|error| Fault::Disc(error.kind()))?;
    let (text, _) = decode(&bytes);
    parse(text.trim_start_matches('\u{feff}')).map(Some)
}

fn parse<T: Stored>(text: &str) -> Result<T, Fault> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let fault = |error: toml::de::Error| match error.span().filter(|span| span.end > 0) {
        Some(span) => Fault::BadLine(1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()),
        None => {
            Fault::Invalid(error.message().chars().filter(|symbol| !symbol.is_control()).take(80).collect())
        }
    };
    let folded = if T::ANY_CASE { text.to_ascii_lowercase() } else { text.clone() };
    let mut table = DeTable::parse(&folded).map_err(fault)?;
    if let Some(version) = table.get_mut().remove("version")
        && u64::deserialize(version.into_deserializer()).map_err(fault)? > u64::from(T::VERSION)
    {
        return Err(Fault::Newer);
    }
    let begun = text.starts_with(HEADING) || HEADING.starts_with(&text);
    if begun && !text.lines().any(|line| line.trim() == ENDING) {
        return Err(Fault::CutShort);
    }
    T::deserialize(table.into_deserializer()).map_err(fault)
}
