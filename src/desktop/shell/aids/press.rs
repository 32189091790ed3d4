//! Holds back a press of Select, or a touch, until it is known to be a click, a drag or a long press.

use std::time::Duration;

use super::desk::{Desk, Order};
use crate::wimp::{Button, Ground, Input, Point};

const DOUBLE_TAP: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger,
}

impl Pointer {
    fn long_press(self) -> Duration {
        Duration::from_millis(if self == Pointer::Mouse { 800 } else { 500 })
    }

    /// How far it may stray and still mean the same place.
    fn tremor(self) -> i32 {
        if self == Pointer::Mouse { 8 } else { 10 }
    }
}

#[derive(Clone, Copy, Debug)]
struct Held {
    pointer: Pointer,
    at: Point,
    /// When it becomes a long press. `None` once it has, for a finger that is still down.
    until: Option<Duration>,
}

#[derive(Clone, Debug, Default)]
pub struct Press {
    held: Option<Held>,
    last_tap: Option<(Point, Duration)>,
}

impl Press {
    pub fn deadline(&self) -> Option<Duration> {
        self.held?.until
    }

    /// Passes on as much of the input, and of what was held back, as the toolkit should now have.
    pub fn filter(&mut self, input: Input, desk: &mut Desk) {
        if self.held.is_some_and(|held| self.absorbs(held, &input, desk)) {
            return;
        }
        let (pointer, at) = match input {
            Input::Touched(at) => (Pointer::Finger, self.aim(at, desk.now)),
            Input::Pressed(Button::Select, at) if may_be_long(at, desk) => {
                desk.order(Order::LeanOn(at));
                (Pointer::Mouse, at)
            }
            input => return desk.order(Order::Deliver(input)),
        };
        self.held = Some(Held { pointer, at, until: Some(desk.now + pointer.long_press()) });
    }

    /// The press that has just become a long one.
    pub fn take_long(&mut self, now: Duration) -> Option<(Pointer, Point)> {
        let held = self.held.take_if(|held| held.until.is_some_and(|until| until <= now))?;
        self.held = (held.pointer == Pointer::Finger).then_some(Held { until: None, ..held });
        Some((held.pointer, held.at))
    }

    /// The second tap of a pair is moved onto the first, as a double-click needs.
    fn aim(&self, at: Point, now: Duration) -> Point {
        let is_pair = |&(first, then): &(Point, Duration)| {
            now - then < DOUBLE_TAP && first.distance(at) <= Pointer::Finger.tremor()
        };
        self.last_tap.filter(is_pair).map_or(at, |(first, _)| first)
    }

    /// Whether the input only belongs to the press that is held. If it decides the press, that is passed on.
    fn absorbs(&mut self, Held { pointer, at, until }: Held, input: &Input, desk: &mut Desk) -> bool {
        let is_near = |to: Point| desk.wimp.screen_rect().contains(to) && to.distance(at) <= pointer.tremor();
        let decided = match (pointer, input) {
            (_, &Input::PointerMoved(to)) if until.is_none() || is_near(to) => return true,
            (Pointer::Mouse, _) => vec![Input::Pressed(Button::Select, at)],
            (Pointer::Finger, Input::PointerMoved(_)) => vec![Input::Touched(at)],
            (Pointer::Finger, Input::Released(..)) if until.is_some() => {
                self.last_tap = Some((at, desk.now));
                vec![Input::Pressed(Button::Select, at), Input::Released(Button::Select, at)]
            }
            (Pointer::Finger, Input::Released(..) | Input::PointerLeft) => Vec::new(),
            (Pointer::Finger, _) => return false,
        };
        self.held = None;
        desk.orders.extend(decided.into_iter().map(Order::Deliver));
        pointer == Pointer::Finger && matches!(input, Input::Released(..))
    }
}

fn may_be_long(at: Point, desk: &Desk) -> bool {
    let wimp = desk.wimp;
    desk.choices.long_press && wimp.screen_rect().contains(at) && wimp.ground_at(at) != Ground::Other
}
