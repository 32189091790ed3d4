//! Opening, walking and closing the tree of menus.

use std::mem;

use super::bindings::name_in_force;
use super::menu::{Pane, Source, Target, WindowCommand};
use super::{Class, Item, Menu, Point, Programs, Rect, Signal, Wimp};
use crate::messages::Token;
use crate::settings::keys::{Chord, Key};

/// How far to the left of the pointer a menu opens.
const POINTER_INSET: i32 = 32;
/// How far above the bottom of the screen an icon bar menu ends.
const ICON_BAR_CLEARANCE: i32 = 48;

#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Pointer(Point),
    /// On the icon bar, at this distance across.
    IconBar(i32),
    /// With its top left corner here.
    Corner(Point),
}

#[derive(Clone, Default)]
pub(super) struct MenuTree {
    /// Empty when no menu is open.
    pub panes: Vec<Pane>,
    /// Whether the first menu ends with the window's, as it does when a key opened it.
    with_window_menu: bool,
    /// Opening a menu can select something, which changes the row that it should open on.
    just_opened: bool,
    /// While the last menu is dragged by its title, the pointer from its corner.
    pub grip: Option<Point>,
}

impl Wimp {
    pub(super) fn open_menu(
        &mut self,
        programs: &dyn Programs,
        source: Source,
        anchor: Anchor,
        with_window_menu: bool,
    ) {
        self.close_menus();
        (self.menus.with_window_menu, self.menus.just_opened) = (with_window_menu, true);
        let mut pane = self.ask_pane(programs, source, 0);
        let corner = match anchor {
            Anchor::Pointer(at) => at - Point::new(POINTER_INSET, self.style.look.tool + 10),
            Anchor::IconBar(x) => {
                Point::new(x - POINTER_INSET, self.screen.height - ICON_BAR_CLEARANCE - pane.outer.height)
            }
            Anchor::Corner(corner) => corner,
        };
        pane.outer = pane.outer.moved(corner).kept_inside(self.screen_rect());
        self.push_pane(pane);
    }

    fn push_pane(&mut self, mut pane: Pane) {
        if self.keyboard_in_use {
            // A list of alternatives opens on the one in force.
            let alternatives = pane.menu.items.first().is_some_and(|item| item.ticked.is_some());
            pane.highlight =
                pane.menu.items.iter().position(|item| alternatives && item.ticked == Some(true));
            if pane.highlight.is_none() {
                pane.step(true);
            }
        } else {
            pane.highlight = self.pointer.and_then(|at| pane.row_at(at, self.style.look));
        }
        self.menus.panes.push(pane);
    }

    fn ask_pane(&self, programs: &dyn Programs, source: Source, level: usize) -> Pane {
        let mut menu = match &source {
            Source::Program(menu) => programs.menu(menu),
            Source::Window => self.window_menu(),
        };
        if level == 0 && self.menus.with_window_menu {
            let target = Target::Submenu(Source::Window);
            menu.items.push(
                Item::new(self.style.text(Token::WindowMenu), Token::HelpWindowMenu, target).separated(),
            );
        }
        for item in &mut menu.items {
            let name = item
                .key
                .filter(|&key| programs.offers_shortcut(key))
                .and_then(|key| name_in_force(key, self.style.words()));
            item.shortcut = name.unwrap_or_default().replace("Ctrl-", "^");
        }
        Pane::new(source, menu, self.style, self.screen.height)
    }

    fn window_menu(&self) -> Menu {
        let template = self.owner().map(|window| window.template);
        let ordinary = template.is_some_and(|template| matches!(template.class, Class::Ordinary(_)));
        let resizes = ordinary && template.is_some_and(|template| template.resizes());
        let item = |label, help, command| Item::new(self.style.text(label), help, Target::Window(command));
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
        Menu { title: self.style.text(Token::WindowMenu).into(), items }
    }

    /// Asks for each open menu again, so that its ticks and its language are those of the moment.
    pub(super) fn describe_menus(&mut self, programs: &dyn Programs) {
        for level in 0..self.menus.panes.len() {
            let Pane { ref source, outer, highlight, .. } = self.menus.panes[level];
            let mut pane = self.ask_pane(programs, source.clone(), level);
            pane.outer = pane.outer.moved(outer.origin()).kept_inside(self.screen_rect());
            pane.highlight = highlight.filter(|&row| row < pane.menu.items.len());
            self.menus.panes[level] = pane;
        }
        if mem::take(&mut self.menus.just_opened)
            && let Some(pane) = self.menus.panes.pop()
        {
            self.push_pane(pane);
        }
    }

