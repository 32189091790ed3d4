//! The programs, a folder each. None imports another: they reach each other by messages.

pub mod choices;
pub mod disc_menu;
pub mod editor;
pub mod filer;
pub mod help;
pub mod keys;
mod message;
pub mod openings;
pub mod pictures;
pub mod puzzles;
pub mod reversi;
pub mod task_manager;
pub mod transcript;

use crate::desktop::shell::Task;
pub use message::{ChoiceMenu, ChoicesWindow, Message};

/// Every program there is. Their keys are listed in this order, and their icons run from left to right.
pub fn all(game: reversi::Reversi) -> Vec<Task> {
    let task_manager = task_manager::TaskManager::new(game.waits_on_icon_bar());
    vec![
        Task::new(game),
        Task::new(filer::Filer::default()),
        Task::new(puzzles::Puzzles::default()),
        Task::new(openings::Openings::default()),
        Task::new(editor::Editor::default()),
        Task::new(transcript::Transcript::default()),
        Task::new(pictures::Pictures::default()),
        Task::new(disc_menu::DiscMenu),
        Task::new(help::Help::default()),
        Task::new(keys::KeyChoices::default()),
        Task::new(choices::Chooser),
        Task::new(task_manager),
    ]
}
