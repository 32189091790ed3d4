use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::formats::{ReadError, printable};
use crate::game::folder::FileName;
use crate::messages::{Language, Token};

/// Why something could not be done with a file.
#[derive(Debug)]
pub enum DiscError {
    /// Nothing was changed. Ask the player, then try again with `Replace::Allowed`.
    AlreadyExists(FileName),
    /// The file was read, but gives no game.
    Content { file: PathBuf, error: ReadError },
    /// The system refused. `attempt` is the message that says what was tried.
    System { file: PathBuf, attempt: Token, error: io::Error },
}

impl DiscError {
    pub(super) fn system(attempt: Token, file: &Path) -> impl FnOnce(io::Error) -> DiscError {
        move |error| DiscError::System { file: file.into(), attempt, error }
    }

    /// Names the file and the cause.
    pub fn sentence(&self, language: Language) -> String {
        let (token, file, cause) = match self {
            DiscError::AlreadyExists(name) => return language.fill(Token::DiscAlreadyExists, &[name]),
            DiscError::Content { file, error } => (Token::DiscAbout, file, error.sentence(language)),
            DiscError::System { file, attempt, error } => (*attempt, file, cause(error, language)),
        };
        language.fill(token, &[&printable(&file.to_string_lossy()), &cause])
    }
}

/// What the system's refusal means, in the player's language where we have the words.
pub(in crate::host) fn cause(error: &io::Error, language: Language) -> String {
    let token = match error.kind() {
        ErrorKind::NotFound => Token::DiscNotFound,
        ErrorKind::PermissionDenied => Token::DiscNotAllowed,
        ErrorKind::IsADirectory => Token::DiscIsFolder,
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Token::DiscFileInTheWay,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Token::DiscIsFull,
        ErrorKind::FileTooLarge => Token::DiscTooLarge,
        ErrorKind::ReadOnlyFilesystem => Token::DiscIsReadOnly,
        _ => return error.to_string(),
    };
    language.text(token).into()
}
