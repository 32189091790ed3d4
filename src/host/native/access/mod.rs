//! Tells a screen reader what is on the desktop, and takes its requests.
//!
//! This is for Linux only. AccessKit's Windows adapter refuses a window that is already visible, as
//! minifb's is, so elsewhere the terminal mode and speech serve instead.

#[cfg(not(target_os = "linux"))]
mod absent;
#[cfg(target_os = "linux")]
mod atspi;
#[cfg(target_os = "linux")]
mod mirror;
#[cfg(target_os = "linux")]
mod nodes;
#[cfg(target_os = "linux")]
mod registry;

#[cfg(not(target_os = "linux"))]
pub use absent::ScreenReader;
#[cfg(target_os = "linux")]
pub use atspi::ScreenReader;
