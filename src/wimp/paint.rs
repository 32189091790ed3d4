//! Draws the whole desktop, from the backdrop to the pointer.

use std::time::Duration;

use super::control_paint::Touch;
use super::drag::Held;
use super::frame::Dress;
use super::pointer::Hit;
use super::scene::Pen;
use super::window::{Window, above_icon_bar};
use super::{
    Align, Canvas, Class, Colour, Control, Edge, Point, Programs, Rect, Scene, Shape, Size, Wimp, WindowId,
    sprite,
};
use crate::messages::Token;

const HOURGLASS_DELAY: Duration = Duration::from_millis(330);
const HOURGLASS_FRAME: Duration = Duration::from_millis(150);
const HOURGLASS_FRAMES: u128 = 6;
const HOURGLASS: Size = Size::new(16, 24);

impl Wimp {
    /// Brings `canvas` up to date, and returns the part that changed.
    pub fn draw(&self, programs: &dyn Programs, canvas: &mut Canvas) -> Rect {
        canvas.show(self.scene(programs), self.screen, self.style.look.palette)
    }

    /// An area of the screen without menus or pointer. With `only`, no other window lies over that one.
    pub fn photograph(&self, programs: &dyn Programs, only: Option<WindowId>, area: Rect) -> Canvas {
        let mut scene = self.backdrop_scene(programs, area);
        let wanted = |window: &&Window| {
            only.is_none_or(|id| id == window.id) && window.template.class != Class::Transient
        };
        self.stack.iter().filter(wanted).for_each(|window| self.paint_window(&mut scene, window, false));
        let mut canvas = Canvas::default();
        canvas.show(scene.moved(Point::ORIGIN - area.origin()), area.size(), self.style.look.palette);
        canvas
    }

    pub fn scene(&self, programs: &dyn Programs) -> Scene {
        let mut scene = self.backdrop_scene(programs, self.screen_rect());
        let focus_shown = self.focus_is_shown(programs);
        let in_menu = |window: &&Window| window.template.class == Class::Transient;
        for window in self.stack.iter().filter(|window| !in_menu(window)) {
            self.paint_window(&mut scene, window, focus_shown && self.menus.panes.is_empty());
        }
        self.menus.panes.iter().for_each(|pane| pane.paint(&mut scene, self.style.look));
        self.stack
            .iter()
            .filter(in_menu)
            .for_each(|window| self.paint_window(&mut scene, window, focus_shown));
        self.overlay.shapes.iter().for_each(|shape| scene.add(shape.clone()));
        if let Some(shape) = self.drag_shape() {
            scene.add(shape);
        }
        if let Some(at) = self.pointer.filter(|_| !self.pointer_hidden) {
            scene.add(self.pointer_shape(at));
        }
        scene
    }

    fn backdrop_scene(&self, programs: &dyn Programs, area: Rect) -> Scene {
        let mut scene = Scene { clip: area, ..Scene::default() };
        let (screen, tile) = (self.screen_rect(), programs.backdrop_tile());
        scene.add(tile.map_or(Shape::Fill(area, Colour::Grey4), |tile| Shape::Tile(screen, tile)));
        let middle = above_icon_bar(self.screen).centre();
        programs.banner().iter().for_each(|shape| scene.add(shape.clone().moved(middle)));
        if let Some(note) = programs.backdrop_note() {
            let (font, room) = (self.style.look.font, above_icon_bar(self.screen));
            let width = (font.width(note) + 16).min(room.width - 16);
            let strip = Rect::new(room.right() - 8 - width, room.bottom() - 30, width, 22);
            scene.fill(strip, Colour::Grey5);
            scene.line(strip, note, Pen { font, colour: Colour::White, align: Align::Centre });
        }
        scene
    }

    /// While the arrows are moving or sizing a window, its title says so.
    pub(super) fn shown_title<'a>(&self, window: &'a Window) -> &'a str {
        match self.steering.filter(|_| self.owner().is_some_and(|owner| owner.id == window.id)) {
            Some(steering) if steering.resizing => self.style.text(Token::SteeringSize),
            Some(_) => self.style.text(Token::SteeringMove),
            None => &window.view.title,
        }
    }

    fn paint_window(&self, scene: &mut Scene, window: &Window, focus_shown: bool) {
        let (look, screen, background) = (self.style.look, scene.clip, window.view.background);
        let focused = self.owner().is_some_and(|owner| owner.id == window.id);
        let focus = window.focused().filter(|_| focused);
        let held = self.drag.as_ref().filter(|drag| drag.window == window.id).map(|drag| drag.held);
        // Under the frame too, since at some scales a line leaves a sliver of its pixel bare.
        scene.fill(window.frame.outer, background);
        if window.view.pane_height > 0 {
            let pane = Rect { height: window.view.pane_height, ..window.work };
            scene.fill(pane, Colour::Grey1);
            scene.add(Shape::Line(Edge::Bottom.strip(pane, 1), Edge::Bottom, Colour::Black));
        }
        for (index, placed) in window.controls.iter().enumerate() {
            scene.clip = placed.clip.intersection(screen);
            if placed.control.rect.overlaps(scene.clip) {
                let caret = (focus == Some(index)).then_some(window.caret);
                let touch = Touch { pressed: held == Some(Held::Button(placed.id)), caret, background };
                placed.control.paint(scene, window.view.look.unwrap_or(look), touch);
            }
        }
        scene.clip = screen;
        let pressed = if let Some(Held::Tool { part, .. }) = held { Some(part) } else { None };
        let dress = Dress {
            title: self.shown_title(window),
            focused: self.caret_owner(focus_shown) == Some(window.id),
            full_size: window.restore.is_some(),
            pressed,
        };
        window.frame.paint(scene, look, &dress);
        let is_outlined = focus_shown && !self.overlay.marks_focus;
        if let Some(placed) = focus.filter(|_| is_outlined).map(|index| &window.controls[index]) {
            scene.clip = placed.clip.intersection(screen);
            placed.control.paint_focus(scene);
            scene.clip = screen;
        }
    }

    fn pointer_shape(&self, at: Point) -> Shape {
        let over_field =
            matches!(self.hit(at), Hit::Window(window) if window.control_at(at, Control::is_field).is_some());
        let sprite = match self.hourglass_frames() {
            Some(frames) => sprite!("hourglass").cell(HOURGLASS, (frames % HOURGLASS_FRAMES) as i32, 0),
            None if over_field => sprite!("ibeam"),
            None => return Shape::sprite(at, sprite!("pointer")),
        };
        Shape::sprite(at - Rect::at(Point::ORIGIN, sprite.size()).centre(), sprite)
    }

    /// Starts or stops the hourglass, which shows only if the wait turns out to be long.
    pub fn set_busy(&mut self, busy: bool) {
        self.busy_since = busy.then(|| self.busy_since.unwrap_or(self.now));
    }

    fn hourglass_frames(&self) -> Option<u128> {
        let shown_for = self.now.checked_sub(self.busy_since? + HOURGLASS_DELAY)?;
        Some(shown_for.as_millis() / HOURGLASS_FRAME.as_millis())
    }

    /// When the toolkit next has something to do without any input.
    pub fn deadline(&self) -> Option<Duration> {
        let frames = self.hourglass_frames().map_or(0, |frames| frames as u32 + 1);
        let hourglass = self.busy_since.map(|since| since + HOURGLASS_DELAY + HOURGLASS_FRAME * frames);
        let drag =
            self.drag.as_ref().filter(|_| self.pointer.is_some()).and_then(|drag| drag.deadline(self.now));
        hourglass.into_iter().chain(drag).min()
    }
}
