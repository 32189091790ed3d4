//! The names of the Filer's windows and menus, and of all that can be done through them.

use super::folder::Place;
use super::options::{Arrangement, Order};
use crate::game::folder::{Directory, FileName};
use crate::wimp::{Cargo, ControlId, ProgramAction};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FilerWindow {
    Folder(Place),
    Name(Naming),
    Info,
}

/// What a typed name is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    Rename,
    Copy,
    NewDirectory(Directory),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FilerMenu {
    Drive,
    Folder(Place),
    Display,
    Selection,
    /// The directories to which the selection can be moved, or with `false` copied.
    Destinations(bool),
}

#[derive(Clone, Debug)]
pub enum FilerAction {
    Select(Place, ControlId),
    Toggle(Place, ControlId),
    SelectAll(Place),
    ClearSelection,
    Open(Place, ControlId),
    /// Opens it, and closes the window that it is in.
    OpenInstead(Place, ControlId),
    OpenFolder(Place),
    /// Every WTHOR year of the directory, as one list.
    OpenYears(Directory),
    Arrange(Arrangement),
    Sort(Order),
    EditName(String),
    AcceptName(Naming),
    Delete,
    /// Selects the object with the focus first.
    DeleteByKey,
    Download(Directory, FileName),
    /// With `true`, files are moved and not copied.
    Receive(Place, Cargo, bool),
}

impl ProgramAction for FilerAction {}
