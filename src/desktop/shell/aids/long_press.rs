//! A long press of Select is Menu. Where it could be one, the press is held back until that is known.

use std::mem;
use std::time::Duration;

use crate::desktop::shell::Desktop;
use crate::wimp::{Button, Ground, Input, Point};

const LONG: Duration = Duration::from_millis(800);
/// Further than this is a drag.
const STRAY: i32 = 8;

#[derive(Clone, Copy, Debug, Default)]
pub enum Hold {
    #[default]
    None,
    Undecided {
        at: Point,
        until: Duration,
    },
}

impl Hold {
    pub fn deadline(self) -> Option<Duration> {
        if let Hold::Undecided { until, .. } = self { Some(until) } else { None }
    }
}

impl Desktop {
    /// True if the toolkit is not to have this input yet.
    pub(super) fn holds_back(&mut self, input: &Input) -> bool {
        let screen = self.wimp.screen_rect();
        if let Hold::Undecided { at, .. } = self.aids.hold {
            if matches!(*input, Input::PointerMoved(to) if screen.contains(to) && to.distance(at) <= STRAY) {
                return true;
            }
            self.aids.hold = Hold::None;
            self.deliver(Input::Pressed(Button::Select, at));
        }
        let Input::Pressed(Button::Select, at) = *input else { return false };
        let may_be_long =
            self.preferences().long_press && screen.contains(at) && self.wimp.ground_at(at) != Ground::Other;
        if may_be_long {
            self.aids.hold = Hold::Undecided { at, until: self.now + LONG };
            self.wimp.lean_on(at);
        }
        may_be_long
    }

    pub(super) fn tick_hold(&mut self) {
        if self.aids.hold.deadline().is_some_and(|until| until <= self.now)
            && let Hold::Undecided { at, .. } = mem::take(&mut self.aids.hold)
        {
            match self.wimp.ground_at(at) {
                Ground::Field => self.spell_at(at),
                _ => self.deliver(Input::Pressed(Button::Menu, at)),
            }
        }
    }

    /// Puts the caret in the field at this point, and opens the pad of letters.
    pub(super) fn spell_at(&mut self, at: Point) {
        self.deliver(Input::Pressed(Button::Select, at));
        self.aids.spelling = true;
        self.start_spelling();
        self.settle();
    }
}
