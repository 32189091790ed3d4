//! The window manager: input goes in, and the picture and the accessibility tree come out.

use std::time::Duration;

use super::drawing::Pen;
use super::interaction::{Ground, Mouse, Swipe, keyboard, reader};
use super::windows::{Emphasis, Stack, Window, above_icon_bar};
use super::workspace::{Hit, Workspace};
use super::{
    AccessTree, Align, Button, Canvas, Class, Colour, Control, ControlId, Input, Node, Point, Programs, Rect,
    Scene, Shape, Size, Style, WindowId, sprite,
};
use crate::messages::{Phrase, Token};

const HOURGLASS_DELAY: Duration = Duration::from_millis(330);
const HOURGLASS_FRAME: Duration = Duration::from_millis(150);
const HOURGLASS_FRAMES: u128 = 6;
const HOURGLASS: Size = Size::new(16, 24);

/// Drawn over every window and menu, and under the pointer.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub shapes: Vec<Shape>,
    /// Whether it has an outline of its own, which takes the place of the focus's.
    pub marks_focus: bool,
}

#[derive(Clone)]
pub struct Wimp {
    workspace: Workspace,
    mouse: Mouse,
    swipe: Option<Swipe>,
    overlay: Overlay,
    busy_since: Option<Duration>,
    now: Duration,
}

impl Wimp {
    pub fn new(style: Style) -> Wimp {
        let workspace = Workspace::new(style);
        Wimp {
            workspace,
            mouse: Mouse::default(),
            swipe: None,
            overlay: Overlay::default(),
            busy_since: None,
            now: Duration::ZERO,
        }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn workspace_mut(&mut self) -> &mut Workspace {
        &mut self.workspace
    }

    pub fn windows(&self) -> &Stack {
        self.workspace.windows()
    }

    pub fn screen_rect(&self) -> Rect {
        Rect::at(Point::ORIGIN, self.workspace.style().screen)
    }

    pub fn input(&mut self, programs: &dyn Programs, input: Input) {
        let Wimp { workspace, mouse, swipe, now, .. } = self;
        let stopped = swipe.take_if(|swipe| {
            !matches!(
                (&input, swipe.is_held()),
                (Input::PointerMoved(_) | Input::Released(..), _) | (Input::PointerLeft, false)
            )
        });
        match input {
            Input::PointerMoved(at) if let Some(swipe) = swipe.as_mut().filter(|swipe| swipe.is_held()) => {
                swipe.follow(workspace, at, *now)
            }
            Input::Released(_, at) if let Some(swipe) = swipe.as_mut().filter(|swipe| swipe.is_held()) => {
                swipe.follow(workspace, at, *now);
                swipe.lift(*now);
            }
            Input::Pressed(..) if stopped.is_some_and(|swipe| swipe.is_gliding()) => {}
            Input::Touched(at) if let Some(started) = Swipe::start(workspace, at, *now) => {
                *swipe = Some(started)
            }
            Input::PointerMoved(at) => mouse.move_to(workspace, programs, at),
            Input::Shift(held) => mouse.hold_shift(held),
            Input::PointerLeft => workspace.set_pointer(None),
            Input::Pressed(button, at) => mouse.press(workspace, programs, button, at, *now),
            Input::Released(button, at) => mouse.release(workspace, programs, button, at),
            Input::Touched(at) => mouse.press(workspace, programs, Button::Select, at, *now),
            Input::Wheel { at, notches } => Mouse::turn_wheel(workspace, at, notches),
            Input::Key(stroke) => mouse.note_key(keyboard::press(workspace, programs, stroke)),
            Input::Access(node, request) => reader::serve(workspace, programs, node, request),
            // The size comes with the style, at the next description.
            Input::Resized(_) => {}
        }
        workspace.windows_mut().note_window_in_use();
    }

    /// Asks the programs for every window and menu again. Call it after anything has changed.
    pub fn describe(&mut self, programs: &dyn Programs) {
        self.workspace.describe(programs);
        self.mouse.check_drag(&self.workspace);
    }

    /// The time since the desktop started.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Moves the clock on.
    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        self.mouse.tick(&mut self.workspace, now);
        self.swipe.take_if(|swipe| !swipe.tick(&mut self.workspace, now));
    }

    /// When the toolkit next has something to do without any input.
    pub fn deadline(&self) -> Option<Duration> {
        let frames = self.hourglass_frames().map_or(0, |frames| frames as u32 + 1);
        let hourglass = self.busy_since.map(|since| since + HOURGLASS_DELAY + HOURGLASS_FRAME * frames);
        let drag = self.workspace.pointer().and(self.mouse.drag()).and_then(|drag| drag.deadline(self.now));
        hourglass.into_iter().chain(drag).chain(self.swipe.as_ref().and_then(Swipe::deadline)).min()
    }

    /// Starts or stops the hourglass, which shows only if the wait turns out to be long.
    pub fn set_busy(&mut self, busy: bool) {
        self.busy_since = busy.then(|| self.busy_since.unwrap_or(self.now));
    }

    fn hourglass_frames(&self) -> Option<u128> {
        let shown_for = self.now.checked_sub(self.busy_since? + HOURGLASS_DELAY)?;
        Some(shown_for.as_millis() / HOURGLASS_FRAME.as_millis())
    }

    pub fn set_overlay(&mut self, overlay: Overlay) {
        self.overlay = overlay;
    }

    /// Whether a button or a finger is being held on something.
    pub fn is_dragging(&self) -> bool {
        self.mouse.is_dragging() || self.swipe.as_ref().is_some_and(Swipe::is_held)
    }

    /// Whether moving the pointer can do more than move it.
    pub fn follows_pointer(&self) -> bool {
        self.is_dragging() || !self.workspace.menus().is_empty()
    }

