//! One open menu: where its rows lie, which is highlighted, and how it is drawn.

use super::frame::{SLIM, paint_title, proportion};
use crate::wimp::drawing::Pen;
use crate::wimp::{
    Align, Colour, Item, Look, Menu, MenuName, Node, NodeId, Point, Rect, Role, Scene, Shape, Style,
};

const ROW: i32 = 22;
const FINGER_ROW: i32 = 40;
/// A long menu's rows close up as far as this, to fit the screen.
const SHORTEST_ROW: i32 = 17;
/// The width of the tick column and of the arrow column.
const MARGIN: i32 = 12;
const SEPARATOR: i32 = 12;
const SHORTCUT_GAP: i32 = 16;
/// How far to the left of the pointer a menu opens.
const POINTER_INSET: i32 = 32;
/// How far above the bottom of the screen an icon bar menu ends.
const ICON_BAR_CLEARANCE: i32 = 48;

/// Where a menu opens.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Pointer(Point),
    /// On the icon bar, at this distance across.
    IconBar(i32),
    /// With its top left corner here.
    Corner(Point),
    /// Likewise, and a menu that is taller than the screen may start above it.
    Scrolled(Point),
}

#[derive(Clone)]
pub struct Pane {
    name: MenuName,
    menu: Menu,
    /// With its title and outline.
    outer: Rect,
    highlight: Option<usize>,
    title_height: i32,
    row_height: i32,
}

impl Pane {
    /// The pane with its top left corner at the screen's.
    pub fn new(name: MenuName, menu: Menu, style: Style) -> Pane {
        let (font, title_height) = (style.look.font, style.look.tool);
        let row_width = |item: &Item| match font.width(&item.shortcut) {
            0 => font.width(&item.label),
            shortcut => font.width(&item.label) + SHORTCUT_GAP + shortcut,
        };
        let widest = menu.items.iter().map(row_width).max().unwrap_or(0);
        let width = (widest + 8 + 2 * MARGIN).max(font.width(&menu.title) + 16) + 2;
        let count = menu.items.len() as i32;
        let trim =
            title_height + 1 + SEPARATOR * menu.items.iter().filter(|item| item.separated).count() as i32;
        let row_height = match style.is_for_fingers() {
            true => FINGER_ROW,
            false => ((style.screen.height - trim) / count.max(1)).clamp(SHORTEST_ROW, ROW),
        };
        let outer = Rect::new(0, 0, width.min(style.screen.width), trim + count * row_height);
        Pane { name, menu, outer, highlight: None, title_height, row_height }
    }

    pub fn name(&self) -> &MenuName {
        &self.name
    }

    pub fn outer(&self) -> Rect {
        self.outer
    }

    pub fn title_bar(&self) -> Rect {
        Rect { height: self.title_height, ..self.outer }
    }

    /// Moves it as near to `anchor` as the screen allows.
    pub fn move_to(&mut self, anchor: Anchor, style: Style) {
        let corner = match anchor {
            Anchor::Pointer(at) => at - Point::new(POINTER_INSET, self.title_height + 10),
            Anchor::IconBar(x) => {
                Point::new(x - POINTER_INSET, style.screen.height - ICON_BAR_CLEARANCE - self.outer.height)
            }
            Anchor::Corner(corner) | Anchor::Scrolled(corner) => corner,
        };
        let (outer, spare) = (Rect::at(corner, self.outer.size()), style.screen.height - self.outer.height);
        self.outer = outer.kept_inside(Rect::at(Point::ORIGIN, style.screen));
        if spare < 0 && matches!(anchor, Anchor::Scrolled(_)) {
            self.outer.y = corner.y.clamp(spare, 0);
        }
    }

    /// Scrolls a menu that is taller than the screen.
    pub fn scroll_by(&mut self, distance: i32, style: Style) {
        if self.outer.height > style.screen.height {
            self.move_to(Anchor::Scrolled(self.outer.origin() - Point::new(0, distance)), style);
        }
    }

    pub fn reveal_highlight(&mut self, style: Style) {
        if let Some((_, row)) = self.highlighted() {
            self.scroll_by(row.y - row.kept_inside(Rect::at(Point::ORIGIN, style.screen)).y, style);
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = (&Item, Rect)> {
        self.menu.items.iter().scan(self.outer.y + self.title_height, |y, item| {
            *y += self.row_height + SEPARATOR * i32::from(item.separated);
            Some((
                item,
                Rect::new(self.outer.x + 1, *y - self.row_height, self.outer.width - 2, self.row_height),
            ))
        })
    }

    pub fn row_at(&self, at: Point) -> Option<usize> {
        self.rows().position(|(_, rect)| rect.contains(at))
    }

    pub fn is_over_arrows(&self, at: Point) -> bool {
        at.x >= self.outer.right() - 1 - MARGIN
    }

    pub fn highlight(&self) -> Option<usize> {
        self.highlight
    }

    pub fn highlighted(&self) -> Option<(&Item, Rect)> {
        self.rows().nth(self.highlight?)
    }

    pub fn set_highlight(&mut self, row: Option<usize>) {
        self.highlight = row.filter(|&row| row < self.menu.items.len());
    }

    /// Highlights the row that a key starts from: in a list of alternatives, the one in force.
    pub fn highlight_first(&mut self) {
        let alternatives = self.menu.items.first().is_some_and(|item| item.ticked.is_some());
        self.highlight = self.menu.items.iter().position(|item| alternatives && item.ticked == Some(true));
        if self.highlight.is_none() {
            self.step(true);
        }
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
        paint_title(scene, look, self.title_bar(), &self.menu.title, Colour::Grey2);
        for (row, (item, rect)) in self.rows().enumerate() {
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
        // A slider shows that there is more of a menu than the screen holds.
        let (seen, whole) = (self.outer.intersection(scene.clip), self.outer.height);
        if seen.height < whole {
            let [y, height] =
                [-self.outer.y, seen.height].map(|length| proportion(seen.height, length, whole));
            scene.fill(Rect::new(seen.x + 1, y, SLIM, height), Colour::Grey3);
        }
    }

    /// `level` is how many menus lead to this one.
    pub fn node(&self, level: usize, style: Style) -> Node {
        let title = &self.menu.title;
        let rows = self.rows().enumerate().map(|(row, (item, rect))| Node {
            help: style.text(item.help),
            on: item.ticked,
            enabled: item.enabled,
            interactive: item.enabled,
            opens_menu: item.leads_on(),
            ..Node::new(NodeId::of((level, title, row)), Role::MenuItem, item.label.clone(), rect, Vec::new())
        });
        Node::new(NodeId::of((level, title)), Role::Menu, title.clone(), self.outer, rows.collect())
    }
}
