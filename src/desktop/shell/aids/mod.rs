//! Other ways in: one or two switches, a pointer that clicks by dwelling, a finger, and a long press for Menu.
//!
//! Each reads the accessibility tree and sends the toolkit ordinary input, so no program knows of them.

mod desk;
mod dwell;
mod offer;
mod pad;
mod press;
mod scan;
mod stops;

use std::time::Duration;

use crate::messages::Token;
use crate::settings::choices::{Choice, Choices, Dwell, Switches};
use crate::wimp::{
    AccessRequest, Button, Chord, Colour, Ground, Input, Key, Keystroke, Overlay, Point, Rect, Role, Shape,
};
pub use desk::{Desk, Order};
use dwell::Dweller;
use offer::{FutilePresses, Offer};
use pad::{Gesture, Pad, PadKey, PlacedPad};
use press::{Pointer, Press};
use scan::{Scan, Switch};
use stops::Course;

#[derive(Clone, Debug, Default)]
pub struct Aids {
    scan: Scan,
    futile: FutilePresses,
    offer: Option<Offer>,
    dweller: Dweller,
    press: Press,
    /// The pad of letters is open for the pointer.
    spelling: bool,
    /// Whether the pad of letters has capitals, once it is open.
    capitals: Option<bool>,
    pad: Option<PlacedPad>,
    /// What a switch would choose.
    lit: Option<Rect>,
}

/// Keys.
impl Aids {
    /// Takes note of any key. True if it is a switch, for [`press_switch`](Aids::press_switch).
    pub fn claims(&mut self, stroke: Keystroke, desk: &mut Desk) -> bool {
        self.dweller.note_press();
        let Some(switch) = Switch::of(stroke) else {
            self.note_hands(desk);
            return false;
        };
        if !stroke.repeat && self.offer.is_none() {
            self.futile.note(switch, desk);
        }
        self.offer.is_some() || desk.choices.switches != Switches::Off
    }

    pub fn press_switch(&mut self, stroke: Keystroke, desk: &mut Desk) {
        let chosen = match &self.offer {
            Some(offer) => offer.answer(desk.now),
            None => Switch::of(stroke).and_then(|switch| self.scan.press(switch, &self.course(desk), desk)),
        };
        chosen.into_iter().for_each(|key| self.press_pad(key, desk));
        desk.order(Order::Settle);
    }

    /// Call it after each key has done its work.
    pub fn offer_if_stuck(&mut self, desk: &mut Desk) {
        if self.futile.take_enough(desk.choices.switches) {
            self.offer = Some(Offer::new(desk.now));
            desk.say(Token::OfferSwitches);
            desk.order(Order::Settle);
        }
    }

    fn note_hands(&mut self, desk: &mut Desk) {
        self.futile.note_hands();
        desk.orders.extend(self.offer.take().map(|_| Order::Settle));
    }

    fn take_offer(&mut self, switches: Switches, desk: &mut Desk) {
        self.offer = None;
        self.scan.stop_clock();
        if switches != desk.choices.switches {
            desk.order(Order::Choose(Choice::Switches(switches)));
        }
        let how = match switches {
            Switches::Off => return,
            Switches::Two => Token::HowTwoSwitches,
            Switches::One => Token::HowOneSwitch,
        };
        desk.order(Order::Report(desk.style.text(how).into()));
        let typed = desk.wimp.focused_field().and_then(|field| field.value);
        if typed.is_some_and(|text| text.chars().all(|symbol| "jJ ".contains(symbol))) {
            desk.press_key(Chord::ctrl(Key::Char('u')));
        }
    }
}

/// The pointer and the clock.
impl Aids {
    /// Takes any input but a key.
    pub fn point(&mut self, input: Input, desk: &mut Desk) {
        self.dweller.watch(&input, self.pad.as_ref(), desk);
        if let Input::Pressed(_, at) | Input::Touched(at) = input {
            if self.click_pad(at, desk) {
                return self.futile.note_hands();
            }
            self.note_hands(desk);
        }
        self.press.filter(input, desk);
    }

    pub fn tick(&mut self, desk: &mut Desk) {
        match self.press.take_long(desk.now) {
            Some((Pointer::Mouse, at)) if desk.wimp.ground_at(at) == Ground::Field => self.spell_at(at, desk),
            Some((_, at)) => desk.order(Order::Deliver(Input::Pressed(Button::Menu, at))),
            None => {}
        }
        if let Some(at) = self.dweller.take_rest(desk) {
            self.finish_rest(at, desk);
        }
        if let Some(offer) = &mut self.offer {
            offer.tick(desk);
            if self.offer.take_if(|offer| offer.has_lapsed()).is_some() {
                self.scan.stop_clock();
            }
        } else if self.scan.deadline().is_some_and(|due| due <= desk.now) {
            self.scan.tick(&self.course(desk), desk);
        }
    }

    pub fn deadline(&self, now: Duration, choices: &Choices) -> Option<Duration> {
        let stepping = self.offer.as_ref().map(Offer::deadline).or(self.scan.deadline());
        [stepping, self.press.deadline(), self.dweller.deadline(now, choices)].into_iter().flatten().min()
    }

    fn finish_rest(&mut self, at: Point, desk: &mut Desk) {
        let gesture = self.dweller.gesture();
        if gesture != Gesture::Drop && self.click_pad(at, desk) {
            return;
        }
        if desk.choices.dwell.duration().is_none() {
            self.dweller.offer();
            desk.say(Token::OfferDwell);
            desk.order(Order::Settle);
        } else if gesture == Gesture::Select && desk.wimp.ground_at(at) == Ground::Field {
            self.spell_at(at, desk);
        } else {
            desk.orders.extend(self.dweller.perform(at).into_iter().map(Order::Deliver));
        }
    }

