//! What the aids can see of the desktop, and what they can ask of it.

use std::time::Duration;

use crate::messages::Token;
use crate::settings::choices::{Choice, Choices};
use crate::wimp::{AccessTree, Chord, Input, Keystroke, Point, Style, Wimp};

/// Something that the desktop is to do, once the aid that asked has finished.
#[derive(Clone, Debug)]
pub enum Order {
    /// Input that is treated as the player's own.
    Deliver(Input),
    /// Input that goes straight to the toolkit, so that changed keys and the pause after keys do not apply.
    Inject(Input),
    /// Makes the button at this point look pressed.
    LeanOn(Point),
    Say(String),
    /// Says a sentence, and shows it in any status line.
    Report(String),
    Choose(Choice),
    /// Brings the screen, the pad and the light up to date.
    Settle,
}

pub struct Desk<'a> {
    pub now: Duration,
    pub choices: &'a Choices,
    pub style: Style,
    pub is_speaking: bool,
    pub wimp: &'a Wimp,
    pub orders: Vec<Order>,
}

impl Desk<'_> {
    pub fn access_tree(&self) -> AccessTree {
        self.wimp.access_tree(self.style.text(Token::AppName))
    }

    pub fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    pub fn say(&mut self, token: Token) {
        self.order(Order::Say(self.style.text(token).into()));
    }

    pub fn press_key(&mut self, Chord(key, modifiers): Chord) {
        self.order(Order::Inject(Input::Key(Keystroke::new(key, modifiers, false))));
    }
}
