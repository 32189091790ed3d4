//! The real program in a real window, each test on an X server or a compositor of its own.
//!
//! `scripts/test` installs what these need.
#![cfg(target_os = "linux")]

mod bus;
mod clipboard;
mod compositor;
mod desktops;
mod display;
mod filer;
mod games;
mod keyboard;
mod mouse;
mod names;
mod outside;
mod picture;
mod process;
mod program;
mod reader;
mod screen;
mod sound_server;
mod wayland;
