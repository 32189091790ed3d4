//! An open window: where it is, and its controls as they lie on the screen.

use super::Style;
use super::layout::Plan;
use std::collections::HashMap;
use std::mem;

use super::frame::{self, Axis, Frame, Scroll};
use super::{
    Area, Class, Control, ControlId, Kind, Look, Point, Programs, Rect, Scrolling, Size, Spot, Template,
    View, WindowId, WindowName,
};
use crate::messages::Token;

/// The height of the icon bar, with the line above it.
const ICON_BAR_HEIGHT: i32 = 67;
/// How much of a title bar must stay on the screen, so that the window can be dragged back.
const GRIP: i32 = 72;
/// Keeps clear of a window's edge whatever is scrolled into view, so that its focus outline shows.
const REVEAL_MARGIN: i32 = 3;
/// How low a window that has been given scroll bars can be made.
const LOWEST_SCROLLED: i32 = 80;

/// A control, with its box in screen coordinates and its children moved out into the window's list.
#[derive(Clone)]
pub(super) struct Placed {
    pub control: Control,
    pub id: ControlId,
    pub clip: Rect,
    pub scrolls: bool,
    pub parent: Option<usize>,
    /// The list or grid that it belongs to.
    pub group: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Window {
    pub id: WindowId,
    pub name: WindowName,
    pub template: Template,
    pub work: Rect,
    pub scroll: Scroll,
    /// Where it was before it was toggled to full size.
    pub restore: Option<Rect>,
    /// Its box before and after the toolkit moved it out of the way.
    pub displaced: Option<(Rect, Rect)>,
    /// The room that it was given beside a board, where it did not fit as it was.
    pub confined: Option<Size>,
    /// The controls that have had the focus, latest last, one at most for each group.
    pub visited: Vec<ControlId>,
    /// How many characters of the focused field lie before the caret, or more for "at the end".
    pub caret: usize,
    pub view: View,
    pub controls: Vec<Placed>,
    pub frame: Frame,
}

/// The screen without the icon bar.
pub(super) fn above_icon_bar(screen: Size) -> Rect {
    Rect::new(0, 0, screen.width, screen.height - ICON_BAR_HEIGHT)
}

/// The largest work area of a window whose tools lie within `bounds`.
pub(super) fn work_area_within(bounds: Size, class: Class, look: &Look) -> Size {
    let tools = frame::outer(Rect::default(), class, look);
    Size::new(bounds.width - tools.width, bounds.height - tools.height)
}

/// A window's template for `bounds`. If it is too large for them it scrolls instead, and the second value is
/// the least size at which to lay it out.
pub(super) fn ask_template(plan: &Plan, style: Style, bounds: Size) -> (Template, Option<Size>) {
    let room = |scrolling| work_area_within(bounds, Class::Ordinary(scrolling), style.look);
    let template = plan.template(style, room(Scrolling::None));
    match template.class {
        Class::Ordinary(own) if !template.smallest.fits(room(own)) => {
            let is_too_wide = template.smallest.width > room(Scrolling::Vertical).width;
            let scrolling =
                if is_too_wide || own == Scrolling::Both { Scrolling::Both } else { Scrolling::Vertical };
            let smallest = template.smallest.min(Size { height: LOWEST_SCROLLED, ..room(scrolling) });
            (Template { class: Class::Ordinary(scrolling), smallest, ..template }, Some(template.smallest))
        }
        _ => (template, None),
    }
}

impl Window {
    /// Opens at `place`, or where its template says, and wholly on the screen.
    pub fn open(programs: &dyn Programs, name: WindowName, place: Option<Rect>, screen: Size) -> Self {
        let (template, _) =
            ask_template(&programs.plan(&name), programs.style(), above_icon_bar(screen).size());
        let outer =
            frame::outer(Rect::at(Point::ORIGIN, template.size), template.class, programs.style().look);
        let (room, Spot(left, above)) = (above_icon_bar(screen), template.spot);
        let corner =
            Point::new((room.width - outer.width) * left / 100, (room.height - outer.height) * above / 100);
        let mut window = Window {
            id: name.id(),
            name,
            template,
            work: place.unwrap_or(Rect::at(corner - outer.origin(), template.size)),
            scroll: Scroll::default(),
            restore: None,
            displaced: None,
            confined: None,
            visited: Vec::new(),
            caret: usize::MAX,
            view: View::titled("", Token::HelpBackdrop),
            controls: Vec::new(),
            frame: Frame::default(),
        };
        window.describe(programs, screen);
        window.bring_inside(programs, screen);
        window
    }

