//! The window manager: which windows are open, in what order, and which has the focus.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;
use std::time::Duration;

use super::drag::Drag;
use super::keyboard::Steering;
use super::menu::Source;
use super::menu_tree::{Anchor, MenuTree};
use super::overlay::Overlay;
use super::pointer::Click;
use super::rebound::Press;
use super::resizing::Crowded;
use super::window::Window;
use super::{
    Action, Button, Class, ControlId, Input, Keystroke, Point, Programs, Rect, Size, Style, WindowId,
    WindowName,
};

/// What the toolkit passes on to the programs.
#[derive(Clone)]
pub enum Signal {
    Act(Action),
    /// A key that meant nothing to the toolkit.
    Key(Keystroke),
    /// The user closed the window, with this button or its like.
    Closed(WindowName, Button),
    /// A click or a drop was refused.
    Refused,
}

#[derive(Clone)]
pub struct Wimp {
    pub(super) screen: Size,
    pub(super) style: Style,
    /// Back to front.
    pub(super) stack: Vec<Window>,
    /// The windows that have had the focus, latest last.
    focus_history: Vec<WindowId>,
    /// The order in which a key visits the windows. Unlike the stack, visiting does not change it.
    pub(super) tour: Vec<WindowId>,
    /// Where closed windows were.
    places: HashMap<WindowId, Rect>,
    pub(super) closed_at_full_size: HashSet<WindowId>,
    pub(super) crowded: HashMap<WindowId, Crowded>,
    pub(super) menus: MenuTree,
    pub(super) pointer: Option<Point>,
    /// From a key until the mouse moves, so that the pointer cannot cover the focus.
    pub(super) pointer_hidden: bool,
    pub(super) drag: Option<Drag>,
    pub(super) last_click: Option<Click>,
    pub(super) last_press: Option<Press>,
    pub(super) shift_held: bool,
    pub(super) steering: Option<Steering>,
    /// Whether a key, rather than the mouse, was last used to get about.
    pub(super) keyboard_in_use: bool,
    pub(super) busy_since: Option<Duration>,
    pub(super) overlay: Overlay,
    pub(super) now: Duration,
    pub(super) signals: VecDeque<Signal>,
}

impl Wimp {
    pub fn new(programs: &dyn Programs) -> Self {
        Wimp {
            screen: programs.style().screen,
            style: programs.style(),
            stack: Vec::new(),
            focus_history: Vec::new(),
            tour: Vec::new(),
            places: HashMap::new(),
            closed_at_full_size: HashSet::new(),
            crowded: HashMap::new(),
            menus: MenuTree::default(),
            pointer: None,
            pointer_hidden: false,
            drag: None,
            last_click: None,
            last_press: None,
            shift_held: false,
            steering: None,
            keyboard_in_use: false,
            busy_since: None,
            overlay: Overlay::default(),
            now: Duration::ZERO,
            signals: VecDeque::new(),
        }
    }

    pub fn input(&mut self, programs: &dyn Programs, input: Input) {
        match input {
            Input::PointerMoved(at) => self.move_pointer(programs, at),
            Input::Shift(held) => self.shift_held = held,
            Input::PointerLeft => self.pointer = None,
            Input::Pressed(button, at) => self.press(programs, button, at),
            Input::Released(button, at) => self.release(programs, button, at),
            Input::Touched(at) => self.press(programs, Button::Select, at),
            Input::Wheel { at, notches } => self.turn_wheel(at, notches),
            Input::Key(stroke) => self.key(programs, stroke),
            Input::Access(node, request) => self.serve_reader(programs, node, request),
            Input::Resized(size) => self.resize_screen(programs, size.as_screen()),
        }
    }

