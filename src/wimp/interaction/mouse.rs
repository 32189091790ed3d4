//! What the mouse buttons and the wheel do.

use std::time::Duration;

use super::drag::{Drag, Held, Press, SCROLL_STEP, SLOP};
use crate::wimp::windows::{Anchor, Part, Window};
use crate::wimp::workspace::{Hit, Signal, WindowMenu, Workspace};
use crate::wimp::{Button, Class, Control, ControlId, Point, Programs, Rect, WindowId};

const DOUBLE_CLICK: Duration = Duration::from_secs(1);
/// Nobody has seen the screen change, and chosen again, in less time than this.
const REACTION: Duration = Duration::from_millis(400);
/// How far a pointer that is meant to be still may move.
const TREMOR: i32 = 4;
const WHEEL_STEP: i32 = 3 * SCROLL_STEP;
/// The host may report a drag that has left its window. Further than this makes no difference.
const FAR: i32 = 1 << 16;

/// What a press would land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Field,
    BarIcon,
    /// Anything else over which the Menu button opens a menu.
    Menu,
    Other,
}

/// Something that can be pressed.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Tool(WindowId, Part),
    Control(WindowId, ControlId),
    MenuRow(usize, usize),
}

#[derive(Clone, Default)]
pub struct Mouse {
    drag: Option<Drag>,
    /// While the innermost menu is dragged by its title, the pointer from its corner.
    menu_grip: Option<Point>,
    /// A click that selected something, which the next may turn into a double-click.
    first_click: Option<(Press, Aim)>,
    /// The last press, with what it hit and the box of that.
    last_press: Option<(Press, Aim, Rect)>,
    shift_held: bool,
}

pub fn near(at: Point) -> Point {
    Point::new(at.x.clamp(-FAR, FAR), at.y.clamp(-FAR, FAR))
}

impl Ground {
    pub fn at(workspace: &Workspace, at: Point) -> Ground {
        match workspace.hit(at) {
            _ if workspace.windows().topmost(Class::Modal).is_some() => Ground::Other,
            Hit::Window(window) if window.frame().part_at(at).is_none() => match window.class() {
                _ if window.controls().at(at, Control::is_field).is_some() => Ground::Field,
                Class::IconBar if window.controls().at(at, Control::takes_focus).is_some() => Ground::BarIcon,
                Class::IconBar | Class::Ordinary(_) => Ground::Menu,
                Class::Transient | Class::Modal => Ground::Other,
            },
            Hit::Backdrop => Ground::Menu,
            Hit::Window(_) | Hit::Menu(_) => Ground::Other,
        }
    }
}

impl Aim {
    fn at(workspace: &Workspace, at: Point) -> Option<(Aim, Rect)> {
        match workspace.hit(at) {
            Hit::Menu(level) => {
                let mut rows = workspace.menus()[level].rows().enumerate();
                rows.find_map(|(row, (_, rect))| {
                    rect.contains(at).then_some((Aim::MenuRow(level, row), rect))
                })
            }
            Hit::Window(window) => match window.frame().part_at(at) {
                // Clicks in a well are meant to bring the slider under the pointer.
                Some(Part::Well(_) | Part::Slider(_)) => None,
                Some(part) => Some((Aim::Tool(window.id(), part), window.frame().rect_of(part))),
                None => {
                    let placed = &window.controls()[window.controls().at(at, Control::takes_focus)?];
                    Some((Aim::Control(window.id(), placed.id), placed.control.rect))
                }
            },
            Hit::Backdrop => None,
        }
    }
}

impl Mouse {
    pub fn drag(&self) -> Option<&Drag> {
        self.drag.as_ref()
    }

