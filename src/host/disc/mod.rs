//! The host's disc.
