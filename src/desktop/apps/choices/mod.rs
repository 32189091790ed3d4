//! The dialogues of choices, and Display's icon. A change takes effect at once.

mod action;
mod dialogues;
mod menus;
mod program;

pub use program::Chooser;
