//! Everything that a player has stored, as one file.
//!
//! Its first line is JSON that holds the text of the small files. Each later line is a game, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::KeptGame;
use super::archive::{read_line, write_line};
use crate::messages::{Language, Token};
use crate::settings::choices::{Choice, Choices};
use crate::settings::storage::{Stored, choices_in};

const VERSION: u32 = 1;
/// The files that go with the games.
const FILES: [&str; 4] = ["choices.toml", "keys.toml", "puzzles.toml", "strengths.toml"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Heading {
    reversi_backup: u32,
    /// Shows whether any have been lost.
    games: usize,
    files: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    heading: Heading,
    games: Vec<KeptGame>,
}

impl Backup {
    pub const EXTENSION: &str = "backup";

    /// `text_of` gives a stored file by its name.
    pub(super) fn new(games: Vec<KeptGame>, text_of: impl Fn(&str) -> Option<String>) -> Backup {
        let files = FILES.into_iter().filter_map(|name| Some((name.into(), text_of(name)?))).collect();
        Backup { heading: Heading { reversi_backup: VERSION, games: games.len(), files }, games }
    }

    /// Whether a file is meant to be one, and so is not for the readers of games.
    #[cfg(target_family = "wasm")]
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).starts_with(b"{\"reversi-backup\":")
    }

    /// A damaged game costs only itself. The error is a sentence.
    pub fn read(bytes: &[u8], language: Language) -> Result<Backup, String> {
        let text = String::from_utf8_lossy(bytes);
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        match lines.next().and_then(|line| serde_json::from_str::<Heading>(line).ok()) {
            Some(heading) if heading.reversi_backup <= VERSION => {
                Ok(Backup { heading, games: lines.filter_map(read_line).collect() })
            }
            Some(_) => Err(language.text(Token::BackupNewer).into()),
            None => Err(language.text(Token::BackupNotOne).into()),
        }
    }

    pub fn text(&self) -> String {
        let heading = serde_json::to_string(&self.heading).unwrap_or_default();
        [heading].into_iter().chain(self.games.iter().map(write_line)).map(|line| line + "\n").collect()
    }

    pub fn games(&self) -> &[KeptGame] {
        &self.games
    }

    /// How many games it was written with that can no longer be read.
    pub fn games_lost(&self) -> usize {
        self.heading.games.saturating_sub(self.games.len())
    }

    /// Those of its choices that differ from `present`.
    pub fn choices(&self, present: &Choices) -> Vec<Choice> {
        let restored = self.file("choices.toml").and_then(|text| choices_in(text, present));
        restored.iter().flat_map(Choices::list).filter(|choice| !present.list().contains(choice)).collect()
    }

    /// The changed keys, whose type belongs to the desktop.
    pub fn keys<T: Stored>(&self) -> Option<T> {
        T::parse(self.file(T::FILE.name)?).ok()
    }

    /// The text of a stored file, such as `keys.toml`.
    pub fn file(&self, name: &str) -> Option<&str> {
        self.heading.files.get(name).map(String::as_str)
    }
}