    /// Puts the caret in the field at this point, and opens the pad of letters.
    fn spell_at(&mut self, at: Point, desk: &mut Desk) {
        (self.spelling, self.capitals) = (true, None);
        desk.order(Order::Deliver(Input::Pressed(Button::Select, at)));
    }
}

/// The pad and the light.
impl Aids {
    /// Moves the light, if the screen has changed under it. [`arrange`](Aids::arrange) comes next.
    pub fn follow(&mut self, desk: &mut Desk) {
        if desk.choices.switches == Switches::Off {
            self.scan = Scan::default();
        } else if self.offer.is_none() {
            self.scan.follow(&self.course(desk), desk);
        }
    }

    /// Chooses the pad, and places it and the light.
    pub fn arrange(&mut self, desk: &mut Desk) {
        let field = self.spelling.then(|| desk.wimp.focused_field()).flatten();
        let place = |pad: Pad, clear_of| pad.place(desk.style, desk.wimp.screen_rect(), clear_of);
        self.spelling = field.is_some();
        (self.pad, self.lit) = if let Some(offer) = &self.offer {
            let pad = place(Offer::pad(), Rect::default());
            let lit = pad.rect_of(offer.lit());
            (Some(pad), lit)
        } else if desk.choices.switches != Switches::Off {
            let (pad, lit) = self.scan.show(&self.course(desk), desk);
            (Some(pad), lit)
        } else if let Some(field) = field {
            (Some(place(Pad::letters(self.has_capitals(desk)), field.bounds)), None)
        } else {
            let pad = self.dweller.pad(desk.choices);
            (pad.map(|pad| place(pad, focused_menu(desk).unwrap_or_default())), None)
        };
        let capitals_key = self.pad.as_ref().and_then(|pad| pad.rect_of(PadKey::Capitals));
        self.capitals = capitals_key.map(|_| self.has_capitals(desk));
    }

    pub fn overlay(&self, desk: &Desk) -> Overlay {
        let mut shapes = self.pad.as_ref().map_or(Vec::new(), PlacedPad::art);
        if let Some(rect) = self.lit.map(|rect| rect.inset(-4).intersection(desk.wimp.screen_rect())) {
            shapes.extend(Shape::outline(rect, 6, Colour::CounterBlack));
            shapes.extend(Shape::outline(rect.inset(2), 3, Colour::Yellow));
        }
        shapes.extend(self.dweller.art(desk));
        Overlay { shapes, marks_focus: self.lit.is_some() }
    }

    fn course(&self, desk: &Desk) -> Course {
        Course::new(desk, self.has_capitals(desk))
    }

    /// A name usually starts with a capital, so the pad opens with them on an empty field.
    fn has_capitals(&self, desk: &Desk) -> bool {
        let is_empty = || desk.wimp.focused_field().is_some_and(|field| field.value.as_deref() == Some(""));
        self.capitals.unwrap_or_else(is_empty)
    }

    /// True if the point is on the pad, which then takes the click.
    fn click_pad(&mut self, at: Point, desk: &mut Desk) -> bool {
        let Some(pad) = self.pad.as_ref().filter(|pad| pad.covers(at)) else { return false };
        if let Some(key) = pad.key_at(at) {
            self.press_pad(key, desk);
            desk.order(Order::Settle);
        }
        true
    }

    fn press_pad(&mut self, key: PadKey, desk: &mut Desk) {
        match key {
            PadKey::Letter(letter) => {
                self.capitals = Some(false);
                desk.press_key(Chord::plain(Key::Char(letter)));
            }
            PadKey::Capitals => self.capitals = Some(!self.has_capitals(desk)),
            PadKey::Key(_, chord) => desk.press_key(chord),
            PadKey::Open => {
                let open =
                    desk.wimp.focused_node().map(|node| Input::Access(node.id, AccessRequest::Activate));
                desk.orders.extend(open.map(Order::Inject));
            }
            PadKey::Done => self.spelling = false,
            PadKey::Use(switches) => self.take_offer(switches, desk),
            PadKey::StartDwelling => desk.order(Order::Choose(Choice::Dwell(Dwell::Medium))),
            PadKey::Gesture(gesture) => self.dweller.choose(gesture),
        }
    }

    /// The name of what a switch would choose, and its node unless it is on the pad.
    #[cfg(feature = "internals")]
    pub fn lit(&self, desk: &Desk) -> Option<(String, Option<crate::wimp::NodeId>)> {
        match &self.offer {
            Some(offer) => Some((offer.lit().label(desk.style.language), None)),
            None => self.lit.and_then(|_| self.scan.lit(&self.course(desk), desk)),
        }
    }

    /// Where the pad's key of this name is.
    #[cfg(feature = "internals")]
    pub fn pad_key(&self, name: &str, desk: &Desk) -> Option<Rect> {
        let mut keys = self.pad.as_ref()?.keys();
        keys.find(|(key, _)| key.label(desk.style.language) == name).map(|(_, rect)| rect)
    }
}

fn focused_menu(desk: &Desk) -> Option<Rect> {
    let tree = desk.wimp.follows_pointer().then(|| desk.access_tree())?;
    tree.path_to_focus().get(1).filter(|top| top.role == Role::Menu).map(|menu| menu.bounds)
}
