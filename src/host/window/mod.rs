//! The host's window.
