//! Does the desktop's jobs on the Games folder and the clipboard.

use std::io::{self, Cursor};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use image::{ImageFormat, RgbImage};

use super::clipboard::Clipboard;
use super::disc::{DiscError, GamesFolder, Replace};
use crate::apps::{Content, Job, Reply};
use crate::messages::{Language, Token};
use crate::record;

/// Does each job at once, on the caller's thread.
pub struct Clerk {
    folder: GamesFolder,
    clipboard: Clipboard,
}

fn replacing(allowed: bool) -> Replace {
    if allowed { Replace::Allowed } else { Replace::Never }
}

impl Clerk {
    pub fn new(folder: GamesFolder) -> Clerk {
        Clerk { folder, clipboard: Clipboard::new() }
    }

    pub fn run(&mut self, mut job: Job, language: Language) -> Reply {
        match self.attempt(&job, language) {
            Ok(reply) => reply,
            Err(DiscError::AlreadyExists(name)) => {
                if let Job::Write { replace, .. } | Job::Rename { replace, .. } = &mut job {
                    *replace = true;
                }
                Reply::Exists { name, retry: job }
            }
            Err(error) => Reply::Failed(error.sentence(language)),
        }
    }

    fn attempt(&mut self, job: &Job, language: Language) -> Result<Reply, DiscError> {
        Ok(match job {
            Job::List => Reply::Listed(self.folder.list().map_err(|error| error.sentence(language))),
            Job::Read(name) => Reply::Games { source: name.to_string(), games: self.folder.read(name)? },
            Job::Write { name, content, replace } => {
                let attempt = Token::DiscCannotSave;
                let bytes = encode(content).map_err(|error| DiscError::System {
                    file: name.as_os_str().into(),
                    attempt,
                    error,
                })?;
                self.folder.write(name, &bytes, replacing(*replace))?;
                Reply::Done(language.fill(Token::Saved, &[name]))
            }
            Job::Rename { from, to, replace } => {
                self.folder.rename(from, to, replacing(*replace))?;
                Reply::Done(language.fill(Token::Renamed, &[to]))
            }
            Job::Delete(names) => {
                names.iter().try_for_each(|name| self.folder.delete(name))?;
                Reply::Done(language.fill(Token::Deleted, &[&names.len()]))
            }
            Job::Copy(text) => match self.clipboard.copy(text) {
                Ok(()) => Reply::Done(language.text(Token::Copied).into()),
                Err(error) => Reply::Failed(error.sentence(language)),
            },
            Job::Paste => match self.clipboard.paste() {
                Ok(text) => pasted(&text, language),
                Err(error) => Reply::Failed(error.sentence(language)),
            },
        })
    }
}

/// The reply to a paste of `text`.
pub fn pasted(text: &str, language: Language) -> Reply {
    match record::read(text.as_bytes()) {
        Ok(games) => Reply::Games { source: language.text(Token::ClipboardName).into(), games },
        Err(error) => Reply::Failed(language.fill(Token::CannotPaste, &[&error.sentence(language)])),
    }
}

fn encode(content: &Content) -> io::Result<Vec<u8>> {
    match content {
        Content::Text(text) => Ok(text.clone().into_bytes()),
        Content::Picture(size, pixels) => {
            let channels = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
            let image = RgbImage::from_raw(size.width as u32, size.height as u32, channels.collect());
            let mut png = Cursor::new(Vec::new());
            image
                .ok_or(io::ErrorKind::InvalidData)?
                .write_to(&mut png, ImageFormat::Png)
                .map_err(io::Error::other)?;
            Ok(png.into_inner())
        }
    }
}

/// A [`Clerk`] on a thread of its own, which does jobs in the order given.
pub(super) struct Office {
    jobs: Sender<(Job, Language)>,
    thread: JoinHandle<()>,
    /// Whether it has been asked to change the disc.
    has_written: bool,
}

impl Office {
    pub fn open(folder: GamesFolder, reply: impl Fn(Reply) + Send + 'static) -> io::Result<Office> {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("jobs".into()).spawn(move || {
            let mut clerk = Clerk::new(folder);
            inbox.iter().for_each(|(job, language)| reply(clerk.run(job, language)));
        })?;
        Ok(Office { jobs, thread, has_written: false })
    }

    pub fn start(&mut self, job: Job, language: Language) {
        self.has_written |= matches!(job, Job::Write { .. } | Job::Rename { .. } | Job::Delete(_));
        let _ = self.jobs.send((job, language));
    }

    /// Lets a save that is under way finish. A mere read is not worth waiting for.
    pub fn close(self) {
        drop(self.jobs);
        if self.has_written {
            let _ = self.thread.join();
        }
    }
}
