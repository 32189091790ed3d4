//! The three ways of working the desktop.

mod drag;
pub mod keyboard;
mod mouse;
pub mod reader;

pub use mouse::{Ground, Mouse};
