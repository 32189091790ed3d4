//! What happens while a mouse button is held.

use std::time::Duration;

use super::frame::proportion;
use super::pointer::Hit;
use super::window::Window;
use super::{Button, ControlId, Part, Point, Programs, Rect, Signal, Size, Wimp};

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
    Icon {
        id: ControlId,
        lifted: bool,
    },
}

#[derive(Clone)]
pub(super) struct Drag<P: Programs> {
    pub window: P::Window,
    pub button: Button,
    pub held: Held,
    from: Point,
    since: Duration,
    /// When a scroll arrow or well acts again.
    repeat_at: Option<Duration>,
}

impl<P: Programs> Drag<P> {
    pub fn new(window: P::Window, button: Button, from: Point, since: Duration, held: Held) -> Self {
        Drag { window, button, held, from, since, repeat_at: None }
    }

    /// One step of a scroll arrow or one page of a well, while the pointer is still on it.
    pub fn scroll(&mut self, window: &mut Window<P>, at: Point, now: Duration) {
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

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        match self.held {
            Held::Icon { lifted: true, .. } => Some(now + DASH_STEP),
            Held::Icon { lifted: false, .. } => Some(self.since + DRAG_DELAY),
            Held::Tool { .. } | Held::Button(_) => self.repeat_at,
        }
    }
}

impl<P: Programs> Wimp<P> {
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
            Held::Tool { .. } | Held::Button(_) => {}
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

    pub(super) fn finish_drag(&mut self, programs: &P, drag: &Drag<P>, at: Point) {
        let Held::Icon { id, lifted: true } = drag.held else { return };
        let Some((source, index)) =
            self.window(drag.window).and_then(|window| Some((window, window.find(id)?)))
        else {
            return;
        };
        let source_id = source.id;
        let accepted = match self.hit(at) {
            Hit::Window(window) if window.id == source_id => return,
            Hit::Window(window) => {
                let cargo = source.controls[index].control.cargo;
                window.view.accepts == cargo || window.control_at(at, |over| over.accepts == cargo).is_some()
            }
            Hit::Menu(_) | Hit::Backdrop => false,
        };
        self.last_click = None;
        if accepted {
            self.activate(programs, source_id, index);
        } else {
            self.signals.push_back(Signal::Refused);
        }
    }

    /// The outline that follows the pointer while an icon is dragged, and how far its dashes have run.
    pub(super) fn drag_outline(&self) -> Option<(Rect, i32)> {
        let drag = self.drag.as_ref()?;
        let Held::Icon { id, lifted: true } = drag.held else { return None };
        let phase = (self.now - drag.since).as_millis() / DASH_STEP.as_millis() % 8;
        Some((self.control_bounds(drag.window, id)?.moved(self.pointer? - drag.from), phase as i32))
    }
}
