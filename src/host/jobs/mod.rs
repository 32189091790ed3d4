//! Does the desktop's jobs, on whatever a host has for a Games folder and a clipboard.

#[cfg(not(target_family = "wasm"))]
pub(super) mod thread;

use std::io::{self, Cursor};

use image::{ImageFormat, RgbImage};

use super::disc::{DiscError, Drive, Replace, read_years};
use crate::desktop::{Content, Job, Reply};
use crate::messages::{Language, Token};
use crate::record::{self, FileName};

/// An error is the message that says why not.
pub trait TextClipboard {
    fn copy_text(&mut self, text: &str) -> Result<(), Token>;
    fn paste_text(&mut self) -> Result<String, Token>;
}

/// Does each job at once, on the caller's thread.
pub struct JobRunner<D, C> {
    pub drive: D,
    pub clipboard: C,
}

fn replacing(allowed: bool) -> Replace {
    if allowed { Replace::Allowed } else { Replace::Never }
}

impl<D: Drive, C: TextClipboard> JobRunner<D, C> {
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
            Job::List => Reply::Listed(self.drive.list().map_err(|error| error.sentence(language))),
            Job::Read(name) if *name == FileName::all_years() => Reply::Games {
                source: language.text(Token::ListAllYears).into(),
                games: read_years(&self.drive)?,
            },
            Job::Read(name) => Reply::Games { source: name.to_string(), games: self.drive.read(name)? },
            Job::Write { name, content, replace } => {
                let attempt = Token::DiscCannotSave;
                let bytes = encode(content).map_err(|error| DiscError::System {
                    file: name.as_os_str().into(),
                    attempt,
                    error,
                })?;
                self.drive.write(name, &bytes, replacing(*replace))?;
                Reply::Done(language.fill(Token::Saved, &[name]))
            }
            Job::Rename { from, to, replace } => {
                self.drive.rename(from, to, replacing(*replace))?;
                Reply::Done(language.fill(Token::Renamed, &[to]))
            }
            Job::Delete(names) => {
                names.iter().try_for_each(|name| self.drive.delete(name))?;
                Reply::Done(language.fill(Token::Deleted, &[&names.len()]))
            }
            Job::Copy(text) => match self.clipboard.copy_text(text) {
                Ok(()) => Reply::Done(language.text(Token::Copied).into()),
                Err(why) => Reply::Failed(language.text(why).into()),
            },
            Job::Paste => match self.clipboard.paste_text() {
                Ok(text) => pasted(&text, language),
                Err(why) => Reply::Failed(language.text(why).into()),
            },
        })
    }
}

fn pasted(text: &str, language: Language) -> Reply {
    match record::read_pasted(text) {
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
