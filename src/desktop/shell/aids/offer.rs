//! Notices someone who has only switches, and offers to scan for them.
//!
//! Their presses do what they always do. What gives them away is pressing one key again and again where
//! it gets nowhere: in a field, or on a square that cannot be played.

use std::time::Duration;

use super::desk::{Desk, Order};
use super::pad::{Pad, PadKey};
use super::scan::Switch;
use crate::messages::Token;
use crate::settings::choices::Switches;
use crate::wimp::{NodeId, Role};

const PRESSES: u8 = 3;
/// From someone who has also used another key, or the mouse.
const PRESSES_WITH_HANDS: u8 = 6;
/// From someone who has chosen two switches, and seems to have one.
const PRESSES_OF_ONE: u8 = 40;
const ANSWERS: [Switches; 3] = [Switches::Off, Switches::Two, Switches::One];
const STEP: Duration = Duration::from_secs(3);
/// A press this soon after the offer opens was not meant as an answer.
const TOO_SOON: Duration = Duration::from_secs(1);
const ROUNDS: usize = 4;

/// Counts the presses of one switch that have got nowhere.
#[derive(Clone, Debug, Default)]
pub struct FutilePresses {
    last: Option<(Switch, Option<NodeId>)>,
    count: u8,
    has_hands: bool,
    has_two: bool,
}

impl FutilePresses {
    /// Any other key, or a click.
    pub fn note_hands(&mut self) {
        (self.last, self.count, self.has_hands) = (None, 0, true);
    }

    pub fn note(&mut self, switch: Switch, desk: &Desk) {
        let switches = desk.choices.switches;
        let focus = desk.wimp.focused_node().filter(|_| switches == Switches::Off);
        let is_futile = match &focus {
            Some(node) if node.role == Role::Cell => switch != Switch::J && !node.likely,
            Some(node) => node.role == Role::Field,
            None => switches == Switches::Two && !self.has_two,
        };
        let press = (switch, focus.map(|node| node.id));
        let before = self.last.replace(press);
        self.has_two |= switches == Switches::Two && before.is_some_and(|before| before.0 != switch);
        let earlier = if before == Some(press) { self.count } else { 0 };
        self.count = if is_futile { earlier + 1 } else { 0 };
    }

    /// Whether there have been enough for an offer. The count then starts again.
    pub fn take_enough(&mut self, switches: Switches) -> bool {
        let needed = match (switches, self.has_hands) {
            (Switches::Off, false) => PRESSES,
            (Switches::Off, true) => PRESSES_WITH_HANDS,
            _ => PRESSES_OF_ONE,
        };
        let is_enough = self.count >= needed;
        if is_enough {
            (self.count, self.last) = (0, None);
        }
        is_enough
    }
}

/// The question of how many switches the player has. Each answer is lit in turn.
#[derive(Clone, Debug)]
pub struct Offer {
    since: Duration,
    steps: usize,
    due: Duration,
}

impl Offer {
    pub fn new(now: Duration) -> Offer {
        Offer { since: now, steps: 0, due: now + STEP }
    }

    pub fn pad() -> Pad {
        let [none, two, one] = ANSWERS.map(PadKey::Use);
        Pad::of(&[&[none], &[two, one]]).noting(Token::OfferSwitches)
    }

    pub fn lit(&self) -> PadKey {
        PadKey::Use(ANSWERS[self.steps % ANSWERS.len()])
    }

    /// What a press now would choose.
    pub fn answer(&self, now: Duration) -> Option<PadKey> {
        (self.since + TOO_SOON <= now).then(|| self.lit())
    }

    pub fn deadline(&self) -> Duration {
        self.due
    }

    pub fn has_lapsed(&self) -> bool {
        self.steps == ROUNDS * ANSWERS.len()
    }

    pub fn tick(&mut self, desk: &mut Desk) {
        if desk.now < self.due {
            return;
        }
        self.due = desk.now + STEP;
        if !desk.is_speaking {
            self.steps += 1;
            if !self.has_lapsed() {
                desk.order(Order::Say(self.lit().label(desk.style.language)));
            }
            desk.order(Order::Settle);
        }
    }
}
