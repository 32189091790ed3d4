//! Reversi as it was on an Acorn in 1995, on a small RISC OS desktop.
//!
//! The library promises two things: the [`rules`] of the game, and [`run`], which is the whole
//! program. `docs/architecture.md` describes the layers in between.
//!
//! ```
//! use reversi::rules::Position;
//!
//! let moves: Vec<String> = Position::default().legal_squares().iter().map(|s| s.to_string()).collect();
//! assert_eq!(moves, ["d3", "c4", "f5", "e6"]);
//! ```

// A page has no use for what only the terminal and the subcommands call.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod desktop;
mod engine;
mod formats;
mod game;
mod host;
mod messages;
pub mod rules;
mod settings;
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "no screen reader is served there"))]
mod wimp;

#[cfg(not(target_family = "wasm"))]
pub use host::cli::run;

/// The private layers, for this repository's tests and examples. Any release may change them.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }
    open!(desktop, engine, formats, game, host, messages, settings, wimp);
}
