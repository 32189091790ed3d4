//! A small RISC OS toolkit: canvas, sprites, fonts, windows, icons, menus and the icon bar.

mod access;
mod geometry;
mod input;

pub use access::{AccessRequest, AccessTree, Node, NodeId, Role};
pub use geometry::{Point, Rect, Size};
pub use input::{Button, Input, Key, Keystroke, Modifiers};
