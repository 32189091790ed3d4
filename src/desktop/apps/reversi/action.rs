//! The names of Reversi's windows and menus, and of all that can be done through them.

use crate::formats::{Format, SortKey};
use crate::game::commands::{CommandMenu, Intent};
use crate::game::play::{Command, USUAL_FORMAT};
use crate::rules::{Side, Square};
use crate::wimp::{Action, ProgramAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameWindow {
    Game,
    Scoresheet,
    Strength,
    Review,
    GameList,
    WhoMoves,
    Results,
    Note,
    Confirm(Finality),
    LinkQuestion,
    Save(SaveKind),
    Info,
}

/// What is asked about first, since Undo does not take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finality {
    Resign,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameMenu {
    Icon,
    Commands(CommandMenu),
    Mode,
    Save,
    Copy,
    Download,
}

impl GameMenu {
    pub const MAIN: GameMenu = GameMenu::Commands(CommandMenu::Main);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveKind {
    Game(Format),
    Picture(Subject),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Board,
    Screen,
}

impl SaveKind {
    pub const USUAL: SaveKind = SaveKind::Game(USUAL_FORMAT);
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "most actions are commands, and each is used once")]
pub enum GameAction {
    /// One of the table of commands.
    Do(Intent),
    Open(GameWindow),
    Close(GameWindow),
    /// A character of a square's name.
    Type(char),
    Escape,
    EditName(Side, String),
    AcceptNames,
    EditNote(String),
    KeepNote,
    Confirm(Finality),
    EditSaveName(SaveKind, String),
    Save(SaveKind),
    Copy(Format),
    Download(Format),
    List(ListAction),
    Link(LinkAction),
}

#[derive(Clone, Copy, Debug)]
pub enum LinkAction {
    Send,
    ToggleName,
    /// Answers the question about a link: whether to use it, or to open the game as it is here.
    Use(bool),
}

#[derive(Clone, Debug)]
pub enum ListAction {
    /// By its row among those that are shown.
    Select(usize),
    Load(usize),
    Search(String),
    /// Takes the focus from the search to what it found.
    GoToGames,
    TogglePosition,
    /// Keeps the games in which the player that is searched for has this side, or either.
    AsSide(Option<Side>),
    Sort(SortKey),
    Play(Square),
    AllYears,
    /// Answers the question of who moves on a board.
    LoadBoard(Side),
}

impl ProgramAction for GameAction {}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Action {
        GameAction::Do(intent).into()
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Intent::Apply(command).into()
    }
}

impl From<LinkAction> for Action {
    fn from(action: LinkAction) -> Action {
        GameAction::Link(action).into()
    }
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Action {
        GameAction::List(action).into()
    }
}
