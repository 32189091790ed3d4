//! Where a backend leaves what has happened. It speaks in the device's pixels, and the desktop hears its own.

#[cfg(target_os = "linux")]
use super::field::{Composition, Field};
use crate::wimp::{
    Button, Input, Key, Keystroke, Modifiers, Monitor, Point, Rect, Scale, Size, Viewport, WindowState,
};

/// A key going down or up, as X11 reports it.
#[cfg(target_os = "linux")]
#[derive(Clone, Copy, Debug)]
pub struct RawKey {
    pub pressed: bool,
    /// The key's scan code plus 8.
    pub code: u32,
    /// What the layout makes of it, before any accent is added.
    pub symbol: u32,
    /// X11's mask of those that were already held.
    pub modifiers: u32,
}

pub struct Inbox {
    inputs: Vec<Input>,
    /// These came before `inputs`, each after the inputs that go with it.
    #[cfg(target_os = "linux")]
    compositions: std::collections::VecDeque<(Vec<Input>, Composition)>,
    #[cfg(target_os = "linux")]
    field: Option<Field>,
    monitor: Monitor,
    viewport: Viewport,
    chosen_scale: Option<Scale>,
    /// The size that the window goes back to when it is neither maximised nor full screen.
    normal_size: Size,
    pointer: Option<Point>,
    /// The area that the window has lost.
    exposed: Rect,
    state: WindowState,
    is_focused: bool,
    is_closed: bool,
    #[cfg(target_os = "linux")]
    key_filter: Box<dyn FnMut(RawKey) -> bool>,
}

impl Inbox {
    pub fn new(monitor: Monitor, size: Size, chosen_scale: Option<Scale>) -> Inbox {
        Inbox {
            inputs: Vec::new(),
            #[cfg(target_os = "linux")]
            compositions: Default::default(),
            #[cfg(target_os = "linux")]
            field: None,
            monitor,
            viewport: Viewport::new(size, monitor.density, chosen_scale),
            chosen_scale,
            normal_size: size,
            pointer: None,
            exposed: Rect::default(),
            state: WindowState::default(),
            is_focused: false,
            is_closed: false,
            #[cfg(target_os = "linux")]
            key_filter: Box::new(|_| false),
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn monitor(&self) -> Monitor {
        self.monitor
    }

    pub fn chosen_scale(&self) -> Option<Scale> {
        self.chosen_scale
    }

    /// The inside of the window.
    pub fn size(&self) -> Size {
        self.viewport.window
    }

    pub fn normal_size(&self) -> Size {
        self.normal_size
    }

    pub fn state(&self) -> WindowState {
        self.state
    }

    /// Call it before giving the size that goes with it.
    pub fn set_state(&mut self, state: WindowState) {
        self.state = state;
    }

    pub fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn close_if(&mut self, is_closed: bool) {
        self.is_closed |= is_closed;
    }

    pub fn is_exposed(&self) -> bool {
        !self.exposed.is_empty()
    }

    pub fn take_exposed(&mut self) -> Rect {
        std::mem::take(&mut self.exposed)
    }

    #[cfg(target_os = "linux")]
    pub fn filter_keys(&mut self, filter: Box<dyn FnMut(RawKey) -> bool>) {
        self.key_filter = filter;
    }

    /// Whether a screen reader has kept the key for itself.
    #[cfg(target_os = "linux")]
    pub fn is_filtered(&mut self, key: RawKey) -> bool {
        (self.key_filter)(key)
    }

    /// A composition waits for another call, so that the field has first had all that came before it.
    pub fn take(&mut self) -> Vec<Input> {
        #[cfg(target_os = "linux")]
        while let Some((before, composition)) = self.compositions.pop_front() {
            if !before.is_empty() {
                self.compositions.push_front((Vec::new(), composition));
                return before;
            }
            let edits = self.field.as_mut().map(|field| field.edit(composition)).unwrap_or_default();
            if !edits.is_empty() {
                return edits;
            }
        }
        std::mem::take(&mut self.inputs)
    }

    #[cfg(target_os = "linux")]
    pub fn compose(&mut self, composition: Composition) {
        self.compositions.push_back((std::mem::take(&mut self.inputs), composition));
    }

    /// Takes the field that has the focus, and returns whether it is another than before.
    #[cfg(target_os = "linux")]
    pub fn follow_field(&mut self, node: Option<crate::wimp::Node>) -> bool {
        let last = self.field.take();
        let has_changed = last.as_ref().map(|last| last.node().id) != node.as_ref().map(|node| node.id);
        self.field = node.map(|node| Field::new(node, last));
        has_changed
    }

    pub fn resize(&mut self, size: Size) {
        if self.state.is_normal() {
            self.normal_size = size;
        }
        self.lay_out(size);
    }

    pub fn set_monitor(&mut self, monitor: Monitor) {
        self.monitor = monitor;
        self.lay_out(self.size());
    }

    pub fn choose_scale(&mut self, scale: Option<Scale>) {
        self.chosen_scale = scale;
        self.lay_out(self.size());
    }

    fn lay_out(&mut self, size: Size) {
        let viewport = Viewport::new(size, self.monitor.density, self.chosen_scale);
        if viewport.desktop() != self.viewport.desktop() {
            // A size that the desktop only passed through must not crowd its windows.
            self.inputs.pop_if(|last| matches!(last, Input::Resized(_)));
            self.inputs.push(Input::Resized(viewport.desktop()));
        }
        if std::mem::replace(&mut self.viewport, viewport) != viewport {
            self.expose(Rect::at(Point::ORIGIN, size));
        }
    }

    pub fn expose(&mut self, area: Rect) {
        self.exposed = self.exposed.union(area);
    }

    /// Returns the place on the desktop.
    pub fn point_at(&mut self, device: Point) -> Point {
        let at = device.unscaled(self.viewport.scale);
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

    /// For the button that follows.
    pub fn shift(&mut self, held: bool) {
        self.inputs.push(Input::Shift(held));
    }

    pub fn button(&mut self, button: Button, down: bool, device: Point) {
        let at = self.point_at(device);
        self.inputs.push(if down { Input::Pressed(button, at) } else { Input::Released(button, at) });
    }

    pub fn wheel(&mut self, notches: Point, device: Point) {
        let at = self.point_at(device);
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
