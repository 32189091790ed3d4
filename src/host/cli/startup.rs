//! The flags that the desktop and the terminal share, as a match takes them.

use super::{Failure, MatchOptions, language};
use crate::engine::Seed;
use crate::formats::Collection;
use crate::game::play::MatchFlags;
use crate::host::disc::{DiscError, read_games};
use crate::rules::BySide;

/// The games of FILE. It is read first, so that a bad one changes nothing.
pub fn read_file(flags: &MatchOptions) -> Result<Option<Collection>, Failure> {
    let games = read_file_to_ask_about(flags)?;
    match flags.file.clone().zip(games.as_ref().and_then(Collection::lone_fault).cloned()) {
        Some((file, error)) => {
            Err(Failure::BadInput(DiscError::Content { file, error }.sentence(language())))
        }
        None => Ok(games),
    }
}

/// As [`read_file`], but a board need not say who moves.
pub fn read_file_to_ask_about(flags: &MatchOptions) -> Result<Option<Collection>, Failure> {
    let file = flags.file.as_deref().map(read_games).transpose();
    file.map_err(|error| Failure::BadInput(error.sentence(language())))
}

pub fn match_flags(flags: &MatchOptions, file: Option<&Collection>) -> MatchFlags {
    MatchFlags {
        names: BySide { black: flags.black.clone(), white: flags.white.clone() },
        level: flags.level,
        seed: Seed(flags.seed.unwrap_or_else(rand::random)),
        game: file.and_then(Collection::only_game).cloned(),
    }
}
