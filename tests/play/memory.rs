//! Stored files in memory, which several copies share as they would a data folder.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use reversi::internals::settings::storage::{Fault, Now, Reader, Source, Storage, StoredFile, Update};

/// Noon on 30 December 2026.
const NOON: u32 = 1_798_632_000;

#[derive(Clone, Default)]
pub struct Memory {
    pub files: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many times a file has been read.
    pub reads: Rc<Cell<usize>>,
    ticks: Rc<Cell<u64>>,
    /// Empty for the first copy.
    folder: &'static str,
}

impl Memory {
    pub fn second_copy(&self) -> Memory {
        Memory { folder: "copy-2/", ..self.clone() }
    }

    pub fn put(&self, name: &str, text: &str) {
        self.files.borrow_mut().insert(name.into(), text.into());
    }

    pub fn save(&self, update: &Update) {
        let name = self.name(update.file);
        let text = update.text(self.files.borrow().get(&name).map(String::as_str)).unwrap();
        self.put(&name, &text);
    }

    fn name(&self, file: StoredFile) -> String {
        format!("{}{}", if file.per_copy { self.folder } else { "" }, file.name)
    }
}

impl Source for Memory {
    fn text(&self, name: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.files.borrow().get(name).cloned()
    }

    fn texts_of_copies(&self, name: &str) -> Vec<String> {
        self.text(&format!("copy-2/{name}")).into_iter().collect()
    }

    fn now(&self) -> Now {
        self.ticks.set(self.ticks.get() + 1_000);
        Now { microseconds: u64::from(NOON) * 1_000_000 + self.ticks.get(), local_seconds: NOON }
    }
}

impl Storage for Memory {
    fn read(&mut self, file: StoredFile) -> Result<Option<String>, Fault> {
        Ok(self.text(&self.name(file)).or_else(|| self.text(file.name)))
    }

    fn set_aside(&mut self, file: StoredFile, fault: Fault) {
        panic!("{} cannot be read: {fault:?}\n{:?}", file.name, self.text(&self.name(file)));
    }

    fn report_ignored(&mut self, _: StoredFile, lines: Vec<String>) {
        panic!("{lines:?}");
    }

    fn reader(&self) -> Reader {
        Reader::new(self.clone())
    }
}
