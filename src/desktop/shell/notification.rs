//! What the desktop tells a program.

use std::rc::Rc;

use super::Reply;
use crate::game::play::Answer;
use crate::messages::Phrase;
use crate::settings::choices::Choice;

#[derive(Clone)]
pub enum Notification {
    /// The desktop is starting, and no window is open yet.
    Starting,
    /// Every window is back.
    Started,
    /// It should take its icon off the icon bar. Its windows are about to be closed.
    Quit,
    /// A window of any program has been opened or raised.
    AnyWindowOpened,
    /// The clock has moved on, perhaps not yet to the deadline.
    Tick,
    /// The screen agrees with the programs again, so places and the focus can be read.
    Settled,
    /// The context has it already.
    Chosen(Choice),
    /// What came of a job that reads.
    Reply(Reply),
    /// To the question that it is still asking.
    Answer(Answer),
    /// A job has changed the Games folder.
    DiscChanged,
    /// A sentence that the desktop has just said, for whoever has a status line.
    Status(String),
    /// A sentence to show in place of the status, until it is withdrawn.
    Aside(Option<String>),
    Usage(Rc<Usage>),
}

/// A program's place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId(pub(super) usize);

/// In bytes.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub tasks: Vec<TaskUsage>,
    pub screen: usize,
    /// The whole process, if the host can tell.
    pub total: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct TaskUsage {
    pub task: TaskId,
    pub name: Phrase,
    pub is_module: bool,
    /// The program itself and the descriptions of its open windows, but not the files that it has read.
    pub bytes: usize,
}
