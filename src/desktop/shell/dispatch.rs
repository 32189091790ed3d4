//! Hands keys, actions and notifications to the programs that they concern.

use super::handle::ShellState;
use super::task::{Addressed, Deed, Hosted, TaskId, WindowId};
use super::tasks::Tasks;
use super::{Desktop, Message, Notification};
use crate::game::play::{Importance, Sound};
use crate::messages::Token;
use crate::wimp::{Button, Key, Keystroke, Signal};

impl Desktop {
    fn call<T>(&mut self, task: TaskId, call: impl FnOnce(&mut dyn Hosted, ShellState) -> T) -> T {
        let has_jobs = self.jobs.are_running();
        let Desktop { wimp, tasks: Tasks { list, context, .. }, now, effects, announcer, .. } = self;
        call(
            &mut *list[task.0].0,
            ShellState {
                has_jobs,
                wimp,
                context,
                now: *now,
                speech_is_behind: announcer.is_behind(),
                effects,
            },
        )
    }

    pub(super) fn send_later(&mut self, message: Message) {
        self.effects.push_back(super::Effect::Send(message));
    }

    pub(super) fn task_ids(&self) -> impl Iterator<Item = TaskId> + use<> {
        (0..self.tasks.list.len()).map(TaskId)
    }

    pub(super) fn act(&mut self, action: &Addressed) {
        self.call(action.0, |task, state| task.act(action, state));
    }

    pub(super) fn notify(&mut self, task: TaskId, notification: Notification<Tasks>) {
        self.call(task, |task, state| task.notify(notification, state));
    }

    pub(super) fn notify_all(&mut self, notification: impl Fn() -> Notification<Tasks>) {
        self.task_ids().for_each(|task| self.notify(task, notification()));
    }

    pub(super) fn closed(&mut self, window: WindowId, button: Button) {
        if let WindowId::Of(handle) = window {
            self.notify(handle.task, Notification::Closed(window, button));
        }
    }

    pub(super) fn perform(&mut self, deed: Deed) {
        match deed {
            Deed::Of(action) => self.act(&action),
            Deed::Answer { agreed } => self.answer_alert(agreed),
        }
    }

    pub(super) fn dispatch(&mut self, signal: Signal<Tasks>) {
        match signal {
            Signal::Act(deed) => self.perform(deed),
            Signal::Key(stroke) => self.offer_key(stroke),
            Signal::Refused => self.refuse(),
            Signal::Closed(window, button) => self.closed(window, button),
        }
    }

    /// The bell, with a sentence as its visible twin.
    fn refuse(&mut self) {
        let language = self.preferences().language();
        if self.wimp.is_open(WindowId::Message) {
            self.say(language.text(Token::AnswerFirst).into(), Importance::Passing);
            self.send_later(Message::Aside(Some(language.text(Token::AnswerFirst).into())));
        } else if self.halted.is_none() {
            self.report(language.text(Token::CannotDropThere).into());
        }
        self.play(Sound::Bell);
    }

    pub(super) fn offer_key(&mut self, stroke: Keystroke) {
        let focused = match self.wimp.focus() {
            Some((WindowId::Of(handle), _)) => Some(handle.task),
            _ => None,
        };
        let others = self
            .task_ids()
            .filter(|&task| Some(task) != focused && self.halted.is_none())
            .collect::<Vec<_>>();
        let mut in_turn = focused.into_iter().chain(others);
        let claimed = in_turn.find_map(|task| self.call(task, |task, state| task.claim_key(stroke, state)));
        // As on RISC OS, a key with both Ctrl and Shift belongs to the system, and no question holds it up.
        let is_urgent = stroke.modifiers.ctrl && stroke.modifiers.shift;
        match claimed {
            Some(_) if self.is_asking() && !is_urgent => self.refuse(),
            Some(action) => self.act(&action),
            None => {}
        }
    }

    /// Whether a key counts, or comes too soon after another or only ends a typed move.
    pub(super) fn accepts(&mut self, stroke: Keystroke) -> bool {
        let pause = self.preferences().key_pause.duration();
        if self.last_key.is_some_and(|last| self.now < last + pause) {
            return false;
        }
        self.last_key = Some(self.now);
        let typed_in = self.swallows_return.take().filter(|_| stroke.key == Key::Return);
        typed_in.is_none() || typed_in != self.wimp.focus().map(|(window, _)| window)
    }
}
