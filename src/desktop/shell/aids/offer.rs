//! Notices someone who has only switches, and offers to scan for them.
//!
//! Their presses do what they always do. What gives them away is pressing one key again and again where
//! it gets nowhere: in a field, or on a square that cannot be played.

use std::time::Duration;

use super::Switch;
use super::pad::{Pad, PadKey};
use crate::desktop::shell::Desktop;
use crate::desktop::shell::effects::Effect;
use crate::game::play::Importance;
use crate::messages::Token;
use crate::settings::preferences::{Preference, Switches};
use crate::wimp::{Chord, Key, NodeId, Rect, Role};

const KNOCKS: u8 = 3;
/// From someone who has also used another key, or the mouse.
const KNOCKS_WITH_HANDS: u8 = 6;
/// From someone who has chosen two switches, and seems to have one.
const KNOCKS_OF_ONE: u8 = 40;
const CHOICES: [Switches; 3] = [Switches::Off, Switches::Two, Switches::One];
const STEP: Duration = Duration::from_secs(3);
/// A press this soon after the offer opens is one more knock, and no answer.
const DEAF: Duration = Duration::from_secs(1);
const ROUNDS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Knocking {
    last: Option<(Switch, Option<NodeId>)>,
    count: u8,
    has_hands: bool,
    has_two: bool,
}

#[derive(Clone, Debug)]
pub struct Offer {
    since: Duration,
    steps: usize,
    pub due: Duration,
}

impl Offer {
    pub fn lit(&self) -> PadKey {
        PadKey::Use(CHOICES[self.steps % CHOICES.len()])
    }
}

impl Desktop {
    /// `None` is any other key, or a click.
    pub(super) fn count_knock(&mut self, switch: Option<Switch>, is_repeat: bool) {
        let (switches, knocking) = (self.preferences().switches, &mut self.aids.knocking);
        let Some(switch) = switch else {
            return *knocking = Knocking { last: None, count: 0, has_hands: true, ..*knocking };
        };
        if is_repeat || self.aids.offer.is_some() {
            return;
        }
        let focus = self.wimp.focused_node().filter(|_| switches == Switches::Off);
        let is_futile = match &focus {
            Some(node) if node.role == Role::Cell => switch != Switch::J && !node.likely,
            Some(node) => node.role == Role::Field,
            None => switches == Switches::Two && !knocking.has_two,
        };
        let knock = (switch, focus.map(|node| node.id));
        let before = knocking.last.replace(knock);
        knocking.has_two |= switches == Switches::Two && before.is_some_and(|before| before.0 != switch);
        let earlier = if before == Some(knock) { knocking.count } else { 0 };
        knocking.count = if is_futile { earlier + 1 } else { 0 };
    }

    pub(super) fn offer_if_knocking(&mut self) {
        let needed = match (self.preferences().switches, self.aids.knocking.has_hands) {
            (Switches::Off, false) => KNOCKS,
            (Switches::Off, true) => KNOCKS_WITH_HANDS,
            _ => KNOCKS_OF_ONE,
        };
        if self.aids.knocking.count >= needed {
            (self.aids.knocking.count, self.aids.knocking.last) = (0, None);
            self.aids.offer = Some(Offer { since: self.now, steps: 0, due: self.now + STEP });
            self.say(self.words(Token::OfferSwitches), Importance::Passing);
            self.settle();
        }
    }

    pub(super) fn tick_offer(&mut self) {
        let Some(offer) = self.aids.offer.as_mut().filter(|offer| offer.due <= self.now) else { return };
        offer.due = self.now + STEP;
        if self.announcer.deadline().is_some() {
            return;
        }
        offer.steps += 1;
        let lit = offer.lit();
        if offer.steps == ROUNDS * CHOICES.len() {
            (self.aids.offer, self.aids.scan.due) = (None, None);
        } else {
            self.say(lit.label(self.preferences().language()), Importance::Passing);
        }
        self.settle();
    }

    pub(super) fn show_offer(&mut self) {
        let [none, two, one] = CHOICES.map(PadKey::Use);
        self.place_pad(
            Pad { note: Some(Token::OfferSwitches), ..Pad::of(&[&[none], &[two, one]]) },
            Rect::default(),
        );
        let shown = self.aids.pad.as_ref().zip(self.aids.offer.as_ref());
        self.aids.lit = shown.and_then(|(pad, offer)| pad.rect_of(offer.lit()));
    }

    pub(super) fn answer_offer(&mut self) {
        if let Some(key) =
            self.aids.offer.as_ref().filter(|offer| offer.since + DEAF <= self.now).map(Offer::lit)
        {
            self.note_switch();
            self.press_pad(key);
            self.settle();
        }
    }

    pub(super) fn take_offer(&mut self, switches: Switches) {
        (self.aids.offer, self.aids.scan.due) = (None, None);
        if switches != self.preferences().switches {
            self.effects.push_back(Effect::Prefer(Preference::Switches(switches)));
        }
        let how = match switches {
            Switches::Off => return,
            Switches::Two => Token::HowTwoSwitches,
            Switches::One => Token::HowOneSwitch,
        };
        self.drain();
        self.report(self.words(how));
        let typed = self.focused_field().and_then(|field| field.value);
        if typed.is_some_and(|text| text.chars().all(|symbol| "jJ ".contains(symbol))) {
            self.inject_key(Chord::ctrl(Key::Char('u')));
        }
    }
}
