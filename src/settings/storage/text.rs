//! The frame that every stored file has: a heading, a format version, TOML and a closing line.

use std::io::ErrorKind;

use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

/// TOML that is cut off between two lines is still TOML, so a file with the heading needs the ending.
const HEADING: &str = "# Saved by Reversi. If you edit this file, keep its last line.";
const ENDING: &str = "# End";

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    CutShort,
    TooLarge,
    /// Its number, and what is wrong there.
    BadLine(usize, String),
    /// Every line reads, but together they make no sense, as with an illegal move.
    Invalid(String),
    Disc(ErrorKind),
}

pub(super) fn spell(value: &impl Serialize, version: u32) -> Result<String, toml::ser::Error> {
    Ok(format!("{HEADING}\nversion = {version}\n{}{ENDING}\n", toml::to_string(value)?))
}

pub(super) fn parse<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Fault> {
    parse_folded(text, text, newest)
}

/// `folded` is `text`, perhaps in another case.
fn parse_folded<T: DeserializeOwned>(text: &str, folded: &str, newest: u32) -> Result<T, Fault> {
    let line_at = |offset| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let fault = |error: toml::de::Error| {
        // The list of what would have been right is long, and the manual has it.
        let cause = error.message().split(", expected").next().unwrap_or_default();
        let cause = cause.chars().filter(|symbol| !symbol.is_control()).take(80).collect();
        match error.span().filter(|span| span.end > 0) {
            Some(span) => Fault::BadLine(line_at(span.start), cause),
            None => Fault::Invalid(cause),
        }
    };
    let mut table = DeTable::parse(folded).map_err(fault)?;
    if let Some(version) = table.get_mut().remove("version")
        && u64::deserialize(version.into_deserializer()).map_err(fault)? > u64::from(newest)
    {
        return Err(Fault::Newer);
    }
    let begun = text.starts_with(HEADING) || HEADING.starts_with(text);
    if begun && !text.lines().any(|line| line.trim() == ENDING) {
        return Err(Fault::CutShort);
    }
    T::deserialize(table.into_deserializer()).map_err(fault)
}

/// Every key and value of the choices is a lower-case word, so it may be written in any case.
pub(super) fn parse_in_any_case<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Fault> {
    parse_folded(text, &text.to_ascii_lowercase(), newest)
}

/// That of a file which has been read.
pub(super) fn version(text: &str) -> u32 {
    text.lines().find_map(|line| line.strip_prefix("version = ")?.trim().parse().ok()).unwrap_or(1)
}
