//! The real machine: window, sound, screen reader, clipboard, disc and threads.

#[cfg(not(target_family = "wasm"))]
pub mod access;
pub mod beeper;
#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod clipboard;
#[cfg(windows)]
pub mod console;
pub mod disc;
#[cfg(not(target_family = "wasm"))]
pub mod hang_up;
pub mod jobs;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod notice;
#[cfg(not(target_family = "wasm"))]
pub mod speech;
#[cfg(not(target_family = "wasm"))]
pub mod store;
#[cfg(not(target_family = "wasm"))]
mod thinker;
pub mod turn;
#[cfg(not(target_family = "wasm"))]
pub mod window;
