//! What lives on the desktop: Reversi, the Filer, the disc's menu and ReadMe, and interactive help.
//!
//! The [`Desktop`] is a value. Input, replies and the time go in; pixels, [`Request`]s and an
//! accessibility tree come out.

mod action;
mod desktop;
mod disc_menu;
mod effects;
mod filer;
mod keys;
mod layout;
mod notice;
mod outside;
mod page;
mod programs;
mod reversi;
mod system;

pub use action::WindowId;
pub use desktop::{Desktop, Launch, Start};
#[cfg(feature = "internals")]
pub use filer::Folder;
pub use layout::Layout;
pub use outside::{Content, Job, Reply, Request};
