//! Using the whole desktop with no mouse.

use super::bindings::{NAVIGATION_KEYS, Navigation, look_up};
use super::drag::SCROLL_STEP;
use super::menu::{Source, WindowCommand};
use super::menu_tree::Anchor;
use super::{Button, Class, Key, Keystroke, Kind, Point, Programs, Rect, Signal, Size, Wimp, field};

const STEERING_STEP: i32 = 16;

/// The arrows are moving or sizing the focused window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Steering {
    pub resizing: bool,
    /// What Escape goes back to.
    from: Rect,
}

impl Wimp {
    pub(super) fn key(&mut self, programs: &dyn Programs, stroke: Keystroke) {
        self.last_press = None;
        let navigation = look_up(NAVIGATION_KEYS, stroke);
        let in_menu = !self.menus.panes.is_empty() && self.topmost(Class::Transient).is_none();
        if !in_menu && self.steering.is_none() && self.edit_field(stroke) {
            return;
        }
        if stroke.repeat && !navigation.is_some_and(Navigation::repeats) {
            return;
        }
        let Some(navigation) = navigation else {
            if self.topmost(Class::Modal).is_none() {
                self.steering = None;
                self.close_menus();
            }
            return self.signals.push_back(Signal::Key(stroke));
        };
        self.drag = None;
        if let Some(steering) = self.steering {
            self.steer(programs, steering, navigation);
        } else if in_menu {
            self.navigate_menu(programs, navigation);
        } else {
            self.navigate_window(programs, navigation, stroke.key);
        }
    }

    fn edit_field(&mut self, stroke: Keystroke) -> bool {
        let Some(window) = self.owner_mut() else { return false };
        let Some(index) = window.focused() else { return false };
        let Kind::Field { text, limit, edit } = &window.controls[index].control.kind else { return false };
        let Some((edited, caret)) = field::edit(text, window.caret, *limit, stroke) else { return false };
        let action = (edited != *text).then(|| edit(edited));
        window.set_focus(window.controls[index].id);
        window.caret = caret;
        self.signals.extend(action.map(Signal::Act));
        true
    }

    fn navigate_menu(&mut self, programs: &dyn Programs, navigation: Navigation) {
        // Escape alone does not make a keyboard user of someone who opened the menu with the mouse.
        if navigation != Navigation::Back {
            (self.keyboard_in_use, self.pointer_hidden) = (true, true);
        }
        let level = self.menus.panes.len() - 1;
        let pane = &mut self.menus.panes[level];
        match navigation {
            Navigation::Step(Point { x: 1, .. }) => self.follow_row(programs, level),
            Navigation::Step(Point { x: -1, .. }) => self.keep_panes(level.max(1)),
            Navigation::Step(Point { y, .. }) => pane.step(y > 0),
            Navigation::Tab(forwards) => pane.step(forwards),
            Navigation::Extreme(last) | Navigation::Page(last) => {
                pane.highlight = None;
                pane.step(!last);
            }
            Navigation::Act => self.choose_row(programs, level, false),
            Navigation::Back if self.keyboard_in_use => self.keep_panes(level),
            Navigation::Back | Navigation::Menu => self.close_menus(),
            Navigation::WindowMenu | Navigation::NextWindow(_) | Navigation::IconBar | Navigation::Close => {
                self.close_menus();
                self.navigate_window(programs, navigation, Key::Menu);
            }
        }
    }

