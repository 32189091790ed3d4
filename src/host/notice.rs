use std::io;
use std::path::PathBuf;

use crate::formats::printable;
use crate::host::disc;
use crate::messages::{Language, Token};
use crate::settings::storage::Fault;

/// Something about the data folder that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// If the file could not be moved either, it is left alone and nothing is saved in its place.
    Unreadable { path: PathBuf, fault: Fault, moved_to: Option<PathBuf> },
    /// These lines of a file mean nothing. The rest of it was read.
    Ignored { file: &'static str, lines: Vec<String> },
    /// Told once, until saving works again.
    CannotSave { folder: PathBuf, cause: io::ErrorKind },
    /// The player is quitting, and a save has still not been made.
    Unsaved { folder: PathBuf, cause: io::ErrorKind },
    /// Another copy has the data folder, so this one's match is in the folder given.
    SecondCopy(PathBuf),
    /// Another copy's match, in this folder, is more recent than the one resumed.
    LeftBehind(PathBuf),
}

impl Notice {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Notice::Unreadable { path, fault, moved_to } => {
                let (name, why) = (path.file_name().unwrap_or_default().display(), words(fault, language));
                match moved_to {
                    Some(aside) => language.fill(Token::StoreSetAside, &[&name, &why, &aside.display()]),
                    None => language.fill(Token::StoreLeftAlone, &[&path.display(), &why]),
                }
            }
            Notice::CannotSave { folder, cause } => language
                .fill(Token::StoreCannotSave, &[&folder.display(), &disc::cause(&(*cause).into(), language)]),
            Notice::Unsaved { folder, cause } => language
                .fill(Token::StoreUnsaved, &[&folder.display(), &disc::cause(&(*cause).into(), language)]),
            Notice::Ignored { file, lines } => {
                let quoted: String = printable(&lines.join("; ")).chars().take(120).collect();
                language.fill(Token::StoreIgnored, &[file, &quoted, &lines.len()])
            }
            Notice::SecondCopy(folder) => language.fill(Token::StoreSecondCopy, &[&folder.display()]),
            Notice::LeftBehind(folder) => language.fill(Token::StoreLeftBehind, &[&folder.display()]),
        }
    }
}

fn words(fault: &Fault, language: Language) -> String {
    match fault {
        Fault::Newer => language.text(Token::StoreNewer).into(),
        Fault::CutShort => language.text(Token::StoreCutShort).into(),
        Fault::TooLarge => language.text(Token::StoreTooLarge).into(),
        Fault::BadLine(line, why) => language.fill(Token::StoreBadLine, &[line, why]),
        Fault::Invalid(why) => language.fill(Token::StoreInvalid, &[why]),
        Fault::Disc(cause) => {
            language.fill(Token::StoreUnreadable, &[&disc::cause(&(*cause).into(), language)])
        }
    }
}
