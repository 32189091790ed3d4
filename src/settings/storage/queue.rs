//! The saves that a host has yet to make.

use std::mem;

use super::Update;

#[derive(Default)]
pub struct Queue(Vec<Update>);

impl Queue {
    /// An update of a whole file takes the place of any earlier one.
    pub fn push(&mut self, update: Update) {
        self.0.retain(|earlier| update.is_partial || earlier.file != update.file);
        self.0.push(update);
    }

    /// Makes the saves that it can, keeping each file's in order, and says why if any must wait.
    pub fn save_all<E>(&mut self, mut save: impl FnMut(&Update) -> Result<(), E>) -> Option<E> {
        let mut failure = None;
        for update in mem::take(&mut self.0) {
            if self.0.iter().any(|earlier| update.comes_last || earlier.file == update.file) {
                self.0.push(update);
            } else if let Err(error) = save(&update) {
                failure = Some(error);
                self.0.push(update);
            }
        }
        failure
    }
}
