//! Which windows are open, in what order, and which has the focus.

use std::collections::HashMap;

use super::placing::{has_board, is_in_the_way, place, room_beside_board};
use super::window::Window;
use crate::wimp::{Class, ControlId, Point, Programs, Rect, Size, WindowId, WindowName};

#[derive(Clone, Default)]
pub struct Stack {
    /// Back to front.
    windows: Vec<Window>,
    /// The open windows, in the order in which they last had the focus.
    focus_order: Vec<WindowId>,
    /// The order in which a key visits them, which is that of their opening. Raising one does not change it.
    tour: Vec<WindowId>,
    closed: HashMap<WindowId, Closed>,
    /// The window that had the focus at the player's last input, and the one that had it when each opened.
    in_use: Option<WindowId>,
    opened_from: HashMap<WindowId, WindowId>,
    steering: Option<Steering>,
}

/// Where a closed window will open.
#[derive(Clone, Copy)]
struct Closed {
    work: Rect,
    at_full_size: bool,
}

/// The arrows are moving or sizing the focused window.
#[derive(Clone, Copy, Debug)]
pub struct Steering {
    pub resizing: bool,
    /// What Escape goes back to.
    pub from: Rect,
}

impl Stack {
    /// Back to front.
    pub fn all(&self) -> &[Window] {
        &self.windows
    }

    pub fn in_tour_order(&self) -> impl Iterator<Item = &Window> {
        self.tour.iter().filter_map(|&id| self.get(id))
    }

    pub fn get(&self, id: WindowId) -> Option<&Window> {
        self.windows.iter().find(|window| window.id() == id)
    }

    pub fn get_mut(&mut self, id: WindowId) -> Option<&mut Window> {
        self.windows.iter_mut().find(|window| window.id() == id)
    }

    fn index_of(&self, id: WindowId) -> Option<usize> {
        self.windows.iter().position(|window| window.id() == id)
    }

    pub fn is_open(&self, id: WindowId) -> bool {
        self.get(id).is_some()
    }

    pub fn topmost(&self, class: Class) -> Option<&Window> {
        self.windows.iter().rfind(|window| window.class() == class)
    }

    /// Opens or raises a window. A transient one opens round `pointer`.
    pub fn show(&mut self, programs: &dyn Programs, name: WindowName, pointer: Option<Point>) {
        let id = name.id();
        if let Some(index) = self.index_of(id) {
            if self.windows[index + 1..].iter().any(has_board) && !has_board(&self.windows[index]) {
                self.place_again(programs, index);
            }
        } else {
            let closed = self.closed.remove(&id);
            let mut window = Window::open(programs, name, closed.map(|closed| closed.work));
            if closed.is_some_and(|closed| closed.at_full_size) {
                window.toggle_size(programs);
            }
            if let Some(at) = pointer.filter(|_| window.class() == Class::Transient) {
                window.move_by(programs, at - window.work().centre());
            }
            // A place that the player chose is kept, and so is that of a message, unless it is in the way.
            let is_unplaced = || {
                closed.is_none()
                    || window.work() == Window::open(programs, window.name().clone(), None).work()
            };
            if is_in_the_way(&window, &self.windows)
                || (matches!(window.class(), Class::Ordinary(_)) && is_unplaced())
            {
                place(programs, &mut window, &self.windows);
            }
            self.opened_from.extend(self.in_use.map(|earlier| (id, earlier)));
            self.windows.push(window);
            self.tour.push(id);
            self.focus_order.insert(0, id);
        }
        self.raise(id);
        self.fit_beside_boards(programs);
    }

    /// Call it after each input, so that a window that then opens knows which the player came from.
    pub fn note_window_in_use(&mut self) {
        let ordinary = |id: &&WindowId| {
            self.get(**id).is_some_and(|window| matches!(window.class(), Class::Ordinary(_)))
        };
        self.in_use = self.focus_order.last().filter(ordinary).copied();
    }

