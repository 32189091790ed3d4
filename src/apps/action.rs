//! The names of the desktop's windows and menus, and of all that can be done through them.

use super::filer::{FilerAction, Folder};
use super::outside::Job;
use super::reversi::{GameAction, SaveKind};
use crate::messages::Token;
use crate::play::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WindowId {
    IconBar,
    Message,
    Filer(Folder),
    Rename,
    ReadMe,
    Keys,
    DiscMenu,
    Help,
    Info,
    Game,
    Scoresheet,
    Choices,
    Review,
    GameList,
    Save(SaveKind),
}

impl WindowId {
    /// Whether it goes when Reversi quits.
    pub(super) fn belongs_to_reversi(self) -> bool {
        use WindowId::{Choices, Game, GameList, Info, Keys, Review, Save, Scoresheet};
        matches!(self, Game | Scoresheet | Choices | Review | GameList | Save(_) | Keys | Info)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MenuId {
    Task,
    Drive,
    Filer(Folder),
    Selection,
    ReversiIcon,
    Reversi,
    Game,
    Mode,
    /// The values of the choice with this label.
    Choice(Token),
    Save,
    Copy,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(WindowId),
    Close(WindowId),
    RunReversi,
    /// Quits Reversi, or leaves the program if Reversi is not running.
    Quit,
    Shutdown,
    /// Closes the message box, and does the job that it asked about, if any.
    Answer(Option<Job>),
    Filer(FilerAction),
    Game(GameAction),
}

impl From<FilerAction> for Action {
    fn from(action: FilerAction) -> Action {
        Action::Filer(action)
    }
}

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Action {
        Action::Game(action)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Game(GameAction::Apply(command))
    }
}
