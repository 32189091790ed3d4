//! An open window: where it is, how far it is scrolled, and what it shows.

use std::mem;

use super::controls::{Controls, Placed, Region};
use super::frame::{Axis, Emphasis, Frame, Furniture, Part, Scroll};
use super::painting::{State, paint_control, paint_focus};
use crate::messages::{Phrase, Token};
use crate::wimp::layout::Plan;
use crate::wimp::{
    Area, Class, Colour, Edge, Kind, Node, NodeId, Point, Programs, Rect, Role, Scene, Scrolling, Shape,
    Size, Style, Template, View, WindowId, WindowName,
};

/// The height of the icon bar, with the line above it.
const ICON_BAR_HEIGHT: i32 = 67;
/// How much of a title bar must stay on the screen, so that the window can be dragged back.
const GRIP: i32 = 72;
/// Keeps clear of a window's edge whatever is scrolled into view, so that its focus outline shows.
const REVEAL_MARGIN: i32 = 3;
/// How low a window that has been given scroll bars can be made.
const LOWEST_SCROLLED: i32 = 80;

#[derive(Clone)]
pub struct Window {
    name: WindowName,
    template: Template,
    work: Rect,
    scroll: Scroll,
    /// Where it was before it was toggled to full size.
    restore: Option<Rect>,
    /// Its box before and after the toolkit moved it, to clear a board or to fit a smaller screen.
    displaced: Option<(Rect, Rect)>,
    /// The room that it was given beside a board, where it did not fit as it was.
    confined: Option<Rect>,
    /// Without its controls, which are moved out to be placed.
    view: View,
    controls: Controls,
    frame: Frame,
}

/// The screen without the icon bar.
pub fn above_icon_bar(screen: Size) -> Rect {
    Rect::new(0, 0, screen.width, screen.height - ICON_BAR_HEIGHT)
}

/// Where windows open. On a narrow screen they cover the icon bar.
pub fn room(style: Style) -> Rect {
    if style.is_narrow() { Rect::at(Point::ORIGIN, style.screen) } else { above_icon_bar(style.screen) }
}

/// A window's template for `bounds`. If it is too large for them it scrolls instead, and the second value is
/// the least size at which to lay it out.
pub fn ask_template(plan: &Plan, style: Style, bounds: Rect) -> (Template, Option<Size>) {
    let within = |class| Furniture::new(class, plan.is_untitled(style), style).within(bounds).size();
    let room = |scrolling| within(Class::Ordinary(scrolling));
    let mut template = plan.template(style, room(Scrolling::None));
    match template.class {
        Class::Ordinary(own) if !template.smallest.fits(room(own)) => {
            let is_too_wide = |template: Template| template.smallest.width > room(Scrolling::Vertical).width;
            if is_too_wide(template) {
                template = plan.template(style, room(Scrolling::Vertical));
            }
            let scrolling = if is_too_wide(template) || own == Scrolling::Both {
                Scrolling::Both
            } else {
                Scrolling::Vertical
            };
            let smallest = template.smallest.min(Size { height: LOWEST_SCROLLED, ..room(scrolling) });
            (Template { class: Class::Ordinary(scrolling), smallest, ..template }, Some(template.smallest))
        }
        Class::Modal | Class::Transient if !template.size.fits(within(template.class)) => {
            let size = template.size.min(within(template.class));
            (Template { size, smallest: size, largest: size, ..template }, Some(template.size))
        }
        _ => (template, None),
    }
}

impl Window {
    /// Opens at `place`, or where its template says, and wholly on the screen.
    pub fn open(programs: &dyn Programs, name: WindowName, place: Option<Rect>) -> Window {
        let (style, room) = (programs.style(), room(programs.style()));
        let (template, _) = ask_template(&programs.plan(&name), style, room);
        let furniture = Furniture::new(template.class, false, style);
        let outer = template.spot.place(furniture.round(Rect::at(Point::ORIGIN, template.size)).size(), room);
        let mut window = Window {
            name,
            template,
            work: place.unwrap_or(furniture.within(outer)),
            scroll: Scroll::default(),
            restore: None,
            displaced: None,
            confined: None,
            view: View::default(),
            controls: Controls::default(),
            frame: Frame::default(),
        };
        window.describe(programs);
        window.bring_inside(programs);
        window
    }

    pub fn id(&self) -> WindowId {
        self.name.id()
    }

