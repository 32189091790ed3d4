//! The one file of choices, in which the desktop and each program have their own keys.

use std::mem;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{Fault, Saved, StoredFile, Update, text};

pub(super) const FILE: StoredFile = StoredFile { name: "choices.toml", version: 1, per_copy: false };

/// Every key and value is a lower-case word, so it may be written in any case.
pub(super) fn parse(text: &str) -> Result<Table, Fault> {
    text::parse_folded(text, &text.to_ascii_lowercase(), FILE.version)
}

impl Saved<'_> {
    /// Claims each key that `T` understands, so that one bad line costs no other. `T` must have a default
    /// for every field, and deny unknown ones.
    pub fn choices<T: DeserializeOwned + Default>(&mut self) -> T {
        let is_ours = |entry: &(String, Value)| Table::from_iter([entry.clone()]).try_into::<T>().is_ok();
        let ours: Table;
        (ours, self.unclaimed) = mem::take(&mut self.unclaimed).into_iter().partition(is_ours);
        ours.try_into().unwrap_or_default()
    }

    /// Call it once everyone has claimed their choices.
    pub fn close(self) {
        if !self.unclaimed.is_empty() {
            let lines = self.unclaimed.iter().map(|(key, value)| format!("{key} = {value}"));
            self.storage.report_ignored(FILE, lines.collect());
        }
    }
}

impl Update {
    /// Writes only what differs from `before`, so that what another copy has chosen meanwhile stays.
    pub fn choices<T: Serialize + PartialEq>(before: &T, after: &T) -> Option<Update> {
        let table = |choices| Table::try_from(choices).ok().filter(|_| before != after);
        let (before, after) = (table(before)?, table(after)?);
        let spell = move |present: Option<&str>| {
            let mut file = present.and_then(|text| parse(text).ok()).unwrap_or_default();
            file.retain(|key, _| before.get(key) == after.get(key));
            for (key, value) in &after {
                file.entry(key).or_insert(value.clone());
            }
            text::spell(&file, FILE.version)
        };
        Some(Update { file: FILE, is_partial: true, spell: Arc::new(spell) })
    }
}
