//! What the desktop does for any program: sentences, jobs, the message box and the backdrop.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use super::speech::Announcer;
use super::{Job, Keymap, Notification, Reply, Request, SystemWindow, TaskId, Ticket};
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Importance, Sound};
use crate::messages::{Language, Phrase, Token};
use crate::settings::choices::{Choice, Choices};
use crate::wimp::layout::Plan;
use crate::wimp::{
    Action, Button, ControlId, ProgramAction, Programs, Shape, Signal, Style, WindowId, WindowName,
    Workspace, message_box, sprite,
};

/// A change to the windows, and anything that the programs should hear of it at once.
type Change = dyn Fn(&mut Workspace, &dyn Programs) -> Option<Signal>;

/// Work that needs the programs, and so has to wait until the one that asked for it has returned.
#[derive(Clone)]
pub enum Deferred {
    Change(Rc<Change>),
    Act(Action),
    Notify(Notification),
    Choose(Choice),
    SetKeymap(Keymap),
    Photograph(Option<(WindowId, ControlId)>, (Directory, FileName), Requester),
    Quit(TaskId),
    ShutDown,
    Restart,
}

/// Who asked for a job.
#[derive(Clone)]
pub struct Requester {
    pub task: TaskId,
    /// The Save or Rename box that started it, which comes back if the job is refused.
    pub dialogue: Option<WindowName>,
}

/// What a message box is to say.
#[derive(Clone)]
pub struct Alert {
    pub text: String,
    /// The label of the button that agrees, and the job that it starts.
    pub question: Option<(Token, Job, Requester)>,
    /// The dialogue that comes back, if the player does not agree.
    pub dialogue: Option<WindowName>,
}

/// The action that closes the message box, agreeing to what it asks or not.
#[derive(Clone, Copy)]
pub struct Agreed(bool);

impl ProgramAction for Agreed {}

/// What is written and drawn on the backdrop.
#[derive(Clone, Default)]
pub struct Backdrop {
    /// The line that says what to do next.
    pub prompt: Option<Phrase>,
    /// Shown instead of the prompt, until the next key or click.
    pub remark: Option<String>,
    pub banner: Vec<Shape>,
}

#[derive(Clone, Default)]
pub struct Services {
    deferred: VecDeque<Deferred>,
    requests: Vec<Request>,
    last_ticket: Ticket,
    jobs: Vec<(Ticket, Requester)>,
    /// The first is in the message box.
    alerts: VecDeque<Alert>,
    announcer: Announcer,
    backdrop: Backdrop,
    /// The window in which the last key finished a typed move.
    typed_move_in: Option<WindowId>,
}

impl Alert {
    pub fn telling(text: &str, dialogue: Option<WindowName>) -> Alert {
        // Errors are worded for the command line, where they have no full stop.
        let stop =
            |line: &str| if line.ends_with(char::is_alphanumeric) { format!("{line}.") } else { line.into() };
        Alert { text: text.lines().map(stop).collect::<Vec<_>>().join("\n"), question: None, dialogue }
    }
}

impl Services {
    pub fn defer(&mut self, work: Deferred) {
        self.deferred.push_back(work);
    }

    /// Defers a change to the windows.
    pub fn change(&mut self, change: impl Fn(&mut Workspace, &dyn Programs) + 'static) {
        self.defer(Deferred::Change(Rc::new(move |workspace, programs| {
            change(workspace, programs);
            None
        })));
    }

    pub fn close(&mut self, window: WindowId) {
        self.defer(Deferred::Change(Rc::new(move |workspace, _| {
            Some(Signal::Closed(workspace.windows_mut().close(window)?, Button::Select))
        })));
    }

