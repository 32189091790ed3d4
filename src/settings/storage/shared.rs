//! A stored value that copies of the program keep together.

use std::mem;
use std::ops::{Deref, DerefMut};

use super::{Mergeable, Reader, Saved, Update, text};

/// Change it like the value itself. Only the changes are saved, so those of other copies stay.
#[derive(Clone, Debug, Default)]
pub struct Shared<T> {
    value: T,
    /// The value without the changes that have yet to be handed over.
    saved: T,
    /// The file as it was last read.
    seen: T,
    must_save: bool,
    reader: Reader,
}

impl<T: Mergeable> Shared<T> {
    pub fn load(saved: &mut Saved) -> Shared<T> {
        let (value, reader): (T, _) = (saved.load().unwrap_or_default(), saved.reader());
        let mut shared =
            Shared { saved: value.clone(), seen: value.clone(), value, must_save: false, reader };
        if shared.reader.text(T::FILE.name).map_or(0, |text| text::version(&text)) < T::SHARED_SINCE {
            for text in shared.reader.texts_of_copies(T::FILE.name) {
                shared.must_save |= shared.take_in(&text);
            }
        }
        shared
    }

    /// Adds what the text of another such file has. False if it cannot be read.
    pub fn take_in(&mut self, text: &str) -> bool {
        let other = T::parse(text).map(|other| T::merge(&T::default(), &other, &self.value));
        other.map(|merged| self.value = merged).is_ok()
    }

    /// Takes in what other copies have saved. True if there was anything.
    pub fn refresh(&mut self) -> bool {
        let now = self.reader.text(T::FILE.name).and_then(|text| T::parse(&text).ok());
        let Some(now) = now.filter(|now| *now != self.seen) else { return false };
        self.saved = T::merge(&self.seen, &self.saved, &now);
        let value = T::merge(&self.seen, &self.value, &now);
        self.seen = now;
        mem::replace(&mut self.value, value) != self.value
    }

    /// The changes since the last call, if any.
    pub fn take_update(&mut self) -> Option<Update> {
        let is_changed = mem::take(&mut self.must_save) || self.value != self.saved;
        is_changed
            .then(|| Update::changes(mem::replace(&mut self.saved, self.value.clone()), self.value.clone()))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
