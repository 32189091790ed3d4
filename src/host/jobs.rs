//! Does the desktop's jobs on the Games folder and the clipboard.

use std::io::{self, Cursor};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use image::{ImageFormat, RgbImage};

use super::clipboard::Clipboard;
use super::disc::{DiscError, GamesFolder, Replace};
use super::turn::Arrival;
use crate::desktop::{Content, Job, Reply, Ticket};
use crate::messages::{Language, Token};
use crate::record;

/// Does each job at once, on the caller's thread.
pub struct JobRunner {
    folder: GamesFolder,
    clipboard: Clipboard,
}

fn replacing(allowed: bool) -> Replace {
    if allowed { Replace::Allowed } else { Replace::Never }
}

impl JobRunner {
    pub fn new(folder: GamesFolder) -> JobRunner {
        JobRunner { folder, clipboard: Clipboard::new() }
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

/// A [`JobRunner`] on a thread of its own, which does jobs in the order given.
pub(super) struct JobThread {
    jobs: Sender<(Ticket, Job, Language)>,
    thread: JoinHandle<()>,
    /// Whether it has been asked to change the disc or the clipboard.
    has_written: bool,
}

impl JobThread {
    pub fn start(folder: GamesFolder, reply: impl Fn(Arrival) + Send + 'static) -> io::Result<JobThread> {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("jobs".into()).spawn(move || {
            let mut runner = JobRunner::new(folder);
            inbox
                .iter()
                .for_each(|(ticket, job, language)| reply(Arrival::Reply(ticket, runner.run(job, language))));
        })?;
        Ok(JobThread { jobs, thread, has_written: false })
    }

    pub fn send(&mut self, ticket: Ticket, job: Job, language: Language) {
        self.has_written |=
            matches!(job, Job::Write { .. } | Job::Rename { .. } | Job::Delete(_) | Job::Copy(_));
        let _ = self.jobs.send((ticket, job, language));
    }

    /// Lets a save that is under way finish. A mere read is not worth waiting for.
    pub fn finish(self) {
        drop(self.jobs);
        if self.has_written {
            let _ = self.thread.join();
        }
    }
}
