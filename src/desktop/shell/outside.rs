//! What the desktop asks of the machine, and what comes back.

use super::Cue;
use crate::formats::Collection;
use crate::formats::link::Link;
use crate::game::folder::{Directory, FileInfo, FileName, Stamp};
use crate::game::play::{Backup, Sound};
use crate::settings::storage::Update;
use crate::wimp::{Bitmap, Scale, Size};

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
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser serves it"))]
    Page(PageRequest),
    Exit,
}

/// Tells whose job a reply is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

/// Work on the Games folder or the clipboard, which may take a while.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// The job, with its names taken from this directory.
    In(Directory, Box<Job>),
    /// Lists the directory, unless it still has this stamp.
    Catalogue(Option<Stamp>),
    /// Says who played, and with what result, in each of these files.
    Summarise(Vec<FileName>),
    ReadPicture(FileName),
    MakeDirectory(FileName),
    Transfer(Transfer),
    Read(FileName),
    Write {
        name: FileName,
        content: Content,
        replace: bool,
    },
    Rename {
        from: FileName,
        to: FileName,
        replace: bool,
    },
    Delete(Vec<FileName>),
    Copy(String),
    /// Reads the clipboard as games.
    Paste,
    /// Reads it for the field that has the focus.
    PasteText,
}

impl Job {
    pub fn within(self, directory: Directory) -> Job {
        Job::In(directory, Box::new(self))
    }

    /// Whether anything is lost if it is left unfinished.
    pub fn changes_anything(&self) -> bool {
        match self {
            Job::In(_, job) => job.changes_anything(),
            Job::Write { .. }
            | Job::Rename { .. }
            | Job::Delete(_)
            | Job::Copy(_)
            | Job::MakeDirectory(_)
            | Job::Transfer(_) => true,
            _ => false,
        }
    }
}

/// What is in a directory.
pub type Catalogue = (Vec<FileInfo>, Option<Stamp>);

/// A copy or a move of files and directories.
#[derive(Clone, Debug, PartialEq)]
pub struct Transfer {
    /// Each present name, and the one to give it.
    pub names: Vec<(FileName, FileName)>,
    pub into: Directory,
    pub moves: bool,
    /// Whether the first may take the place of a file that is there. The rest are asked about in turn.
    pub replace: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text(String),
    /// `0x00RRGGBB` pixels, to be saved as a PNG.
    Picture(Size, Vec<u32>),
}

/// Sentences are in the language that the desktop had when it asked.
#[derive(Clone, Debug)]
pub enum Reply {
    /// `None` if nothing has changed.
    Catalogued(Directory, Result<Option<Catalogue>, String>),
    Summarised(Directory, Vec<(FileName, String)>),
    Picture(FileName, Bitmap),
    Games {
        source: String,
        games: Collection,
    },
    /// What was pasted is a link to this game.
    Link(Link),
    Backup(Box<Backup>),
    /// The clipboard's text, or why there is none.
    Text(Result<String, String>),
    Done(String),
    /// A file has that name already. Doing `retry` replaces it.
    Exists {
        name: FileName,
        retry: Job,
    },
    Failed(String),
}

#[derive(Clone, Debug)]
pub struct WebPage {
    /// Where a link should lead.
    pub address: String,
    /// Whether there is a share sheet.
    pub can_share: bool,
    /// Another tab, or another app, is in front of it.
    pub is_hidden: bool,
}

/// What only a page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    Download(FileName, String),
    DownloadSaved(Directory, FileName),
    /// The games that the player picks come as a message.
    PickFiles,
    /// Offers a link to the share sheet.
    Share(String),
}
