//! One turn of the main loop. It never blocks, so a host that cannot wait, as a browser cannot, drives it too.

use std::ops::ControlFlow;
use std::time::Duration;

use web_time::{SystemTime, UNIX_EPOCH};

use crate::desktop::shell::{Desktop, Reply, Request, Ticket, UtteranceId};
use crate::game::play::{Answer, Question};
use crate::game::training::Day;
use crate::messages::Language;
use crate::wimp::{Input, WindowStatus};

/// Something that has happened outside the desktop.
pub enum Arrival {
    Input(Input),
    /// The scale or the state of the host's window has changed.
    Window(WindowStatus),
    Reply(Ticket, Reply),
    Answer(Answer),
    /// The end of an utterance, or a sentence that says why it could not be spoken.
    Spoken(UtteranceId, Result<(), String>),
    /// A sentence for a message box.
    Notice(String),
}

/// What a machine provides. No method may wait.
pub trait Host {
    fn next_arrival(&mut self, language: Language) -> Option<Arrival>;
    /// Any request but [`Request::Exit`].
    fn serve(&mut self, request: Request, language: Language);
    /// Drops whatever else the engine is thinking about. A question that it has answered is a new one.
    fn think_about(&mut self, question: Option<Question>);
    /// The bytes that the whole process has in use, if the machine will say.
    fn memory_in_use(&self) -> Option<usize> {
        None
    }
    /// Presents the pixels and the accessibility tree.
    fn show(&mut self, desktop: &mut Desktop);
}

/// `now` is the time since the desktop started. Breaks when the player leaves; otherwise it gives the
/// time of the next turn, unless something arrives before then.
pub fn turn(desktop: &mut Desktop, host: &mut impl Host, now: Duration) -> ControlFlow<(), Option<Duration>> {
    desktop.set_today(today());
    desktop.tick(now);
    let flow = exchange(desktop, host);
    if let Some(layout) = desktop.take_layout() {
        host.serve(Request::Store(layout), desktop.choices().language());
    }
    flow?;
    if desktop.wants_usage() {
        desktop.measure(host.memory_in_use());
    }
    host.think_about(desktop.question());
    host.show(desktop);
    ControlFlow::Continue(desktop.deadline())
}

pub fn today() -> Day {
    Day::at(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

/// Tells the desktop all that has happened, and does what it asks after each thing.
fn exchange(desktop: &mut Desktop, host: &mut impl Host) -> ControlFlow<()> {
    loop {
        let language = desktop.choices().language();
        for request in desktop.take_requests() {
            match request {
                Request::Exit => return ControlFlow::Break(()),
                request => host.serve(request, language),
            }
        }
        match host.next_arrival(language) {
            Some(Arrival::Input(input)) => desktop.input(input),
            Some(Arrival::Window(status)) => desktop.follow_window(status),
            Some(Arrival::Reply(ticket, reply)) => desktop.reply(ticket, reply),
            Some(Arrival::Answer(answer)) => desktop.answer(answer),
            Some(Arrival::Spoken(id, outcome)) => desktop.spoken(id, outcome),
            Some(Arrival::Notice(sentence)) => desktop.tell(&sentence),
            None => return ControlFlow::Continue(()),
        }
    }
}