    /// The focus goes back to the window that the player came from, or else to the last that had it.
    pub fn close(&mut self, id: WindowId) -> Option<WindowName> {
        let window = self.windows.remove(self.index_of(id)?);
        let earlier = self.opened_from.remove(&id).filter(|_| self.focus_order.last() == Some(&id));
        if let Some(index) = earlier.and_then(|earlier| self.index_of(earlier)) {
            let (earlier, outer) = (self.windows[index].id(), self.windows[index].outer());
            self.give_focus(earlier);
            // Only a board is raised for the sake of another window, so only one can have buried it.
            if self.windows[index + 1..].iter().any(|above| has_board(above) && above.outer().overlaps(outer))
            {
                self.raise(earlier);
            }
        }
        if let Class::Ordinary(_) = window.class() {
            self.closed
                .insert(id, Closed { work: window.home(), at_full_size: window.toggled_from().is_some() });
        }
        self.focus_order.retain(|&other| other != id);
        self.tour.retain(|&other| other != id);
        self.steering = None;
        Some(window.name().clone())
    }

    pub fn raise(&mut self, id: WindowId) {
        self.windows.sort_by_key(|window| {
            (window.class() == Class::Modal, window.class() == Class::Transient, window.id() == id)
        });
    }

    /// Behind every other window, but not the icon bar, which could hide its title.
    pub fn send_to_back(&mut self, id: WindowId) {
        self.windows.sort_by_key(|window| (window.class() != Class::IconBar, window.id() != id));
    }

    pub fn describe(&mut self, programs: &dyn Programs) {
        self.windows.iter_mut().for_each(|window| window.describe(programs));
        self.fit_beside_boards(programs);
        // On a narrow screen the icon bar is behind everything, until it is wanted.
        let bar =
            self.focused().filter(|window| window.class() == Class::IconBar && programs.style().is_narrow());
        if let Some(bar) = bar.map(Window::id) {
            self.raise(bar);
        }
    }

    fn fit_beside_boards(&mut self, programs: &dyn Programs) {
        for index in 0..self.windows.len() {
            let (behind, [window, ..]) = self.windows.split_at_mut(index) else { return };
            if window.fills_its_room(programs.style()) {
                let room = window.view().beside_board.then(|| room_beside_board(behind, programs.style()));
                if window.confined_to() != room {
                    window.displace(programs, window.work(), room);
                }
            }
        }
    }

    /// Fits every window to a new screen or look. One that was clear of a board stays clear, if it is in
    /// front of the board or was put beside it.
    pub fn refit(&mut self, programs: &dyn Programs) {
        let windows = &self.windows;
        let first = windows.iter().position(has_board).map_or(windows.len(), |index| index + 1);
        let matters = |&index: &usize| index >= first || windows[index].pushed_from().is_some();
        let was_clear =
            |&index: &usize| windows[index].view().beside_board || !is_in_the_way(&windows[index], windows);
        let clear: Vec<usize> = (0..windows.len()).filter(matters).filter(was_clear).collect();
        self.windows.iter_mut().for_each(|window| window.refit(programs));
        clear.into_iter().for_each(|index| self.place_again(programs, index));
        self.fit_beside_boards(programs);
    }

    fn place_again(&mut self, programs: &dyn Programs, index: usize) {
        let mut window = self.windows.remove(index);
        if is_in_the_way(&window, &self.windows) {
            place(programs, &mut window, &self.windows);
        }
        self.windows.insert(index, window);
    }

    /// The window that keys go to.
    pub fn focused(&self) -> Option<&Window> {
        let chosen = || self.get(*self.focus_order.last()?);
        self.topmost(Class::Modal).or(self.topmost(Class::Transient)).or_else(chosen)
    }

    pub fn focused_mut(&mut self) -> Option<&mut Window> {
        self.get_mut(self.focused()?.id())
    }

