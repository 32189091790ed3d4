//! Clicking by letting the pointer rest.

use std::mem;
use std::time::Duration;

use super::pad::{Pad, PadKey};
use crate::desktop::shell::Desktop;
use crate::game::play::Importance;
use crate::messages::Token;
use crate::wimp::{Button, Colour, Ground, Input, Point, Rect, Shape};

/// A head or an eye is never quite still.
const TREMOR: i32 = 8;
/// The gauge fills in this many steps.
const STEPS: u32 = 5;
/// How long someone who has never pressed anything rests on an icon, to be offered dwelling and to accept.
const OFFER_TIME: Duration = Duration::from_millis(2500);

/// What the next rest does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gesture {
    #[default]
    Select,
    Menu,
    Adjust,
    Double,
    Drag,
    Drop,
    /// Nothing, except on the pad.
    Pause,
}

impl Gesture {
    pub fn token(self) -> Token {
        match self {
            Gesture::Select => Token::GestureSelect,
            Gesture::Menu => Token::NameMenu,
            Gesture::Adjust => Token::GestureAdjust,
            Gesture::Double => Token::GestureDouble,
            Gesture::Drag | Gesture::Drop => Token::GestureDrag,
            Gesture::Pause => Token::GesturePause,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Dweller {
    pub gesture: Gesture,
    /// Where the pointer came to rest.
    anchor: Option<Point>,
    pointer: Point,
    /// When it did, unless that rest has had its click or would have none.
    since: Option<Duration>,
    has_pressed: bool,
    is_offered: bool,
}

impl Dweller {
    pub fn note_press(&mut self) {
        (self.has_pressed, self.is_offered, self.since) = (true, false, None);
    }

    pub fn choose(&mut self, gesture: Gesture) {
        self.gesture = if gesture == self.gesture { Gesture::Select } else { gesture };
    }
}

impl Desktop {
    pub(super) fn watch_pointer(&mut self, input: &Input) {
        match *input {
            Input::PointerMoved(at) => {
                let anchor = self.aids.dweller.anchor;
                self.aids.dweller.pointer = at;
                if !self.wimp.screen_rect().contains(at) {
                    (self.aids.dweller.anchor, self.aids.dweller.since) = (None, None);
                } else if anchor.is_none_or(|anchor| anchor.distance(at) > TREMOR) {
                    // A window that opens under a still pointer has not been pointed at.
                    let counts = anchor.is_some() && self.rest_counts(at);
                    (self.aids.dweller.anchor, self.aids.dweller.since) =
                        (Some(at), counts.then_some(self.now));
                }
            }
            Input::PointerLeft => (self.aids.dweller.anchor, self.aids.dweller.since) = (None, None),
            Input::Pressed(..) => self.aids.dweller.note_press(),
            _ => {}
        }
    }

    fn rest_counts(&self, at: Point) -> bool {
        let dweller = &self.aids.dweller;
        let on_pad = self.aids.pad.as_ref().is_some_and(|pad| pad.key_at(at).is_some());
        match self.preferences().dwell.duration() {
            Some(_) => on_pad || dweller.gesture != Gesture::Pause,
            None if dweller.has_pressed => false,
            None if dweller.is_offered => on_pad,
            None => self.wimp.ground_at(at) == Ground::BarIcon,
        }
    }

    fn dwell_step(&self) -> Duration {
        self.preferences().dwell.duration().unwrap_or(OFFER_TIME) / STEPS
    }

    fn steps_rested(&self) -> Option<u32> {
        Some(((self.now - self.aids.dweller.since?).as_millis() / self.dwell_step().as_millis()) as u32)
    }

    pub(super) fn dwell_deadline(&self) -> Option<Duration> {
        Some(self.aids.dweller.since? + self.dwell_step() * (self.steps_rested()? + 1))
    }

    pub(super) fn tick_dwell(&mut self) {
        let Some(steps) = self.steps_rested() else { return };
        if steps >= STEPS {
            let at = self.aids.dweller.pointer;
            (self.aids.dweller.anchor, self.aids.dweller.since) = (Some(at), None);
            self.finish_rest(at);
        }
        self.show_aids();
    }

    fn finish_rest(&mut self, at: Point) {
        if self.aids.dweller.gesture != Gesture::Drop && self.click_pad(at) {
            return;
        }
        if self.preferences().dwell.duration().is_none() {
            self.aids.dweller.is_offered = true;
            self.say(self.words(Token::OfferDwell), Importance::Passing);
            return self.settle();
        }
        let click = |button| vec![Input::Pressed(button, at), Input::Released(button, at)];
        let gesture = mem::take(&mut self.aids.dweller.gesture);
        let (inputs, next) = match gesture {
            Gesture::Select => (click(Button::Select), Gesture::Select),
            Gesture::Menu => (click(Button::Menu), Gesture::Select),
            Gesture::Adjust => (click(Button::Adjust), Gesture::Select),
            Gesture::Double => ([click(Button::Select), click(Button::Select)].concat(), Gesture::Select),
            Gesture::Drag => (vec![Input::Pressed(Button::Select, at)], Gesture::Drop),
            Gesture::Drop => (vec![Input::Released(Button::Select, at)], Gesture::Select),
            Gesture::Pause => (Vec::new(), Gesture::Pause),
        };
        self.aids.dweller.gesture = next;
        match self.wimp.ground_at(at) {
            Ground::Field if gesture == Gesture::Select => self.spell_at(at),
            _ => inputs.into_iter().for_each(|input| self.deliver(input)),
        }
    }

    pub(super) fn dwell_pad(&self) -> Option<Pad> {
        let [menu, adjust, double, drag, pause] =
            [Gesture::Menu, Gesture::Adjust, Gesture::Double, Gesture::Drag, Gesture::Pause]
                .map(PadKey::Gesture);
        match self.preferences().dwell.duration() {
            Some(_) => Some(Pad::of(&[&[menu, double, pause], &[adjust, drag]])),
            None => self
                .aids
                .dweller
                .is_offered
                .then(|| Pad { note: Some(Token::OfferDwell), ..Pad::of(&[&[PadKey::StartDwelling]]) }),
        }
    }

    /// A gauge above the pointer.
    pub(super) fn dwell_art(&self) -> Vec<Shape> {
        let dweller = &self.aids.dweller;
        let is_shown = self.preferences().dwell.duration().is_some() || dweller.is_offered;
        let Some(steps) = self.steps_rested().filter(|&steps| is_shown && steps > 0) else {
            return Vec::new();
        };
        let gauge = Rect::new(dweller.pointer.x - 14, dweller.pointer.y - 14, 28, 10)
            .kept_inside(self.wimp.screen_rect());
        let inside = gauge.inset(2);
        let filled =
            Rect { width: inside.width * steps.min(STEPS - 1) as i32 / (STEPS as i32 - 1), ..inside };
        let frame = [
            (gauge.inset(-1), Colour::CounterWhite),
            (gauge, Colour::CounterBlack),
            (filled, Colour::Yellow),
        ];
        frame.map(|(rect, colour)| Shape::Fill(rect, colour)).into()
    }
}