    /// Asks the programs for the window again, and lays it out.
    pub fn describe(&mut self, programs: &dyn Programs, screen: Size) {
        let look = programs.style().look;
        let (earlier, followed) = (self.template, self.view.follow);
        let (name, style) = (self.name.clone(), programs.style());
        let plan = programs.plan(&name);
        let least = self.update_template(&plan, style, screen).unwrap_or_default();
        self.constrain(screen, look);
        if earlier.smallest != self.template.smallest {
            self.move_inside(screen, look);
        }
        let asked = self.scroll.offset;
        self.ask_view(plan, style, least);
        if let Some(rect) = self.view.follow.filter(|&rect| Some(rect) != followed) {
            self.scroll_to_show(rect);
        }
        if self.scroll.offset != asked {
            self.ask_view(programs.plan(&name), style, least);
        }
        self.place_controls();
        self.frame = Frame::new(self.work, &self.template, self.scroll, look);
    }

    fn update_template(&mut self, plan: &Plan, style: Style, screen: Size) -> Option<Size> {
        let (free, least_when_free) = ask_template(plan, style, above_icon_bar(screen).size());
        let (template, least) =
            self.confined.map_or((free, least_when_free), |room| ask_template(plan, style, room));
        // If it has the tools, the player can still make it as large as ever.
        let (largest, least) = match self.restore {
            Some(_) => (free.largest.max(template.smallest), least_when_free),
            None if template.resizes() || free.resizes() => (free.largest.max(template.largest), least),
            None => (template.largest, least),
        };
        self.template = Template { largest, ..template };
        least
    }

    fn ask_view(&mut self, plan: Plan, style: Style, least: Size) {
        self.view = plan.view(style, Area { size: self.work.size().max(least), scroll: self.scroll.offset });
        self.scroll.extent =
            self.view.extent.max(Size::new(least.width, least.height - self.view.pane_height));
        self.scroll.visible = self.scrolling_area().size();
        self.scroll_by(Point::ORIGIN);
    }

    fn constrain(&mut self, screen: Size, look: &Look) {
        let Template { class, smallest, largest, .. } = self.template;
        if class == Class::IconBar {
            self.work = Rect::new(0, screen.height - ICON_BAR_HEIGHT + 1, screen.width, ICON_BAR_HEIGHT - 1);
            return;
        }
        let wanted = if self.restore.is_some() { largest } else { self.work.size() };
        let size = wanted
            .min(largest)
            .min(work_area_within(above_icon_bar(screen).size(), class, look))
            .max(smallest);
        let x = self.work.x.min(screen.width - GRIP).max(GRIP - size.width);
        self.work =
            Rect::at(Point::new(x, self.work.y.min(above_icon_bar(screen).height).max(look.tool)), size);
    }

    fn move_inside(&mut self, screen: Size, look: &Look) {
        let outer = frame::outer(self.work, self.template.class, look);
        let bounds = match self.template.class {
            Class::IconBar => outer,
            Class::Transient => Rect::at(Point::ORIGIN, screen),
            Class::Ordinary(_) | Class::Modal => above_icon_bar(screen),
        };
        self.work = self.work.moved(outer.kept_inside(bounds).origin() - outer.origin());
    }

    /// Moves the whole window on to the screen.
    pub fn bring_inside(&mut self, programs: &dyn Programs, screen: Size) {
        let look = programs.style().look;
        self.constrain(screen, look);
        self.move_inside(screen, look);
        self.describe(programs, screen);
    }

    pub fn toggle_size(&mut self, programs: &dyn Programs, screen: Size) {
        match self.restore.take() {
            Some(earlier) => self.work = earlier,
            None => self.restore = Some(self.work),
        }
        self.update_template(&programs.plan(&self.name.clone()), programs.style(), screen);
        self.bring_inside(programs, screen);
    }

    /// Changes the size, but not so that the adjust-size tool leaves the screen.
    pub fn resize(&mut self, size: Size, screen: Size) {
        let beyond = Size::new(
            self.frame.outer.right() - self.work.right(),
            self.frame.outer.bottom() - self.work.bottom(),
        );
        let room =
            Size::new(screen.width - self.work.x - beyond.width, screen.height - self.work.y - beyond.height);
        self.restore = None;
        self.work =
            Rect::at(self.work.origin(), size.min(room.max(self.work.size())).max(self.template.smallest));
    }

