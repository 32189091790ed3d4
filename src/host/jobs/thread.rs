use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::{JobRunner, TextClipboard};
use crate::desktop::shell::{Job, Ticket};
use crate::host::disc::GamesFolder;
use crate::host::turn::Arrival;
use crate::messages::Language;

/// A [`JobRunner`] on a thread of its own, which does jobs in the order given.
pub(in crate::host) struct JobThread {
    jobs: Sender<(Ticket, Job, Language)>,
    thread: JoinHandle<()>,
    /// Whether it has been asked to change the disc or the clipboard.
    has_written: bool,
}

impl JobThread {
    pub fn start(
        folder: GamesFolder,
        clipboard: impl TextClipboard + Send + 'static,
        reply: impl Fn(Arrival) + Send + 'static,
    ) -> io::Result<JobThread> {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("jobs".into()).spawn(move || {
            let mut runner = JobRunner { drive: folder, clipboard };
            inbox
                .iter()
                .for_each(|(ticket, job, language)| reply(Arrival::Reply(ticket, runner.run(job, language))));
        })?;
        Ok(JobThread { jobs, thread, has_written: false })
    }

    pub fn send(&mut self, ticket: Ticket, job: Job, language: Language) {
        self.has_written |= job.changes_anything();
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
