//! Using the whole desktop with no mouse.

use super::drag::SCROLL_STEP;
use super::reader::focused_field;
use crate::wimp::bindings::{NAVIGATION_KEYS, Navigation, look_up};
use crate::wimp::windows::{Anchor, Steering};
use crate::wimp::workspace::{Signal, WindowCommand, WindowMenu, Workspace};
use crate::wimp::{Button, Chord, Class, Key, Keystroke, Kind, Point, Programs, Rect, Size, WindowId};

const STEERING_STEP: i32 = 16;

/// Returns whether it was a key for getting about.
pub fn press(workspace: &mut Workspace, programs: &dyn Programs, stroke: Keystroke) -> bool {
    let (navigation, menu, steering) =
        (look_up(NAVIGATION_KEYS, stroke), workspace.focused_menu(), workspace.windows().steering());
    let window = workspace.windows_mut().focused_mut().filter(|_| menu.is_none() && steering.is_none());
    if let Some(action) = window.and_then(|window| window.controls_mut().edit(stroke)) {
        workspace.act(action);
        return false;
    }
    if stroke.repeat && !navigation.is_some_and(Navigation::repeats) {
        return false;
    }
    match (navigation, steering, menu) {
        (Some(navigation), Some(steering), _) => steer(workspace, programs, steering, navigation),
        (Some(navigation), None, Some(level)) => navigate_menu(workspace, programs, level, navigation),
        (Some(navigation), None, None) => navigate_window(workspace, programs, navigation, stroke.key),
        (None, ..) if let Some(window) = pastes_into(workspace, stroke) => {
            workspace.signal(Signal::Paste(window))
        }
        (None, ..) => {
            if workspace.windows().topmost(Class::Modal).is_none() {
                workspace.windows_mut().set_steering(None);
                workspace.close_menus();
            }
            workspace.signal(Signal::Key(stroke));
        }
    }
    navigation.is_some()
}

/// The window whose field is to take the clipboard's text, if that is what `stroke` asks.
fn pastes_into(workspace: &Workspace, stroke: Keystroke) -> Option<WindowId> {
    let window = workspace.windows().focused().filter(|window| !window.view().claims_paste)?;
    (stroke.chord() == Chord::ctrl(Key::Char('v')) && focused_field(workspace).is_some()).then(|| window.id())
}

fn navigate_menu(workspace: &mut Workspace, programs: &dyn Programs, level: usize, navigation: Navigation) {
    // Escape alone does not make a keyboard user of someone who opened the menu with the mouse.
    if navigation != Navigation::Back {
        workspace.use_keyboard(true);
    }
    let pane = &mut workspace.menus_mut()[level];
    match navigation {
        Navigation::Step(Point { x: 1, .. }) => workspace.follow_row(programs, level),
        Navigation::Step(Point { x: -1, .. }) => workspace.keep_menus(level.max(1)),
        Navigation::Step(Point { y, .. }) => pane.step(y > 0),
        Navigation::Tab(forwards) => pane.step(forwards),
        Navigation::Extreme(last) | Navigation::Page(last) => {
            pane.set_highlight(None);
            pane.step(!last);
        }
        Navigation::Act => workspace.choose_row(programs, level, false),
        Navigation::Back => workspace.keep_menus(if workspace.keyboard_is_in_use() { level } else { 0 }),
        Navigation::Menu => workspace.close_menus(),
        Navigation::WindowMenu | Navigation::NextWindow(_) | Navigation::IconBar | Navigation::Close => {
            workspace.close_menus();
            navigate_window(workspace, programs, navigation, Key::Menu);
        }
    }
}

fn navigate_window(workspace: &mut Workspace, programs: &dyn Programs, navigation: Navigation, key: Key) {
    let Some(window) = workspace.windows().focused() else { return };
    let (id, class, controls) = (window.id(), window.class(), window.controls());
    let holds_focus = matches!(class, Class::Modal | Class::Transient);
    match navigation {
        Navigation::Act => return act(workspace, programs, key),
        Navigation::Back => return back_out(workspace, programs),
        Navigation::Tab(forwards) if controls.tab_stops().len() < 2 && !holds_focus => {
            workspace.windows_mut().focus_next(forwards)
        }
        Navigation::Tab(forwards) => workspace.move_focus(controls.next_tab_stop(forwards)),
        Navigation::Step(direction) => match controls.neighbour(direction) {
            None if direction.x < 0 && class == Class::Transient && !workspace.menus().is_empty() => {
                workspace.windows_mut().close(id);
            }
            // With nowhere for the focus to go, an arrow scrolls what is left of the window into view.
            None => {
                let by = Point::new(direction.x * SCROLL_STEP, direction.y * SCROLL_STEP);
                let offset = window.scroll().offset + by;
                workspace.show_focus(programs);
                return workspace
                    .windows_mut()
                    .get_mut(id)
                    .into_iter()
                    .for_each(|window| window.scroll_to(offset));
            }
            neighbour => workspace.move_focus(neighbour),
        },
        Navigation::Page(forwards) => {
            let page = window.scroll().visible.height - SCROLL_STEP;
            leap(workspace, programs, page, forwards);
        }
        Navigation::Extreme(forwards) => leap(workspace, programs, i32::MAX, forwards),
        _ if class == Class::Modal => workspace.signal(Signal::Refused),
        _ if holds_focus => {
            workspace.close_menus();
            return navigate_window(workspace, programs, navigation, key);
        }
        Navigation::Menu | Navigation::WindowMenu => open_menu_at_focus(workspace, programs, navigation),
        Navigation::NextWindow(forwards) => workspace.windows_mut().focus_next(forwards),
        Navigation::IconBar => {
            let bar = workspace.windows().topmost(Class::IconBar).map_or(id, |bar| bar.id());
            workspace.windows_mut().give_focus(bar);
        }
        Navigation::Close => workspace.command_window(programs, WindowCommand::Close),
    }
    workspace.show_focus(programs);
}

