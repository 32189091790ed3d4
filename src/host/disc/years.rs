//! A base of WTHOR years as one list.

use std::path::Path;

use super::{DiscError, Drive};
use crate::formats::{Collection, Problem};
use crate::game::folder::FileName;

/// Every year in the Games folder.
pub fn read_years(drive: &impl Drive) -> Result<Collection, DiscError> {
    let years: Vec<FileName> = drive.list()?.into_iter().filter(FileName::is_wthor_year).collect();
    join_years(&years, Path::new(FileName::all_years().as_os_str()), |name| drive.read(name))
}

/// A year that is damaged spoils only itself. The whole is called `shown` in errors.
pub(super) fn join_years(
    years: &[FileName],
    shown: &Path,
    read: impl Fn(&FileName) -> Result<Collection, DiscError>,
) -> Result<Collection, DiscError> {
    let about_all = |error| DiscError::Content { file: shown.into(), error };
    let mut games = Collection::default();
    for name in years {
        let year = match read(name) {
            Err(DiscError::Content { error, .. }) => Err(error),
            year => Ok(year?),
        };
        games.append(&name.to_string(), year).map_err(about_all)?;
    }
    if games.is_empty() { Err(about_all(Problem::NoGame.into())) } else { Ok(games) }
}
