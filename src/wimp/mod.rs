//! A small RISC OS toolkit: canvas, sprites, fonts, windows, icons, menus and the icon bar.
//!
//! [`Programs`] describe their windows and menus. A [`Wimp`] lays those out, turns [`Input`] into
//! [`Signal`]s for them, and draws the result on a [`Canvas`].

mod access;
mod bindings;
mod caret;
mod control;
mod drawing;
mod geometry;
mod input;
mod interaction;
pub mod layout;
mod manager;
mod menu;
mod names;
mod programs;
mod sketch;
mod standard;
mod view;
mod viewport;
mod windows;
mod workspace;

pub use access::{AccessRequest, AccessTree, Node, NodeId, Role};
pub use bindings::{Binding, NAVIGATION_KEYS, list_keys, look_up};
pub use caret::{Caret, Edit, character_name};
pub use control::{Cargo, Control, ControlId, Kind, Receiver};
pub(crate) use drawing::sprite;
pub use drawing::{
    Align, Bitmap, Canvas, Colour, Edge, FLAT, Font, HIGH_CONTRAST, LIGHT_ON_DARK, Letter, Look, Palette,
    Scene, Shape, Sheet, Sprite, Style, THREE_D, Zoom,
};
pub use geometry::{Point, Rect, Size};
pub use input::{Button, Input, Keystroke, is_latin};
pub use interaction::Ground;
pub use manager::{Overlay, Wimp};
pub use menu::{Item, Menu};
pub use names::{Action, MenuName, ProgramAction, WindowId, WindowName};
pub use programs::Programs;
pub use sketch::Sketch;
pub use standard::{icon_bar, info_box, message_box, question_box};
pub use view::{Area, Class, Scrolling, Spot, Template, View};
pub use viewport::{Monitor, SavedGeometry, Viewport, WindowState, WindowStatus};
pub use windows::Stack;
pub use workspace::{Signal, Workspace};

pub use crate::settings::Scale;
pub use crate::settings::keys::{Chord, Key, Modifiers};
