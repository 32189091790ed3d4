//! Hands keys, actions and notifications to the programs that they concern.

use super::alert::Agreed;
use super::task::{Hosted, TaskId};
use super::tasks::{SystemWindow, Tasks};
use super::{Desktop, Notification, Shell};
use crate::game::play::{Importance, Sound};
use crate::messages::Token;
use crate::wimp::{Action, Button, Key, Keystroke, Signal, WindowName};

impl Desktop {
    fn call<T>(&mut self, task: TaskId, call: impl FnOnce(&mut dyn Hosted, &mut Shell) -> T) -> T {
        let (has_jobs, speech_is_behind) = (self.jobs.are_running(), self.announcer.is_behind());
        let Desktop { wimp, tasks: Tasks { list, context, .. }, now, effects, .. } = self;
        let hosted = &mut *list[task.0].0;
        let family = hosted.family();
        call(
            hosted,
            &mut Shell { task, family, has_jobs, wimp, context, now: *now, speech_is_behind, effects },
        )
    }

    pub(super) fn call_all(&mut self, call: impl Fn(&mut dyn Hosted, &mut Shell)) {
        self.task_ids().for_each(|task| self.call(task, &call));
    }

    pub(super) fn send_later(&mut self, notification: Notification) {
        self.effects.push_back(super::Effect::Notify(notification));
    }

    pub(super) fn task_ids(&self) -> impl Iterator<Item = TaskId> + use<> {
        (0..self.tasks.list.len()).map(TaskId)
    }

    pub(super) fn act(&mut self, action: &Action) {
        match action.get() {
            Some(&Agreed(agreed)) => self.answer_alert(agreed),
            None => self.call_all(|task, shell| task.act(action, shell)),
        }
    }

    pub(super) fn notify(&mut self, task: TaskId, notification: Notification) {
        self.call(task, |task, shell| task.notify(notification, shell));
    }

    pub(super) fn notify_all(&mut self, notification: impl Fn() -> Notification) {
        self.call_all(|task, shell| task.notify(notification(), shell));
    }

    pub(super) fn closed(&mut self, window: &WindowName, button: Button) {
        self.call_all(|task, shell| task.closed(window, button, shell));
    }

    pub(super) fn focused_task(&self) -> Option<TaskId> {
        let (window, _) = self.wimp.focus()?;
        self.tasks.list.iter().position(|task| task.0.family() == window.family()).map(TaskId)
    }

    pub(super) fn dispatch(&mut self, signal: Signal) {
        match signal {
            Signal::Act(action) => self.act(&action),
            Signal::Key(stroke) => self.offer_key(stroke),
            Signal::Refused => self.refuse(),
            Signal::Closed(window, button) => self.closed(&window, button),
        }
    }

    /// The bell, with a sentence as its visible twin.
    fn refuse(&mut self) {
        let language = self.choices().language();
        if self.wimp.is_open(SystemWindow::Message.id()) {
            self.say(language.text(Token::AnswerFirst).into(), Importance::Passing);
            self.send_later(Notification::Aside(Some(language.text(Token::AnswerFirst).into())));
        } else if self.halted.is_none() {
            self.report(language.text(Token::CannotDropThere).into());
        }
        self.play(Sound::Bell);
    }

    pub(super) fn offer_key(&mut self, stroke: Keystroke) {
        let focused = self.focused_task();
        let others = self
            .task_ids()
            .filter(|&task| Some(task) != focused && self.halted.is_none())
            .collect::<Vec<_>>();
        let mut in_turn = focused.into_iter().chain(others);
        let claimed = in_turn.find_map(|task| self.call(task, |task, shell| task.claim_key(stroke, shell)));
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
        let pause = self.choices().key_pause.duration();
        if self.last_key.is_some_and(|last| self.now < last + pause) {
            return false;
        }
        self.last_key = Some(self.now);
        let typed_in = self.swallows_return.take().filter(|_| stroke.key == Key::Return);
        typed_in.is_none() || typed_in != self.wimp.focus().map(|(window, _)| window)
    }
}
