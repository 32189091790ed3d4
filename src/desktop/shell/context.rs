//! What every program can see of the desktop.

use std::any::Any;
use std::hash::Hash;

use super::{KeyGroup, Keymap, WebPage};
use crate::game::training::Day;
use crate::messages::{KeyNames, Phrase};
use crate::settings::choices::{Choices, Era, Wording};
use crate::settings::storage::Shared;
use crate::wimp::{self, Size, Sprite, Style, WindowId, WindowStatus};

#[derive(Clone, Debug)]
pub struct Context {
    pub choices: Choices,
    pub keymap: Shared<Keymap>,
    pub(super) hands: Hands,
    /// Follows from those three, and from the screen.
    pub style: Style,
    pub today: Day,
    /// The host's.
    pub window: WindowStatus,
    /// If the host is a browser.
    pub page: Option<WebPage>,
    /// Every program's entries, by name.
    pub disc: Vec<DiscEntry>,
    pub keys: Vec<KeyGroup>,
    pub(super) open: Vec<WindowId>,
}

/// What the player has been seen to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Hands {
    pub finger: bool,
    /// Outside a field, where it may be only a phone's own keyboard.
    pub keys: bool,
}

impl Hands {
    pub fn only_touch(self) -> bool {
        self.finger && !self.keys
    }
}

impl Context {
    pub fn is_open(&self, window: impl Any + Hash) -> bool {
        self.open.contains(&WindowId::of(&window))
    }
}

pub(super) fn style_for(
    choices: &Choices,
    keys: Option<&'static KeyNames>,
    hands: Hands,
    screen: Size,
) -> Style {
    let look = match (choices.high_contrast, choices.look) {
        _ if choices.light_on_dark => &wimp::LIGHT_ON_DARK,
        (true, _) => &wimp::HIGH_CONTRAST,
        (false, Era::ThreeD) => &wimp::THREE_D,
        (false, Era::Flat) => &wimp::FLAT,
    };
    Style {
        look,
        language: choices.language(),
        keys,
        brief: choices.wording == Wording::Short,
        screen,
        least_control: if hands.finger { Style::FOR_FINGER } else { Style::FOR_MOUSE },
    }
}

/// Something on the disc. The Filer opens it by its name.
#[derive(Clone, Copy, Debug)]
pub struct DiscEntry {
    /// An application's starts with `!`.
    pub name: &'static str,
    pub label: Phrase,
    pub sprite: Sprite,
    pub help: Phrase,
}

impl DiscEntry {
    pub fn new(name: &'static str, sprite: Sprite, help: impl Into<Phrase>) -> DiscEntry {
        DiscEntry { name, label: Phrase::Fixed(name), sprite, help: help.into() }
    }
}

/// The desktop's own windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SystemWindow {
    IconBar,
    Message,
}

impl SystemWindow {
    pub fn id(self) -> WindowId {
        WindowId::of(&self)
    }
}
