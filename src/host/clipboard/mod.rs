//! The host's clipboard.
