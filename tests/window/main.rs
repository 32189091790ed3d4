//! The real program in a real window, each test on an X server of its own.
//!
//! `scripts/test` installs what these need.
#![cfg(target_os = "linux")]

mod display;
mod games;
mod keyboard;
mod mouse;
mod outside;
mod picture;
mod program;
mod reader;
