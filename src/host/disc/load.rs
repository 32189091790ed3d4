//! Reading a file of games, within the limit on size.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::DiscError;
use super::years::join_years;
use crate::formats::{self, Collection, MAX_BYTES, Problem, WthorNames};
use crate::game::folder::FileName;
use crate::messages::Token;

/// How much is held in memory before it is known to be within the limits.
const HELD_BYTES: u64 = 16_000_000;
/// More than the 65,536 names that a WTHOR game can refer to.
const NAMES_BYTES: u64 = 2_000_000;

/// Reads the games at `path`. WTHOR games take their names from the files beside it.
/// A folder gives all its WTHOR years.
pub fn read_games(path: &Path) -> Result<Collection, DiscError> {
    let files = fs::read_dir(path).into_iter().flatten().flatten();
    let mut years: Vec<FileName> =
        files.filter_map(|file| FileName::of(&file.path())).filter(FileName::is_wthor_year).collect();
    if years.is_empty() {
        return read_games_as(path, path);
    }
    years.sort();
    join_years(&years, path, |name| read_games_as(&path.join(name.as_os_str()), &path.join(name.as_os_str())))
}

/// As [`read_games`], calling the file `shown` in errors.
pub(super) fn read_games_as(path: &Path, shown: &Path) -> Result<Collection, DiscError> {
    parse(File::open(path).and_then(load_file), shown, || WthorNames {
        players: WthorNames::PLAYERS.iter().find_map(|name| beside(path, name)).unwrap_or_default(),
        tournaments: WthorNames::TOURNAMENTS.iter().find_map(|name| beside(path, name)).unwrap_or_default(),
    })
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, DiscError> {
    read_bytes_as(path, path)
}

pub(super) fn read_bytes_as(path: &Path, shown: &Path) -> Result<Vec<u8>, DiscError> {
    let read = |file: File| {
        let mut bytes = Vec::new();
        let fits = file.metadata()?.len() <= MAX_BYTES as u64
            && file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? <= MAX_BYTES;
        if fits { Ok(bytes) } else { Err(io::ErrorKind::FileTooLarge.into()) }
    };
    File::open(path).and_then(read).map_err(DiscError::system(Token::DiscCannotRead, shown))
}

/// Reads the games that come through `stream`, calling it `shown` in errors.
pub fn read_stream(stream: impl Read, shown: &Path) -> Result<Collection, DiscError> {
    parse(load_stream(stream), shown, WthorNames::default)
}

/// All the bytes, or the limit that they pass.
type Loaded = io::Result<Result<Vec<u8>, Problem>>;

fn parse(loaded: Loaded, shown: &Path, names: impl FnOnce() -> WthorNames) -> Result<Collection, DiscError> {
    let games = match loaded.map_err(DiscError::system(Token::DiscCannotRead, shown))? {
        Err(problem) => Err(problem.into()),
        Ok(bytes) if formats::is_wthor(&bytes) => formats::read_with_names(&bytes, &names()),
        Ok(bytes) => formats::read(&bytes),
    };
    games.map_err(|error| DiscError::Content { file: shown.into(), error })
}

fn load_file(mut file: File) -> Loaded {
    let details = file.metadata()?;
    if !details.is_file() {
        return load_stream(file);
    }
    let Some(length) = usize::try_from(details.len()).ok().filter(|&length| length <= MAX_BYTES) else {
        return Ok(Err(Problem::TooLarge));
    };
    if details.len() > HELD_BYTES {
        if let Err(problem) = formats::check_size(&file, length)? {
            return Ok(Err(problem));
        }
        file.rewind()?;
    }
    let mut bytes = Vec::with_capacity(length);
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Ok(bytes))
}

/// A long stream waits in a temporary file, so that one with no end is refused in little memory.
fn load_stream(stream: impl Read) -> Loaded {
    let mut stream = stream.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    if (stream.by_ref().take(HELD_BYTES).read_to_end(&mut bytes)? as u64) < HELD_BYTES {
        return Ok(Ok(bytes));
    }
    let Ok(mut overflow) = tempfile::tempfile() else {
        return stream.read_to_end(&mut bytes).map(|_| Ok(bytes));
    };
    overflow.write_all(&bytes)?;
    drop(bytes);
    io::copy(&mut stream, &mut overflow)?;
    overflow.rewind()?;
    load_file(overflow)
}

/// The file called `name`, in any letter case, in the same folder as `path`.
fn beside(path: &Path, name: &str) -> Option<Vec<u8>> {
    let mut files = fs::read_dir(Path::new(".").join(path.parent()?)).ok()?.flatten();
    let found = files.find(|file| file.file_name().eq_ignore_ascii_case(name) && file.path().is_file())?;
    let mut bytes = Vec::new();
    File::open(found.path()).ok()?.take(NAMES_BYTES).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
