//! The desktop's jobs. Most are done at once, but the browser takes its time over the clipboard.

use super::drive::LocalDrive;
use super::platform::Platform;
use crate::desktop::shell::{Job, Ticket};
use crate::game::folder::{Directory, FileName};
use crate::host::disc::{DiscError, Drive};
use crate::host::jobs::{JobRunner, TextClipboard};
use crate::host::turn::Arrival;
use crate::messages::{Language, Token};

/// The clipboard as the browser has reported it: its text, or `None` if we may not use it.
struct ReportedClipboard(Option<String>);

impl TextClipboard for ReportedClipboard {
    fn copy_text(&mut self, _: &str) -> Result<(), Token> {
        self.0.take().map(drop).ok_or(Token::HostClipboardUnavailable)
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        let text = self.0.take().ok_or(Token::WebPasteRefused)?;
        if text.trim().is_empty() { Err(Token::HostClipboardNoText) } else { Ok(text) }
    }
}

pub struct Jobs {
    platform: Platform,
    /// Each has a number, by which the script answers.
    waiting: Vec<(u32, Ticket, Job)>,
    last: u32,
    /// What came with the player's own paste key, for which the browser asks no permission.
    pasted: Option<String>,
}

impl Jobs {
    pub fn new(platform: Platform) -> Jobs {
        Jobs { platform, waiting: Vec::new(), last: 0, pasted: None }
    }

    pub fn set_pasted(&mut self, text: Option<String>) {
        self.pasted = text;
    }

    /// `None` if the reply has to wait for [`clipboard_answered`](Jobs::clipboard_answered).
    pub fn start(&mut self, ticket: Ticket, job: Job, language: Language) -> Option<Arrival> {
        self.last += 1;
        match &job {
            Job::Copy(text) => self.platform.copy(self.last, text),
            Job::Paste if self.pasted.is_none() => self.platform.paste(self.last),
            _ => return Some(self.run(ticket, job, self.pasted.clone(), language)),
        }
        self.waiting.push((self.last, ticket, job));
        None
    }

    pub fn clipboard_answered(
        &mut self,
        number: u32,
        text: Option<String>,
        language: Language,
    ) -> Option<Arrival> {
        let (_, ticket, job) = self.waiting.extract_if(.., |waiting| waiting.0 == number).next()?;
        Some(self.run(ticket, job, text, language))
    }

    /// Gives a file of the Games folder to the browser.
    pub fn download(&self, directory: &Directory, name: &FileName) -> Result<(), DiscError> {
        let bytes = LocalDrive::new(self.platform.clone()).within(directory)?.bytes(name)?;
        self.platform.download(&name.to_string(), &bytes);
        Ok(())
    }

    fn run(&self, ticket: Ticket, job: Job, clipboard: Option<String>, language: Language) -> Arrival {
        let mut runner = JobRunner {
            drive: LocalDrive::new(self.platform.clone()),
            clipboard: ReportedClipboard(clipboard),
        };
        Arrival::Reply(ticket, runner.run(job, language))
    }
}
