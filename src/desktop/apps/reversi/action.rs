//! The names of Reversi's windows and menus, and of all that can be done through them.

use crate::desktop::apps::Message;
use crate::formats::Format;
use crate::game::play::{AnyChoice, Command, Survey, USUAL_FORMAT};
use crate::messages::Token;
use crate::rules::{Side, Square};
use crate::settings::preferences::Preference;
use crate::wimp::{Action, ProgramAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameWindow {
    Game,
    Scoresheet,
    Strength,
    Choices,
    Review,
    GameList,
    WhoMoves,
    Save(SaveKind),
    Info,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameMenu {
    Icon,
    Main,
    Game,
    Mode,
    /// The values of the choice with this label.
    Choice(Token),
    Save,
    Copy,
    Download,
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
pub enum GameAction {
    Apply(Command),
    Prefer(Preference),
    Send(Message),
    Open(GameWindow),
    Close(GameWindow),
    /// Quits Reversi, or leaves the whole program if it has quit already.
    Quit,
    /// A character of a square's name.
    Type(char),
    RubOut,
    Escape,
    NextLegalMove,
    SayRow,
    SayColumn,
    Survey(Survey),
    AskNames,
    EditName(Side, String),
    TypeComputer,
    AcceptNames,
    EditSaveName(String),
    Save(SaveKind),
    Copy(Format),
    Paste,
    CopyLink,
    Download(Format),
    PickFiles,
    List(ListAction),
}

impl ProgramAction for GameAction {}

impl From<Command> for GameAction {
    fn from(command: Command) -> GameAction {
        GameAction::Apply(command)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        GameAction::Apply(command).into()
    }
}

impl From<AnyChoice> for Action {
    fn from(choice: AnyChoice) -> Action {
        match choice {
            AnyChoice::Game(choice) => Command::Choose(choice).into(),
            AnyChoice::Desktop(preference) => GameAction::Prefer(preference).into(),
        }
    }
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
    Play(Square),
    AllYears,
    /// Answers the question of who moves on a board.
    LoadBoard(Side),
}

impl From<ListAction> for GameAction {
    fn from(action: ListAction) -> GameAction {
        GameAction::List(action)
    }
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Action {
        GameAction::List(action).into()
    }
}
