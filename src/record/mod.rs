//! Game files and engine protocols: text and bytes to games and back.

mod entry;

pub use entry::Record;
