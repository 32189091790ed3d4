//! The compositor's mouse, and a finger in its place, on the desktop and on the frame.

use std::env;

use wayland_client::globals::BindError;
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_pointer::{self, Axis, ButtonState, WlPointer};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::protocol::wl_shm::WlShm;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::protocol::wl_touch;
use wayland_client::{Connection, WEnum};
use wayland_cursor::CursorTheme;
use wayland_protocols::xdg::shell::client::xdg_toplevel::ResizeEdge;

use super::compositor::Compositor;
use super::frame::Part;
use super::toplevel::Toplevel;
use crate::host::native::window::Inbox;
use crate::host::native::window::mouse::Mouse;
use crate::wimp::Button;

/// How far compositors say that a wheel scrolls for one notch.
const NOTCH: f64 = 15.0;
/// Linux's codes for the buttons.
const BUTTONS: [(u32, Button); 3] = [(0x110, Button::Select), (0x112, Button::Menu), (0x111, Button::Adjust)];
const DOUBLE_CLICK_MILLISECONDS: u32 = 400;
/// In the compositor's units.
const CURSOR_SIZE: u32 = 24;

/// What an event of the pointer acts on.
pub struct Target<'a> {
    pub toplevel: &'a Toplevel,
    pub seat: &'a WlSeat,
    pub inbox: &'a mut Inbox,
}

pub struct Pointer {
    mouse: Mouse,
    cursor: Cursor,
    /// In the compositor's units.
    at: (f64, f64),
    /// The part of the frame that was last pressed, and when.
    pressed: Option<(Part, u32)>,
    /// The distance that follows a count of notches is not counted again.
    is_notched: bool,
    finger: Option<i32>,
}

impl Pointer {
    pub fn new(compositor: &Compositor) -> Result<Pointer, BindError> {
        let cursor = Cursor {
            connection: compositor.connection().clone(),
            memory: compositor.bind(1)?,
            surface: compositor.bind::<WlCompositor>(4)?.create_surface(&compositor.queue(), ()),
            theme: None,
            entry: 0,
            shown_for: None,
        };
        Ok(Pointer {
            mouse: Mouse::default(),
            cursor,
            at: (0.0, 0.0),
            pressed: None,
            is_notched: false,
            finger: None,
        })
    }

    /// The cursor's surface enters and leaves monitors too.
    pub fn owns(&self, surface: &WlSurface) -> bool {
        self.cursor.surface == *surface
    }

    pub fn hear_mouse(&mut self, device: &WlPointer, event: wl_pointer::Event, target: &mut Target) {
        if let wl_pointer::Event::Enter { serial, .. } = event {
            (self.cursor.entry, self.cursor.shown_for) = (serial, None);
        }
        match event {
            wl_pointer::Event::Enter { surface_x, surface_y, .. }
            | wl_pointer::Event::Motion { surface_x, surface_y, .. } => {
                let part = self.move_to((surface_x, surface_y), target);
                self.cursor.show(device, part, target.toplevel.density().ceil() as u32);
            }
            wl_pointer::Event::Leave { .. } => self.leave(target.inbox),
            wl_pointer::Event::Button { button, state, serial, time } => {
                match BUTTONS.iter().find(|(code, _)| *code == button) {
                    Some(&(_, button)) if state == WEnum::Value(ButtonState::Pressed) => {
                        self.press(button, serial, time, target)
                    }
                    Some(&(_, button)) => self.release(button, target),
                    None => {}
                }
            }
            wl_pointer::Event::AxisDiscrete { axis, discrete } => {
                self.is_notched = true;
                self.scroll(axis, discrete.into(), target);
            }
            wl_pointer::Event::Axis { axis, value, .. } if !self.is_notched => {
                self.scroll(axis, value / NOTCH, target)
            }
            wl_pointer::Event::Frame => self.is_notched = false,
            _ => {}
        }
    }

    /// The latest finger to come down is the Select button.
    pub fn hear_finger(&mut self, event: wl_touch::Event, target: &mut Target) {
        match event {
            wl_touch::Event::Down { id, x, y, serial, time, .. } => {
                self.mouse.let_go(target.inbox);
                self.finger = Some(id);
                self.move_to((x, y), target);
                self.press(Button::Select, serial, time, target);
            }
            wl_touch::Event::Motion { id, x, y, .. } if self.finger == Some(id) => {
                _ = self.move_to((x, y), target)
            }
            wl_touch::Event::Up { id, .. } if self.finger == Some(id) => self.release(Button::Select, target),
            wl_touch::Event::Cancel => self.leave(target.inbox),
            _ => {}
        }
    }

