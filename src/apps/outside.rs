//! What the desktop asks of the machine, and what comes back.

use crate::play::{Answer, Question, Sound};
use crate::record::{Collection, FileName};
use crate::wimp::Size;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A status sentence: for the screen reader, for `--announce` and, if it is chosen, for speech.
    Say(String),
    /// For speech alone: where the focus has gone, which a screen reader finds out for itself.
    Speak(String),
    Play(Sound),
    Silence,
    /// Each job gets one [`Reply`].
    Do(Job),
    Exit,
}

/// Work on the Games folder or the clipboard, which may take a while.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    List,
    Read(FileName),
    Write { name: FileName, content: Content, replace: bool },
    Rename { from: FileName, to: FileName, replace: bool },
    Delete(Vec<FileName>),
    Copy(String),
    Paste,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text(String),
    /// `0x00RRGGBB` pixels, to be saved as a PNG.
    Picture(Size, Vec<u32>),
}

/// Sentences are in the language that the desktop had when it asked.
#[derive(Debug)]
pub enum Reply {
    Listed(Result<Vec<FileName>, String>),
    Games {
        source: String,
        games: Collection,
    },
    Done(String),
    /// A file has that name already. Doing `retry` replaces it.
    Exists {
        name: FileName,
        retry: Job,
    },
    Failed(String),
    Thought(Question, Answer),
}