    /// Whether a button is being held on something.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some() || self.menu_grip.is_some()
    }

    pub fn hold_shift(&mut self, held: bool) {
        self.shift_held = held;
    }

    /// A key that gets about ends any drag, and any key shows that the next click is a fresh choice.
    pub fn note_key(&mut self, navigates: bool) {
        self.last_press = None;
        self.drag.take_if(|_| navigates);
    }

    /// Drops a drag whose window has closed, or is blocked by a modal one.
    pub fn check_drag(&mut self, workspace: &Workspace) {
        let (windows, modal) = (workspace.windows(), workspace.windows().topmost(Class::Modal));
        self.drag.take_if(|drag| {
            !windows.is_open(drag.window()) || modal.is_some_and(|modal| modal.id() != drag.window())
        });
        self.menu_grip.take_if(|_| workspace.menus().is_empty());
    }

    pub fn tick(&mut self, workspace: &mut Workspace, now: Duration) {
        if let (Some(drag), Some(at)) = (&mut self.drag, workspace.pointer())
            && let Some(window) = workspace.windows_mut().get_mut(drag.window())
        {
            drag.tick(window, at, now);
        }
    }

    pub fn move_to(&mut self, workspace: &mut Workspace, programs: &dyn Programs, at: Point) {
        let (at, style) = (near(at), workspace.style());
        if workspace.pointer() == Some(at) {
            return;
        }
        workspace.set_pointer(Some(at));
        if let Some((pane, grip)) = workspace.menus_mut().last_mut().zip(self.menu_grip) {
            pane.move_to(Anchor::Scrolled(at - grip), style);
        } else if let Some(drag) = &mut self.drag {
            workspace
                .windows_mut()
                .get_mut(drag.window())
                .into_iter()
                .for_each(|window| drag.follow(window, at, style.screen));
        } else {
            hover(workspace, programs, at);
        }
    }

    /// Makes any button at this point look pressed, until the next press.
    pub fn lean_on(&mut self, workspace: &Workspace, at: Point, time: Duration) {
        let Hit::Window(window) = workspace.hit(at) else { return };
        let held = window
            .controls()
            .at(at, Control::is_button)
            .map(|index| Held::Button(window.controls()[index].id));
        self.drag = held.map(|held| Drag::new(window.id(), Press { button: Button::Select, at, time }, held));
    }

    pub fn press(
        &mut self,
        workspace: &mut Workspace,
        programs: &dyn Programs,
        button: Button,
        at: Point,
        time: Duration,
    ) {
        let at = near(at);
        let press = Press { button, at, time };
        self.drag = None;
        workspace.set_pointer(Some(at));
        workspace.use_keyboard(false);
        workspace.windows_mut().set_steering(None);
        if self.is_stray_second_click(workspace, press) {
            return;
        }
        let blocked =
            workspace.windows().topmost(Class::Modal).is_some_and(|modal| !modal.outer().contains(at));
        match workspace.hit(at) {
            _ if blocked => workspace.signal(Signal::Refused),
            Hit::Menu(level) => {
                let pane = &workspace.menus()[level];
                if let Some(row) = pane.row_at(at) {
                    workspace.highlight_row(level, Some(row));
                    workspace.choose_row(programs, level, button == Button::Adjust);
                } else if pane.title_bar().contains(at) {
                    self.menu_grip = Some(at - pane.outer().origin());
                    workspace.highlight_row(level, None);
                }
            }
            Hit::Window(window) => {
                let (id, class, part) = (window.id(), window.class(), window.frame().part_at(at));
                if class != Class::Transient {
                    // A finger has no Escape, so its tap outside a menu does nothing else.
                    let has_menu = !workspace.menus().is_empty()
                        || workspace.windows().topmost(Class::Transient).is_some();
                    workspace.close_menus();
                    if has_menu && workspace.style().is_for_fingers() {
                        return;
                    }
                }
                self.drag = match part {
                    Some(_) if button == Button::Menu => None,
                    Some(part) => press_tool(workspace, programs, id, part, press),
                    None => self
                        .press_work_area(workspace, programs, id, press)
                        .map(|held| Drag::new(id, press, held)),
                };
            }
            Hit::Backdrop => match programs.backdrop_menu().filter(|_| button != Button::Select) {
                Some(menu) => workspace.open_menu(programs, menu, Anchor::Pointer(at), false),
                None => workspace.close_menus(),
            },
        }
    }

    /// Whether this is the second half of a double-click whose first half brought something else under the pointer.
    fn is_stray_second_click(&mut self, workspace: &Workspace, press: Press) -> bool {
        let found = Aim::at(workspace, press.at);
        let is_stray = self.last_press.is_some_and(|(last, aim, rect)| {
            let is_still = rect.contains(press.at) && last.at.distance(press.at) <= TREMOR;
            let is_hasty = last.button == press.button && press.time < last.time + REACTION;
            is_still && is_hasty && found.is_none_or(|found| found.0 != aim)
        });
        if !is_stray {
            self.last_press = found.map(|(aim, rect)| (press, aim, rect));
        }
        is_stray
    }

    /// Returns what the button now holds.
    fn press_work_area(
        &mut self,
        workspace: &mut Workspace,
        programs: &dyn Programs,
        id: WindowId,
        press: Press,
    ) -> Option<Held> {
        let window = workspace.windows().get(id)?;
        let index = window.controls().at(press.at, Control::takes_focus);
        let control = index.map(|index| &window.controls()[index].control);
        // Where Adjust means nothing it opens the menu, so that two buttons are enough.
        let adjusts = control.is_some_and(|it| it.adjust.is_some() || it.is_button() || it.is_field());
        if press.button == Button::Menu || (press.button == Button::Adjust && !adjusts) {
            press_menu_button(workspace, programs, id, index, press.at);
            return None;
        }
        let blank_click = window.view().blank_click.clone();
        if window.class() != Class::IconBar {
            workspace.windows_mut().give_focus(id);
        }
        match index {
            Some(index) => self.press_control(workspace, programs, id, index, press),
            None => {
                workspace.act([blank_click?]);
                Some(Held::Box)
            }
        }
    }

    fn press_control(
        &mut self,
        workspace: &mut Workspace,
        programs: &dyn Programs,
        id: WindowId,
        index: usize,
        press: Press,
    ) -> Option<Held> {
        let (look, first_click) = (workspace.style().look, self.first_click.take());
        let window = workspace.windows_mut().get_mut(id)?;
        let (own, control) = (window.controls()[index].id, window.controls()[index].control.clone());
        if control.is_field() {
            let font = window.view().look.unwrap_or(look).font;
            window.controls_mut().point_at(index, press.at.x, font);
            return None;
        } else if !control.is_button() {
            window.controls_mut().set_focus(own);
        }
        let (aim, adjusts) = (Aim::Control(id, own), press.button == Button::Adjust);
        let is_double = first_click.is_some_and(|(first, target)| {
            target == aim && first.at.distance(press.at) <= SLOP && press.time - first.time <= DOUBLE_CLICK
        });
        match if adjusts { control.adjust } else { control.select } {
            Some(_) if is_double && adjusts && control.adjust_twice.is_some() => {
                workspace.act(control.adjust_twice);
                return None;
            }
            Some(action) if !is_double => {
                workspace.act([action]);
                self.first_click = Some((press, aim));
            }
            None if control.cargo.is_some() => {}
            _ => {
                workspace.activate(programs, id, index);
                return Some(Held::Button(own));
            }
        }
        control.cargo.map(|_| Held::Icon { id: own, lifted: false })
    }

    pub fn release(&mut self, workspace: &mut Workspace, programs: &dyn Programs, button: Button, at: Point) {
        self.move_to(workspace, programs, at);
        self.menu_grip = None;
        if let Some(drag) = self.drag.take_if(|drag| drag.button() == button) {
            self.first_click.take_if(|_| drag.carries_icon());
            drag.finish(workspace, programs, near(at), self.shift_held);
        }
    }

    pub fn turn_wheel(workspace: &mut Workspace, at: Point, notches: Point) {
        if let Some(surface) = workspace.surface_at(at) {
            workspace.scroll(surface, Point::new(near(notches).x * WHEEL_STEP, near(notches).y * WHEEL_STEP));
        }
    }
}

