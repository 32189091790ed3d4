//! Takes input past the switches, the keymap and speech, on its way to the toolkit.

use std::mem;
use std::time::Duration;

use super::aids::{Aids, Desk, Order};
use super::context::Hands;
use super::dispatcher::Dispatcher;
use super::services::Deferred;
use super::speech::{SPEECH_KEYS, SpeechKey};
use super::{Notification, Request};
use crate::game::play::{Importance, Purpose};
use crate::settings::choices::Choice;
use crate::wimp::{Input, Key, Keystroke, look_up};

/// After a pause this long, a key first looks for changes that another copy has made to the keys.
const KEYS_CHECKED: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub(super) struct Router {
    aids: Aids,
    /// When the last key was accepted, for the pause after each.
    last_key: Option<Duration>,
    is_touched: bool,
}

impl Router {
    pub fn aids(&self) -> &Aids {
        &self.aids
    }

    pub fn input(&mut self, input: Input, to: &mut Dispatcher) {
        let Input::Key(stroke) = input else { return self.point(input, to) };
        if self.last_key.is_none_or(|last| last + KEYS_CHECKED <= to.wimp().now()) {
            to.tasks_mut().change_keys(|keymap| _ = keymap.refresh());
        }
        let hands = to.context().hands;
        if !hands.keys && !is_in_field(to) {
            to.tasks_mut().set_hands(Hands { keys: true, ..hands });
        }
        if self.takes_as_switch(stroke, to) {
        } else if stroke.key == Key::Escape || !to.tasks().awaits_raw_key() {
            let meant = to.context().keymap.meant(stroke, || is_in_field(to));
            meant.into_iter().for_each(|meant| self.deliver(Input::Key(meant), to));
        } else if !stroke.repeat {
            to.offer_key(stroke);
            self.settle(to);
        }
        self.with_aids(to, Aids::offer_if_stuck);
    }

    /// False if the key was a switch, or came too soon after another.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn admits_key(&mut self, stroke: Keystroke, to: &mut Dispatcher) -> bool {
        let is_admitted = !self.takes_as_switch(stroke, to) && self.accepts(stroke, to);
        self.with_aids(to, Aids::offer_if_stuck);
        is_admitted
    }

    /// A switch's light, a long press and a rest of the pointer all go by the clock.
    pub fn tick(&mut self, to: &mut Dispatcher) {
        self.with_aids(to, Aids::tick);
        self.show_aids(to);
    }

    /// Follows a change through, until the screen agrees with the programs again.
    pub fn settle(&mut self, to: &mut Dispatcher) {
        to.describe();
        if to.context().choices.keyboard {
            to.wimp_mut().workspace_mut().windows_mut().uncover_focus();
        }
        to.notify_all(Notification::Settled);
        to.drain();
        self.with_aids(to, Aids::follow);
        self.with_aids(to, Aids::arrange);
        self.show_aids(to);
        let thinking = to.tasks().question().is_some_and(|question| question.purpose() != Purpose::Review);
        let is_busy = thinking || to.services().has_jobs();
        to.wimp_mut().set_busy(is_busy);
        to.comment();
        to.cue_voice();
    }

    fn point(&mut self, input: Input, to: &mut Dispatcher) {
        self.is_touched |= matches!(input, Input::Touched(_));
        let lifts =
            matches!(input, Input::Released(..) | Input::PointerLeft) && mem::take(&mut self.is_touched);
        self.with_aids(to, |aids, desk| aids.point(input, desk));
        // Controls grow only once the finger has gone, or they would move under it. It leaves no pointer behind.
        if lifts {
            let hands = Hands { finger: true, ..to.context().hands };
            to.tasks_mut().set_hands(hands);
            self.deliver(Input::PointerLeft, to);
        }
        self.show_aids(to);
    }

    fn takes_as_switch(&mut self, stroke: Keystroke, to: &mut Dispatcher) -> bool {
        let is_switch = self.with_aids(to, |aids, desk| aids.claims(stroke, desk));
        if is_switch && !stroke.repeat && self.accepts(stroke, to) {
            to.services().note_activity();
            self.with_aids(to, |aids, desk| aids.press_switch(stroke, desk));
        }
        is_switch
    }

    /// Whether a key counts. It does not if it comes too soon after another, or only ends a typed move.
    fn accepts(&mut self, stroke: Keystroke, to: &mut Dispatcher) -> bool {
        let (now, pause) = (to.wimp().now(), to.context().choices.key_pause.duration());
        if self.last_key.is_some_and(|last| now < last + pause) {
            return false;
        }
        self.last_key = Some(now);
        let typed_in = to.services().replace_typed_move(None).filter(|_| stroke.key == Key::Return);
        typed_in.is_none() || typed_in != to.wimp().windows().focus().map(|(window, _)| window)
    }

    /// Takes input that switches, dwelling and the keymap have finished with.
    fn deliver(&mut self, input: Input, to: &mut Dispatcher) {
        match input {
            Input::Key(stroke) if !self.accepts(stroke, to) => return,
            Input::Key(_) | Input::Pressed(..) | Input::Access(..) => to.services().note_activity(),
            Input::Resized(size) => to.tasks_mut().context_mut().style.screen = size.as_screen(),
            // Most movement changes nothing but the pointer, so there is nothing to describe again.
            Input::PointerMoved(_)
                if !to.wimp().follows_pointer() && !to.tasks().needs().any(|needs| needs.pointer) =>
            {
                return to.input(input);
            }
            _ => {}
        }
        if !matches!(input, Input::Key(stroke) if takes_for_speech(stroke, to)) {
            to.input(input);
        }
        self.settle(to);
    }

    fn show_aids(&self, to: &mut Dispatcher) {
        let overlay = self.aids.overlay(&to.desk());
        to.wimp_mut().set_overlay(overlay);
    }

    fn with_aids<T>(&mut self, to: &mut Dispatcher, work: impl FnOnce(&mut Aids, &mut Desk) -> T) -> T {
        let mut desk = to.desk();
        let outcome = work(&mut self.aids, &mut desk);
        for order in desk.orders {
            match order {
                Order::Deliver(input) => self.deliver(input, to),
                Order::Inject(input) => {
                    to.input(input);
                    to.describe();
                }
                Order::LeanOn(at) => to.wimp_mut().lean_on(at),
                Order::Say(sentence) => to.services().say(sentence, Importance::Passing),
                Order::Report(sentence) => to.services().report(sentence),
                Order::Choose(choice) => to.carry_out(Deferred::Choose(choice)),
                Order::Settle => self.settle(to),
            }
        }
        outcome
    }
}

fn is_in_field(dispatcher: &Dispatcher) -> bool {
    dispatcher.wimp().focused_field().is_some()
}

fn takes_for_speech(stroke: Keystroke, to: &mut Dispatcher) -> bool {
    let key =
        look_up(SPEECH_KEYS, stroke).filter(|_| !(matches!(stroke.key, Key::Char(_)) && is_in_field(to)));
    let (choices, services) = (to.context().choices, to.services());
    match key.filter(|_| !stroke.repeat) {
        Some(SpeechKey::Toggle) => services.defer(Deferred::Choose(Choice::Speech(!choices.speech))),
        Some(SpeechKey::Stop) => services.announcer_mut().stop(),
        Some(SpeechKey::Repeat) => {
            let last = services.announcer_mut().repeat(&choices);
            last.into_iter().for_each(|words| services.request(Request::Say(words)));
        }
        None => {}
    }
    key.is_some()
}