    /// Closes the menus, and any transient window.
    pub fn close_menus(&mut self) {
        self.keep_panes(0);
    }

    pub(super) fn keep_panes(&mut self, count: usize) {
        self.menus.panes.truncate(count);
        self.menus.grip = None;
        if let Some(id) = self.topmost(Class::Transient).map(|window| window.id) {
            self.close(id);
        }
    }

    pub(super) fn grip_menu(&mut self, level: usize, at: Point) {
        self.highlight_row(level, None);
        self.menus.grip = Some(at - self.menus.panes[level].outer.origin());
    }

    pub(super) fn drag_menu(&mut self, at: Point) {
        let screen = self.screen_rect();
        if let Some((pane, grip)) = self.menus.panes.last_mut().zip(self.menus.grip) {
            pane.outer = Rect::at(at - grip, pane.outer.size()).kept_inside(screen);
        }
    }

    /// The frontmost pane under a point.
    pub(super) fn pane_at(&self, at: Point) -> Option<usize> {
        self.menus.panes.iter().rposition(|pane| pane.outer.contains(at))
    }

    pub(super) fn hover_menus(&mut self, programs: &dyn Programs, at: Point) {
        let leads_to_dialogue = self.topmost(Class::Transient).is_some();
        let Some(level) = self.pane_at(at) else {
            if let Some(last) = self.menus.panes.last_mut().filter(|_| !leads_to_dialogue) {
                last.highlight = None;
            }
            return;
        };
        let pane = &self.menus.panes[level];
        let (row, over_arrow) = (pane.row_at(at, self.style.look), pane.is_over_arrows(at));
        if row.is_some() && row != pane.highlight {
            self.highlight_row(level, row);
        }
        if over_arrow
            && row.is_some()
            && level + 1 == self.menus.panes.len()
            && self.topmost(Class::Transient).is_none()
        {
            self.follow_row(programs, level);
        }
    }

    pub(super) fn highlight_row(&mut self, level: usize, row: Option<usize>) {
        self.keep_panes(level + 1);
        self.menus.panes[level].highlight = row;
    }

    /// Opens the submenu or dialogue of the highlighted row, if it has one.
    pub(super) fn follow_row(&mut self, programs: &dyn Programs, level: usize) {
        self.keep_panes(level + 1);
        let pane = &self.menus.panes[level];
        let Some((item, row)) = pane.highlight.and_then(|row| pane.rows(self.style.look).nth(row)) else {
            return;
        };
        let (parent, top, screen) = (pane.outer, row.y - self.style.look.tool, self.screen_rect());
        let beside = |outer: Rect| {
            let fits = parent.right() + outer.width <= screen.width || parent.x < outer.width;
            let x = if fits { parent.right() - 1 } else { parent.x + 1 - outer.width };
            Rect { x, y: top, ..outer }.kept_inside(screen)
        };
        match item.target.clone() {
            Target::Submenu(source) if item.enabled => {
                let mut child = self.ask_pane(programs, source, level + 1);
                child.outer = beside(child.outer);
                self.push_pane(child);
            }
            Target::Dialogue(name) if item.enabled => {
                let id = name.id();
                self.show_window(programs, name, true);
                if let Some(outer) = self.bounds(id) {
                    self.move_by(programs, id, beside(outer).origin() - outer.origin());
                }
            }
            _ => {}
        }
    }

    pub(super) fn choose_row(&mut self, programs: &dyn Programs, level: usize, stay_open: bool) {
        let Some(item) = self.menus.panes[level].highlighted().filter(|item| item.enabled) else { return };
        match &item.target {
            Target::Submenu(_) | Target::Dialogue(_) => self.follow_row(programs, level),
            Target::Action(action) => {
                self.signals.push_back(Signal::Act(action.clone()));
                self.keep_panes(if stay_open { level + 1 } else { 0 });
            }
            &Target::Window(command) => {
                self.close_menus();
                self.command_window(programs, command);
            }
        }
    }
}
