//! What the mouse buttons and the wheel do.

use std::time::Duration;

use super::drag::{Drag, Held, SCROLL_STEP, SLOP};
use super::menu::Source;
use super::menu_tree::Anchor;
use super::window::Window;
use super::{Button, Class, Control, ControlId, Kind, Part, Point, Programs, Signal, Wimp, WindowId, field};

const DOUBLE_CLICK: Duration = Duration::from_secs(1);
const WHEEL_STEP: i32 = 3 * SCROLL_STEP;
/// The host may report a drag that has left its window. Further than this makes no difference.
const FAR: i32 = 1 << 16;

/// A click that the next may turn into a double-click.
#[derive(Clone)]
pub(super) struct Click {
    on: (WindowId, ControlId),
    at: Point,
    time: Duration,
}

/// What lies frontmost at a point.
pub(super) enum Hit<'a> {
    Menu(usize),
    Window(&'a Window),
    Backdrop,
}

fn near(at: Point) -> Point {
    Point::new(at.x.clamp(-FAR, FAR), at.y.clamp(-FAR, FAR))
}

impl Wimp {
    pub(super) fn hit(&self, at: Point) -> Hit<'_> {
        match (self.stack.iter().rfind(|window| window.frame.outer.contains(at)), self.pane_at(at)) {
            (Some(window), _) if window.template.class == Class::Transient => Hit::Window(window),
            (_, Some(level)) => Hit::Menu(level),
            (Some(window), None) => Hit::Window(window),
            (None, None) => Hit::Backdrop,
        }
    }

    pub(super) fn move_pointer(&mut self, programs: &dyn Programs, at: Point) {
        let at = near(at);
        if self.pointer.replace(at) == Some(at) {
            return;
        }
        self.pointer_hidden = false;
        if self.menus.grip.is_some() {
            self.drag_menu(at);
        } else if self.drag.is_some() {
            self.continue_drag(at);
        } else if !matches!(self.hit(at), Hit::Window(window) if window.template.class == Class::Transient) {
            // A nudge of the mouse must not take away the row that the keyboard is on.
            if !self.keyboard_in_use || self.pane_at(at).is_some() {
                self.hover_menus(programs, at);
            }
        }
    }

    pub(super) fn press(&mut self, programs: &dyn Programs, button: Button, at: Point) {
        let at = near(at);
        (self.pointer, self.drag, self.steering) = (Some(at), None, None);
        (self.keyboard_in_use, self.pointer_hidden) = (false, false);
        if self.is_rebound(button, at) {
            return;
        }
        let blocked = self.topmost(Class::Modal).is_some_and(|modal| !modal.frame.outer.contains(at));
        match self.hit(at) {
            _ if blocked => self.signals.push_back(Signal::Refused),
            Hit::Menu(level) => {
                if let Some(row) = self.menus.panes[level].row_at(at, self.style.look) {
                    self.highlight_row(level, Some(row));
                    self.choose_row(programs, level, button == Button::Adjust);
                } else if at.y < self.menus.panes[level].outer.y + self.style.look.tool {
                    self.grip_menu(level, at);
                }
            }
            Hit::Window(window) => {
                let (id, class, part) = (window.id, window.template.class, window.frame.part_at(at));
                if class != Class::Transient {
                    self.close_menus();
                }
                match part {
                    Some(_) if button == Button::Menu => {}
                    Some(part) => self.press_tool(programs, id, part, button, at),
                    None => self.press_work_area(programs, id, button, at),
                }
            }
            Hit::Backdrop => match programs.backdrop_menu().filter(|_| button != Button::Select) {
                Some(menu) => self.open_menu(programs, Source::Program(menu), Anchor::Pointer(at), false),
                None => self.close_menus(),
            },
        }
    }

    fn press_tool(&mut self, programs: &dyn Programs, id: WindowId, part: Part, button: Button, at: Point) {
        if button == Button::Select && matches!(part, Part::Title | Part::ToggleSize | Part::AdjustSize) {
            self.raise(id);
            self.give_focus(id);
        }
        let (screen, now) = (self.screen, self.now);
        let Some(window) = self.window_mut(id) else { return };
        let held = Held::Tool { part, work: window.work, scroll: window.scroll.offset };
        let mut drag = Drag::new(id, button, at, now, held);
        match part {
            Part::Back => self.send_to_back(id),
            Part::Close => return self.close_for_user(id, button),
            Part::ToggleSize => window.toggle_size(programs, screen),
            Part::Arrow(..) | Part::Well(_) => drag.scroll(window, at, now),
            Part::Title | Part::AdjustSize | Part::Slider(_) => {}
        }
        self.drag = Some(drag);
    }

    fn press_work_area(&mut self, programs: &dyn Programs, id: WindowId, button: Button, at: Point) {
        let Some(window) = self.window(id) else { return };
        let index = window.control_at(at, Control::takes_focus);
        let control = index.map(|index| &window.controls[index].control);
        // Where Adjust means nothing it opens the menu, so that two buttons are enough.
        let adjusts = control.is_some_and(|c| c.adjust.is_some() || c.is_button() || c.is_field());
        if button == Button::Menu || (button == Button::Adjust && !adjusts) {
            return self.press_menu_button(programs, id, index, at);
        }
        let (class, blank_click) = (window.template.class, window.view.blank_click.clone());
        if class != Class::IconBar {
            self.give_focus(id);
        }
        match index {
            Some(index) => self.press_control(programs, id, index, button, at),
            None => {
                self.drag = blank_click.is_some().then(|| Drag::new(id, button, at, self.now, Held::Box));
                self.signals.extend(blank_click.map(Signal::Act));
            }
        }
    }

    fn press_menu_button(&mut self, programs: &dyn Programs, id: WindowId, index: Option<usize>, at: Point) {
        let Some(window) = self.window(id) else { return };
        let control = index.map(|index| &window.controls[index].control);
        let Some(menu) = control.and_then(|control| control.menu.clone()).or(window.view.menu.clone()) else {
            if let Class::Ordinary(_) = window.template.class {
                self.give_focus(id);
                self.open_menu(programs, Source::Window, Anchor::Pointer(at), false);
            }
            return;
        };
        let anchor =
            if window.template.class == Class::IconBar { Anchor::IconBar(at.x) } else { Anchor::Pointer(at) };
        // The menu acts on the selection, so what it was opened over joins that.
        let select = control.and_then(Control::selector);
        self.signals.extend(select.map(Signal::Act));
        self.open_menu(programs, Source::Program(menu), anchor, false);
    }

    fn press_control(
        &mut self,
        programs: &dyn Programs,
        id: WindowId,
        index: usize,
        button: Button,
        at: Point,
    ) {
        let (font, now, last_click) = (self.style.look.font, self.now, self.last_click.take());
        let Some(window) = self.window_mut(id) else { return };
        let (control_id, had_focus) = (window.controls[index].id, window.focused() == Some(index));
        let caret = if had_focus { window.caret } else { 0 };
        if !window.controls[index].control.is_button() {
            window.set_focus(control_id);
        }
        let control = &window.controls[index].control;
        if let Kind::Field { text, .. } = &control.kind {
            window.caret = field::caret_at(
                control.rect,
                text,
                caret,
                window.view.look.map_or(font, |look| look.font),
                at.x,
            );
            return;
        }
        let double = last_click.is_some_and(|click| {
            click.on == (id, control_id) && click.at.distance(at) <= SLOP && now - click.time <= DOUBLE_CLICK
        });
        let single = if button == Button::Adjust { control.adjust.clone() } else { control.select.clone() };
        let draggable = control.cargo.is_some();
        match single {
            Some(_)
                if let Some(action) =
                    control.adjust_twice.clone().filter(|_| double && button == Button::Adjust) =>
            {
                return self.signals.push_back(Signal::Act(action));
            }
            Some(action) if !double => {
                self.signals.push_back(Signal::Act(action));
                self.last_click = Some(Click { on: (id, control_id), at, time: now });
            }
            None if draggable => {}
            _ => {
                self.drag = Some(Drag::new(id, button, at, now, Held::Button(control_id)));
                return self.activate(programs, id, index);
            }
        }
        self.drag =
            draggable.then(|| Drag::new(id, button, at, now, Held::Icon { id: control_id, lifted: false }));
    }

    pub(super) fn release(&mut self, programs: &dyn Programs, button: Button, at: Point) {
        self.move_pointer(programs, at);
        self.menus.grip = None;
        if let Some(drag) = self.drag.take_if(|drag| drag.button == button) {
            self.finish_drag(programs, &drag, near(at));
        }
    }

    pub(super) fn turn_wheel(&mut self, at: Point, notches: Point) {
        if let Hit::Window(&Window { id, .. }) = self.hit(at)
            && let Some(window) = self.window_mut(id)
        {
            window.scroll_by(Point::new(near(notches).x * WHEEL_STEP, near(notches).y * WHEEL_STEP));
        }
    }
}