    fn navigate_window(&mut self, programs: &dyn Programs, navigation: Navigation, key: Key) {
        let Some(window) = self.owner() else { return };
        let (id, class) = (window.id, window.template.class);
        let captive = matches!(class, Class::Modal | Class::Transient);
        match navigation {
            Navigation::Act => return self.act(programs, key),
            Navigation::Back => return self.back_out(programs),
            Navigation::Tab(forwards) if window.tab_stops().len() < 2 && !captive => {
                self.next_window(forwards)
            }
            Navigation::Tab(forwards) => self.move_focus(window.next_tab_stop(forwards)),
            Navigation::Step(direction) => match window.neighbour(direction) {
                None if direction.x < 0 && class == Class::Transient && !self.menus.panes.is_empty() => {
                    self.close(id)
                }
                None => return self.scroll_owner(programs, direction),
                neighbour => self.move_focus(neighbour),
            },
            Navigation::Page(forwards) => {
                self.leap(programs, window.scroll.visible.height - SCROLL_STEP, forwards)
            }
            Navigation::Extreme(forwards) => self.leap(programs, i32::MAX, forwards),
            _ if class == Class::Modal => self.signals.push_back(Signal::Refused),
            _ if captive => {
                self.close_menus();
                return self.navigate_window(programs, navigation, key);
            }
            Navigation::Menu | Navigation::WindowMenu => self.open_menu_at_focus(programs, navigation),
            Navigation::NextWindow(forwards) => self.next_window(forwards),
            Navigation::IconBar => {
                if let Some(bar) = self.topmost(Class::IconBar) {
                    self.give_focus(bar.id);
                }
            }
            Navigation::Close => self.command_window(programs, WindowCommand::Close),
        }
        self.show_focus(programs);
    }

    fn act(&mut self, programs: &dyn Programs, key: Key) {
        let shown = self.focus_is_shown(programs);
        let Some(window) = self.owner() else { return };
        let (id, Some(focused)) = (window.id, window.focused()) else { return };
        let control = &window.controls[focused].control;
        let inert = control.action.is_none() && control.menu.is_none();
        let target = match window.default_button() {
            _ if control.is_field() && !inert => focused,
            _ if control.is_field() && window.next_field().is_some() => {
                return self.move_focus(window.next_field());
            }
            Some(default) if key == Key::Return && (inert || !shown) => default,
            // People end a typed move with Return, which must not play a square that they cannot see.
            _ if !shown && matches!(control.kind, Kind::Cell) => return,
            _ => focused,
        };
        self.activate(programs, id, target);
    }

    fn back_out(&mut self, programs: &dyn Programs) {
        let Some(window) = self.owner() else { return };
        let id = window.id;
        match (window.view.escape.clone(), window.template.class) {
            (Some(action), _) => self.signals.push_back(Signal::Act(action)),
            (None, Class::IconBar) => self.return_focus(),
            (None, Class::Transient) if self.keyboard_in_use => self.close(id),
            (None, Class::Transient) => self.close_menus(),
            (None, _) => self.close_for_user(id, Button::Select),
        }
        if self.focus_is_shown(programs) {
            self.show_focus(programs);
        }
    }

    pub(super) fn move_focus(&mut self, index: Option<usize>) {
        let Some((window, index)) = self.owner_mut().zip(index) else { return };
        window.set_focus(window.controls[index].id);
        let select = window.controls[index].control.select.clone();
        self.signals.extend(select.map(Signal::Act));
    }

    /// With nowhere for the focus to go, an arrow scrolls what is left of the window into view.
    fn scroll_owner(&mut self, programs: &dyn Programs, direction: Point) {
        let Some(before) = self.owner().map(|window| window.scroll.offset) else { return };
        self.show_focus(programs);
        if let Some(window) = self.owner_mut() {
            window.scroll.offset = before;
            window.scroll_by(Point::new(direction.x * SCROLL_STEP, direction.y * SCROLL_STEP));
        }
    }

