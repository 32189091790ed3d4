//! The buttons that are held and the parts of a notch, which only X11 keeps for us.

use super::Inbox;
use crate::wimp::{Button, Point};

#[derive(Default)]
pub struct Mouse {
    at: Point,
    held: Vec<Button>,
    /// Parts of a notch across and down, from a touchpad.
    wheel: (f64, f64),
}

impl Mouse {
    pub fn is_dragging(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn move_to(&mut self, at: Point, inbox: &mut Inbox) {
        self.at = at;
        inbox.point_at(at);
    }

    pub fn press(&mut self, button: Button, at: Point, inbox: &mut Inbox) {
        self.at = at;
        self.held.push(button);
        inbox.button(button, true, at);
    }

    /// A button that went down elsewhere, as on the title bar, is not ours to release.
    pub fn release(&mut self, button: Button, at: Point, inbox: &mut Inbox) {
        if self.held.contains(&button) {
            self.at = at;
            self.held.retain(|&held| held != button);
            inbox.button(button, false, at);
        }
    }

    /// Ends a drag whose release has gone to another window.
    pub fn let_go(&mut self, inbox: &mut Inbox) {
        self.held.drain(..).for_each(|button| inbox.button(button, false, self.at));
    }

    pub fn turn_wheel(&mut self, across: f64, down: f64, at: Point, inbox: &mut Inbox) {
        let (across, down) = (self.wheel.0 + across, self.wheel.1 + down);
        self.wheel = (across.fract(), down.fract());
        let notches = Point::new(across as i32, down as i32);
        if notches != Point::ORIGIN {
            inbox.wheel(notches, at);
        }
    }
}
