//! What is kept between runs, as text. A host says where: in the data folder, or in the browser.
//! `docs/files.md` describes the files.

mod choices;
mod text;

use std::io::ErrorKind;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::messages::Language;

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
        let mut names = (1..=u32::MAX).map(|number| self.name.replacen('.', &format!(".{kind}-{number}."), 1));
        names.find(|name| is_free(name)).unwrap_or_default()
    }
}

/// A value that has a file of its own. It must serialise as a table with no key named `version`.
pub trait Stored: Serialize + DeserializeOwned + Send + Sync + 'static {
    const FILE: StoredFile;
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    CutShort,
    TooLarge,
    BadLine(usize),
    /// Every line reads, but together they make no sense, as with an illegal move.
    Invalid(String),
    Disc(ErrorKind),
}

/// The host's side of reading. It tells the player about each fault.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&mut self, file: StoredFile) -> Result<Option<String>, Fault>;
    /// Keeps a file that cannot be read from being overwritten.
    fn set_aside(&mut self, file: StoredFile, fault: Fault);
    /// Says that these lines of a file mean nothing to us.
    fn report_ignored(&mut self, file: StoredFile, lines: Vec<String>);
}

/// What earlier runs left, while the programs start.
pub struct Saved<'a> {
    storage: &'a mut dyn Storage,
    /// The choices that nobody has claimed yet.
    unclaimed: toml::Table,
    pub system_language: Language,
}

impl<'a> Saved<'a> {
    pub fn open(storage: &'a mut dyn Storage, system_language: Language) -> Saved<'a> {
        let mut saved = Saved { storage, unclaimed: toml::Table::new(), system_language };
        saved.unclaimed = saved.read(choices::FILE, choices::parse).unwrap_or_default();
        saved
    }

    /// `None` if there is no file, or if it cannot be read: then it is set aside.
    pub fn load<T: Stored>(&mut self) -> Option<T> {
        self.read(T::FILE, |text| text::parse(text, T::FILE.version))
    }

    fn read<T>(&mut self, file: StoredFile, parse: impl Fn(&str) -> Result<T, Fault>) -> Option<T> {
        let found = self.storage.read(file).and_then(|text| text.as_deref().map(parse).transpose());
        found.map_err(|fault| self.storage.set_aside(file, fault)).ok().flatten()
    }
}

type Spell = dyn Fn(Option<&str>) -> Result<String, toml::ser::Error> + Send + Sync;

/// A change to a stored file. Its text is made when and where the host likes.
#[derive(Clone)]
pub struct Update {
    pub file: StoredFile,
    /// Whether it alters part of the file, so that it needs the present text and supersedes nothing.
    pub is_partial: bool,
    spell: Arc<Spell>,
}

impl Update {
    pub fn whole<T: Stored>(value: T) -> Update {
        let spell = Arc::new(move |_: Option<&str>| text::spell(&value, T::FILE.version));
        Update { file: T::FILE, is_partial: false, spell }
    }

    /// The file's new text.
    pub fn text(&self, present: Option<&str>) -> Result<String, toml::ser::Error> {
        (self.spell)(present)
    }
}
