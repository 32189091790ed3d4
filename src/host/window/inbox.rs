//! Where a backend leaves what has happened. It speaks in the host's pixels, and the desktop hears its own.

use super::screen::Viewport;
use crate::wimp::{Button, Input, Key, Keystroke, Modifiers, Point, Rect, Size};

pub struct Inbox {
    inputs: Vec<Input>,
    view: Viewport,
    pointer: Option<Point>,
    /// The area of the desktop that the window has lost.
    pub exposed: Rect,
    pub focused: bool,
    pub closed: bool,
}

impl Inbox {
    pub fn new(view: Viewport) -> Inbox {
        Inbox {
            inputs: Vec::new(),
            view,
            pointer: None,
            exposed: Rect::default(),
            focused: false,
            closed: false,
        }
    }

    pub fn view(&self) -> Viewport {
        self.view
    }

    pub fn take(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    pub fn resize(&mut self, host: Size) {
        self.change_view(Viewport { host, ..self.view });
    }

    pub fn change_view(&mut self, view: Viewport) {
        if view.desktop() != self.view.desktop() {
            self.inputs.push(Input::Resized(view.desktop()));
        }
        if view != self.view {
            self.exposed = Rect::at(Point::ORIGIN, view.desktop());
        }
        self.view = view;
    }

    pub fn expose(&mut self, area: Rect) {
        let corner = |x, y| Rect::at(self.view.to_desktop(Point::new(x, y)), Size::new(1, 1));
        let area = corner(area.x, area.y).union(corner(area.right() - 1, area.bottom() - 1));
        self.exposed = self.exposed.union(area);
    }

    /// Returns the place on the desktop.
    pub fn point_at(&mut self, host: Point) -> Point {
        let at = self.view.to_desktop(host);
        if self.pointer.replace(at) != Some(at) {
            self.inputs.push(Input::PointerMoved(at));
        }
        at
    }

    pub fn pointer_left(&mut self) {
        if self.pointer.take().is_some() {
            self.inputs.push(Input::PointerLeft);
        }
    }

    pub fn button(&mut self, button: Button, down: bool, host: Point) {
        let at = self.point_at(host);
        self.inputs.push(if down { Input::Pressed(button, at) } else { Input::Released(button, at) });
    }

    pub fn wheel(&mut self, notches: Point, host: Point) {
        let at = self.point_at(host);
        self.inputs.push(Input::Wheel { at, notches });
    }

    /// Takes a key with the modifiers that were really held, and keeps the promises of [`Keystroke`].
    pub fn key(&mut self, mut stroke: Keystroke) {
        if let Key::Char(character) = &mut stroke.key {
            if character.is_control() {
                return;
            }
            if stroke.modifiers.ctrl {
                character.make_ascii_lowercase();
            }
            stroke.modifiers = Modifiers { shift: false, ..stroke.modifiers };
        }
        self.inputs.push(Input::Key(stroke));
    }
}
