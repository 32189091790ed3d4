//! Moves the light from stop to stop, by a switch or by the clock, and does what is chosen.

use std::mem;
use std::time::Duration;

use super::Switch;
use super::pad::PadKey;
use super::stops::{Course, Stop};
use crate::desktop::shell::Desktop;
use crate::game::play::Importance;
use crate::messages::Token;
use crate::settings::preferences::Switches;
use crate::wimp::{AccessRequest, Chord, Input, Key, NodeId, Rect, Role};

/// With no press for this many rounds, the light waits for one.
const ROUNDS: usize = 3;
/// The player's move, and the reply.
const CHANGES_AFTER_PRESS: u8 = 2;

#[derive(Clone, Debug, Default)]
pub struct Scan {
    /// What has been chosen on the way in.
    path: Vec<Stop>,
    lit: Option<Stop>,
    /// These three are as the light last left them.
    container: Option<NodeId>,
    focus: Option<NodeId>,
    likely: Vec<Stop>,
    /// How many more times the light will go back for new likely stops. Without a limit, it could never
    /// leave a board on which the computer plays itself.
    restarts: u8,
    rounds: usize,
    pub due: Option<Duration>,
}

impl Scan {
    fn is_resting(&self) -> bool {
        self.rounds >= ROUNDS
    }

    /// Where the light belongs, now that programs or other input may have changed things.
    fn catch_up(&mut self, course: &Course) -> Option<Stop> {
        let likely = course.likely();
        let is_elsewhere = self.container.replace(course.container.id) != Some(course.container.id);
        let has_moved = self.focus != Some(course.focus);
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
}

impl Desktop {
    fn course(&self) -> Course {
        let tree = self.access_tree();
        let container = tree.path_to_focus().get(1).copied().unwrap_or(&tree.root).clone();
        Course {
            container,
            focus: tree.focus,
            is_steering: self.wimp.is_steering(),
            capitals: self.aids.capitals,
        }
    }

    pub(super) fn press_switch(&mut self, switch: Switch) {
        self.note_switch();
        let was_resting = self.aids.scan.is_resting();
        (self.aids.scan.rounds, self.aids.scan.due) = (0, None);
        match (self.preferences().switches, switch) {
            (Switches::One, _) if was_resting => {}
            (Switches::Two, Switch::Space | Switch::J) => self.step(),
            _ => self.choose(),
        }
        self.settle();
    }

    pub(super) fn tick_scan(&mut self) {
        if self.aids.offer.is_some() || self.aids.scan.due.is_none_or(|due| self.now < due) {
            return;
        }
        // Nobody can choose what they have not yet heard.
        let is_speaking = self.announcer.deadline().is_some();
        self.aids.scan.due = Some(self.now + self.preferences().scan_speed.interval());
        if !is_speaking {
            self.step();
            if self.aids.scan.is_resting() {
                self.say(self.words(Token::ScanResting), Importance::Passing);
            }
            self.settle();
        }
    }

    /// Past the end of a group or a row of letters, the light comes out again.
    fn step(&mut self) {
        let (course, scan) = (self.course(), &mut self.aids.scan);
        let stops = course.stops(&scan.path);
        let next = stops.iter().skip_while(|&&stop| Some(stop) != scan.lit).nth(1).copied();
        let next = next.or_else(|| scan.path.pop_if(|stop| !matches!(stop, Stop::Control(_))));
        scan.rounds += usize::from(next.is_none());
        if let Some(stop) = next.or(stops.first().copied()) {
            scan.restarts *= u8::from(scan.likely.contains(&stop));
            self.light(stop, &course);
        }
    }

    /// A control takes the focus, which scrolls it into view and has it spoken.
    fn light(&mut self, stop: Stop, course: &Course) {
        match stop {
            Stop::Control(id) if id != course.focus => self.inject(Input::Access(id, AccessRequest::Focus)),
            Stop::Control(_) if self.aids.scan.focus != Some(course.focus) => {}
            _ => {
                let label = course.label(stop, &self.aids.scan.path, self.preferences().language());
                self.say(label, Importance::Passing);
            }
        }
        (self.aids.scan.lit, self.aids.scan.focus) =
            (Some(stop), self.wimp.focused_node().map(|node| node.id));
    }

