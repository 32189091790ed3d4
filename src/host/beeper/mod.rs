//! The host's beeper.
