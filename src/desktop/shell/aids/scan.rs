//! Moves the light from stop to stop, by a switch or by the clock, and does what is chosen.

use std::mem;
use std::time::Duration;

use super::desk::{Desk, Order};
use super::pad::{PadKey, PlacedPad};
use super::stops::{Course, Stop};
use crate::messages::Token;
use crate::settings::choices::Switches;
use crate::wimp::{AccessRequest, Chord, Input, Key, Keystroke, NodeId, Rect, Role};

/// With no press for this many rounds, the light waits for one.
const ROUNDS: usize = 3;
/// The player's move, and the reply.
const CHANGES_AFTER_PRESS: u8 = 2;

/// The keys that switch boxes send, and the game's own key for stepping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Space,
    J,
    Return,
}

impl Switch {
    pub fn of(stroke: Keystroke) -> Option<Switch> {
        match stroke.key {
            _ if stroke.modifiers.ctrl => None,
            Key::Char(' ') => Some(Switch::Space),
            Key::Char('j' | 'J') => Some(Switch::J),
            Key::Return => Some(Switch::Return),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Scan {
    /// What has been chosen on the way in.
    path: Vec<Stop>,
    lit: Option<Stop>,
    /// These three are as the light last left them. There is no focus while the light is moving it.
    container: Option<NodeId>,
    focus: Option<NodeId>,
    likely: Vec<Stop>,
    /// How many more times the light will go back for new likely stops. Without a limit, it could never
    /// leave a board on which the computer plays itself.
    restarts: u8,
    rounds: usize,
    due: Option<Duration>,
}

impl Scan {
    pub fn deadline(&self) -> Option<Duration> {
        self.due
    }

    /// The stop that is lit will have its whole time, counted from when it is next shown.
    pub fn stop_clock(&mut self) {
        self.due = None;
    }

    fn is_resting(&self) -> bool {
        self.rounds >= ROUNDS
    }

    /// Returns the key of the pad that the switch has chosen, if it has chosen one.
    pub fn press(&mut self, switch: Switch, course: &Course, desk: &mut Desk) -> Option<PadKey> {
        let was_resting = self.is_resting();
        (self.rounds, self.due) = (0, None);
        match (desk.choices.switches, switch) {
            (Switches::One, _) if was_resting => {}
            (Switches::Two, Switch::Space | Switch::J) => self.step(course, desk),
            _ => return self.choose(course, desk),
        }
        None
    }

    /// Call it once the deadline has come.
    pub fn tick(&mut self, course: &Course, desk: &mut Desk) {
        self.due = Some(desk.now + desk.choices.scan_speed.interval());
        // Nobody can choose what they have not yet heard.
        if !desk.is_speaking {
            self.step(course, desk);
            if self.is_resting() {
                desk.say(Token::ScanResting);
            }
            desk.order(Order::Settle);
        }
    }

    /// Past the end of a group or a row of letters, the light comes out again.
    fn step(&mut self, course: &Course, desk: &mut Desk) {
        let stops = course.stops(&self.path);
        let next = stops.iter().skip_while(|&&stop| Some(stop) != self.lit).nth(1).copied();
        let next = next.or_else(|| self.path.pop_if(|stop| !matches!(stop, Stop::Control(_))));
        self.rounds += usize::from(next.is_none());
        if let Some(stop) = next.or(stops.first().copied()) {
            self.restarts *= u8::from(self.likely.contains(&stop));
            self.light(stop, course, desk);
        }
    }

    /// A control takes the focus, which scrolls it into view and has it spoken.
    fn light(&mut self, stop: Stop, course: &Course, desk: &mut Desk) {
        let has_moved = self.focus.replace(course.focus) != Some(course.focus);
        self.lit = Some(stop);
        match stop {
            Stop::Control(id) if id != course.focus => {
                self.focus = None;
                desk.order(Order::Inject(Input::Access(id, AccessRequest::Focus)));
            }
            Stop::Control(_) if has_moved => {}
            _ => desk.order(Order::Say(course.label(stop, &self.path, desk.style.language))),
        }
    }

    fn choose(&mut self, course: &Course, desk: &mut Desk) -> Option<PadKey> {
        let stop = self.lit?;
        self.restarts = CHANGES_AFTER_PRESS;
        match stop {
            Stop::Pad(key) => {
                match key {
                    _ if matches!(self.path.last(), Some(Stop::PadRow(_))) && key != PadKey::Done => {
                        (_, self.lit) = (self.path.pop(), None);
                    }
                    PadKey::NEXT_PAGE => self.lit = self.path.pop(),
                    _ => self.come_out(),
                }
                return Some(key);
            }
            Stop::Control(id) if !course.has_pad(stop) => {
                self.come_out();
                desk.order(Order::Inject(Input::Access(id, AccessRequest::Activate)));
            }
            _ => self.enter(stop, course, desk),
        }
        None
    }

    fn come_out(&mut self) {
        self.lit = mem::take(&mut self.path).first().copied().or(self.lit);
    }

    fn enter(&mut self, stop: Stop, course: &Course, desk: &mut Desk) {
        self.path.push(stop);
        self.restarts = 0;
        let Some(&first) = course.stops(&self.path).first() else { return };
        self.light(first, course, desk);
        // A long list describes only the lines near those in view.
        if let (Some(Role::List), Stop::Control(line)) = (course.role(stop), first) {
            self.focus = Some(line);
            desk.press_key(Chord::plain(Key::Home));
        }
    }

    /// Moves the light to where it belongs.
    pub fn follow(&mut self, course: &Course, desk: &mut Desk) {
        let before = self.lit;
        let Some(stop) = self.catch_up(course) else { return };
        if before != Some(stop) || matches!(stop, Stop::Control(id) if id != course.focus) {
            self.light(stop, course, desk);
            self.due = None;
        }
    }

    /// Where the light belongs, now that programs or other input may have changed things.
    fn catch_up(&mut self, course: &Course) -> Option<Stop> {
        let likely = course.likely();
        let is_elsewhere = self.container.replace(course.container.id) != Some(course.container.id);
        let has_moved = self.focus.is_some_and(|focus| focus != course.focus);
        let restarts = mem::replace(&mut self.likely, likely.clone()) != likely && self.restarts > 0;
        self.restarts -= u8::from(restarts);
        let (focus, inner) = (Stop::Control(course.focus), course.stops(&self.path));
        match self.lit.filter(|lit| inner.contains(lit)) {
            _ if is_elsewhere || restarts => {}
            Some(lit) if !has_moved => return Some(lit),
            _ if has_moved && inner.contains(&focus) => return Some(focus),
            None if !has_moved && !self.path.is_empty() && !inner.is_empty() => return Some(inner[0]),
            _ => {}
        }
        self.path.clear();
        let stops = course.stops(&[]);
        let is_pointed_out = if is_elsewhere { course.role(focus) == Some(Role::Field) } else { has_moved };
        let pointed_out = Some(focus).filter(|focus| is_pointed_out && stops.contains(focus));
        let first_likely = likely.first().copied().filter(|_| is_elsewhere || has_moved || restarts);
        let around_focus =
            stops.iter().copied().find(|&stop| !likely.contains(&stop) && course.holds_focus(stop));
        pointed_out.or(first_likely).or(around_focus).or(stops.first().copied())
    }

    /// Starts the clock if it is needed, and returns the pad and the place of the light.
    pub fn show(&mut self, course: &Course, desk: &Desk) -> (PlacedPad, Option<Rect>) {
        let is_timed = desk.choices.switches == Switches::One;
        self.focus = Some(course.focus);
        self.rounds *= usize::from(is_timed);
        // The first stop after a press or a change is lit for longer, to give time to look.
        let due = self.due.unwrap_or(desk.now + desk.choices.scan_speed.interval() * 3 / 2);
        self.due = (is_timed && !self.is_resting()).then_some(due);

        let bounds = |id| Some(course.node(id)?.bounds.intersection(course.container.bounds));
        let is_menu = course.container.role == Role::Menu;
        let clear_of = if is_menu { Some(course.container.bounds) } else { bounds(course.focus) };
        let pad = course.pad(&self.path);
        let pad = if self.is_resting() { pad.noting(Token::ScanResting) } else { pad };
        let pad = pad.place(desk.style, desk.wimp.screen_rect(), clear_of.unwrap_or_default());
        let lit = self.lit.filter(|_| !self.is_resting()).and_then(|stop| match stop {
            Stop::Control(id) | Stop::Group(id) => bounds(id),
            Stop::PadRow(row) => pad.row_rect(row),
            Stop::Pad(key) => pad.rect_of(key),
        });
        (pad, lit)
    }

    /// The name of what is lit, and its node unless it is on the pad.
    #[cfg(feature = "internals")]
    pub fn lit(&self, course: &Course, desk: &Desk) -> Option<(String, Option<NodeId>)> {
        let stop = self.lit?;
        let node = if let Stop::Control(id) | Stop::Group(id) = stop { Some(id) } else { None };
        Some((course.label(stop, &self.path, desk.style.language), node))
    }
}
