//! What happens while a mouse button is held.

use std::time::Duration;

use super::frame::proportion;
use super::pointer::Hit;
use super::window::Window;
use super::{
    Button, Cargo, ControlId, Kind, Part, Point, Programs, Rect, Shape, Signal, Size, Wimp, WindowId,
};

pub(super) const SCROLL_STEP: i32 = 16;
/// How far the pointer may stray within a double-click, or before a click becomes a drag.
pub(super) const SLOP: i32 = 16;
const DRAG_DELAY: Duration = Duration::from_millis(500);
const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(50);
/// The time in which the dashes of a drag outline advance by a pixel.
const DASH_STEP: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Held {
    /// A window tool, with the window's box and scroll when it was pressed.
    Tool {
        part: Part,
        work: Rect,
        scroll: Point,
    },
    Button(ControlId),
    /// A selecting box.
    Box,
    Icon {
        id: ControlId,
        lifted: bool,
    },
}

#[derive(Clone)]
pub(super) struct Drag {
    pub window: WindowId,
    pub button: Button,
    pub held: Held,
    from: Point,
    since: Duration,
    /// When a scroll arrow or well acts again.
    repeat_at: Option<Duration>,
}

impl Drag {
    pub fn new(window: WindowId, button: Button, from: Point, since: Duration, held: Held) -> Self {
        Drag { window, button, held, from, since, repeat_at: None }
    }

    /// One step of a scroll arrow or one page of a well, while the pointer is still on it.
    pub fn scroll(&mut self, window: &mut Window, at: Point, now: Duration) {
        let Held::Tool { part, .. } = self.held else { return };
        let (axis, forwards, distance) = match part {
            Part::Arrow(axis, forwards) => (axis, forwards, SCROLL_STEP),
            Part::Well(axis) => {
                let slider = window.frame.rect_of(Part::Slider(axis));
                (axis, axis.of(at) > axis.of(slider.origin()), axis.length(window.scroll.visible))
            }
            _ => return,
        };
        if window.frame.part_at(at) == Some(part) {
            window.scroll_by(axis.point(if forwards == (self.button == Button::Select) {
                distance
            } else {
                -distance
            }));
        }
        self.repeat_at = Some(now + if self.repeat_at.is_some() { REPEAT } else { FIRST_REPEAT });
    }

    /// Empty until the pointer has moved both ways.
    fn selecting_box(&self, to: Point) -> Rect {
        Rect::new(
            self.from.x.min(to.x),
            self.from.y.min(to.y),
            (to.x - self.from.x).abs(),
            (to.y - self.from.y).abs(),
        )
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        match self.held {
            Held::Icon { lifted: true, .. } => Some(now + DASH_STEP),
            Held::Icon { lifted: false, .. } => Some(self.since + DRAG_DELAY),
            Held::Tool { .. } | Held::Button(_) | Held::Box => self.repeat_at,
        }
    }
}

impl Wimp {
    pub(super) fn continue_drag(&mut self, at: Point) {
        let Some(drag) = &mut self.drag else { return };
        let Some(window) = self.stack.iter_mut().find(|window| window.id == drag.window) else { return };
        let by = at - drag.from;
        match &mut drag.held {
            Held::Tool { part: Part::Title, work, .. } => window.work = work.moved(by),
            Held::Tool { part: Part::AdjustSize, work, .. } => {
                window.resize(Size::new(work.width + by.x, work.height + by.y), self.screen);
            }
            Held::Tool { part: Part::Slider(axis), scroll, .. } => {
                let distance =
                    proportion(window.scroll.furthest(*axis), axis.of(by), window.frame.travel(*axis));
                window.scroll.offset = *scroll;
                window.scroll_by(axis.point(distance));
            }
            Held::Icon { lifted, .. } => *lifted |= at.distance(drag.from) > SLOP,
            Held::Tool { .. } | Held::Button(_) | Held::Box => {}
        }
    }

    /// Moves the clock on.
    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        let (Some(drag), Some(at)) = (&mut self.drag, self.pointer) else { return };
        if let Held::Icon { lifted, .. } = &mut drag.held {
            *lifted |= now >= drag.since + DRAG_DELAY;
        }
        match self.stack.iter_mut().find(|window| window.id == drag.window) {
            Some(window) if drag.repeat_at.is_some_and(|due| due <= now) => drag.scroll(window, at, now),
            Some(_) => {}
            None => self.drag = None,
        }
    }

    pub(super) fn finish_drag(&mut self, programs: &dyn Programs, drag: &Drag, at: Point) {
        let Some(source) = self.window(drag.window) else { return };
        match drag.held {
            Held::Box => {
                let (area, controls) =
                    (drag.selecting_box(at), source.controls.iter().map(|placed| &placed.control));
                let caught =
                    controls.filter(|control| control.rect.overlaps(area) && control.on == Some(false));
                let selections: Vec<_> =
                    caught.filter_map(|control| control.adjust.clone()).map(Signal::Act).collect();
                self.signals.extend(selections);
            }
            Held::Icon { id, lifted: true } if let Some(index) = source.find(id) => {
                self.drop_icon(programs, drag, index, at)
            }
            _ => {}
        }
    }

    fn drop_icon(&mut self, programs: &dyn Programs, drag: &Drag, index: usize, at: Point) {
        self.last_click = None;
        let cargo = self.window(drag.window).and_then(|source| source.controls[index].control.cargo);
        let (Hit::Window(window), Some(cargo)) = (self.hit(at), cargo) else {
            return self.signals.push_back(Signal::Refused);
        };
        let is_home = window.id == drag.window;
        let over =
            window.control_at(at, |over| over.receiver.is_some()).filter(|&over| !is_home || over != index);
        let receiver = over.map_or(window.view.receiver.as_ref().filter(|_| !is_home), |over| {
            window.controls[over].control.receiver.as_ref()
        });
        let wanted = Some(if cargo == Cargo::File { Cargo::Load } else { cargo });
        if let Some(receiver) = receiver.filter(|_| cargo != Cargo::Load) {
            // Adjust does for Shift, for a hand that has only the mouse.
            self.signals
                .push_back(Signal::Act(receiver(cargo, self.shift_held || drag.button == Button::Adjust)));
        } else if window.view.accepts == wanted
            || window.control_at(at, |over| over.accepts == wanted).is_some()
        {
            self.activate(programs, drag.window, index);
        } else if !is_home {
            self.signals.push_back(Signal::Refused);
        }
    }

    /// What follows the pointer in a drag: the sprite itself from RISC OS 3.5 on, or else running dashes.
    pub(super) fn drag_shape(&self) -> Option<Shape> {
        let (drag, at) = (self.drag.as_ref()?, self.pointer?);
        let phase = ((self.now - drag.since).as_millis() / DASH_STEP.as_millis() % 8) as i32;
        let id = match drag.held {
            Held::Box => return Some(Shape::Dashes { rect: drag.selecting_box(at), phase: 0 }),
            Held::Icon { id, lifted: true } => id,
            _ => return None,
        };
        let window = self.window(drag.window)?;
        let control = &window.controls[window.find(id)?].control;
        let rect = control.rect.moved(at - drag.from);
        Some(match control.kind {
            Kind::Icon(sprite) | Kind::BareIcon(sprite) if self.style.look.drags_sprites => {
                Shape::sprite(rect.centred(sprite.size()).origin(), sprite)
            }
            _ => Shape::Dashes { rect, phase },
        })
    }
}
