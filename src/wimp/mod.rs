//! A small RISC OS toolkit: canvas, sprites, fonts, windows, icons, menus and the icon bar.
//!
//! [`Programs`] describe their windows and menus. A [`Wimp`] lays those out, turns [`Input`] into
//! [`Signal`]s for them, and draws the result on a [`Canvas`].

mod access;
mod bindings;
mod canvas;
mod caret;
mod colour;
mod control;
mod control_paint;
mod drag;
mod field;
mod focus;
mod font;
mod frame;
mod geometry;
mod input;
mod keyboard;
pub mod layout;
mod look;
mod manager;
mod menu;
mod menu_tree;
mod names;
mod overlay;
mod paint;
mod placing;
mod pointer;
mod reader;
mod rebound;
mod resizing;
mod scene;
mod sprite;
mod standard;
mod system_font;
mod view;
mod viewport;
mod window;
mod zoom;

pub use access::{AccessRequest, AccessTree, Node, NodeId, Role};
pub use bindings::{Binding, NAVIGATION_KEYS, list_keys, look_up};
pub use canvas::Canvas;
pub use caret::{Caret, Edit, character_name};
pub use colour::{Colour, Palette};
pub use control::{Cargo, Control, ControlId, Kind, Receiver, TextColumn};
pub use font::Font;
use frame::Part;
pub use geometry::{Point, Rect, Size};
pub use input::{Button, Input, Keystroke, is_latin};
pub use look::{FLAT, HIGH_CONTRAST, LIGHT_ON_DARK, Look, Style, THREE_D};
pub use manager::{Signal, Wimp};
pub use menu::{Item, Menu};
pub use names::{Action, MenuName, ProgramAction, WindowId, WindowName};
pub use overlay::{Ground, Overlay};
pub use scene::{Align, Bitmap, Edge, Scene, Shape};
pub(crate) use sprite::sprite;
pub use sprite::{Sheet, Sprite};
pub use standard::{MessageBox, icon_bar, info_box};
pub use view::{Area, Class, Programs, Scrolling, Spot, Template, View};
pub use viewport::{Monitor, SavedGeometry, Viewport, WindowState, WindowStatus};
pub use zoom::Zoom;

pub use crate::settings::Scale;
pub use crate::settings::keys::{Chord, Key, Modifiers};
