//! A window, as its program describes it.

use super::{Action, Cargo, Colour, Control, Look, MenuName, Point, Receiver, Rect, Size};
use crate::messages::Phrase;

/// What sort of window it is, which decides its tools and its place in the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    IconBar,
    /// Has back and close tools, and toggle-size and adjust-size if it can change size.
    Ordinary(Scrolling),
    /// Part of a menu: a click outside it closes it.
    Transient,
    /// Nothing else can be used until it is answered.
    Modal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrolling {
    None,
    Vertical,
    Both,
}

/// Where a window first opens: how much of the spare room lies to its left and above it, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub i32, pub i32);

impl Spot {
    pub(super) fn place(self, size: Size, room: Rect) -> Rect {
        let (left, above) = ((room.width - size.width) * self.0, (room.height - size.height) * self.1);
        Rect::at(room.origin() + Point::new(left / 100, above / 100), size)
    }
}

/// The sizes are those of the work area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Template {
    pub class: Class,
    pub spot: Spot,
    pub size: Size,
    pub smallest: Size,
    pub largest: Size,
}

impl Template {
    pub(super) fn resizes(&self) -> bool {
        self.smallest != self.largest
    }
}

/// The part of a window that is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub size: Size,
    pub scroll: Point,
}

#[derive(Clone, Default)]
pub struct View {
    pub title: String,
    /// Also the help of any control that has none of its own.
    pub help: Phrase,
    pub background: Colour,
    pub controls: Vec<Control>,
    /// Controls that stay at the top, above those that scroll.
    pub pane: Vec<Control>,
    pub pane_height: i32,
    /// The size of all that scrolls.
    pub extent: Size,
    /// Scrolled into view whenever it changes.
    pub follow: Option<Rect>,
    /// The window goes back to its top whenever this changes.
    pub edition: usize,
    pub menu: Option<MenuName>,
    /// Done by Escape, instead of closing the window.
    pub escape: Option<Action>,
    /// Done by a click on no control. A drag from there then draws a selecting box.
    pub blank_click: Option<Action>,
    /// What can be dropped anywhere on it.
    pub accepts: Option<Cargo>,
    /// Takes files, and things to save, that are dropped anywhere on it.
    pub receiver: Option<Receiver>,
    /// Whether a click leaves the cream title where it was, as one in a Filer window does.
    pub shuns_caret: bool,
    /// Parts of the work area that other windows avoid. The first is a board, and the last to be given up.
    pub keep_clear: Vec<Rect>,
    /// Whether it is used together with a board, and so shrinks to lie beside or under one.
    pub beside_board: bool,
    /// On a narrow screen it has no title bar, and its close tool lies over its top right corner.
    pub untitled: bool,
    /// Whether it keeps its own place, whatever is there.
    pub stays_put: bool,
    /// Whether Ctrl-V goes to its program even from a field, which would otherwise take the text.
    pub claims_paste: bool,
    /// For its controls, in place of the desktop's: one with larger letters, for instance.
    pub look: Option<&'static Look>,
}

impl View {
    pub fn titled(title: impl Into<String>, help: impl Into<Phrase>) -> Self {
        View { title: title.into(), help: help.into(), background: Colour::Grey1, ..View::default() }
    }
}
