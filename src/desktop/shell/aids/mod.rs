//! Other ways in: one or two switches, a pointer that clicks by dwelling, and a long press for Menu.
//!
//! Each reads the accessibility tree and sends the toolkit ordinary input, so no program knows of them.

mod dwell;
mod long_press;
mod offer;
mod pad;
mod scan;
mod stops;

use std::time::Duration;

use super::Desktop;
use super::effects::Effect;
use crate::messages::Token;
use crate::settings::preferences::{Dwell, Preference, Switches};
use crate::wimp::{AccessRequest, Chord, Colour, Input, Key, Keystroke, Node, Overlay, Rect, Role, Shape};
use dwell::Dweller;
use long_press::Hold;
use offer::{Knocking, Offer};
use pad::{Pad, PadKey, PlacedPad};
use scan::Scan;

#[derive(Clone, Debug, Default)]
pub(super) struct Aids {
    scan: Scan,
    knocking: Knocking,
    offer: Option<Offer>,
    dweller: Dweller,
    hold: Hold,
    /// The pad of letters is open for the pointer.
    spelling: bool,
    capitals: bool,
    pad: Option<PlacedPad>,
    /// What a switch would choose.
    lit: Option<Rect>,
}

/// The keys that switch boxes send, and the game's own key for stepping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Switch {
    Space,
    J,
    Return,
}

impl Switch {
    fn of(stroke: Keystroke) -> Option<Switch> {
        match stroke.key {
            _ if stroke.modifiers.ctrl => None,
            Key::Char(' ') => Some(Switch::Space),
            Key::Char('j' | 'J') => Some(Switch::J),
            Key::Return => Some(Switch::Return),
            _ => None,
        }
    }
}

