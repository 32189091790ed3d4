//! Game files on the host's disc. Every function blocks, so the desktop calls them on a worker.

mod error;
mod folder;
mod load;

pub use error::DiscError;
pub(super) use error::cause;
pub use folder::{GamesFolder, Replace};
pub use load::{read_games, read_stream};
