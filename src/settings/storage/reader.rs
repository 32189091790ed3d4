//! Looking at the stored files while the program runs, to see what other copies have saved.

use std::fmt;
use std::rc::Rc;

/// The time of day, which a kept game needs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since 1970.
    pub microseconds: u64,
    /// Since 1970, by the player's own clock.
    pub local_seconds: u32,
}

/// What a host provides. The files are small and local, so it answers at once.
pub trait Source {
    /// A file that all copies share.
    fn text(&self, name: &str) -> Option<String>;
    /// The file of this name in each folder that belongs to one copy.
    fn texts_of_copies(&self, name: &str) -> Vec<String>;
    fn now(&self) -> Now;
}

/// A handle on a [`Source`]. The default has no files, and its clock stands at zero.
#[derive(Clone, Default)]
pub struct Reader(Option<Rc<dyn Source>>);

impl Reader {
    pub fn new(source: impl Source + 'static) -> Reader {
        Reader(Some(Rc::new(source)))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.0.as_ref()?.text(name)
    }

    pub fn texts_of_copies(&self, name: &str) -> Vec<String> {
        self.0.as_ref().map(|source| source.texts_of_copies(name)).unwrap_or_default()
    }

    pub fn now(&self) -> Now {
        self.0.as_ref().map(|source| source.now()).unwrap_or_default()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Reader")
    }
}