    fn choose(&mut self) {
        let (course, scan) = (self.course(), &mut self.aids.scan);
        let Some(stop) = scan.lit else { return };
        scan.restarts = CHANGES_AFTER_PRESS;
        match stop {
            Stop::Pad(key) => {
                match key {
                    _ if matches!(scan.path.last(), Some(Stop::PadRow(_))) && key != PadKey::Done => {
                        (_, scan.lit) = (scan.path.pop(), None);
                    }
                    PadKey::NEXT_PAGE => scan.lit = scan.path.pop(),
                    _ => scan.lit = mem::take(&mut scan.path).first().copied().or(scan.lit),
                }
                self.press_pad(key);
            }
            Stop::Control(id) if !course.has_pad(stop) => {
                scan.lit = mem::take(&mut scan.path).first().copied().or(scan.lit);
                self.inject(Input::Access(id, AccessRequest::Activate));
            }
            _ => self.enter(stop, &course),
        }
    }

    fn enter(&mut self, stop: Stop, course: &Course) {
        self.aids.scan.path.push(stop);
        self.aids.scan.restarts = 0;
        let Some(&first) = course.stops(&self.aids.scan.path).first() else { return };
        if let Stop::Control(_) = stop {
            self.start_spelling();
        }
        self.light(first, course);
        // A long list describes only the lines near those in view.
        if course.role(stop) == Some(Role::List) {
            self.inject_key(Chord::plain(Key::Home));
        }
    }

    pub(super) fn follow_scan(&mut self) {
        let mut course = self.course();
        let before = self.aids.scan.lit;
        let Some(stop) = self.aids.scan.catch_up(&course) else { return };
        if before != Some(stop) || (matches!(stop, Stop::Control(id) if id != course.focus)) {
            self.light(stop, &course);
            self.aids.scan.due = None;
            course = self.course();
        }
        let (interval, switches) = (self.preferences().scan_speed.interval(), self.preferences().switches);
        let scan = &mut self.aids.scan;
        scan.focus = Some(course.focus);
        scan.rounds *= usize::from(switches == Switches::One);
        // The first stop after a press or a change is lit for longer, to give time to look.
        let due = scan.due.unwrap_or(self.now + interval * 3 / 2);
        scan.due = (switches == Switches::One && !scan.is_resting()).then_some(due);
        self.show_scan(stop, &course);
    }

    fn show_scan(&mut self, stop: Stop, course: &Course) {
        let (mut pad, is_resting) = (course.pad(&self.aids.scan.path), self.aids.scan.is_resting());
        pad.note = is_resting.then_some(Token::ScanResting);
        let bounds = |id| Some(course.node(id)?.bounds.intersection(course.container.bounds));
        let is_menu = course.container.role == Role::Menu;
        let clear_of = if is_menu { Some(course.container.bounds) } else { bounds(course.focus) };
        self.place_pad(pad, clear_of.unwrap_or_default());
        let lit: Option<Rect> = match stop {
            Stop::Control(id) | Stop::Group(id) => bounds(id),
            Stop::PadRow(row) => self.aids.pad.as_ref().and_then(|pad| pad.row_rect(row)),
            Stop::Pad(key) => self.aids.pad.as_ref().and_then(|pad| pad.rect_of(key)),
        };
        self.aids.lit = lit.filter(|_| !is_resting);
    }

    /// The name of what a switch would choose, and its node unless it is on the pad.
    #[cfg(feature = "internals")]
    pub fn lit(&self) -> Option<(String, Option<NodeId>)> {
        let language = self.preferences().language();
        if let Some(offer) = &self.aids.offer {
            return Some((offer.lit().label(language), None));
        }
        let stop = self.aids.scan.lit.filter(|_| self.aids.lit.is_some())?;
        let node = if let Stop::Control(id) | Stop::Group(id) = stop { Some(id) } else { None };
        Some((self.course().label(stop, &self.aids.scan.path, language), node))
    }

    /// Changes a preference as a dialogue would.
    #[cfg(feature = "internals")]
    pub fn change_preference(&mut self, preference: crate::settings::preferences::Preference) {
        self.set_preference(preference);
        self.settle();
    }

    /// Where the pad's key of this name is.
    #[cfg(feature = "internals")]
    pub fn pad_key(&self, name: &str) -> Option<Rect> {
        let mut keys = self.aids.pad.as_ref()?.keys();
        keys.find(|(key, _)| key.label(self.preferences().language()) == name).map(|(_, rect)| rect)
    }
}
