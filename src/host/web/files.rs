//! Files that are dropped on the page, picked or pasted.

use crate::desktop::shell::{Desktop, Message};
use crate::formats::{self, Collection, Problem, ReadError, WthorNames, printable};
use crate::host::disc::DiscError;

/// The files of one drop. A WTHOR base takes its names from those that come with it.
#[derive(Default)]
pub struct Delivery {
    names: WthorNames,
    /// A file that is too large is not read.
    files: Vec<(String, Option<Vec<u8>>)>,
}

impl Delivery {
    pub fn add(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match (name.to_ascii_uppercase().as_str(), bytes) {
            ("WTHOR.JOU", Some(bytes)) => self.names.players = bytes,
            ("WTHOR.TRN", Some(bytes)) => self.names.tournaments = bytes,
            (_, bytes) => self.files.push((name, bytes)),
        }
    }

    pub fn open(self, desktop: &mut Desktop) {
        for (name, bytes) in &self.files {
            match self.read(bytes.as_deref()) {
                Ok(games) => {
                    desktop.send(Message::TakeGames { source: printable(name), games: games.into() })
                }
                Err(error) => {
                    let fault = DiscError::Content { file: name.into(), error };
                    desktop.tell(&fault.sentence(desktop.preferences().language()));
                }
            }
        }
    }

    fn read(&self, bytes: Option<&[u8]>) -> Result<Collection, ReadError> {
        formats::read_with_names(bytes.ok_or(Problem::TooLarge)?, &self.names)
    }
}
