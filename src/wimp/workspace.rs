//! The windows and menus together: what the mouse, the keys and a screen reader all act on.

use std::collections::VecDeque;
use std::{mem, ptr};

use super::bindings::name_in_force;
use super::menu::Target;
use super::windows::{Anchor, Pane, Stack, Steering, Window};
use super::{
    Action, Button, Chord, Class, Item, Key, Keystroke, Menu, MenuName, Point, ProgramAction, Programs, Rect,
    Style, Template, WindowId, WindowName,
};
use crate::messages::Token;

/// What the toolkit passes on to the programs.
#[derive(Clone)]
pub enum Signal {
    Act(Action),
    /// A key that meant nothing to the toolkit.
    Key(Keystroke),
    /// The focused field wants the clipboard's text, for [`Workspace::type_in_field`].
    Paste(WindowId),
    /// The user closed the window, with this button or its like.
    Closed(WindowName, Button),
    /// A click or a drop was refused.
    Refused,
}

/// The toolkit's own menu, for the window with the focus.
#[derive(Hash)]
pub struct WindowMenu;

/// What the keyboard can do to a window in place of its tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    Next,
    Move,
    Resize,
    ToggleSize,
    Back,
    Close,
}

impl ProgramAction for WindowCommand {}

/// What lies frontmost at a point.
pub enum Hit<'a> {
    Menu(usize),
    Window(&'a Window),
    Backdrop,
}

/// Something that can be scrolled.
#[derive(Clone, Copy)]
pub enum Surface {
    Window(WindowId),
    Menu(usize),
}

#[derive(Clone)]
pub struct Workspace {
    style: Style,
    windows: Stack,
    /// From the first to the innermost.
    menus: Vec<Pane>,
    /// Whether the first menu ends with the window's, as it does when a key opened it.
    with_window_menu: bool,
    /// Opening a menu can select something, which changes the row that it should open on.
    menu_is_new: bool,
    pointer: Option<Point>,
    /// From a key until the mouse moves, so that the pointer cannot cover the focus.
    pointer_hidden: bool,
    /// Whether a key, rather than the mouse, was last used to get about.
    keyboard_in_use: bool,
    signals: VecDeque<Signal>,
}

impl Workspace {
    pub(super) fn new(style: Style) -> Workspace {
        Workspace {
            style,
            windows: Stack::default(),
            menus: Vec::new(),
            with_window_menu: false,
            menu_is_new: false,
            pointer: None,
            pointer_hidden: false,
            keyboard_in_use: false,
            signals: VecDeque::new(),
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    pub fn windows(&self) -> &Stack {
        &self.windows
    }

    pub fn windows_mut(&mut self) -> &mut Stack {
        &mut self.windows
    }

    pub fn menus(&self) -> &[Pane] {
        &self.menus
    }

    pub(super) fn menus_mut(&mut self) -> &mut [Pane] {
        &mut self.menus
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        self.signals.push_back(signal);
    }

    pub(super) fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.signals.extend(actions.into_iter().map(Signal::Act));
    }

    pub fn next_signal(&mut self) -> Option<Signal> {
        self.signals.pop_front()
    }

    /// Asks the programs for every window and menu again. Call it after anything has changed.
    pub fn describe(&mut self, programs: &dyn Programs) {
        let (before, now) = (mem::replace(&mut self.style, programs.style()), self.style);
        let sizes =
            |style: Style| (ptr::from_ref(style.look), style.language, style.screen, style.least_control);
        if sizes(before) == sizes(now) {
            self.windows.describe(programs);
        } else {
            self.windows.refit(programs);
        }
        for level in 0..self.menus.len() {
            let mut pane = self.ask_pane(programs, self.menus[level].name().clone(), level);
            pane.move_to(Anchor::Scrolled(self.menus[level].outer().origin()), now);
            pane.set_highlight(self.menus[level].highlight());
            if self.keyboard_in_use {
                pane.reveal_highlight(now);
            }
            self.menus[level] = pane;
        }
        if mem::take(&mut self.menu_is_new)
            && let Some(pane) = self.menus.pop()
        {
            self.push_pane(pane);
        }
    }

    pub(super) fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    pub(super) fn visible_pointer(&self) -> Option<Point> {
        self.pointer.filter(|_| !self.pointer_hidden)
    }

    pub(super) fn set_pointer(&mut self, pointer: Option<Point>) {
        self.pointer_hidden &= pointer.is_none();
        self.pointer = pointer;
    }

    /// Whether a key, rather than the mouse, was last used to get about.
    pub fn keyboard_is_in_use(&self) -> bool {
        self.keyboard_in_use
    }

    pub(super) fn use_keyboard(&mut self, in_use: bool) {
        (self.keyboard_in_use, self.pointer_hidden) = (in_use, in_use);
    }

    pub fn focus_is_shown(&self, programs: &dyn Programs) -> bool {
        self.keyboard_in_use || programs.always_shows_focus()
    }

    pub(super) fn hit(&self, at: Point) -> Hit<'_> {
        match (self.windows.all().iter().rfind(|window| window.outer().contains(at)), self.menu_at(at)) {
            (Some(window), _) if window.class() == Class::Transient => Hit::Window(window),
            (_, Some(level)) => Hit::Menu(level),
            (Some(window), None) => Hit::Window(window),
            (None, None) => Hit::Backdrop,
        }
    }

