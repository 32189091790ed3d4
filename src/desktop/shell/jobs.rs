//! Work that the host does for the programs, and who is waiting for each piece.

use super::alert::Alert;
use super::effects::Effect;
use super::task::TaskId;
use super::{Desktop, Job, Notification, Reply, Request, Ticket};
use crate::messages::Token;
use crate::wimp::WindowName;

/// Whose job it is.
#[derive(Clone)]
pub(super) struct Errand {
    pub task: TaskId,
    /// The Save or Rename box that started it, which comes back if the job is refused.
    pub dialogue: Option<WindowName>,
}

#[derive(Clone, Default)]
pub(super) struct Jobs {
    last: Ticket,
    pending: Vec<(Ticket, Errand)>,
}

impl Jobs {
    pub fn are_running(&self) -> bool {
        !self.pending.is_empty()
    }
}

impl Desktop {
    pub(super) fn start_job(&mut self, job: Job, errand: Errand) {
        self.jobs.last.0 += 1;
        self.jobs.pending.push((self.jobs.last, errand));
        self.requests.push(Request::Do(self.jobs.last, job));
    }

    /// The desktop itself says how a change went. What was read goes to the program that asked.
    pub fn reply(&mut self, ticket: Ticket, reply: Reply) {
        let Some((_, errand)) = self.jobs.pending.extract_if(.., |job| job.0 == ticket).next() else {
            return;
        };
        match reply {
            Reply::Done(sentence) => {
                self.report(sentence);
                self.effects.push_back(Effect::Notify(Notification::DiscChanged));
            }
            Reply::Exists { name, retry } => {
                let text = self.choices().language().fill(Token::AskReplace, &[&name]);
                self.post(Alert {
                    text,
                    question: Some((Token::Replace, retry, errand.clone())),
                    dialogue: errand.dialogue,
                });
            }
            Reply::Failed(why) => self.post(Alert::telling(&why, errand.dialogue)),
            read => self.notify(errand.task, Notification::Reply(read)),
        }
        self.settle();
    }
}
