//! A menu, as its program describes it.

use super::{Action, Chord, MenuName, WindowName};
use crate::messages::Phrase;

#[derive(Clone, Default)]
pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub(super) enum Target {
    Action(Action),
    Submenu(MenuName),
    Dialogue(WindowName),
}

#[derive(Clone)]
pub struct Item {
    pub(super) label: String,
    pub(super) help: Phrase,
    pub(super) key: Option<Chord>,
    /// The name of that key, once the toolkit has found what the player has made of it.
    pub(super) shortcut: String,
    pub(super) ticked: Option<bool>,
    pub(super) enabled: bool,
    pub(super) separated: bool,
    pub(super) target: Target,
}

impl Item {
    fn new(label: impl Into<String>, help: impl Into<Phrase>, target: Target) -> Self {
        Item {
            label: label.into(),
            help: help.into(),
            key: None,
            shortcut: String::new(),
            ticked: None,
            enabled: true,
            separated: false,
            target,
        }
    }

    pub fn action(label: impl Into<String>, help: impl Into<Phrase>, action: impl Into<Action>) -> Self {
        Item::new(label, help, Target::Action(action.into()))
    }

    pub fn submenu(label: impl Into<String>, help: impl Into<Phrase>, menu: impl Into<MenuName>) -> Self {
        Item::new(label, help, Target::Submenu(menu.into()))
    }

    /// Leads to a transient window, as if it were a submenu.
    pub fn dialogue(
        label: impl Into<String>,
        help: impl Into<Phrase>,
        window: impl Into<WindowName>,
    ) -> Self {
        Item::new(label, help, Target::Dialogue(window.into()))
    }

    pub fn shortcut(self, key: Chord) -> Self {
        Item { key: Some(key), ..self }
    }

    pub fn ticked(self, ticked: bool) -> Self {
        Item { ticked: Some(ticked), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Item { enabled, ..self }
    }

    /// Puts a dashed line above it.
    pub fn separated(self) -> Self {
        Item { separated: true, ..self }
    }

    pub(super) fn leads_on(&self) -> bool {
        matches!(self.target, Target::Submenu(_) | Target::Dialogue(_))
    }
}
