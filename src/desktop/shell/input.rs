//! Takes the host's input through the aids and the changed keys.

use std::time::Duration;

use super::Desktop;
use super::aids::{Aids, Desk, Order};
use super::effects::Effect;
use crate::game::play::Importance;
use crate::wimp::{Input, Key, Keystroke};

/// A macro, since a method would also borrow the aids that the desk is for.
macro_rules! desk {
    ($desktop:expr) => {
        Desk {
            now: $desktop.now,
            choices: &$desktop.tasks.context.choices,
            style: $desktop.tasks.context.style,
            is_speaking: $desktop.announcer.deadline().is_some(),
            wimp: &$desktop.wimp,
            orders: Vec::new(),
        }
    };
}

impl Desktop {
    /// Call [`tick`](Desktop::tick) first, so that the input has its time.
    pub fn input(&mut self, input: Input) {
        let Input::Key(stroke) = input else {
            self.with_aids(|aids, desk| aids.point(input, desk));
            return self.show_aids();
        };
        if self.takes_as_switch(stroke) {
        } else if stroke.key == Key::Escape || !self.awaits_raw_key() {
            self.translate_key(stroke).into_iter().for_each(|meant| self.deliver(Input::Key(meant)));
        } else if !stroke.repeat {
            self.offer_key(stroke);
            self.settle();
        }
        self.with_aids(Aids::offer_if_stuck);
    }

    /// In place of [`input`](Desktop::input), for a key with which the host itself would edit a field.
    /// False if it must not, because the key was a switch or came too soon after another.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn admits_key(&mut self, stroke: Keystroke) -> bool {
        let is_admitted = !self.takes_as_switch(stroke) && self.accepts(stroke);
        self.with_aids(Aids::offer_if_stuck);
        is_admitted
    }

    /// Whether the next key is wanted for itself, and not for its job.
    pub fn awaits_raw_key(&self) -> bool {
        self.tasks.needs().any(|needs| needs.raw_key)
    }

    fn takes_as_switch(&mut self, stroke: Keystroke) -> bool {
        let is_switch = self.with_aids(|aids, desk| aids.claims(stroke, desk));
        if is_switch && !stroke.repeat && self.accepts(stroke) {
            // It cuts stale speech short, as any key does.
            self.tasks.remark = None;
            self.listen_to(&Input::Key(Key::Return.into()));
            self.with_aids(|aids, desk| aids.press_switch(stroke, desk));
        }
        is_switch
    }

    pub(super) fn tick_aids(&mut self) {
        self.with_aids(Aids::tick);
        self.show_aids();
    }

    pub(super) fn aids_deadline(&self) -> Option<Duration> {
        self.aids.deadline(self.now, self.choices())
    }

    /// Brings the pad and the light into step with the screen.
    pub(super) fn settle_aids(&mut self) {
        self.with_aids(Aids::follow);
        self.with_aids(Aids::arrange);
        self.show_aids();
    }

    fn show_aids(&mut self) {
        self.wimp.set_overlay(self.aids.overlay(&desk!(self)));
    }

    fn with_aids<T>(&mut self, work: impl FnOnce(&mut Aids, &mut Desk) -> T) -> T {
        let mut desk = desk!(self);
        let outcome = work(&mut self.aids, &mut desk);
        for order in desk.orders {
            match order {
                Order::Deliver(input) => self.deliver(input),
                Order::Inject(input) => {
                    self.wimp.input(&self.tasks, input);
                    self.drain();
                    self.wimp.describe(&self.tasks);
                }
                Order::LeanOn(at) => self.wimp.lean_on(at),
                Order::Say(sentence) => self.say(sentence, Importance::Passing),
                Order::Report(sentence) => self.report(sentence),
                Order::Choose(choice) => self.carry_out(Effect::Choose(choice)),
                Order::Settle => self.settle(),
            }
        }
        outcome
    }

    /// The name of what a switch would choose, and its node unless it is on the pad.
    #[cfg(feature = "internals")]
    pub fn lit(&self) -> Option<(String, Option<crate::wimp::NodeId>)> {
        self.aids.lit(&desk!(self))
    }

    /// Where the pad's key of this name is.
    #[cfg(feature = "internals")]
    pub fn pad_key(&self, name: &str) -> Option<crate::wimp::Rect> {
        self.aids.pad_key(name, &desk!(self))
    }

    /// Changes a choice as a dialogue would.
    #[cfg(feature = "internals")]
    pub fn change_choice(&mut self, choice: crate::settings::choices::Choice) {
        self.set_choice(choice);
        self.settle();
    }
}
