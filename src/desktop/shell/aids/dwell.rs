//! Clicking by letting the pointer rest.

use std::mem;
use std::time::Duration;

use super::desk::Desk;
use super::pad::{Gesture, Pad, PadKey, PlacedPad};
use crate::messages::Token;
use crate::settings::choices::Choices;
use crate::wimp::{Button, Colour, Ground, Input, Point, Rect, Shape};

/// A head or an eye is never quite still.
const TREMOR: i32 = 8;
/// The gauge fills in this many steps.
const STEPS: u32 = 5;
/// How long someone who has never pressed anything rests on an icon, to be offered dwelling and to accept.
const OFFER_TIME: Duration = Duration::from_millis(2500);

#[derive(Clone, Debug, Default)]
pub struct Dweller {
    gesture: Gesture,
    /// Where the pointer came to rest.
    anchor: Option<Point>,
    pointer: Point,
    /// When it did, unless that rest has had its click or would have none.
    since: Option<Duration>,
    has_pressed: bool,
    is_offered: bool,
}

fn step(choices: &Choices) -> Duration {
    choices.dwell.duration().unwrap_or(OFFER_TIME) / STEPS
}

impl Dweller {
    /// What the next rest does.
    pub fn gesture(&self) -> Gesture {
        self.gesture
    }

    pub fn choose(&mut self, gesture: Gesture) {
        self.gesture = if gesture == self.gesture { Gesture::Select } else { gesture };
    }

    pub fn note_press(&mut self) {
        (self.has_pressed, self.is_offered, self.since) = (true, false, None);
    }

    pub fn offer(&mut self) {
        self.is_offered = true;
    }

    pub fn watch(&mut self, input: &Input, pad: Option<&PlacedPad>, desk: &Desk) {
        match *input {
            Input::PointerMoved(at) if desk.wimp.screen_rect().contains(at) => {
                self.pointer = at;
                if self.anchor.is_none_or(|anchor| anchor.distance(at) > TREMOR) {
                    // A window that opens under a still pointer has not been pointed at.
                    let counts = self.anchor.is_some() && self.rest_counts(at, pad, desk);
                    (self.anchor, self.since) = (Some(at), counts.then_some(desk.now));
                }
            }
            Input::PointerMoved(_) | Input::PointerLeft => (self.anchor, self.since) = (None, None),
            Input::Pressed(..) | Input::Touched(_) => self.note_press(),
            _ => {}
        }
    }

    fn rest_counts(&self, at: Point, pad: Option<&PlacedPad>, desk: &Desk) -> bool {
        let on_pad = pad.is_some_and(|pad| pad.key_at(at).is_some());
        match desk.choices.dwell.duration() {
            Some(_) => on_pad || self.gesture != Gesture::Pause,
            None if self.has_pressed => false,
            None if self.is_offered => on_pad,
            None => desk.wimp.ground_at(at) == Ground::BarIcon,
        }
    }

    fn steps_rested(&self, now: Duration, choices: &Choices) -> Option<u32> {
        Some(((now - self.since?).as_millis() / step(choices).as_millis()) as u32)
    }

    pub fn deadline(&self, now: Duration, choices: &Choices) -> Option<Duration> {
        Some(self.since? + step(choices) * (self.steps_rested(now, choices)? + 1))
    }

    /// Where the pointer has now rested for long enough.
    pub fn take_rest(&mut self, desk: &Desk) -> Option<Point> {
        self.steps_rested(desk.now, desk.choices).filter(|&steps| steps >= STEPS)?;
        (self.anchor, self.since) = (Some(self.pointer), None);
        self.anchor
    }

    /// The chosen gesture as ordinary input.
    pub fn perform(&mut self, at: Point) -> Vec<Input> {
        let click = |button| vec![Input::Pressed(button, at), Input::Released(button, at)];
        let (inputs, next) = match mem::take(&mut self.gesture) {
            Gesture::Select => (click(Button::Select), Gesture::Select),
            Gesture::Menu => (click(Button::Menu), Gesture::Select),
            Gesture::Adjust => (click(Button::Adjust), Gesture::Select),
            Gesture::Double => ([click(Button::Select), click(Button::Select)].concat(), Gesture::Select),
            Gesture::Drag => (vec![Input::Pressed(Button::Select, at)], Gesture::Drop),
            Gesture::Drop => (vec![Input::Released(Button::Select, at)], Gesture::Select),
            Gesture::Pause => (Vec::new(), Gesture::Pause),
        };
        self.gesture = next;
        inputs
    }

    pub fn pad(&self, choices: &Choices) -> Option<Pad> {
        let [menu, adjust, double, drag, pause] =
            [Gesture::Menu, Gesture::Adjust, Gesture::Double, Gesture::Drag, Gesture::Pause]
                .map(PadKey::Gesture);
        match choices.dwell.duration() {
            Some(_) => Some(
                Pad::of(&[&[menu, double, pause], &[adjust, drag]])
                    .with_on(Some(PadKey::Gesture(self.gesture))),
            ),
            None => self.is_offered.then(|| Pad::of(&[&[PadKey::StartDwelling]]).noting(Token::OfferDwell)),
        }
    }

    /// The gauge above the pointer.
    pub fn art(&self, desk: &Desk) -> Vec<Shape> {
        let is_shown = desk.choices.dwell.duration().is_some() || self.is_offered;
        let Some(steps) = self.steps_rested(desk.now, desk.choices).filter(|&n| is_shown && n > 0) else {
            return Vec::new();
        };
        let gauge =
            Rect::new(self.pointer.x - 14, self.pointer.y - 14, 28, 10).kept_inside(desk.wimp.screen_rect());
        let inside = gauge.inset(2);
        let filled =
            Rect { width: inside.width * steps.min(STEPS - 1) as i32 / (STEPS as i32 - 1), ..inside };
        vec![
            Shape::Fill(gauge.inset(-1), Colour::CounterWhite),
            Shape::Fill(gauge, Colour::CounterBlack),
            Shape::Fill(filled, Colour::Yellow),
        ]
    }
}
