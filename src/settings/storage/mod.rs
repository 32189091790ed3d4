//! What is kept between runs, as text. A host says where: in the data folder, or in the browser.
//! `docs/files.md` describes the files.

mod merge;
mod queue;
mod reader;
mod shared;
mod text;

use std::mem;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::messages::Language;
pub use merge::merge;
pub use queue::Queue;
pub use reader::{Now, Reader, Source};
pub use shared::Shared;
pub use text::Fault;

const CHOICES: StoredFile = StoredFile { name: "choices.toml", version: 1, per_copy: false };

/// One of the stored files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredFile {
    pub name: &'static str,
    /// Goes up with any change of format. Older files must still deserialise.
    pub version: u32,
    /// Whether copies that run at once each have their own file, as opposed to sharing one.
    pub per_copy: bool,
}

impl StoredFile {
    /// The first free name, such as `match.damaged-1.toml`, under which to keep it when it cannot be read.
    pub fn name_aside(self, fault: &Fault, is_free: impl Fn(&str) -> bool) -> String {
        let kind = if *fault == Fault::Newer { "newer" } else { "damaged" };
        let mut names =
            (1..=u32::MAX).map(|number| self.name.replacen('.', &format!(".{kind}-{number}."), 1));
        names.find(|name| is_free(name)).unwrap_or_default()
    }
}

/// A value that has a file of its own. It must serialise as a table with no key named `version`.
pub trait Stored: Serialize + DeserializeOwned + Send + Sync + 'static {
    const FILE: StoredFile;

    fn parse(text: &str) -> Result<Self, Fault> {
        text::parse(text, Self::FILE.version)
    }
}

/// A value whose changes can be joined with another copy's.
pub trait Mergeable: Stored + Clone + Default + PartialEq {
    /// Before this version of its file, each copy had its own.
    const SHARED_SINCE: u32 = 0;

    /// `theirs`, with the changes that led from `base` to `mine`.
    fn merge(base: &Self, mine: &Self, theirs: &Self) -> Self {
        merge(base, mine, theirs)
    }
}

/// The host's side of reading. It tells the player about each fault.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&mut self, file: StoredFile) -> Result<Option<String>, Fault>;
    /// Keeps a file that cannot be read from being overwritten.
    fn set_aside(&mut self, file: StoredFile, fault: Fault);
    /// Says that these lines of a file mean nothing to us.
    fn report_ignored(&mut self, file: StoredFile, lines: Vec<String>);
    /// For reading later on.
    fn reader(&self) -> Reader {
        Reader::default()
    }
}

/// What earlier runs left, while the programs start.
pub struct Saved<'a> {
    storage: &'a mut dyn Storage,
    /// The choices that nobody has claimed yet.
    unclaimed: Table,
    pub system_language: Language,
}

impl<'a> Saved<'a> {
    pub fn open(storage: &'a mut dyn Storage, system_language: Language) -> Saved<'a> {
        let mut saved = Saved { storage, unclaimed: Table::new(), system_language };
        saved.unclaimed =
            saved.read(CHOICES, |text| text::parse_in_any_case(text, CHOICES.version)).unwrap_or_default();
        saved
    }

    /// `None` if there is no file, or if it cannot be read: then it is set aside.
    pub fn load<T: Stored>(&mut self) -> Option<T> {
        self.read(T::FILE, T::parse)
    }

    pub fn reader(&self) -> Reader {
        self.storage.reader()
    }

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
            self.storage.report_ignored(CHOICES, lines.collect());
        }
    }

    fn read<T>(&mut self, file: StoredFile, parse: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        let found = self.storage.read(file).and_then(|text| text.as_deref().map(parse).transpose());
        found.map_err(|fault| self.storage.set_aside(file, fault)).ok().flatten()
    }
}

/// The choices in the text of their file, with those that it lacks as they are in `present`.
pub fn choices_in<T: Serialize + DeserializeOwned>(text: &str, present: &T) -> Option<T> {
    let mut table = Table::try_from(present).ok()?;
    table.extend(text::parse_in_any_case::<Table>(text, CHOICES.version).ok()?);
    table.try_into().ok()
}

type Spell = dyn Fn(Option<&str>) -> Result<String, toml::ser::Error> + Send + Sync;

/// A change to a stored file. Its text is made when and where the host likes.
#[derive(Clone)]
pub struct Update {
    pub file: StoredFile,
    /// Whether it alters part of the file, so that it needs the present text and supersedes nothing.
    pub is_partial: bool,
    /// Whether it must wait until every earlier update has been made.
    comes_last: bool,
    spell: Arc<Spell>,
}

impl Update {
    pub fn whole<T: Stored>(value: T) -> Update {
        let spell = Arc::new(move |_: Option<&str>| text::spell(&value, T::FILE.version));
        Update { file: T::FILE, is_partial: false, comes_last: false, spell }
    }

    /// Writes only what differs from `before`, so that what another copy has changed meanwhile stays.
    pub fn changes<T: Mergeable>(before: T, after: T) -> Update {
        Update::partial(T::FILE, move |present| match present.and_then(|text| T::parse(text).ok()) {
            Some(theirs) => text::spell(&T::merge(&before, &after, &theirs), T::FILE.version),
            None => text::spell(&after, T::FILE.version),
        })
    }

    /// `edit` makes the file's new text from its present one.
    pub fn edit(file: StoredFile, edit: impl Fn(Option<&str>) -> String + Send + Sync + 'static) -> Update {
        Update::partial(file, move |present| Ok(edit(present)))
    }

    fn partial(
        file: StoredFile,
        spell: impl Fn(Option<&str>) -> Result<String, toml::ser::Error> + Send + Sync + 'static,
    ) -> Update {
        Update { file, is_partial: true, comes_last: false, spell: Arc::new(spell) }
    }

    /// For a file that holds the only copy of what the updates before it save elsewhere.
    pub fn after_the_others(self) -> Update {
        Update { comes_last: true, ..self }
    }

    /// Writes only what differs from `before`, so that what another copy has chosen meanwhile stays.
    pub fn choices<T: Serialize + PartialEq>(before: &T, after: &T) -> Option<Update> {
        let table = |choices| Table::try_from(choices).ok().filter(|_| before != after);
        let (before, after) = (table(before)?, table(after)?);
        let spell = move |present: Option<&str>| {
            let mut file = present
                .and_then(|text| text::parse_in_any_case::<Table>(text, CHOICES.version).ok())
                .unwrap_or_default();
            file.retain(|key, _| before.get(key) == after.get(key));
            for (key, value) in &after {
                file.entry(key).or_insert(value.clone());
            }
            text::spell(&file, CHOICES.version)
        };
        Some(Update::partial(CHOICES, spell))
    }

    /// The file's new text.
    pub fn text(&self, present: Option<&str>) -> Result<String, toml::ser::Error> {
        (self.spell)(present)
    }
}