/// Highlights the menu row under the pointer, and follows its arrow.
fn hover(workspace: &mut Workspace, programs: &dyn Programs, at: Point) {
    match (workspace.hit(at), workspace.focused_menu()) {
        (Hit::Menu(level), _) => {
            let pane = &workspace.menus()[level];
            let (Some(row), over_arrow) = (pane.row_at(at), pane.is_over_arrows(at)) else { return };
            if Some(row) != pane.highlight() {
                workspace.highlight_row(level, Some(row));
            }
            if over_arrow && workspace.focused_menu() == Some(level) {
                workspace.follow_row(programs, level);
            }
        }
        // A nudge of the mouse must not take away the row that the keyboard is on.
        (_, Some(innermost)) if !workspace.keyboard_is_in_use() => workspace.highlight_row(innermost, None),
        _ => {}
    }
}

fn press_tool(
    workspace: &mut Workspace,
    programs: &dyn Programs,
    id: WindowId,
    part: Part,
    press: Press,
) -> Option<Drag> {
    let windows = workspace.windows_mut();
    if press.button == Button::Select && matches!(part, Part::Title | Part::ToggleSize | Part::AdjustSize) {
        windows.raise(id);
        windows.give_focus(id);
    }
    let window = windows.get_mut(id)?;
    let mut drag =
        Drag::new(id, press, Held::Tool { part, work: window.work(), scroll: window.scroll().offset });
    match part {
        Part::Back => windows.send_to_back(id),
        Part::Close => workspace.close(id, press.button),
        Part::ToggleSize => window.toggle_size(programs),
        Part::Arrow(..) | Part::Well(_) => drag.scroll(window, press.at, press.time),
        Part::Title | Part::AdjustSize | Part::Slider(_) => {}
    }
    Some(drag)
}

fn press_menu_button(
    workspace: &mut Workspace,
    programs: &dyn Programs,
    id: WindowId,
    index: Option<usize>,
    at: Point,
) {
    let Some(window): Option<&Window> = workspace.windows().get(id) else { return };
    let (class, control) = (window.class(), index.map(|index| &window.controls()[index].control));
    if let Some(menu) = control.and_then(|control| control.menu.clone()).or(window.view().menu.clone()) {
        // The menu acts on the selection, so what it was opened over joins that.
        workspace.act(control.and_then(Control::selector));
        let anchor = if class == Class::IconBar { Anchor::IconBar(at.x) } else { Anchor::Pointer(at) };
        workspace.open_menu(programs, menu, anchor, false);
    } else if let Class::Ordinary(_) = class {
        workspace.windows_mut().give_focus(id);
        workspace.open_menu(programs, WindowMenu.into(), Anchor::Pointer(at), false);
    }
}
