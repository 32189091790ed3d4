//! Reversi itself: the match on the desktop, with its windows and menus.

mod action;
mod by_link;
mod game_list;
mod game_window;
mod kept_games;
mod live_match;
mod menus;
mod name_entry;
mod pacing;
mod presenter;
mod program;
mod review;
mod save;
mod scoresheet;
mod status_line;
mod strength;

#[cfg(any(target_family = "wasm", feature = "internals"))]
pub use action::GameWindow;
pub use program::{Launch, Reversi};