    /// Whether the arrows are moving or sizing a window.
    pub fn is_steering(&self) -> bool {
        self.windows().steering().is_some()
    }

    pub fn ground_at(&self, at: Point) -> Ground {
        Ground::at(&self.workspace, at)
    }

    /// Makes any button at this point look pressed, until the next press.
    pub fn lean_on(&mut self, at: Point) {
        self.mouse.lean_on(&self.workspace, at, self.now);
    }

    pub fn access_tree(&self, title: &str) -> AccessTree {
        reader::tree(&self.workspace, title)
    }

    /// The menu row, control or window that has the focus.
    pub fn focused_node(&self) -> Option<Node> {
        reader::focused_node(&self.workspace)
    }

    pub fn focused_field(&self) -> Option<Node> {
        reader::focused_field(&self.workspace)
    }

    /// What the thing under the pointer is for, or the thing with the focus if a key was used last.
    pub fn help(&self) -> Phrase {
        reader::help(&self.workspace)
    }

    /// Brings `canvas` up to date, and returns the part that changed.
    pub fn draw(&self, programs: &dyn Programs, canvas: &mut Canvas) -> Rect {
        let Style { screen, look, .. } = self.workspace.style();
        canvas.show(self.scene(programs), screen, look.palette)
    }

    /// One control with no other window over it, or else the whole screen. Menus and the pointer are left out.
    pub fn photograph(
        &self,
        programs: &dyn Programs,
        subject: Option<(WindowId, ControlId)>,
    ) -> Option<Canvas> {
        let area = match subject {
            Some((window, control)) => {
                let controls = self.windows().get(window)?.controls();
                controls[controls.find(control)?].control.rect
            }
            None => self.screen_rect(),
        };
        let (mut scene, mut canvas) = (backdrop(programs, area), Canvas::default());
        let wanted = |window: &&Window| {
            subject.is_none_or(|(id, _)| id == window.id()) && window.class() != Class::Transient
        };
        self.windows().all().iter().filter(wanted).for_each(|window| self.paint(&mut scene, window, false));
        canvas.show(scene.moved(Point::ORIGIN - area.origin()), area.size(), programs.style().look.palette);
        Some(canvas)
    }

    pub fn scene(&self, programs: &dyn Programs) -> Scene {
        let (workspace, mut scene) = (&self.workspace, backdrop(programs, self.screen_rect()));
        let focus_shown = workspace.focus_is_shown(programs);
        let (in_menu, others): (Vec<_>, Vec<_>) =
            self.windows().all().iter().partition(|window| window.class() == Class::Transient);
        others
            .iter()
            .for_each(|window| self.paint(&mut scene, window, focus_shown && workspace.menus().is_empty()));
        workspace.menus().iter().for_each(|pane| pane.paint(&mut scene, workspace.style().look));
        in_menu.iter().for_each(|window| self.paint(&mut scene, window, focus_shown));
        let dragged = self.mouse.drag().and_then(|drag| drag.shape(workspace, self.now));
        let pointer = workspace.visible_pointer().map(|at| self.pointer_shape(at));
        self.overlay.shapes.iter().cloned().chain(dragged).chain(pointer).for_each(|shape| scene.add(shape));
        scene
    }

    fn paint(&self, scene: &mut Scene, window: &Window, focus_shown: bool) {
        let (windows, style, id) = (self.windows(), self.workspace.style(), window.id());
        let has_focus = windows.focused().is_some_and(|focused| focused.id() == id);
        let steering = windows.steering().filter(|_| has_focus);
        let mut emphasis = Emphasis {
            has_focus,
            outlines_focus: focus_shown && !self.overlay.marks_focus,
            cream_title: windows.caret_owner(focus_shown) == Some(id),
            title: steering
                .map(|it| style.text(if it.resizing { Token::SteeringSize } else { Token::SteeringMove })),
            ..Emphasis::default()
        };
        if let Some(drag) = self.mouse.drag().filter(|drag| drag.window() == id) {
            drag.emphasise(&mut emphasis);
        }
        window.paint(scene, style, emphasis);
    }

    fn pointer_shape(&self, at: Point) -> Shape {
        let over_field = matches!(self.workspace.hit(at), Hit::Window(window) if window.controls().at(at, Control::is_field).is_some());
        let sprite = match self.hourglass_frames() {
            Some(frames) => sprite!("hourglass").cell(HOURGLASS, (frames % HOURGLASS_FRAMES) as i32, 0),
            None if over_field => sprite!("ibeam"),
            None => return Shape::sprite(at, sprite!("pointer")),
        };
        Shape::sprite(at - Rect::at(Point::ORIGIN, sprite.size()).centre(), sprite)
    }
}

fn backdrop(programs: &dyn Programs, area: Rect) -> Scene {
    let (mut scene, style) = (Scene { clip: area, ..Scene::default() }, programs.style());
    let (screen, tile) = (Rect::at(Point::ORIGIN, style.screen), programs.backdrop_tile());
    scene.add(tile.map_or(Shape::Fill(area, Colour::Grey4), |tile| Shape::Tile(screen, tile)));
    let middle = above_icon_bar(style.screen).centre();
    programs.banner().iter().for_each(|shape| scene.add(shape.clone().moved(middle)));
    if let Some(note) = programs.backdrop_note() {
        let (font, room) = (style.look.font, above_icon_bar(style.screen));
        let width = (font.width(note) + 16).min(room.width - 16);
        let strip = Rect::new(room.right() - 8 - width, room.bottom() - 30, width, 22);
        scene.fill(strip, Colour::Grey5);
        scene.line(strip, note, Pen { font, colour: Colour::White, align: Align::Centre });
    }
    scene
}
