//! Does the desktop's jobs, on whatever a host has for a Games folder and a clipboard.

mod pictures;
#[cfg(not(target_family = "wasm"))]
pub(super) mod thread;
mod transfer;

use super::disc::{DiscError, Drive, Replace, read_years};
use crate::desktop::shell::{Job, Reply};
use crate::formats::{self, Collection, link};
use crate::game::folder::{Directory, FileName};
use crate::game::play::Backup;
use crate::messages::{Language, Token};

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

impl<D: Drive, C: TextClipboard> JobRunner<D, C> {
    pub fn run(&mut self, job: Job, language: Language) -> Reply {
        let (directory, job) = match job {
            Job::In(directory, job) => (directory, *job),
            job => (Directory::ROOT, job),
        };
        match self.run_in(&directory, job, language) {
            Reply::Exists { name, retry } => Reply::Exists { name, retry: retry.within(directory) },
            reply => reply,
        }
    }

    fn run_in(&mut self, directory: &Directory, mut job: Job, language: Language) -> Reply {
        match self.attempt(directory, &job, language) {
            Ok(reply) => reply,
            Err(DiscError::AlreadyExists(name)) => {
                if let Job::Write { replace, .. } | Job::Rename { replace, .. } = &mut job {
                    *replace = true;
                }
                Reply::Exists { name, retry: job }
            }
            Err(_) if let Job::Summarise(names) = &job => Reply::Summarised(
                directory.clone(),
                names.iter().map(|name| (name.clone(), String::new())).collect(),
            ),
            Err(error) if matches!(job, Job::Catalogue(_)) => {
                Reply::Catalogued(directory.clone(), Err(error.sentence(language)))
            }
            Err(error) => Reply::Failed(error.sentence(language)),
        }
    }

    fn attempt(&mut self, directory: &Directory, job: &Job, language: Language) -> Result<Reply, DiscError> {
        let drive = self.drive.within(directory)?;
        Ok(match job {
            Job::In(..) => self.run(job.clone(), language),
            Job::Catalogue(known) => {
                let stamp = drive.stamp();
                let fresh = (stamp.is_none() || stamp != *known).then(|| drive.catalogue()).transpose()?;
                Reply::Catalogued(directory.clone(), Ok(fresh.map(|entries| (entries, stamp))))
            }
            Job::Summarise(names) => {
                let words =
                    |name| drive.read(name).map(|games| summary(&games, language)).unwrap_or_default();
                Reply::Summarised(
                    directory.clone(),
                    names.iter().map(|name| (name.clone(), words(name))).collect(),
                )
            }
            Job::ReadPicture(name) => match pictures::decode(&drive.bytes(name)?) {
                Some(bitmap) => Reply::Picture(name.clone(), bitmap),
                None => Reply::Failed(language.fill(Token::NotAPicture, &[name, &pictures::LARGEST])),
            },
            Job::MakeDirectory(name)
                if drive.catalogue()?.iter().any(|info| info.name.matches_in_any_case(name)) =>
            {
                Reply::Failed(language.fill(Token::DiscAlreadyExists, &[name]))
            }
            Job::MakeDirectory(name) => {
                drive.make_directory(name)?;
                Reply::Done(language.fill(Token::MadeDirectory, &[name]))
            }
            Job::Transfer(transfer) => transfer::run(&self.drive, directory, transfer, language)?,
            Job::Read(name) if *name == FileName::all_years() => {
                Reply::Games { source: language.text(Token::ListAllYears).into(), games: read_years(&drive)? }
            }
            Job::Read(name) if name.has_ending(Backup::EXTENSION) => {
                Backup::read(&drive.bytes(name)?, language)
                    .map_or_else(Reply::Failed, |backup| Reply::Backup(backup.into()))
            }
            Job::Read(name) => Reply::Games { source: name.to_string(), games: drive.read(name)? },
            Job::Write { name, content, replace } => {
                let attempt = Token::DiscCannotSave;
                let bytes = pictures::encode(content).map_err(|error| DiscError::System {
                    file: name.as_os_str().into(),
                    attempt,
                    error,
                })?;
                drive.write(name, &bytes, Replace::allowed_if(*replace))?;
                Reply::Done(language.fill(
                    if *directory == Directory::ROOT { Token::Saved } else { Token::SavedIn },
                    &[name, directory],
                ))
            }
            Job::Rename { from, to, replace } => {
                drive.rename(from, to, Replace::allowed_if(*replace))?;
                Reply::Done(language.fill(Token::Renamed, &[to]))
            }
            Job::Delete(names) => {
                names.iter().try_for_each(|name| drive.delete(name))?;
                Reply::Done(language.fill(Token::Deleted, &[&names.len()]))
            }
            Job::Copy(text) => match self.clipboard.copy_text(text) {
                Ok(()) => Reply::Done(language.text(Token::Copied).into()),
                Err(why) => Reply::Failed(language.text(why).into()),
            },
            Job::PasteText => {
                Reply::Text(self.clipboard.paste_text().map_err(|why| language.text(why).into()))
            }
            Job::Paste => match self.clipboard.paste_text() {
                Ok(text) => pasted(&text, language),
                Err(why) => Reply::Failed(language.text(why).into()),
            },
        })
    }
}

fn pasted(text: &str, language: Language) -> Reply {
    // Another site's link is none of ours, but the reader may find a game in it.
    match (link::fragment_of(text).map(link::read), formats::read_pasted(text)) {
        (Some(Ok(link)), _) => Reply::Link(link),
        (_, Ok(games)) => Reply::Games { source: language.text(Token::ClipboardName).into(), games },
        (Some(Err(why)), _) => Reply::Failed(why.sentence(language)),
        (None, Err(error)) => Reply::Failed(language.fill(Token::CannotPaste, &[&error.sentence(language)])),
    }
}

/// A saved game for the Filer's full info: for instance "Ann 40-24 Bob", or how many games there are.
fn summary(games: &Collection, language: Language) -> String {
    let Some(entry) = games.get(0).filter(|_| games.len() == 1) else {
        return language.fill(Token::SummaryOfMany, &[&games.len()]);
    };
    let (Ok(record), Some(counts), names) = (entry.record(), entry.counts(), entry.names()) else {
        return String::new();
    };
    let black = names.black.as_deref().unwrap_or(language.text(Token::ValueBlack));
    let white = names.white.as_deref().unwrap_or(language.text(Token::ValueWhite));
    let token = if record.game.position().is_over() || record.result.is_some() {
        Token::SummaryOfOne
    } else {
        Token::SummaryUnfinished
    };
    language.fill(token, &[&black, &counts.black, &counts.white, &white])
}
