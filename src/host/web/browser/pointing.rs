//! Turns the browser's mouse and a finger into the three buttons.

use std::mem;
use std::time::Duration;

use crate::wimp::{Button, Input, Point};

/// The bits of a pointer event's `buttons`.
const BUTTONS: [(u8, Button); 3] = [(1, Button::Select), (4, Button::Menu), (2, Button::Adjust)];
const LONG_PRESS: Duration = Duration::from_millis(500);
const DOUBLE_TAP: Duration = Duration::from_millis(400);
/// How far a finger may stray, in the desktop's pixels, and still mean the same place.
const TREMBLE: i32 = 10;

/// A browser reports a second button as a movement, so each event is compared with the last.
#[derive(Default)]
pub struct Mouse {
    held: u8,
}

impl Mouse {
    pub fn update(&mut self, at: Point, held: u8) -> impl Iterator<Item = Input> + use<> {
        let changed = mem::replace(&mut self.held, held) ^ held;
        let buttons = BUTTONS.into_iter().filter(move |(bit, _)| changed & bit != 0);
        let changes = buttons.map(move |(bit, button)| {
            if held & bit == 0 { Input::Released(button, at) } else { Input::Pressed(button, at) }
        });
        [Input::PointerMoved(at)].into_iter().chain(changes)
    }
}

/// The toolkit acts on a press, so a touch is held back until it is known to be a tap, a drag or a long press.
#[derive(Default)]
pub struct Finger {
    touch: Option<Touch>,
    last_tap: Option<(Point, Duration)>,
}

#[derive(Clone, Copy)]
enum Touch {
    Undecided { at: Point, since: Duration },
    Dragging(Point),
}

fn click(button: Button, at: Point) -> Vec<Input> {
    vec![Input::Pressed(button, at), Input::Released(button, at), Input::PointerLeft]
}

impl Finger {
    pub fn down(&mut self, at: Point, now: Duration) -> Vec<Input> {
        let unfinished = self.cancel();
        // The second tap of a pair is moved onto the first, as a double-click needs.
        let first =
            self.last_tap.filter(|&(first, then)| now - then < DOUBLE_TAP && first.distance(at) <= TREMBLE);
        self.touch = Some(Touch::Undecided { at: first.map_or(at, |first| first.0), since: now });
        unfinished
    }

    pub fn moved(&mut self, to: Point) -> Vec<Input> {
        let press = match self.touch {
            Some(Touch::Undecided { at, .. }) if at.distance(to) > TREMBLE => {
                Some(Input::Pressed(Button::Select, at))
            }
            Some(Touch::Dragging(_)) => None,
            _ => return Vec::new(),
        };
        self.touch = Some(Touch::Dragging(to));
        press.into_iter().chain([Input::PointerMoved(to)]).collect()
    }

    pub fn up(&mut self, now: Duration) -> Vec<Input> {
        let Some(Touch::Undecided { at, .. }) = self.touch else { return self.cancel() };
        (self.touch, self.last_tap) = (None, Some((at, now)));
        click(Button::Select, at)
    }

    /// The browser has taken the touch for itself, as for a pinch.
    pub fn cancel(&mut self) -> Vec<Input> {
        match self.touch.take() {
            Some(Touch::Dragging(at)) => vec![Input::Released(Button::Select, at), Input::PointerLeft],
            _ => Vec::new(),
        }
    }

    /// When the touch becomes a long press.
    pub fn deadline(&self) -> Option<Duration> {
        let Some(Touch::Undecided { since, .. }) = self.touch else { return None };
        Some(since + LONG_PRESS)
    }

    pub fn tick(&mut self, now: Duration) -> Vec<Input> {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= now);
        match self.touch.take_if(|_| is_due) {
            Some(Touch::Undecided { at, .. }) => click(Button::Menu, at),
            _ => Vec::new(),
        }
    }
}
