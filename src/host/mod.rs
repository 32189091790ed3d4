//! The real machine: window, sound, screen reader, clipboard, disc and threads.

pub mod access;
pub mod beeper;
pub mod clipboard;
pub mod disc;
pub mod jobs;
pub mod run;
pub mod speech;
pub mod store;
mod thinker;
pub mod window;
