//! Game files on the host's disc. Every function blocks, so the desktop calls them on a worker.

mod drive;
mod error;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(not(target_family = "wasm"))]
mod load;
#[cfg(not(target_family = "wasm"))]
mod write;
mod years;

pub use drive::{Drive, Replace};
pub use error::DiscError;
pub(super) use error::cause;
#[cfg(not(target_family = "wasm"))]
pub use folder::GamesFolder;
#[cfg(not(target_family = "wasm"))]
pub use load::{read_bytes, read_games, read_stream};
#[cfg(not(target_family = "wasm"))]
pub(super) use write::write_whole;
pub use years::read_years;
