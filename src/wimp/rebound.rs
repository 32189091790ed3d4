//! Keeps the second half of a double-click from a control that the first half brought under the pointer.

use std::time::Duration;

use super::frame::Part;
use super::pointer::Hit;
use super::{Button, Control, ControlId, Point, Rect, Wimp, WindowId};

/// Nobody has seen the screen change, and chosen again, in less time than this.
const REBOUND: Duration = Duration::from_millis(400);
const STRAY: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Aim<Window> {
    Tool(Window, Part),
    Control(Window, ControlId),
    MenuRow(usize, usize),
}

#[derive(Clone)]
pub(super) struct Press {
    aim: Aim<WindowId>,
    /// Where the pointer can be and still mean the same.
    area: Rect,
    button: Button,
    time: Duration,
}

impl Wimp {
    fn aim_at(&self, at: Point) -> Option<(Aim<WindowId>, Rect)> {
        match self.hit(at) {
            Hit::Menu(level) => {
                let mut rows = self.menus.panes[level].rows(self.style.look).enumerate();
                rows.find(|(_, (_, rect))| rect.contains(at))
                    .map(|(row, (_, rect))| (Aim::MenuRow(level, row), rect))
            }
            Hit::Window(window) => match window.frame.part_at(at) {
                // A slider that comes to the pointer is what the clicks were for.
                Some(Part::Well(_) | Part::Slider(_)) => None,
                Some(part) => Some((Aim::Tool(window.id, part), window.frame.rect_of(part))),
                None => {
                    let placed = &window.controls[window.control_at(at, Control::takes_focus)?];
                    Some((Aim::Control(window.id, placed.id), placed.control.rect))
                }
            },
            Hit::Backdrop => None,
        }
    }

    /// Whether this press was aimed at what the last one hit, which has since gone.
    pub(super) fn is_rebound(&mut self, button: Button, at: Point) -> bool {
        let found = self.aim_at(at);
        let is_hasty =
            |last: &&Press| last.button == button && self.now < last.time + REBOUND && last.area.contains(at);
        if self
            .last_press
            .as_ref()
            .filter(is_hasty)
            .is_some_and(|last| Some(last.aim) != found.map(|found| found.0))
        {
            return true;
        }
        let near = Rect::new(at.x, at.y, 1, 1).inset(-STRAY);
        self.last_press =
            found.map(|(aim, rect)| Press { aim, area: rect.intersection(near), button, time: self.now });
        false
    }
}
