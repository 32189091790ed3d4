//! The names of the program's windows and menus, and of all that can be done through them.

use crate::desktop::board::BoardKey;
use crate::game::folder::FileName;
use crate::game::training::TrainerCommand;
use crate::wimp::{Action, Cargo, ProgramAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzlesWindow {
    Main,
    Info,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzlesMenu {
    Icon,
    Main,
    Sets,
    Chapters,
    Files,
}

#[derive(Clone, Debug)]
pub enum PuzzlesAction {
    Train(TrainerCommand),
    Key(BoardKey),
    Read(FileName),
    Paste,
    /// Something has been dragged here.
    Receive(Cargo),
    Review,
    Open,
    Escape,
    Quit,
}

impl ProgramAction for PuzzlesAction {}

impl From<TrainerCommand> for Action {
    fn from(command: TrainerCommand) -> Action {
        PuzzlesAction::Train(command).into()
    }
}