impl Desktop {
    /// Call [`tick`](Desktop::tick) first, so that the input has its time.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Key(stroke) => self.key_input(stroke),
            _ => self.pointer_input(input),
        }
    }

    fn key_input(&mut self, stroke: Keystroke) {
        self.aids.dweller.note_press();
        let switch = Switch::of(stroke);
        self.count_knock(switch, stroke.repeat);
        if self.aids.offer.take_if(|_| switch.is_none()).is_some() {
            self.settle();
        }
        let is_scanning = self.aids.offer.is_some() || self.preferences().switches != Switches::Off;
        match switch.filter(|_| is_scanning) {
            Some(_) if stroke.repeat || !self.accepts(stroke) => {}
            Some(_) if self.aids.offer.is_some() => self.answer_offer(),
            Some(switch) => self.press_switch(switch),
            None if stroke.key != Key::Escape && self.tasks.needs().any(|needs| needs.raw_key) => {
                if !stroke.repeat {
                    self.offer_key(stroke);
                    self.settle();
                }
            }
            None => self.translate_key(stroke).into_iter().for_each(|meant| self.deliver(Input::Key(meant))),
        }
        self.offer_if_knocking();
    }

    fn pointer_input(&mut self, input: Input) {
        self.watch_pointer(&input);
        if let Input::Pressed(_, at) = input {
            self.count_knock(None, false);
            if self.click_pad(at) {
                return;
            }
            if self.aids.offer.take().is_some() {
                self.settle();
            }
        }
        if !self.holds_back(&input) {
            self.deliver(input);
        }
        self.show_aids();
    }

    pub(super) fn tick_aids(&mut self) {
        self.tick_hold();
        self.tick_dwell();
        self.tick_offer();
        self.tick_scan();
    }

    pub(super) fn aids_deadline(&self) -> Option<Duration> {
        let Aids { scan, offer, hold, .. } = &self.aids;
        let stepping = offer.as_ref().map_or(scan.due, |offer| Some(offer.due));
        [stepping, hold.deadline(), self.dwell_deadline()].into_iter().flatten().min()
    }

    /// Brings the pad and the light into step with the screen.
    pub(super) fn settle_aids(&mut self) {
        let field = self.aids.spelling.then(|| self.focused_field()).flatten();
        (self.aids.spelling, self.aids.lit, self.aids.pad) = (field.is_some(), None, None);
        if self.preferences().switches == Switches::Off {
            self.aids.scan = Scan::default();
        }
        if self.aids.offer.is_some() {
            self.show_offer();
        } else if self.preferences().switches != Switches::Off {
            self.follow_scan();
        } else if let Some(field) = field {
            self.place_pad(Pad::letters(self.aids.capitals), field.bounds);
        } else if let Some(pad) = self.dwell_pad() {
            self.place_pad(pad, self.focused_menu().unwrap_or_default());
        }
        self.show_aids();
    }

    fn focused_field(&self) -> Option<Node> {
        self.wimp.focused_node().filter(|node| node.role == Role::Field)
    }

    fn focused_menu(&self) -> Option<Rect> {
        let tree = self.wimp.follows_pointer().then(|| self.access_tree())?;
        tree.path_to_focus().get(1).filter(|top| top.role == Role::Menu).map(|menu| menu.bounds)
    }

    fn place_pad(&mut self, pad: Pad, clear_of: Rect) {
        self.aids.pad = Some(pad.place(self.tasks.context.style, self.wimp.screen_rect(), clear_of));
    }

    fn show_aids(&mut self) {
        let Aids { pad, lit, capitals, dweller, .. } = &self.aids;
        let is_on = |key| key == PadKey::Gesture(dweller.gesture) || (key == PadKey::Capitals && *capitals);
        let mut shapes = pad.as_ref().map_or(Vec::new(), |pad| pad.art(self.tasks.context.style, is_on));
        for rect in lit.iter().map(|rect| rect.inset(-4).intersection(self.wimp.screen_rect())) {
            shapes.extend(Shape::outline(rect, 6, Colour::CounterBlack));
            shapes.extend(Shape::outline(rect.inset(2), 3, Colour::Yellow));
        }
        shapes.extend(self.dwell_art());
        self.wimp.set_overlay(Overlay { shapes, marks_focus: lit.is_some() });
    }

    /// True if the point is on the pad, which then takes the click.
    fn click_pad(&mut self, at: crate::wimp::Point) -> bool {
        let Some(pad) = self.aids.pad.as_ref().filter(|pad| pad.bounds.contains(at)) else { return false };
        if let Some(key) = pad.key_at(at) {
            self.press_pad(key);
            self.settle();
        }
        true
    }

    fn press_pad(&mut self, key: PadKey) {
        match key {
            PadKey::Letter(letter) => {
                self.aids.capitals = false;
                self.inject_key(Chord::plain(Key::Char(letter)));
            }
            PadKey::Capitals => self.aids.capitals ^= true,
            PadKey::Key(_, chord) => self.inject_key(chord),
            PadKey::Open => {
                if let Some(node) = self.wimp.focused_node() {
                    self.inject(Input::Access(node.id, AccessRequest::Activate));
                }
            }
            PadKey::Done => self.aids.spelling = false,
            PadKey::Use(switches) => self.take_offer(switches),
            PadKey::StartDwelling => self.effects.push_back(Effect::Prefer(Preference::Dwell(Dwell::Medium))),
            PadKey::Gesture(gesture) => self.aids.dweller.choose(gesture),
        }
    }

    /// A name usually starts with a capital.
    fn start_spelling(&mut self) {
        self.aids.capitals = self.focused_field().is_some_and(|field| field.value.as_deref() == Some(""));
    }

    fn inject_key(&mut self, Chord(key, modifiers): Chord) {
        self.inject(Input::Key(Keystroke::new(key, modifiers, false)));
    }

    /// Input of our own making, to which the keymap and the pause after keys do not apply.
    fn inject(&mut self, input: Input) {
        self.wimp.input(&self.tasks, input);
        self.drain();
        self.wimp.describe(&self.tasks);
    }

    /// A press of a switch cuts stale speech short, as any key does.
    fn note_switch(&mut self) {
        self.tasks.remark = None;
        self.listen_to(&Input::Key(Key::Return.into()));
    }

    fn words(&self, token: Token) -> String {
        self.tasks.context.style.text(token).into()
    }
}
