//! The real program in a real window, each test on an X server or a compositor of its own.
//!
//! `scripts/test` installs what these need.
#![cfg(target_os = "linux")]

mod clipboard;
mod display;
mod filer;
mod games;
mod keyboard;
mod mouse;
mod outside;
mod picture;
mod process;
mod program;
mod reader;
mod screen;
mod sway;
mod wayland;
