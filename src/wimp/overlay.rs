//! What the toolkit offers to other ways of pointing and choosing: switches, dwelling and a long press.

use super::drag::{Drag, Held};
use super::pointer::Hit;
use super::{Button, Class, Control, Point, Shape, Wimp};

/// Drawn over every window and menu, and under the pointer.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub shapes: Vec<Shape>,
    /// Whether it has an outline of its own, which takes the place of the focus's.
    pub marks_focus: bool,
}

/// What a press would land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Field,
    BarIcon,
    /// Anything else over which the Menu button opens a menu.
    Menu,
    Other,
}

impl Wimp {
    pub fn set_overlay(&mut self, overlay: Overlay) {
        self.overlay = overlay;
    }

    /// Whether the arrows are moving or sizing a window.
    pub fn is_steering(&self) -> bool {
        self.steering.is_some()
    }

    pub fn ground_at(&self, at: Point) -> Ground {
        match self.hit(at) {
            _ if self.topmost(Class::Modal).is_some() => Ground::Other,
            Hit::Window(window) if window.frame.part_at(at).is_none() => match window.template.class {
                _ if window.control_at(at, Control::is_field).is_some() => Ground::Field,
                Class::IconBar if window.control_at(at, Control::takes_focus).is_some() => Ground::BarIcon,
                Class::IconBar | Class::Ordinary(_) => Ground::Menu,
                Class::Transient | Class::Modal => Ground::Other,
            },
            Hit::Backdrop => Ground::Menu,
            Hit::Window(_) | Hit::Menu(_) => Ground::Other,
        }
    }

    /// Makes any button at this point look pressed, until the next press.
    pub fn lean_on(&mut self, at: Point) {
        let Hit::Window(window) = self.hit(at) else { return };
        let held =
            window.control_at(at, Control::is_button).map(|index| Held::Button(window.controls[index].id));
        self.drag = held.map(|held| Drag::new(window.id, Button::Select, at, self.now, held));
    }
}
