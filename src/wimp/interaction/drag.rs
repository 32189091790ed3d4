//! What happens while a mouse button is held on something in a window.

use std::time::Duration;

use crate::wimp::windows::{Emphasis, Part, Window, proportion};
use crate::wimp::workspace::{Hit, Signal, Workspace};
use crate::wimp::{Button, Cargo, ControlId, Kind, Point, Programs, Rect, Shape, Size, WindowId};

pub const SCROLL_STEP: i32 = 16;
/// How far the pointer may stray within a double-click, or before a click becomes a drag.
pub const SLOP: i32 = 16;
const DRAG_DELAY: Duration = Duration::from_millis(500);
const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(50);
/// The time in which the dashes of a drag outline advance by a pixel.
const DASH_STEP: Duration = Duration::from_millis(20);

/// A press of a mouse button.
#[derive(Clone, Copy)]
pub struct Press {
    pub button: Button,
    pub at: Point,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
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
pub struct Drag {
    window: WindowId,
    press: Press,
    held: Held,
    /// When a scroll arrow or well acts again.
    repeat_at: Option<Duration>,
}

impl Drag {
    pub fn new(window: WindowId, press: Press, held: Held) -> Drag {
        Drag { window, press, held, repeat_at: None }
    }

    pub fn window(&self) -> WindowId {
        self.window
    }

    pub fn button(&self) -> Button {
        self.press.button
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        match self.held {
            Held::Icon { lifted: true, .. } => Some(now + DASH_STEP),
            Held::Icon { lifted: false, .. } => Some(self.press.time + DRAG_DELAY),
            Held::Tool { .. } | Held::Button(_) | Held::Box => self.repeat_at,
        }
    }

    /// Makes what is held look pressed.
    pub fn emphasise(&self, emphasis: &mut Emphasis) {
        match self.held {
            Held::Tool { part, .. } => emphasis.pressed_tool = Some(part),
            Held::Button(id) => emphasis.pressed_button = Some(id),
            Held::Box | Held::Icon { .. } => {}
        }
    }

    /// One step of a scroll arrow or one page of a well, while the pointer is still on it.
    pub fn scroll(&mut self, window: &mut Window, at: Point, now: Duration) {
        let Held::Tool { part, .. } = self.held else { return };
        let (axis, forwards, distance) = match part {
            Part::Arrow(axis, forwards) => (axis, forwards, SCROLL_STEP),
            Part::Well(axis) => {
                let slider = window.frame().rect_of(Part::Slider(axis));
                (axis, axis.of(at) > axis.of(slider.origin()), axis.length(window.scroll().visible))
            }
            _ => return,
        };
        if window.frame().part_at(at) == Some(part) {
            window.scroll_by(axis.point(if forwards == (self.button() == Button::Select) {
                distance
            } else {
                -distance
            }));
        }
        self.repeat_at = Some(now + if self.repeat_at.is_some() { REPEAT } else { FIRST_REPEAT });
    }

    pub fn follow(&mut self, window: &mut Window, at: Point, screen: Size) {
        let by = at - self.press.at;
        match &mut self.held {
            Held::Tool { part: Part::Title, work, .. } => {
                window.set_work(Rect::at(work.origin() + by, window.work().size()))
            }
            Held::Tool { part: Part::AdjustSize, work, .. } => {
                window.resize(Size::new(work.width + by.x, work.height + by.y), screen);
            }
            Held::Tool { part: Part::Slider(axis), scroll, .. } => {
                let distance =
                    proportion(window.scroll().furthest(*axis), axis.of(by), window.frame().travel(*axis));
                window.scroll_to(*scroll);
                window.scroll_by(axis.point(distance));
            }
            Held::Icon { lifted, .. } => *lifted |= at.distance(self.press.at) > SLOP,
            Held::Tool { .. } | Held::Button(_) | Held::Box => {}
        }
    }

    pub fn tick(&mut self, window: &mut Window, at: Point, now: Duration) {
        if let Held::Icon { lifted, .. } = &mut self.held {
            *lifted |= now >= self.press.time + DRAG_DELAY;
        }
        if self.repeat_at.is_some_and(|due| due <= now) {
            self.scroll(window, at, now);
        }
    }

    pub fn carries_icon(&self) -> bool {
        matches!(self.held, Held::Icon { lifted: true, .. })
    }

    pub fn finish(self, workspace: &mut Workspace, programs: &dyn Programs, at: Point, shift: bool) {
        let Some(source) = workspace.windows().get(self.window).map(Window::controls) else { return };
        match self.held {
            Held::Box => {
                let (area, controls) =
                    (self.selecting_box(at), source.all().iter().map(|placed| &placed.control));
                let caught =
                    controls.filter(|control| control.rect.overlaps(area) && control.on == Some(false));
                workspace.act(caught.filter_map(|control| control.adjust.clone()).collect::<Vec<_>>());
            }
            Held::Icon { id, lifted: true } if let Some(index) = source.find(id) => {
                let (Hit::Window(target), Some(cargo)) = (workspace.hit(at), source[index].control.cargo)
                else {
                    return workspace.signal(Signal::Refused);
                };
                let (is_home, controls) = (target.id() == self.window, target.controls());
                let receiver = match controls.at(at, |over| over.receiver.is_some()) {
                    Some(over) if !is_home || over != index => controls[over].control.receiver.as_ref(),
                    _ => target.view().receiver.as_ref().filter(|_| !is_home),
                };
                let wanted = Some(if cargo == Cargo::File { Cargo::Load } else { cargo });
                // The press of Adjust that began the drag may have taken the icon out of the selection.
                let reselect =
                    source[index].control.adjust.clone().filter(|_| source[index].control.on == Some(false));
                if let Some(receiver) = receiver.filter(|_| cargo != Cargo::Load) {
                    // Adjust does for Shift, for a hand that has only the mouse.
                    let transfer = receiver(cargo, shift || self.button() == Button::Adjust);
                    workspace.act(reselect.into_iter().chain([transfer]));
                } else if target.view().accepts == wanted
                    || controls.at(at, |over| over.accepts == wanted).is_some()
                {
                    workspace.activate(programs, self.window, index);
                } else if !is_home {
                    workspace.signal(Signal::Refused);
                }
            }
            _ => {}
        }
    }

    /// What follows the pointer: the sprite itself from RISC OS 3.5 on, or else running dashes.
    pub fn shape(&self, workspace: &Workspace, now: Duration) -> Option<Shape> {
        let at = workspace.pointer()?;
        let id = match self.held {
            Held::Box => return Some(Shape::Dashes { rect: self.selecting_box(at), phase: 0 }),
            Held::Icon { id, lifted: true } => id,
            _ => return None,
        };
        let controls = workspace.windows().get(self.window)?.controls();
        let control = &controls[controls.find(id)?].control;
        let rect = control.rect.moved(at - self.press.at);
        let phase = ((now - self.press.time).as_millis() / DASH_STEP.as_millis() % 8) as i32;
        Some(match control.kind {
            Kind::Icon(sprite) | Kind::BareIcon(sprite) if workspace.style().look.drags_sprites => {
                Shape::sprite(rect.centred(sprite.size()).origin(), sprite)
            }
            _ => Shape::Dashes { rect, phase },
        })
    }

    /// Empty until the pointer has moved both ways.
    fn selecting_box(&self, to: Point) -> Rect {
        let from = self.press.at;
        Rect::new(from.x.min(to.x), from.y.min(to.y), (to.x - from.x).abs(), (to.y - from.y).abs())
    }
}
