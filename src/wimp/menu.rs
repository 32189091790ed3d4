//! A menu: what its rows are, where they lie and how they are drawn.

use super::frame::paint_title;
use super::scene::{Pen, Scene};
use super::{Action, Align, Chord, Colour, Look, MenuName, Point, Rect, Shape, Style, WindowName};
use crate::messages::Phrase;

const ROW: i32 = 22;
/// A long menu's rows close up as far as this, to fit the screen.
const SHORTEST_ROW: i32 = 17;
/// The width of the tick column and of the arrow column.
const MARGIN: i32 = 12;
const SEPARATOR: i32 = 12;
const SHORTCUT_GAP: i32 = 16;

#[derive(Clone, Default)]
pub struct Menu {
    pub title: String,
    pub items: Vec<Item>,
}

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

/// Whose menu it is.
#[derive(Clone)]
pub enum Source {
    Program(MenuName),
    /// The toolkit's own, for the focused window.
    Window,
}

#[derive(Clone)]
pub(super) enum Target {
    Action(Action),
    Submenu(Source),
    Dialogue(WindowName),
    Window(WindowCommand),
}

#[derive(Clone)]
pub struct Item {
    pub(super) label: String,
    pub(super) help: Phrase,
    pub(super) key: Option<Chord>,
    /// The name of that key, once the toolkit has found what the player has made of it.
    pub(super) shortcut: String,
    pub(super) ticked: Option<bool>,
    pub(super) enabled: bool,
    pub(super) separated: bool,
    pub(super) target: Target,
}

impl Item {
    pub(super) fn new(label: impl Into<String>, help: impl Into<Phrase>, target: Target) -> Self {
        Item {
            label: label.into(),
            help: help.into(),
            key: None,
            shortcut: String::new(),
            ticked: None,
            enabled: true,
            separated: false,
            target,
        }
    }

    pub fn action(label: impl Into<String>, help: impl Into<Phrase>, action: impl Into<Action>) -> Self {
        Item::new(label, help, Target::Action(action.into()))
    }

    pub fn submenu(label: impl Into<String>, help: impl Into<Phrase>, menu: impl Into<MenuName>) -> Self {
        Item::new(label, help, Target::Submenu(Source::Program(menu.into())))
    }

    /// Leads to a transient window, as if it were a submenu.
    pub fn dialogue(
        label: impl Into<String>,
        help: impl Into<Phrase>,
        window: impl Into<WindowName>,
    ) -> Self {
        Item::new(label, help, Target::Dialogue(window.into()))
    }

    pub fn shortcut(self, key: Chord) -> Self {
        Item { key: Some(key), ..self }
    }

    pub fn ticked(self, ticked: bool) -> Self {
        Item { ticked: Some(ticked), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Item { enabled, ..self }
    }

    /// Puts a dashed line above it.
    pub fn separated(self) -> Self {
        Item { separated: true, ..self }
    }

    pub(super) fn leads_on(&self) -> bool {
        matches!(self.target, Target::Submenu(_) | Target::Dialogue(_))
    }
}

/// One open menu of a tree.
#[derive(Clone)]
pub(super) struct Pane {
    pub source: Source,
    pub menu: Menu,
    /// With its title and outline.
    pub outer: Rect,
    pub highlight: Option<usize>,
    row_height: i32,
}

impl Pane {
    /// The pane with its top left corner at the screen's.
    pub fn new(source: Source, menu: Menu, style: Style, screen_height: i32) -> Self {
        let font = style.look.font;
        let row_width = |item: &Item| match font.width(&item.shortcut) {
            0 => font.width(&item.label),
            shortcut => font.width(&item.label) + SHORTCUT_GAP + shortcut,
        };
        let widest = menu.items.iter().map(row_width).max().unwrap_or(0);
        let width = (widest + 8 + 2 * MARGIN).max(font.width(&menu.title) + 16) + 2;
        let count = menu.items.len() as i32;
        let trim =
            style.look.tool + 1 + SEPARATOR * menu.items.iter().filter(|item| item.separated).count() as i32;
        let row_height = ((screen_height - trim) / count.max(1)).clamp(SHORTEST_ROW, ROW);
        Pane {
            source,
            menu,
            outer: Rect::new(0, 0, width, trim + count * row_height),
            highlight: None,
            row_height,
        }
    }

    pub fn rows(&self, look: &Look) -> impl Iterator<Item = (&Item, Rect)> {
        self.menu.items.iter().scan(self.outer.y + look.tool, |y, item| {
            *y += self.row_height + SEPARATOR * i32::from(item.separated);
            Some((
                item,
                Rect::new(self.outer.x + 1, *y - self.row_height, self.outer.width - 2, self.row_height),
            ))
        })
    }

    pub fn row_at(&self, at: Point, look: &Look) -> Option<usize> {
        self.rows(look).position(|(_, rect)| rect.contains(at))
    }

    pub fn is_over_arrows(&self, at: Point) -> bool {
        at.x >= self.outer.right() - 1 - MARGIN
    }

    pub fn highlighted(&self) -> Option<&Item> {
        self.menu.items.get(self.highlight?)
    }

    /// Highlights the next row that is available, going round at the ends.
    pub fn step(&mut self, forwards: bool) {
        let count = self.menu.items.len();
        let from = self.highlight.unwrap_or(if forwards { count.saturating_sub(1) } else { 0 });
        let mut rows = (1..=count).map(|steps| (from + if forwards { steps } else { count - steps }) % count);
        self.highlight = rows.find(|&row| self.menu.items[row].enabled);
    }

    pub fn paint(&self, scene: &mut Scene, look: &Look) {
        scene.fill(self.outer, Colour::White);
        scene.outline(self.outer, 1, Colour::Black);
        paint_title(scene, look, Rect { height: look.tool, ..self.outer }, &self.menu.title, Colour::Grey2);
        for (row, (item, rect)) in self.rows(look).enumerate() {
            let middle = Rect { x: rect.x + MARGIN, width: rect.width - 2 * MARGIN, ..rect };
            let mut colour = if item.enabled { Colour::Black } else { look.unavailable_text };
            if self.highlight == Some(row) && item.enabled {
                scene.fill(middle, Colour::Black);
                colour = Colour::White;
            }
            let text = Rect { x: middle.x + 4, width: middle.width - 8, ..middle };
            scene.line(text, &item.label, Pen { font: look.font, colour, align: Align::Left });
            scene.line(text, &item.shortcut, Pen { font: look.font, colour, align: Align::Right });
            if item.ticked == Some(true) {
                scene.centred_sprite(Rect { width: MARGIN, ..rect }, look.sprites.tick);
            }
            if item.leads_on() {
                scene.centred_sprite(Rect { x: middle.right(), width: MARGIN, ..rect }, look.sprites.submenu);
            }
            for x in (rect.x..rect.right()).step_by(8).filter(|_| item.separated) {
                let dash = Rect::new(x, rect.y - SEPARATOR / 2, 4.min(rect.right() - x), 1);
                scene.add(Shape::rule(dash, Colour::Black));
            }
        }
    }
}