    /// The window that has the focus, and the control in it.
    pub fn focus(&self) -> Option<(WindowId, Option<ControlId>)> {
        let window = self.focused()?;
        Some((window.id(), window.controls().focused().map(|index| window.controls()[index].id)))
    }

    /// The window with the cream title. Only a focus that is outlined takes it to one that shuns the caret.
    pub fn caret_owner(&self, focus_is_shown: bool) -> Option<WindowId> {
        let focused = self.focused().filter(|window| focus_is_shown || !window.view().shuns_caret);
        let mut earlier = self.focus_order.iter().rev().filter_map(|&id| self.get(id));
        focused.or_else(|| earlier.find(|window| !window.view().shuns_caret)).map(Window::id)
    }

    pub fn give_focus(&mut self, id: WindowId) {
        if self.focus_order.last() != Some(&id) {
            self.steering = None;
        }
        self.focus_order.sort_by_key(|&other| other == id);
    }

    /// Hands the focus back to the window that had it before.
    pub fn return_focus(&mut self) {
        if let Some(&earlier) = self.focus_order.iter().rev().nth(1) {
            self.give_focus(earlier);
        }
    }

    pub fn focus_next(&mut self, forwards: bool) {
        let here = self.focused().and_then(|window| self.tour.iter().position(|&id| id == window.id()));
        if let Some(here) = here {
            let count = self.tour.len();
            self.give_focus(self.tour[(here + if forwards { 1 } else { count - 1 }) % count]);
        }
    }

    /// Chooses the control that has the focus whenever its window has.
    pub fn focus_control(&mut self, id: WindowId, control: ControlId) {
        if let Some(window) = self.get_mut(id) {
            window.controls_mut().set_focus(control);
        }
    }

    /// Raises the window with the focus if another lies over its focused control.
    pub fn uncover_focus(&mut self) {
        let Some(window) = self.focused() else { return };
        let rect =
            window.controls().focused_control().map_or(window.work(), |control| control.rect.inset(-3));
        let mut above = self.windows.iter().rev().take_while(|other| other.id() != window.id());
        if above.any(|other| other.outer().overlaps(rect)) {
            self.raise(window.id());
        }
    }

    pub fn steering(&self) -> Option<Steering> {
        self.steering
    }

    pub fn set_steering(&mut self, steering: Option<Steering>) {
        self.steering = steering;
    }

    /// The work area that a window has, or had when it was closed.
    pub fn place(&self, id: WindowId) -> Option<Rect> {
        self.get(id).map(Window::work).or(self.closed.get(&id).map(|closed| closed.work))
    }

    /// Says where a closed window will open.
    pub fn set_place(&mut self, id: WindowId, work: Rect) {
        let at_full_size = self.closed.get(&id).is_some_and(|closed| closed.at_full_size);
        self.closed.insert(id, Closed { work: within_reason(work), at_full_size });
    }

    /// Where a window that is at its full size would go back to.
    pub fn toggled_from(&self, id: WindowId) -> Option<Rect> {
        let closed = self.closed.get(&id).filter(|closed| closed.at_full_size).map(|closed| closed.work);
        self.get(id).map_or(closed, Window::toggled_from)
    }

    /// Puts a window at its full size, as if it had been toggled from `normal`.
    pub fn set_toggled_from(&mut self, programs: &dyn Programs, id: WindowId, normal: Rect) {
        match self.get_mut(id) {
            Some(window) => window.set_toggled_from(programs, within_reason(normal)),
            None => drop(self.closed.insert(id, Closed { work: within_reason(normal), at_full_size: true })),
        }
    }
}

/// For a place that was read from a file.
fn within_reason(work: Rect) -> Rect {
    let corner =
        Point::new(work.x.clamp(0, Size::LARGEST_SCREEN.width), work.y.clamp(0, Size::LARGEST_SCREEN.height));
    Rect::at(corner, work.size().max(Size::default()).min(Size::LARGEST_SCREEN))
}
