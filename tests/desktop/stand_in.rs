//! A host with no window and no threads: it thinks and does its jobs at once.

use std::collections::VecDeque;
use std::path::Path;

use reversi::internals::desktop::shell::{Desktop, Job, Reply, Request};
use reversi::internals::engine::{Cancel, Computer};
use reversi::internals::game::play::Question;
use reversi::internals::host::disc::GamesFolder;
use reversi::internals::host::jobs::{JobRunner, TextClipboard};
use reversi::internals::host::turn::{Arrival, Host};
use reversi::internals::messages::{Language, Token};

pub struct StandIn<'a> {
    pub arrived: VecDeque<Arrival>,
    /// All but the jobs.
    pub requests: Vec<Request>,
    pub clipboard: &'a mut String,
    pub thinks: bool,
    pub frozen_disc: bool,
    pub folder: &'a Path,
    pub computer: &'a mut Computer,
}

struct Scrap<'a>(&'a mut String);

impl TextClipboard for Scrap<'_> {
    fn copy_text(&mut self, text: &str) -> Result<(), Token> {
        *self.0 = text.into();
        Ok(())
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        Some(self.0.clone()).filter(|text| !text.is_empty()).ok_or(Token::HostClipboardNoText)
    }
}

impl StandIn<'_> {
    fn run(&mut self, job: Job, language: Language) -> Reply {
        match job {
            Job::Write { .. } | Job::Rename { .. } | Job::Delete(_) if self.frozen_disc => {
                Reply::Done("Done.".into())
            }
            Job::In(_, inner)
                if self.frozen_disc
                    && matches!(*inner, Job::Rename { .. } | Job::Delete(_) | Job::Transfer(_)) =>
            {
                Reply::Done("Done.".into())
            }
            job => JobRunner { drive: GamesFolder::new(self.folder), clipboard: Scrap(self.clipboard) }
                .run(job, language),
        }
    }
}

impl Host for StandIn<'_> {
    fn next_arrival(&mut self, _: Language) -> Option<Arrival> {
        self.arrived.pop_front()
    }

    fn serve(&mut self, request: Request, language: Language) {
        let Request::Do(ticket, job) = request else { return self.requests.push(request) };
        let reply = self.run(job, language);
        self.arrived.push_back(Arrival::Reply(ticket, reply));
    }

    fn think_about(&mut self, question: Option<Question>) {
        if let Some(question) = question.filter(|_| self.thinks) {
            self.arrived
                .push_back(Arrival::Answer(question.answer(self.computer, &Cancel::default()).unwrap()));
        }
    }

    fn show(&mut self, _: &mut Desktop) {}
}