    pub fn next_signal(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    /// Asks the programs for every window and menu again. Call it after anything has changed.
    pub fn describe(&mut self, programs: &dyn Programs) {
        let (before, now) = (mem::replace(&mut self.style, programs.style()), self.style);
        if std::ptr::eq(before.look, now.look) && before.language == now.language {
            self.stack.iter_mut().for_each(|window| window.describe(programs, self.screen));
        } else {
            // Every window may change its size.
            self.resize_screen(programs, self.screen);
        }
        self.describe_menus(programs);
    }

    /// Opens or raises a window, and gives it the focus.
    pub fn open(&mut self, programs: &dyn Programs, name: WindowName) {
        self.keep_panes(if self.keyboard_in_use { 0 } else { self.menus.panes.len() });
        self.show_window(programs, name, true);
    }

    /// Opens or raises a window, and leaves the focus where it is.
    pub fn show(&mut self, programs: &dyn Programs, name: WindowName) {
        self.show_window(programs, name, false);
    }

    pub(super) fn show_window(&mut self, programs: &dyn Programs, name: WindowName, focus: bool) {
        let id = name.id();
        if self.is_open(id) {
            self.place_clear_if_hidden(programs, id);
        } else {
            let mut window = Window::open(programs, name, self.places.remove(&id), self.screen);
            if self.closed_at_full_size.remove(&id) {
                window.toggle_size(programs, self.screen);
            }
            match (window.template.class, self.pointer.filter(|_| !self.keyboard_in_use)) {
                (Class::Modal, _) => {
                    self.close_menus();
                    self.drag = None;
                }
                (Class::Transient, Some(at)) => {
                    window.work = window.work.moved(at - window.work.centre());
                    window.bring_inside(programs, self.screen);
                }
                _ => {}
            }
            self.place_clear(programs, &mut window);
            self.stack.push(window);
            self.tour.push(id);
            self.focus_history.insert(0, id);
        }
        self.raise(id);
        if focus {
            self.give_focus(id);
        }
    }

    /// The focus goes back to the window that had it before.
    pub fn close(&mut self, id: WindowId) {
        let Some(index) = self.stack.iter().position(|window| window.id == id) else { return };
        let window = self.stack.remove(index);
        if let Class::Ordinary(_) = window.template.class {
            self.places.insert(id, window.home());
            self.closed_at_full_size.extend(window.restore.map(|_| id));
        }
        self.focus_history.retain(|&other| other != id);
        self.tour.retain(|&other| other != id);
        self.steering = None;
    }

    pub(super) fn close_for_user(&mut self, id: WindowId, button: Button) {
        self.signals.extend(self.name_of(id).cloned().map(|name| Signal::Closed(name, button)));
        self.close(id);
    }

    pub fn name_of(&self, id: WindowId) -> Option<&WindowName> {
        Some(&self.window(id)?.name)
    }

    pub fn is_open(&self, id: WindowId) -> bool {
        self.window(id).is_some()
    }

    pub(super) fn raise(&mut self, id: WindowId) {
        self.stack.sort_by_key(|window| {
            let class = window.template.class;
            (class == Class::Modal, class == Class::Transient, window.id == id)
        });
    }

    /// Behind every other window, but not the icon bar, which could hide its title.
    pub(super) fn send_to_back(&mut self, id: WindowId) {
        self.stack.sort_by_key(|window| (window.template.class != Class::IconBar, window.id != id));
    }

    pub fn give_focus(&mut self, id: WindowId) {
        if self.focus_history.last() != Some(&id) {
            self.steering = None;
        }
        self.focus_history.sort_by_key(|&other| other == id);
    }

    /// Hands the focus back to the window that had it before.
    pub(super) fn return_focus(&mut self) {
        if let Some(&earlier) = self.focus_history.iter().rev().nth(1) {
            self.give_focus(earlier);
        }
    }

    /// The window that keys go to.
    pub(super) fn owner(&self) -> Option<&Window> {
        let chosen = || self.window(*self.focus_history.last()?);
        self.topmost(Class::Modal).or(self.topmost(Class::Transient)).or_else(chosen)
    }

    /// The window with the cream title.
    pub(super) fn caret_owner(&self, focus_is_shown: bool) -> Option<WindowId> {
        let owner = self.owner().filter(|owner| focus_is_shown || !owner.view.shuns_caret);
        let earlier = || {
            self.focus_history
                .iter()
                .rev()
                .filter_map(|&id| self.window(id))
                .find(|window| !window.view.shuns_caret)
        };
        owner.or_else(earlier).map(|window| window.id)
    }

    pub(super) fn owner_mut(&mut self) -> Option<&mut Window> {
        self.window_mut(self.owner()?.id)
    }

    /// The window that has the focus, and the control in it.
    pub fn focus(&self) -> Option<(WindowId, Option<ControlId>)> {
        let window = self.owner()?;
        Some((window.id, window.focused().map(|index| window.controls[index].id)))
    }

    /// The action that selects the focused control, if it can be selected and is not.
    pub fn focus_selector(&self) -> Option<Action> {
        let window = self.owner()?;
        window.controls[window.focused()?].control.selector()
    }

    /// Chooses the control that has the focus whenever its window has.
    pub fn focus_control(&mut self, id: WindowId, control: ControlId) {
        if let Some(window) = self.window_mut(id) {
            window.set_focus(control);
        }
    }

    /// Outlines the focus until the mouse is next used, and makes sure that nothing hides it.
    pub fn show_focus(&mut self, programs: &dyn Programs) {
        (self.keyboard_in_use, self.pointer_hidden) = (true, true);
        let screen = self.screen;
        if let Some(window) = self.owner_mut() {
            window.bring_inside(programs, screen);
            if let Some(index) = window.focused() {
                window.reveal(index);
                window.describe(programs, screen);
            }
            let id = window.id;
            self.raise(id);
        }
    }

    /// Raises the window with the focus if another lies over its focused control.
    pub fn uncover_focus(&mut self) {
        let Some(window) = self.owner() else { return };
        let rect =
            window.focused().map_or(window.work, |index| window.controls[index].control.rect.inset(-3));
        let mut above = self.stack.iter().rev().take_while(|other| other.id != window.id);
        if above.any(|other| other.frame.outer.overlaps(rect)) {
            self.raise(window.id);
        }
    }

    /// Whether a key, rather than the mouse, was last used to get about.
    pub fn keyboard_is_in_use(&self) -> bool {
        self.keyboard_in_use
    }

    pub(super) fn focus_is_shown(&self, programs: &dyn Programs) -> bool {
        self.keyboard_in_use || programs.always_shows_focus()
    }

    /// Does what Return does on a control: its action, or else opens its menu.
    pub(super) fn activate(&mut self, programs: &dyn Programs, id: WindowId, index: usize) {
        let Some(window) = self.window(id) else { return };
        let control = &window.controls[index].control;
        if let Some(action) = control.action.as_ref().or(control.select.as_ref()) {
            self.signals.push_back(Signal::Act(action.clone()));
        } else if let Some(menu) = control.menu.clone() {
            let anchor = match window.template.class {
                Class::IconBar => Anchor::IconBar(control.rect.centre().x),
                _ => Anchor::Corner(Point::new(control.rect.x, control.rect.bottom() + 3)),
            };
            self.open_menu(programs, Source::Program(menu), anchor, false);
        }
    }

    /// A window's box on the screen, with its tools.
    pub fn bounds(&self, id: WindowId) -> Option<Rect> {
        Some(self.window(id)?.frame.outer)
    }

    pub fn control_bounds(&self, id: WindowId, control: ControlId) -> Option<Rect> {
        let window = self.window(id)?;
        Some(window.controls[window.find(control)?].control.rect)
    }

    pub fn move_by(&mut self, programs: &dyn Programs, id: WindowId, by: Point) {
        let screen = self.screen;
        if let Some(window) = self.window_mut(id) {
            window.work = window.work.moved(by);
            window.bring_inside(programs, screen);
        }
    }

    /// The work area that a window has, or had when it was closed.
    pub fn place(&self, id: WindowId) -> Option<Rect> {
        self.window(id).map(|window| window.work).or(self.places.get(&id).copied())
    }

    /// Says where a closed window will open.
    pub fn set_place(&mut self, id: WindowId, work: Rect) {
        self.places.insert(id, within_reason(work));
    }

    /// The bytes that a window takes in the toolkit.
    pub fn memory(&self, id: WindowId) -> usize {
        self.window(id).map_or(0, Window::memory)
    }

    /// The open windows, back to front.
    pub fn open_windows(&self) -> impl Iterator<Item = WindowId> {
        self.stack.iter().map(|window| window.id)
    }

    /// Whether a button is being held on something.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some() || self.menus.grip.is_some()
    }

    /// Whether moving the pointer can do more than move it.
    pub fn follows_pointer(&self) -> bool {
        self.is_dragging() || !self.menus.panes.is_empty()
    }

    pub fn screen_rect(&self) -> Rect {
        Rect::at(Point::ORIGIN, self.screen)
    }

    pub(super) fn window(&self, id: WindowId) -> Option<&Window> {
        self.stack.iter().find(|window| window.id == id)
    }

    pub(super) fn window_mut(&mut self, id: WindowId) -> Option<&mut Window> {
        self.stack.iter_mut().find(|window| window.id == id)
    }

    pub(super) fn topmost(&self, class: Class) -> Option<&Window> {
        self.stack.iter().rfind(|window| window.template.class == class)
    }
}

/// For a place that was read from a file.
pub(super) fn within_reason(work: Rect) -> Rect {
    let corner =
        Point::new(work.x.clamp(0, Size::LARGEST_SCREEN.width), work.y.clamp(0, Size::LARGEST_SCREEN.height));
    Rect::at(corner, work.size().max(Size::default()).min(Size::LARGEST_SCREEN))
}
