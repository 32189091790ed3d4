use std::io;
use std::path::PathBuf;

use crate::host::disc;
use crate::messages::{Language, Token};

/// Something about the data folder that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// If the file could not be moved either, it is left alone and nothing is saved in its place.
    Unreadable { path: PathBuf, fault: Fault, moved_to: Option<PathBuf> },
    /// Only the first failure of a run is told.
    CannotSave { folder: PathBuf, cause: io::ErrorKind },
    /// Another copy has the data folder, so this one's match is in the folder given.
    SecondCopy(PathBuf),
    /// Another copy's match, in this folder, is more recent than the one resumed.
    LeftBehind(PathBuf),
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    CutShort,
    TooLarge,
    BadLine(usize),
    /// Every line reads, but together they make no sense, as with an illegal move.
    Invalid(String),
    Disc(io::ErrorKind),
}

impl Notice {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Notice::Unreadable { path, fault, moved_to } => {
                let (name, why) = (path.file_name().unwrap_or_default().display(), fault.words(language));
                match moved_to {
                    Some(aside) => language.fill(Token::StoreSetAside, &[&name, &why, &aside.display()]),
                    None => language.fill(Token::StoreLeftAlone, &[&path.display(), &why]),
                }
            }
            Notice::CannotSave { folder, cause } => language
                .fill(Token::StoreCannotSave, &[&folder.display(), &disc::cause(&(*cause).into(), language)]),
            Notice::SecondCopy(folder) => language.fill(Token::StoreSecondCopy, &[&folder.display()]),
            Notice::LeftBehind(folder) => language.fill(Token::StoreLeftBehind, &[&folder.display()]),
        }
    }
}

impl Fault {
    fn words(&self, language: Language) -> String {
        match self {
            Fault::Newer => language.text(Token::StoreNewer).into(),
            Fault::CutShort => language.text(Token::StoreCutShort).into(),
            Fault::TooLarge => language.text(Token::StoreTooLarge).into(),
            Fault::BadLine(line) => language.fill(Token::StoreBadLine, &[line]),
            Fault::Invalid(why) => language.fill(Token::StoreInvalid, &[why]),
            Fault::Disc(cause) => {
                language.fill(Token::StoreUnreadable, &[&disc::cause(&(*cause).into(), language)])
            }
        }
    }
}
