//! The ways of working the desktop.

mod drag;
pub mod keyboard;
mod mouse;
pub mod reader;
mod swipe;

pub use mouse::{Ground, Mouse};
pub use swipe::Swipe;
