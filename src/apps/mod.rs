//! What lives on the desktop.