    pub fn scrolling_area(&self) -> Rect {
        let pane = self.view.pane_height;
        Rect { y: self.work.y + pane, height: self.work.height - pane, ..self.work }
    }

    pub fn scroll_by(&mut self, by: Point) {
        let Point { x, y } = self.scroll.offset;
        let along =
            |from: i32, axis: Axis| from.saturating_add(axis.of(by)).clamp(0, self.scroll.furthest(axis));
        self.scroll.offset = Point::new(along(x, Axis::Across), along(y, Axis::Down));
    }

    /// `rect` is in the coordinates of what scrolls.
    fn scroll_to_show(&mut self, rect: Rect) {
        let (rect, in_view) = (rect.inset(-REVEAL_MARGIN), Rect::at(self.scroll.offset, self.scroll.visible));
        let mut by = rect.origin() - rect.kept_inside(in_view).origin();
        // A line that is wider than the window keeps its place, or it could never be scrolled along.
        by.x *= i32::from(rect.width <= in_view.width);
        self.scroll_by(by);
    }

    /// Scrolls a control into view.
    pub fn reveal(&mut self, index: usize) {
        let Placed { control, scrolls, .. } = &self.controls[index];
        if *scrolls {
            self.scroll_to_show(control.rect.moved(self.scroll.offset - self.scrolling_area().origin()));
        }
    }

    fn place_controls(&mut self) {
        let area = self.scrolling_area();
        let pane = Rect { height: self.view.pane_height, ..self.work };
        let mut placing = Placing { list: Vec::new(), counts: HashMap::new() };
        placing.add(mem::take(&mut self.view.pane), self.work.origin(), (pane, false), None);
        placing.add(
            mem::take(&mut self.view.controls),
            area.origin() - self.scroll.offset,
            (area, true),
            None,
        );
        self.controls = placing.list;
    }

    /// The frontmost control at a point of the screen, among those that `wanted` accepts.
    pub fn control_at(&self, at: Point, wanted: impl Fn(&Control) -> bool) -> Option<usize> {
        let hit = |placed: &Placed| placed.control.rect.intersection(placed.clip).contains(at);
        self.controls.iter().rposition(|placed| hit(placed) && wanted(&placed.control))
    }

    /// Where the toolkit moved it from, unless the player has moved it since.
    pub fn pushed_from(&self) -> Option<Rect> {
        self.displaced.filter(|&(_, after)| after == self.work).map(|(before, _)| before)
    }

    /// Where it should open next time.
    pub fn home(&self) -> Rect {
        self.restore.or(self.pushed_from()).unwrap_or(self.work)
    }

    /// The bytes that its description takes.
    pub fn memory(&self) -> usize {
        let held = |placed: &Placed| placed.control.label.capacity() + size_of_val(&placed.control.art[..]);
        size_of::<Self>() + size_of_val(&self.controls[..]) + self.controls.iter().map(held).sum::<usize>()
    }

    pub fn find(&self, id: ControlId) -> Option<usize> {
        self.controls.iter().position(|placed| placed.id == id)
    }
}

/// Flattens a tree of controls, parents first.
struct Placing {
    list: Vec<Placed>,
    /// How many controls with no id have been given each name.
    counts: HashMap<&'static str, usize>,
}

impl Placing {
    fn add(
        &mut self,
        controls: Vec<Control>,
        origin: Point,
        (clip, scrolls): (Rect, bool),
        parent: Option<usize>,
    ) {
        let group = parent.and_then(|index| {
            let groups = matches!(self.list[index].control.kind, Kind::List | Kind::Grid);
            if groups { Some(index) } else { self.list[index].group }
        });
        for mut control in controls {
            let id = control.id.unwrap_or_else(|| {
                let name = parent.map_or("", |index| self.list[index].id.name);
                let count = self.counts.entry(name).or_default();
                *count += 1;
                // Downwards from the top, to keep clear of the numbers that programs give.
                ControlId::new(name).nth(usize::MAX - *count)
            });
            let children = mem::take(&mut control.children);
            control.rect = control.rect.moved(origin);
            self.list.push(Placed { control, id, clip, scrolls, parent, group });
            self.add(children, origin, (clip, scrolls), Some(self.list.len() - 1));
        }
    }
}
