//! The open windows and menus: their controls, their tools, their order and their places.

mod controls;
mod field;
mod frame;
mod painting;
mod pane;
mod placing;
mod stack;
mod window;

pub use frame::{Emphasis, Part, proportion};
pub use painting::{State, paint_control};
pub use pane::{Anchor, Pane};
pub use stack::{Stack, Steering};
pub use window::{Window, above_icon_bar};