    /// What would scroll at this point.
    pub(super) fn surface_at(&self, at: Point) -> Option<Surface> {
        match self.hit(at) {
            Hit::Menu(level) => Some(Surface::Menu(level)),
            Hit::Window(window) => Some(Surface::Window(window.id())),
            Hit::Backdrop => None,
        }
    }

    /// Returns whether it moved.
    pub(super) fn scroll(&mut self, surface: Surface, by: Point) -> bool {
        match surface {
            Surface::Window(id) => self.windows.get_mut(id).is_some_and(|window| {
                let before = window.scroll().offset;
                window.scroll_by(by);
                window.scroll().offset != before
            }),
            Surface::Menu(level) => self.menus.get_mut(level).is_some_and(|pane| {
                let before = pane.outer();
                pane.scroll_by(by.y, self.style);
                pane.outer() != before
            }),
        }
    }

    /// Opens or raises a window, and gives it the focus.
    pub fn open(&mut self, programs: &dyn Programs, name: WindowName) {
        let id = name.id();
        self.keep_menus(if self.keyboard_in_use { 0 } else { self.menus.len() });
        self.show(programs, name);
        self.windows.give_focus(id);
    }

    /// Opens or raises a window, and leaves the focus where it is.
    pub fn show(&mut self, programs: &dyn Programs, name: WindowName) {
        let id = name.id();
        self.windows.show(programs, name, self.pointer.filter(|_| !self.keyboard_in_use));
        // One that takes the whole screen would hide the focus.
        if self
            .windows
            .get(id)
            .is_some_and(|it| it.fills_its_room(programs.style()) && !it.view().beside_board)
        {
            self.windows.give_focus(id);
        }
        if self.windows.topmost(Class::Modal).is_some() {
            self.close_menus();
        }
    }

    /// Closes a window, and has its program told.
    pub fn close(&mut self, id: WindowId, button: Button) {
        self.signals.extend(self.windows.close(id).map(|name| Signal::Closed(name, button)));
    }

    pub fn type_in_field(&mut self, text: &str) {
        let action = self.windows.focused_mut().and_then(|window| window.controls_mut().insert(text));
        self.act(action);
    }

    /// Outlines the focus until the mouse is next used, and makes sure that nothing hides it.
    pub fn show_focus(&mut self, programs: &dyn Programs) {
        self.use_keyboard(true);
        if let Some(window) = self.windows.focused_mut() {
            window.bring_inside(programs);
            window.reveal_focus(programs);
            let id = window.id();
            self.windows.raise(id);
        }
    }

