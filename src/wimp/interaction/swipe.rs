//! A finger that slides over a window or a menu scrolls it, and presses nothing. Lifted at speed, it leaves
//! it gliding.

use std::time::Duration;

use super::mouse::near;
use crate::wimp::windows::Part;
use crate::wimp::workspace::{Hit, Surface, Workspace};
use crate::wimp::{Cargo, Point};

/// The speed is that of the finger over this long before it was lifted.
const RECENT: Duration = Duration::from_millis(100);
const FRAME: Duration = Duration::from_millis(16);
/// The seconds in which a glide loses all but 1/e of its speed.
const FRICTION: f32 = 0.325;
/// In pixels a second.
const SLOWEST: f32 = 60.0;
const FASTEST: f32 = 6000.0;

#[derive(Clone)]
pub struct Swipe {
    surface: Option<Surface>,
    motion: Motion,
}

#[derive(Clone)]
enum Motion {
    /// Where the finger has been lately, and when. The last is where it is.
    Held(Vec<(Point, Duration)>),
    /// The speed is in pixels a second, across and down.
    Gliding { speed: [f32; 2], since: Duration },
}

impl Swipe {
    /// `None` on the few things that a finger drags as a mouse does.
    pub fn start(workspace: &Workspace, at: Point, now: Duration) -> Option<Swipe> {
        let is_dragged = match workspace.hit(at) {
            Hit::Window(window) => match window.frame().part_at(at) {
                Some(part) => matches!(part, Part::Title | Part::AdjustSize | Part::Slider(_)),
                None => window.controls().at(at, |control| control.cargo == Some(Cargo::Save)).is_some(),
            },
            Hit::Menu(_) | Hit::Backdrop => false,
        };
        (!is_dragged)
            .then(|| Swipe { surface: workspace.surface_at(at), motion: Motion::Held(vec![(near(at), now)]) })
    }

    pub fn is_held(&self) -> bool {
        matches!(self.motion, Motion::Held(_))
    }

    pub fn follow(&mut self, workspace: &mut Workspace, to: Point, now: Duration) {
        if let (Motion::Held(track), Some(surface)) = (&mut self.motion, self.surface) {
            workspace.scroll(surface, track.last().map_or(Point::ORIGIN, |last| last.0 - near(to)));
            track.retain(|&(_, time)| now - time <= RECENT);
            track.push((near(to), now));
        }
    }

    pub fn lift(&mut self, now: Duration) {
        if let Motion::Held(track) = &self.motion
            && let [(from, then), .., (to, _)] = track[..]
        {
            let (by, seconds) = (from - to, (now - then).max(FRAME).as_secs_f32());
            let speed = [by.x, by.y].map(|distance| (distance as f32 / seconds).clamp(-FASTEST, FASTEST));
            self.motion = Motion::Gliding { speed, since: now };
        } else {
            self.motion = Motion::Gliding { speed: [0.0; 2], since: now };
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        if let Motion::Gliding { since, .. } = self.motion { Some(since + FRAME) } else { None }
    }

    /// Whether a tap now is meant to stop it.
    pub fn is_gliding(&self) -> bool {
        matches!(self.motion, Motion::Gliding { speed: [x, y], .. } if x.hypot(y) >= SLOWEST)
    }

    /// Returns false once it has come to rest.
    pub fn tick(&mut self, workspace: &mut Workspace, now: Duration) -> bool {
        let Motion::Gliding { speed, since } = self.motion else { return true };
        if now < since + FRAME {
            return self.is_gliding();
        }
        let left = (-(now - since).as_secs_f32() / FRICTION).exp();
        let [x, y] = speed.map(|speed| (speed * FRICTION * (1.0 - left)).round() as i32);
        self.motion = Motion::Gliding { speed: speed.map(|speed| speed * left), since: now };
        self.surface.is_some_and(|surface| workspace.scroll(surface, Point::new(x, y))) && self.is_gliding()
    }
}
