//! The shell: it runs [`Program`]s and names none. It owns the icon bar, the message box, the
//! choices, the bell and the announcer.
//!
//! The [`Desktop`] is a value. Input, replies and the time go in; pixels, [`Request`]s and an
//! accessibility tree come out.

mod aids;
mod context;
mod desktop;
mod dispatcher;
mod handle;
mod keymap;
mod keys;
mod layout;
mod notification;
mod outside;
mod program;
mod router;
mod services;
mod speech;
mod task;
mod tasks;

pub use context::{Context, DiscEntry, SystemWindow};
pub use desktop::{Desktop, Start};
pub use handle::Shell;
pub use keymap::{Keymap, Reserved};
pub use keys::KeyGroup;
pub use layout::Layout;
pub use notification::{Notification, TaskId, TaskUsage, Usage};
pub use outside::{Catalogue, Content, Job, PageRequest, Reply, Request, Ticket, Transfer, WebPage};
pub use program::{Icons, Manifest, Needs, Program};
pub use speech::{Cue, SpeechQueue, Utterance, UtteranceId};
pub use task::Task;
