//! What the desktop asks of the machine, and what comes back.

use super::Cue;
use crate::play::Sound;
use crate::record::{Collection, FileName};
use crate::rules::Game;
use crate::storage::Update;
use crate::wimp::{Scale, Size};

#[derive(Clone)]
pub enum Request {
    /// A status sentence, for the screen reader and for `--announce`.
    Say(String),
    /// For the game's own speech, which decides for itself what interrupts what.
    Voice(Cue),
    Play(Sound),
    Silence,
    /// Each job gets one [`Reply`], with the same ticket.
    Do(Ticket, Job),
    Store(Update),
    SetScale(Option<Scale>),
    SetFullScreen(bool),
    Exit,
}

/// Tells whose job a reply is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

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
    /// What was pasted is a link to this game.
    LinkedGame(Game),
    Done(String),
    /// A file has that name already. Doing `retry` replaces it.
    Exists {
        name: FileName,
        retry: Job,
    },
    Failed(String),
}
