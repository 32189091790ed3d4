//! The host's speech.
