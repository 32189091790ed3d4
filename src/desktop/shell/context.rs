//! What every program can see of the desktop.

use std::any::Any;
use std::hash::Hash;

use super::{KeyGroup, Keymap, WebPage};
use crate::game::training::Day;
use crate::messages::Phrase;
use crate::settings::choices::{Choices, Era, Wording};
use crate::wimp::{self, Size, Sprite, Style, WindowId, WindowStatus};

#[derive(Clone, Debug)]
pub struct Context {
    pub choices: Choices,
    pub keymap: Keymap,
    /// Follows from those two, and from the screen.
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

impl Context {
    pub fn is_open(&self, window: impl Any + Hash) -> bool {
        self.open.contains(&WindowId::of(&window))
    }
}

pub(super) fn style_for(choices: &Choices, keymap: &Keymap, screen: Size) -> Style {
    let look = match (choices.high_contrast, choices.look) {
        _ if choices.light_on_dark => &wimp::LIGHT_ON_DARK,
        (true, _) => &wimp::HIGH_CONTRAST,
        (false, Era::ThreeD) => &wimp::THREE_D,
        (false, Era::Flat) => &wimp::FLAT,
    };
    Style {
        look,
        language: choices.language(),
        keys: keymap.names(),
        brief: choices.wording == Wording::Short,
        screen,
        least_control: 22,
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