fn act(workspace: &mut Workspace, programs: &dyn Programs, key: Key) {
    let shown = workspace.focus_is_shown(programs);
    let Some((id, controls)) = workspace.windows().focused().map(|window| (window.id(), window.controls()))
    else {
        return;
    };
    let Some(focused) = controls.focused() else { return };
    let control = &controls[focused].control;
    let inert = control.action.is_none() && control.menu.is_none();
    let target = match controls.default_button() {
        _ if control.is_field() && !inert => focused,
        _ if control.is_field() && controls.next_field().is_some() => {
            return workspace.move_focus(controls.next_field());
        }
        Some(default) if key == Key::Return && (inert || !shown) => default,
        // People end a typed move with Return, which must not play a square that they cannot see.
        _ if !shown && matches!(control.kind, Kind::Cell) => return,
        _ => focused,
    };
    workspace.activate(programs, id, target);
}

fn back_out(workspace: &mut Workspace, programs: &dyn Programs) {
    let Some(window) = workspace.windows().focused() else { return };
    let id = window.id();
    match (window.view().escape.clone(), window.class()) {
        (Some(action), _) => workspace.act([action]),
        (None, Class::IconBar) => workspace.windows_mut().return_focus(),
        (None, Class::Transient) if workspace.keyboard_is_in_use() => drop(workspace.windows_mut().close(id)),
        (None, Class::Transient) => workspace.close_menus(),
        (None, _) => workspace.close(id, Button::Select),
    }
    if workspace.focus_is_shown(programs) {
        workspace.show_focus(programs);
    }
}

/// Scrolls a long way, and puts the focus on what comes under it, or at the end if that is reached.
fn leap(workspace: &mut Workspace, programs: &dyn Programs, distance: i32, forwards: bool) {
    let Some(window) = workspace.windows_mut().focused_mut() else { return };
    let Some(focused) = window.controls().focused().map(|index| &window.controls()[index]) else { return };
    let (was, group, before) = (focused.control.rect, focused.group, window.scroll().offset);
    let is_grid = matches!(focused.control.kind, Kind::Cell);
    window.scroll_by(Point::new(0, if forwards { distance } else { -distance }));
    window.describe(programs);
    let whole_way = (window.scroll().offset.y - before.y).abs() == distance;
    let fellows = window.controls().members(group).into_iter();
    let away = |index: &usize| window.controls()[*index].control.rect.origin() - was.origin();
    // On a grid Home and End keep to the row, and the page keys to the column.
    let in_line = |index: &usize| {
        !is_grid || if distance == i32::MAX { away(index).y == 0 } else { away(index).x == 0 }
    };
    let target = match (whole_way, forwards) {
        (true, _) => fellows.min_by_key(|index| away(index).distance(Point::ORIGIN)),
        (false, true) => fellows.filter(in_line).max(),
        (false, false) => fellows.filter(in_line).min(),
    };
    workspace.move_focus(target);
}

fn open_menu_at_focus(workspace: &mut Workspace, programs: &dyn Programs, which: Navigation) {
    workspace.show_focus(programs);
    let Some(window) = workspace.windows().focused() else { return };
    let control = window.controls().focused_control();
    let rect = control.map_or(window.work(), |control| control.rect);
    let anchor = match window.class() {
        Class::IconBar => Anchor::IconBar(rect.centre().x),
        _ => Anchor::Corner(Point::new(rect.x + rect.width.min(96) + 4, rect.y)),
    };
    // A button's own menu opens with Return, which leaves this key for the window's.
    let own = control.filter(|control| !control.is_button()).and_then(|control| control.menu.clone());
    match own.or(window.view().menu.clone()).filter(|_| which == Navigation::Menu) {
        Some(menu) => {
            workspace.act(workspace.focus_selector());
            workspace.open_menu(programs, menu, anchor, true);
        }
        None => workspace.open_menu(programs, WindowMenu.into(), anchor, false),
    }
}

fn steer(workspace: &mut Workspace, programs: &dyn Programs, steering: Steering, navigation: Navigation) {
    let Some(window) = workspace.windows_mut().focused_mut() else { return };
    if let Navigation::Step(Point { x, y }) = navigation {
        let (by, work) = (Point::new(x * STEERING_STEP, y * STEERING_STEP), window.work());
        let grown = Rect::at(work.origin(), Size::new(work.width + by.x, work.height + by.y));
        window.set_work(if steering.resizing { grown } else { work.moved(by) });
    } else {
        if navigation == Navigation::Back {
            window.set_work(steering.from);
        }
        workspace.windows_mut().set_steering(None);
    }
    workspace.show_focus(programs);
}