    pub fn name(&self) -> &WindowName {
        &self.name
    }

    pub fn template(&self) -> Template {
        self.template
    }

    pub fn class(&self) -> Class {
        self.template.class
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    pub fn controls_mut(&mut self) -> &mut Controls {
        &mut self.controls
    }

    pub fn furniture(&self, style: Style) -> Furniture {
        Furniture::new(self.class(), self.view.untitled, style)
    }

    pub fn fills_its_room(&self, style: Style) -> bool {
        style.is_narrow() && matches!(self.class(), Class::Ordinary(_))
    }

    pub fn confined_to(&self) -> Option<Rect> {
        self.confined
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn work(&self) -> Rect {
        self.work
    }

    /// Its box with its tools.
    pub fn outer(&self) -> Rect {
        self.frame.outer()
    }

    pub fn scroll(&self) -> Scroll {
        self.scroll
    }

    /// Where it would go back to, if it is at its full size.
    pub fn toggled_from(&self) -> Option<Rect> {
        self.restore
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
    pub fn bytes(&self) -> usize {
        let held = |placed: &Placed| {
            size_of::<Placed>() + placed.control.label.len() + size_of_val(&placed.control.art[..])
        };
        size_of::<Window>() + self.controls.all().iter().map(held).sum::<usize>()
    }

    /// Asks the programs for the window again, and lays it out.
    pub fn describe(&mut self, programs: &dyn Programs) {
        let (earlier, followed, style) = (self.template, self.view.follow, programs.style());
        let name = self.name.clone();
        let plan = programs.plan(&name);
        let least = self.update_template(&plan, style).unwrap_or_default();
        self.constrain(style);
        if earlier.smallest != self.template.smallest {
            self.move_inside(style);
        }
        let (asked, was_visible, edition) = (self.scroll.offset, self.scroll.visible, self.view.edition);
        self.ask_view(plan, style, least);
        if self.view.edition != edition {
            self.scroll_to(Point::ORIGIN);
        }
        // Turning a phone must not lose what is being followed.
        let is_turned = style.is_narrow() && self.scroll.visible != was_visible;
        if let Some(rect) = self.view.follow.filter(|&rect| Some(rect) != followed || is_turned) {
            self.scroll_to_show(rect);
        }
        if self.scroll.offset != asked {
            self.ask_view(programs.plan(&name), style, least);
        }
        let area = self.scrolling_area();
        let pane = Region { origin: self.work.origin(), clip: self.pane_area(), scrolls: false };
        let rest = Region { origin: area.origin() - self.scroll.offset, clip: area, scrolls: true };
        self.controls
            .replace([(mem::take(&mut self.view.pane), pane), (mem::take(&mut self.view.controls), rest)]);
        self.frame = Frame::new(self.work, self.furniture(style), self.template.resizes(), self.scroll);
    }

    fn update_template(&mut self, plan: &Plan, style: Style) -> Option<Size> {
        self.view.untitled = plan.is_untitled(style);
        let (free, least_when_free) = ask_template(plan, style, room(style));
        let (template, least) =
            self.confined.map_or((free, least_when_free), |room| ask_template(plan, style, room));
        self.template = template;
        if self.fills_its_room(style) {
            self.work = self.furniture(style).within(self.confined.unwrap_or(room(style)));
            (self.template.smallest, self.template.largest) = (self.work.size(), self.work.size());
            return least;
        }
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

    /// Keeps its size within its template's limits, and some of its title bar on the screen.
    fn constrain(&mut self, style: Style) {
        let (Template { class, smallest, largest, .. }, Size { width, height }) =
            (self.template, style.screen);
        if class == Class::IconBar {
            self.work = Rect::new(0, height - ICON_BAR_HEIGHT + 1, width, ICON_BAR_HEIGHT - 1);
            return;
        }
        let wanted = if self.restore.is_some() { largest } else { self.work.size() };
        let fullest = self.furniture(style).within(room(style));
        let size = wanted.min(largest).min(fullest.size()).max(smallest);
        let x = self.work.x.min(width - GRIP).max(GRIP - size.width);
        self.work = Rect::at(Point::new(x, self.work.y.min(room(style).height).max(fullest.y)), size);
    }

    fn move_inside(&mut self, style: Style) {
        let outer = self.furniture(style).round(self.work);
        let bounds = match self.template.class {
            Class::IconBar => outer,
            Class::Transient => Rect::at(Point::ORIGIN, style.screen),
            Class::Ordinary(_) | Class::Modal => room(style),
        };
        self.work = self.work.moved(outer.kept_inside(bounds).origin() - outer.origin());
    }

    /// Moves the whole window on to the screen.
    pub fn bring_inside(&mut self, programs: &dyn Programs) {
        self.constrain(programs.style());
        self.move_inside(programs.style());
        self.describe(programs);
    }

    /// Takes effect when it is next described.
    pub fn set_work(&mut self, work: Rect) {
        self.restore.take_if(|_| work.size() != self.work.size());
        self.work = work;
    }

    pub fn move_by(&mut self, programs: &dyn Programs, by: Point) {
        self.work = self.work.moved(by);
        self.bring_inside(programs);
    }

    /// Changes the size, but not so that the adjust-size tool leaves the screen.
    pub fn resize(&mut self, size: Size, screen: Size) {
        let beyond =
            Size::new(self.outer().right() - self.work.right(), self.outer().bottom() - self.work.bottom());
        let room =
            Size::new(screen.width - self.work.x - beyond.width, screen.height - self.work.y - beyond.height);
        self.restore = None;
        self.work =
            Rect::at(self.work.origin(), size.min(room.max(self.work.size())).max(self.template.smallest));
    }

    pub fn toggle_size(&mut self, programs: &dyn Programs) {
        match self.restore.take() {
            Some(earlier) => self.work = earlier,
            None => self.restore = Some(self.work),
        }
        self.update_template(&programs.plan(&self.name.clone()), programs.style());
        self.bring_inside(programs);
    }

    /// Puts it at its full size, as if it had been toggled from `normal`.
    pub fn set_toggled_from(&mut self, programs: &dyn Programs, normal: Rect) {
        self.restore = Some(normal);
        self.bring_inside(programs);
    }

    /// Lets it have all the room that there is again.
    pub fn release(&mut self, programs: &dyn Programs) {
        if self.confined.take().is_some() {
            self.describe(programs);
        }
    }

    /// Moves it out of the way, laid out for the room that it is `confined` to. It remembers where it was.
    pub fn displace(&mut self, programs: &dyn Programs, work: Rect, confined: Option<Rect>) {
        let home = self.home();
        (self.restore, self.confined) = (None, confined);
        self.describe(programs);
        self.work = work;
        self.describe(programs);
        self.displaced = Some((home, self.work));
    }

    /// After a change of screen or look, it goes as near as it can to where the player last had it.
    pub fn refit(&mut self, programs: &dyn Programs) {
        let from = self.pushed_from().unwrap_or(self.work);
        self.confined = None;
        // Its template may depend on the room.
        self.update_template(&programs.plan(&self.name.clone()), programs.style());
        // On a tablet a board takes all the room that it can, either way up.
        let fills = programs.style().is_for_fingers() && !self.view.keep_clear.is_empty();
        self.work = if fills { Rect::at(from.origin(), self.template.size) } else { from };
        self.bring_inside(programs);
        self.displaced = (from != self.work).then_some((from, self.work));
    }

    fn pane_area(&self) -> Rect {
        Rect { height: self.view.pane_height, ..self.work }
    }

    fn scrolling_area(&self) -> Rect {
        let pane = self.view.pane_height;
        Rect { y: self.work.y + pane, height: self.work.height - pane, ..self.work }
    }

    pub fn scroll_by(&mut self, by: Point) {
        let Point { x, y } = self.scroll.offset;
        let along =
            |from: i32, axis: Axis| from.saturating_add(axis.of(by)).clamp(0, self.scroll.furthest(axis));
        self.scroll.offset = Point::new(along(x, Axis::Across), along(y, Axis::Down));
    }

    pub fn scroll_to(&mut self, offset: Point) {
        self.scroll_by(offset - self.scroll.offset);
    }

    /// `rect` is in the coordinates of what scrolls.
    fn scroll_to_show(&mut self, rect: Rect) {
        let (rect, in_view) = (rect.inset(-REVEAL_MARGIN), Rect::at(self.scroll.offset, self.scroll.visible));
        let mut by = rect.origin() - rect.kept_inside(in_view).origin();
        // A line that is wider than the window keeps its place, or it could never be scrolled along.
        by.x *= i32::from(rect.width <= in_view.width);
        self.scroll_by(by);
    }

    /// Scrolls the focused control into view.
    pub fn reveal_focus(&mut self, programs: &dyn Programs) {
        if let Some(placed) =
            self.controls.focused().map(|index| &self.controls[index]).filter(|placed| placed.scrolls)
        {
            self.scroll_to_show(
                placed.control.rect.moved(self.scroll.offset - self.scrolling_area().origin()),
            );
            self.describe(programs);
        }
    }

    pub fn paint(&self, scene: &mut Scene, style: Style, emphasis: Emphasis) {
        let (screen, background) = (scene.clip, self.view.background);
        let focus = self.controls.focused().filter(|_| emphasis.has_focus);
        // Under the frame too, since at some scales a line leaves a sliver of its pixel bare.
        scene.fill(self.outer(), background);
        if self.view.pane_height > 0 {
            scene.fill(self.pane_area(), Colour::Grey1);
            scene.add(Shape::Line(Edge::Bottom.strip(self.pane_area(), 1), Edge::Bottom, Colour::Black));
        }
        for (index, placed) in self.controls.all().iter().enumerate() {
            scene.clip = placed.clip.intersection(screen);
            if placed.control.rect.overlaps(scene.clip) {
                let caret = (focus == Some(index)).then_some(self.controls.caret());
                let state = State { pressed: emphasis.pressed_button == Some(placed.id), caret, background };
                paint_control(&placed.control, scene, self.view.look.unwrap_or(style.look), state);
            }
        }
        scene.clip = screen;
        self.frame.paint(scene, style.look, &self.view.title, self.restore.is_some(), emphasis);
        if let Some(placed) = focus.filter(|_| emphasis.outlines_focus).map(|index| &self.controls[index]) {
            scene.clip = placed.clip.intersection(screen);
            paint_focus(&placed.control, scene);
            scene.clip = screen;
        }
    }

    /// What a control is for, or else what the window is for.
    pub fn help(&self, control: Option<usize>) -> Phrase {
        control.and_then(|index| self.controls[index].control.help).unwrap_or(self.view.help)
    }

    /// Of a control, or of the window itself.
    pub fn node_id(&self, control: Option<usize>) -> NodeId {
        NodeId::of((self.id(), control.map(|index| self.controls[index].id)))
    }

    /// Its close tool, on a screen where a reader may have no key for that.
    pub fn close_node(&self, style: Style) -> Option<Node> {
        let (id, rect) = (NodeId::of((self.id(), "close")), self.frame.rect_of(Part::Close));
        let is_offered = !rect.is_empty() && (style.is_narrow() || style.is_for_fingers());
        is_offered
            .then(|| Node::new(id, Role::Button, style.text(Token::WindowClose).into(), rect, Vec::new()))
    }

    pub fn node(&self, style: Style) -> Node {
        let role = match self.class() {
            Class::IconBar => Role::IconBar,
            Class::Modal => Role::Alert,
            Class::Ordinary(_) | Class::Transient => Role::Window,
        };
        let children = self.close_node(style).into_iter().chain(self.child_nodes(None, style)).collect();
        let node = Node::new(self.node_id(None), role, self.view.title.clone(), self.outer(), children);
        Node { help: style.text(self.view.help), ..node }
    }

    fn child_nodes(&self, parent: Option<usize>, style: Style) -> Vec<Node> {
        let children = (parent.unwrap_or(0)..self.controls.all().len())
            .filter(|&index| self.controls[index].parent == parent);
        let nodes = children.map(|index| self.control_node(index, style));
        nodes.filter(|node| !node.label.is_empty() || !node.children.is_empty()).collect()
    }

    pub fn control_node(&self, index: usize, style: Style) -> Node {
        let placed = &self.controls[index];
        let control = &placed.control;
        let value = if let Kind::Field { text, .. } = &control.kind { Some(text.clone()) } else { None };
        let caret = value.as_ref().filter(|_| self.controls.focused() == Some(index));
        let half_typed =
            (control.role() == Role::Grid && control.spoken.is_some()).then(|| control.label.clone());
        let children = self.child_nodes(Some(index), style);
        Node {
            help: control.help.map_or("", |help| style.text(help)),
            caret: caret.map(|text| self.controls.caret().min(text.chars().count())),
            value: value.or(half_typed),
            on: control.on,
            interactive: control.takes_focus(),
            likely: control.likely,
            ..Node::new(self.node_id(Some(index)), control.role(), control.name(), control.rect, children)
        }
    }
}