    pub fn next_deferred(&mut self) -> Option<Deferred> {
        self.deferred.pop_front()
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    pub fn backdrop(&self) -> &Backdrop {
        &self.backdrop
    }

    pub fn backdrop_mut(&mut self) -> &mut Backdrop {
        &mut self.backdrop
    }

    /// Whatever the player does makes earlier remarks stale, written or spoken.
    pub fn note_activity(&mut self) {
        self.backdrop.remark = None;
        self.announcer.interrupt();
    }

    pub fn replace_typed_move(&mut self, window: Option<WindowId>) -> Option<WindowId> {
        mem::replace(&mut self.typed_move_in, window)
    }

    pub fn announcer(&self) -> &Announcer {
        &self.announcer
    }

    pub fn announcer_mut(&mut self) -> &mut Announcer {
        &mut self.announcer
    }

    pub fn say(&mut self, sentence: String, importance: Importance) {
        self.request(Request::Say(sentence.clone()));
        self.announcer.note(sentence, importance);
    }

    /// Says a sentence of the desktop's own, and has it shown in any status line.
    pub fn report(&mut self, sentence: String) {
        self.say(sentence.clone(), Importance::Passing);
        self.defer(Deferred::Notify(Notification::Status(sentence)));
    }

    pub fn cue_voice(&mut self, choices: &Choices, now: Duration) {
        self.requests.extend(self.announcer.next_cue(choices, now).map(Request::Voice));
    }

    pub fn play(&mut self, sound: Sound, choices: &Choices) {
        self.requests.extend(choices.sound.then_some(Request::Play(sound)));
    }

    pub fn has_jobs(&self) -> bool {
        !self.jobs.is_empty()
    }

    pub fn start_job(&mut self, job: Job, requester: Requester) {
        self.last_ticket.0 += 1;
        self.jobs.push((self.last_ticket, requester));
        self.request(Request::Do(self.last_ticket, job));
    }

    /// Says how a change went. What was read is returned instead, for the program that asked.
    pub fn finish_job(
        &mut self,
        ticket: Ticket,
        reply: Reply,
        language: Language,
    ) -> Option<(TaskId, Reply)> {
        let (_, requester) = self.jobs.extract_if(.., |job| job.0 == ticket).next()?;
        match reply {
            Reply::Done(sentence) => {
                self.report(sentence);
                self.defer(Deferred::Notify(Notification::DiscChanged));
            }
            Reply::Exists { name, retry } => {
                let (text, dialogue) =
                    (language.fill(Token::AskReplace, &[&name]), requester.dialogue.clone());
                self.post(Alert { text, question: Some((Token::Replace, retry, requester)), dialogue });
            }
            Reply::Text(Ok(text)) => self.change(move |workspace, _| workspace.type_in_field(&text)),
            // A message box would close the field's own, and lose what was typed there.
            Reply::Text(Err(why)) => self.report(why),
            Reply::Failed(why) => self.post(Alert::telling(&why, requester.dialogue)),
            read => return Some((requester.task, read)),
        }
        None
    }

    pub fn post(&mut self, alert: Alert) {
        if self.alerts.iter().all(|waiting| waiting.text != alert.text) {
            self.alerts.push_back(alert);
        }
    }

    /// The one that belongs in the message box.
    pub fn alert(&self) -> Option<&Alert> {
        self.alerts.front()
    }

    pub fn drop_alerts(&mut self) {
        self.alerts.clear();
    }

    pub fn message_box(&self, style: Style) -> Option<Plan<'_>> {
        let Alert { text, question, .. } = self.alert()?;
        // Nothing is destroyed by a Return that was meant for something else.
        let default = if question.is_some() { Token::Cancel } else { Token::Ok };
        let other = question.as_ref().map(|&(label, ..)| (label, Agreed(true).into()));
        Some(message_box(style, sprite!("reversi"), text, (default, Agreed(false).into()), other))
    }

    pub fn answer_alert(&mut self, Agreed(agreed): Agreed) {
        let Some(Alert { question, dialogue, .. }) = self.alerts.pop_front() else { return };
        self.close(SystemWindow::Message.id());
        match (question.filter(|_| agreed), dialogue) {
            (Some((_, job, requester)), _) => self.start_job(job, requester),
            (None, Some(window)) if self.alerts.is_empty() => {
                self.change(move |workspace, programs| workspace.open(programs, window.clone()));
            }
            (None, _) => {}
        }
    }
}