    /// Within the window that has the focus. A control that can be selected is.
    pub(super) fn move_focus(&mut self, index: Option<usize>) {
        let Some((window, index)) = self.windows.focused_mut().zip(index) else { return };
        let (id, select) = (window.controls()[index].id, window.controls()[index].control.select.clone());
        window.controls_mut().set_focus(id);
        self.act(select);
    }

    /// The action that selects the focused control, if it can be selected and is not.
    pub fn focus_selector(&self) -> Option<Action> {
        self.windows.focused()?.controls().focused_control()?.selector()
    }

    /// Does what Return does on a control: its action, or else opens its menu.
    pub(super) fn activate(&mut self, programs: &dyn Programs, id: WindowId, index: usize) {
        let Some(window) = self.windows.get(id) else { return };
        let control = &window.controls()[index].control;
        if let Some(action) = control.action.as_ref().or(control.select.as_ref()) {
            self.signal(Signal::Act(action.clone()));
        } else if let Some(menu) = control.menu.clone() {
            let anchor = match window.class() {
                Class::IconBar => Anchor::IconBar(control.rect.centre().x),
                _ => Anchor::Corner(Point::new(control.rect.x, control.rect.bottom() + 3)),
            };
            self.open_menu(programs, menu, anchor, false);
        }
    }

    pub(super) fn command_window(&mut self, programs: &dyn Programs, command: WindowCommand) {
        let Some(window) = self.windows.focused_mut() else { return };
        let (id, from) = (window.id(), window.work());
        match command {
            WindowCommand::Next => self.windows.focus_next(true),
            _ if window.class() == Class::IconBar => {}
            WindowCommand::Move => self.windows.set_steering(Some(Steering { resizing: false, from })),
            WindowCommand::Resize => self.windows.set_steering(Some(Steering { resizing: true, from })),
            WindowCommand::ToggleSize => window.toggle_size(programs),
            WindowCommand::Close => self.close(id, Button::Select),
            WindowCommand::Back => {
                self.windows.send_to_back(id);
                // The focus must not be left where it cannot be seen.
                self.windows.give_focus(self.windows.all().last().map_or(id, Window::id));
            }
        }
        self.show_focus(programs);
    }

    /// The level of the innermost open menu, unless a dialogue that hangs from it has the keys.
    pub(super) fn focused_menu(&self) -> Option<usize> {
        self.menus.len().checked_sub(1).filter(|_| self.windows.topmost(Class::Transient).is_none())
    }

    /// The level of the frontmost menu at a point.
    pub(super) fn menu_at(&self, at: Point) -> Option<usize> {
        self.menus.iter().rposition(|pane| pane.outer().contains(at))
    }

    pub(super) fn open_menu(
        &mut self,
        programs: &dyn Programs,
        name: MenuName,
        anchor: Anchor,
        with_window_menu: bool,
    ) {
        self.close_menus();
        (self.with_window_menu, self.menu_is_new) = (with_window_menu, true);
        let mut pane = self.ask_pane(programs, name, 0);
        pane.move_to(anchor, self.style);
        self.push_pane(pane);
    }

    fn push_pane(&mut self, mut pane: Pane) {
        if self.keyboard_in_use {
            pane.highlight_first();
            pane.reveal_highlight(self.style);
        } else {
            pane.set_highlight(self.pointer.and_then(|at| pane.row_at(at)));
        }
        self.menus.push(pane);
    }

    fn ask_pane(&self, programs: &dyn Programs, name: MenuName, level: usize) -> Pane {
        let mut menu = match name.get() {
            Some(WindowMenu) => window_menu(self.windows.focused().map(Window::template), self.style),
            None => programs.menu(&name),
        };
        if level == 0 && self.with_window_menu {
            let label = self.style.text(Token::WindowMenu);
            menu.items.push(Item::submenu(label, Token::HelpWindowMenu, WindowMenu).separated());
        }
        for item in &mut menu.items {
            let key = item.key.filter(|&key| programs.offers_shortcut(key));
            let name = key.and_then(|key| name_in_force(key, self.style.words()));
            item.shortcut = name.unwrap_or_default().replace("Ctrl-", "^");
        }
        Pane::new(name, menu, self.style)
    }