    /// Scrolls a long way, and puts the focus on what comes under it, or at the end if that is reached.
    fn leap(&mut self, programs: &dyn Programs, distance: i32, forwards: bool) {
        let screen = self.screen;
        let Some(window) = self.owner_mut() else { return };
        let Some(focused) = window.focused() else { return };
        let (was, group, before) =
            (window.controls[focused].control.rect, window.controls[focused].group, window.scroll.offset);
        let is_grid = matches!(window.controls[focused].control.kind, Kind::Cell);
        window.scroll_by(Point::new(0, if forwards { distance } else { -distance }));
        window.describe(programs, screen);
        let whole_way = (window.scroll.offset.y - before.y).abs() == distance;
        let fellows = window.members(group).into_iter();
        let away = |index: &usize| window.controls[*index].control.rect.origin() - was.origin();
        // On a grid Home and End keep to the row, and the page keys to the column.
        let in_line = |index: &usize| {
            !is_grid || if distance == i32::MAX { away(index).y == 0 } else { away(index).x == 0 }
        };
        let target = match (whole_way, forwards) {
            (true, _) => fellows.min_by_key(|index| away(index).distance(Point::ORIGIN)),
            (false, true) => fellows.filter(in_line).max(),
            (false, false) => fellows.filter(in_line).min(),
        };
        self.move_focus(target);
    }

    fn next_window(&mut self, forwards: bool) {
        let Some(here) = self.owner().and_then(|owner| self.tour.iter().position(|&id| id == owner.id))
        else {
            return;
        };
        let count = self.tour.len();
        self.give_focus(self.tour[(here + if forwards { 1 } else { count - 1 }) % count]);
    }

    fn open_menu_at_focus(&mut self, programs: &dyn Programs, which: Navigation) {
        self.show_focus(programs);
        let Some(window) = self.owner() else { return };
        let control = window.focused().map(|index| &window.controls[index].control);
        let rect = control.map_or(window.work, |control| control.rect);
        let anchor = match window.template.class {
            Class::IconBar => Anchor::IconBar(rect.centre().x),
            _ => Anchor::Corner(Point::new(rect.x + rect.width.min(96) + 4, rect.y)),
        };
        // A button's own menu opens with Return, which leaves this key for the window's.
        let own = control.filter(|control| !control.is_button()).and_then(|control| control.menu.clone());
        match own.or(window.view.menu.clone()).filter(|_| which == Navigation::Menu) {
            Some(menu) => {
                self.signals.extend(self.focus_selector().map(Signal::Act));
                self.open_menu(programs, Source::Program(menu), anchor, true);
            }
            None => self.open_menu(programs, Source::Window, anchor, false),
        }
    }

    pub(super) fn command_window(&mut self, programs: &dyn Programs, command: WindowCommand) {
        let screen = self.screen;
        let Some(window) = self.owner_mut() else { return };
        let (id, from) = (window.id, window.work);
        match command {
            WindowCommand::Next => self.next_window(true),
            _ if window.template.class == Class::IconBar => {}
            WindowCommand::Move => self.steering = Some(Steering { resizing: false, from }),
            WindowCommand::Resize => self.steering = Some(Steering { resizing: true, from }),
            WindowCommand::ToggleSize => window.toggle_size(programs, screen),
            WindowCommand::Close => self.close_for_user(id, Button::Select),
            WindowCommand::Back => {
                self.send_to_back(id);
                // The focus must not be left where it cannot be seen.
                if let Some(front) = self.open_windows().last() {
                    self.give_focus(front);
                }
            }
        }
        self.show_focus(programs);
    }

    fn steer(&mut self, programs: &dyn Programs, steering: Steering, navigation: Navigation) {
        let Some(window) = self.owner_mut() else { return };
        match navigation {
            Navigation::Step(Point { x, y }) => {
                let (by, work) = (Point::new(x * STEERING_STEP, y * STEERING_STEP), window.work);
                if steering.resizing {
                    window.restore = None;
                    window.work = Rect::at(work.origin(), Size::new(work.width + by.x, work.height + by.y));
                } else {
                    window.work = work.moved(by);
                }
            }
            Navigation::Back => {
                window.work = steering.from;
                self.steering = None;
            }
            _ => self.steering = None,
        }
        self.show_focus(programs);
    }
}