    /// Returns the part that has the pointer. A drag that began on the desktop stays there.
    fn move_to(&mut self, (x, y): (f64, f64), target: &mut Target) -> Part {
        self.at = (x, y);
        let (part, pixel) = target.toplevel.frame().locate(x, y);
        if part != Part::Desktop && !self.mouse.is_dragging() {
            target.inbox.pointer_left();
            return part;
        }
        self.mouse.move_to(pixel, target.inbox);
        Part::Desktop
    }

    fn leave(&mut self, inbox: &mut Inbox) {
        self.mouse.let_go(inbox);
        inbox.pointer_left();
    }

    fn press(&mut self, button: Button, serial: u32, time: u32, target: &mut Target) {
        let (toplevel, part, last) = (target.toplevel, self.move_to(self.at, target), self.pressed.take());
        let is_double =
            matches!(last, Some((Part::Title, then)) if time.wrapping_sub(then) < DOUBLE_CLICK_MILLISECONDS);
        match (part, button) {
            (Part::Desktop, _) => {
                self.mouse.press(button, toplevel.frame().locate(self.at.0, self.at.1).1, target.inbox)
            }
            (Part::Title, Button::Select) if is_double => toplevel.click(Part::Maximise, target.inbox),
            (_, Button::Select) => {
                self.pressed = Some((part, time));
                toplevel.drag(part, target.seat, serial);
            }
            _ => toplevel.show_menu(self.at, target.seat, serial),
        }
    }

    fn release(&mut self, button: Button, target: &mut Target) {
        let (part, pixel) = target.toplevel.frame().locate(self.at.0, self.at.1);
        self.mouse.release(button, pixel, target.inbox);
        if self.pressed.is_some_and(|(pressed, _)| pressed == part) {
            target.toplevel.click(part, target.inbox);
        }
    }

    fn scroll(&mut self, axis: WEnum<Axis>, notches: f64, target: &mut Target) {
        let (across, down) =
            if axis == WEnum::Value(Axis::VerticalScroll) { (0.0, notches) } else { (notches, 0.0) };
        if let (Part::Desktop, pixel) = target.toplevel.frame().locate(self.at.0, self.at.1) {
            self.mouse.turn_wheel(across, down, pixel, target.inbox);
        }
    }
}

/// The system's arrow, for the frame. The desktop draws its own.
struct Cursor {
    connection: Connection,
    memory: WlShm,
    surface: WlSurface,
    /// Read when it is first needed, for a whole scale.
    theme: Option<(u32, CursorTheme)>,
    /// The serial number of the pointer's entry, which is our right to change the cursor.
    entry: u32,
    shown_for: Option<Part>,
}

impl Cursor {
    fn show(&mut self, device: &WlPointer, part: Part, scale: u32) {
        if self.shown_for.replace(part) == Some(part) {
            return;
        }
        match cursor_name(part).and_then(|name| self.draw(name, scale)) {
            Some((x, y)) => device.set_cursor(self.entry, Some(&self.surface), x, y),
            None => device.set_cursor(self.entry, None, 0, 0),
        }
    }

    /// Returns the place of the tip.
    fn draw(&mut self, name: &str, scale: u32) -> Option<(i32, i32)> {
        if self.theme.as_ref().is_none_or(|&(loaded, _)| loaded != scale) {
            let style = env::var("XCURSOR_THEME").unwrap_or("default".into());
            let theme = CursorTheme::load_from_name(
                &self.connection,
                self.memory.clone(),
                &style,
                CURSOR_SIZE * scale,
            );
            self.theme = Some((scale, theme.ok()?));
        }
        let image = &self.theme.as_mut()?.1.get_cursor(name)?[0];
        let ((width, height), (x, y)) = (image.dimensions(), image.hotspot());
        // A compositor refuses a picture that is not a whole number of its units.
        let scale = if width.is_multiple_of(scale) && height.is_multiple_of(scale) { scale } else { 1 };
        self.surface.set_buffer_scale(scale as i32);
        self.surface.attach(Some(image), 0, 0);
        self.surface.damage_buffer(0, 0, width as i32, height as i32);
        self.surface.commit();
        Some(((x / scale) as i32, (y / scale) as i32))
    }
}

fn cursor_name(part: Part) -> Option<&'static str> {
    Some(match part {
        Part::Desktop => return None,
        Part::Edge(ResizeEdge::Top | ResizeEdge::Bottom) => "ns-resize",
        Part::Edge(ResizeEdge::Left | ResizeEdge::Right) => "ew-resize",
        Part::Edge(ResizeEdge::TopLeft | ResizeEdge::BottomRight) => "nwse-resize",
        Part::Edge(_) => "nesw-resize",
        _ => "left_ptr",
    })
}