    /// Closes the menus, and any transient window.
    pub fn close_menus(&mut self) {
        self.keep_menus(0);
    }

    /// Closes all but the first `count` menus, and any transient window.
    pub(super) fn keep_menus(&mut self, count: usize) {
        self.menus.truncate(count);
        if let Some(id) = self.windows.topmost(Class::Transient).map(Window::id) {
            self.windows.close(id);
        }
    }

    pub(super) fn highlight_row(&mut self, level: usize, row: Option<usize>) {
        self.keep_menus(level + 1);
        self.menus[level].set_highlight(row);
    }

    /// Opens the submenu or dialogue of the highlighted row, if it has one.
    pub(super) fn follow_row(&mut self, programs: &dyn Programs, level: usize) {
        self.keep_menus(level + 1);
        let (pane, screen) = (&self.menus[level], Rect::at(Point::ORIGIN, self.style.screen));
        let Some((item, row)) = pane.highlighted().filter(|(item, _)| item.enabled) else { return };
        let (parent, top) = (pane.outer(), row.y - pane.title_bar().height);
        let beside = |outer: Rect| {
            let fits = parent.right() + outer.width <= screen.width || parent.x < outer.width;
            let x = if fits { parent.right() - 1 } else { parent.x + 1 - outer.width };
            Rect { x, y: top, ..outer }.kept_inside(screen).origin()
        };
        match item.target.clone() {
            Target::Submenu(name) => {
                let mut child = self.ask_pane(programs, name, level + 1);
                child.move_to(Anchor::Corner(beside(child.outer())), self.style);
                self.push_pane(child);
            }
            Target::Dialogue(name) => {
                let id = name.id();
                self.show(programs, name);
                self.windows.give_focus(id);
                if let Some(window) = self.windows.get_mut(id) {
                    window.move_by(programs, beside(window.outer()) - window.outer().origin());
                }
            }
            Target::Action(_) => {}
        }
    }

    pub(super) fn choose_row(&mut self, programs: &dyn Programs, level: usize, stay_open: bool) {
        let Some((item, _)) = self.menus[level].highlighted().filter(|(item, _)| item.enabled) else {
            return;
        };
        match item.target.clone() {
            Target::Submenu(_) | Target::Dialogue(_) => self.follow_row(programs, level),
            Target::Action(action) if let Some(&command) = action.get() => {
                self.close_menus();
                self.command_window(programs, command);
            }
            Target::Action(action) => {
                self.signal(Signal::Act(action));
                self.keep_menus(if stay_open { level + 1 } else { 0 });
            }
        }
    }
}

fn window_menu(template: Option<Template>, style: Style) -> Menu {
    let ordinary = template.is_some_and(|template| matches!(template.class, Class::Ordinary(_)));
    let resizes = ordinary && template.is_some_and(|template| template.resizes());
    let item = |label, help, command: WindowCommand| Item::action(style.text(label), help, command);
    let items = vec![
        item(Token::WindowNext, Token::KeyNextWindow, WindowCommand::Next).shortcut(Chord::function(6)),
        item(Token::WindowMove, Token::HelpWindowMove, WindowCommand::Move).enabled(ordinary),
        item(Token::WindowResize, Token::HelpWindowResize, WindowCommand::Resize).enabled(resizes),
        item(Token::WindowToggle, Token::HelpToggleSize, WindowCommand::ToggleSize).enabled(resizes),
        item(Token::WindowBack, Token::HelpBack, WindowCommand::Back).enabled(ordinary),
        item(Token::WindowClose, Token::KeyCloseWindow, WindowCommand::Close)
            .enabled(ordinary)
            .shortcut(Chord::ctrl(Key::Function(2))),
    ];
    Menu { title: style.text(Token::WindowMenu).into(), items }
}
