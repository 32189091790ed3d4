//! The window on Wayland.
//!
//! minifb is not used here. It cannot open where there is no mouse, and it knows nothing of frames, scales,
//! dead keys or auto-repeat.

mod buffers;
mod compositor;
mod frame;
mod keyboard;
mod outputs;
mod pointer;
mod selection;
mod text_input;
mod toplevel;

use std::error::Error;
use std::os::fd::{AsFd, AsRawFd};
use std::time::{Duration, Instant};

use compositor::{Compositor, Event};
use keyboard::Keyboard;
use pointer::{Pointer, Target};
use selection::Selection;
use text_input::TextInput;
use toplevel::Toplevel;
use wayland_client::protocol::wl_keyboard::WlKeyboard;
use wayland_client::protocol::wl_pointer::{self, WlPointer};
use wayland_client::protocol::wl_registry;
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::protocol::wl_touch::WlTouch;
use wayland_client::{Connection, WEnum};

use super::backend::{Backend, WindowError};
use super::{Clipboard, Inbox, Sleeper};
use crate::wimp::{Canvas, Monitor, Point, Rect, Size, WindowState};

/// The first version that counts the notches of a wheel.
const SEAT_VERSION: u32 = 5;

struct WaylandWindow {
    toplevel: Toplevel,
    seat: Option<WlSeat>,
    /// Those that are plugged in.
    devices: (Option<WlKeyboard>, Option<WlPointer>, Option<WlTouch>),
    keyboard: Keyboard,
    text_input: TextInput,
    pointer: Pointer,
    selection: Selection,
    compositor: Compositor,
}

pub fn connect() -> Result<(Box<dyn Backend>, Monitor), WindowError> {
    let connection = Connection::connect_to_env().map_err(|_| WindowError::NoDisplay)?;
    let window = WaylandWindow::new(connection).map_err(|error| WindowError::Refused(error.to_string()))?;
    let monitor = window.toplevel.monitor();
    Ok((Box::new(window), monitor))
}

impl WaylandWindow {
    fn new(connection: Connection) -> Result<WaylandWindow, Box<dyn Error>> {
        let compositor = Compositor::new(connection)?;
        let mut window = WaylandWindow {
            toplevel: Toplevel::new(&compositor)?,
            seat: None,
            devices: (None, None, None),
            keyboard: Keyboard::default(),
            text_input: TextInput::default(),
            pointer: Pointer::new(&compositor)?,
            selection: Selection::new(&compositor),
            compositor,
        };
        // Once to hear of the monitors and the seat, and again to hear about them. No input comes yet.
        let mut unread = Inbox::new(Monitor::UNKNOWN, Size::SMALLEST_SCREEN, None);
        for _ in 0..2 {
            let events = window.compositor.await_events();
            window.hear_all(events, &mut unread);
        }
        Ok(window)
    }

    fn hear_all(&mut self, events: Option<Vec<Event>>, inbox: &mut Inbox) {
        inbox.close_if(events.is_none());
        events.into_iter().flatten().for_each(|event| self.hear(event, inbox));
    }

    fn hear(&mut self, event: Event, inbox: &mut Inbox) {
        self.selection.hear(&event);
        match (event, &self.seat) {
            (
                Event::Registry(
                    registry,
                    wl_registry::Event::Global { name, interface, version: SEAT_VERSION.. },
                ),
                None,
            ) if interface == "wl_seat" => {
                let seat = self.seat.insert(registry.bind(name, SEAT_VERSION, &self.compositor.queue(), ()));
                self.selection.use_seat(seat);
                self.text_input.use_seat(seat, &self.compositor);
            }
            (Event::Seat(seat, wl_seat::Event::Capabilities { capabilities: WEnum::Value(present) }), _) => {
                self.follow_devices(&seat, present);
            }
            (Event::Keyboard(_, event), _) => self.keyboard.hear(event, inbox),
            (Event::TextInput(_, event), _) => self.text_input.hear(event, inbox),
            (Event::Pointer(device, event), Some(seat)) => {
                if let wl_pointer::Event::Button { .. } = event {
                    inbox.shift(self.keyboard.shift_is_held());
                }
                self.pointer.hear_mouse(
                    &device,
                    event,
                    &mut Target { toplevel: &self.toplevel, seat, inbox },
                );
            }
            (Event::Touch(_, event), Some(seat)) => {
                self.pointer.hear_finger(event, &mut Target { toplevel: &self.toplevel, seat, inbox });
            }
            (Event::Surface(surface, _), _) if self.pointer.owns(&surface) => {}
            (event, _) => self.toplevel.hear(&event, inbox),
        }
    }

    fn follow_devices(&mut self, seat: &WlSeat, present: Capability) {
        fn follow<T>(device: &mut Option<T>, is_present: bool, get: impl FnOnce() -> T, release: fn(&T)) {
            if is_present {
                _ = device.get_or_insert_with(get)
            } else {
                device.take().iter().for_each(release)
            }
        }
        let (queue, (keyboard, mouse, touch)) = (&self.compositor.queue(), &mut self.devices);
        follow(
            keyboard,
            present.contains(Capability::Keyboard),
            || seat.get_keyboard(queue, ()),
            WlKeyboard::release,
        );
        follow(
            mouse,
            present.contains(Capability::Pointer),
            || seat.get_pointer(queue, ()),
            WlPointer::release,
        );
        follow(touch, present.contains(Capability::Touch), || seat.get_touch(queue, ()), WlTouch::release);
        self.keyboard.stop_repeating();
    }
}

impl Backend for WaylandWindow {
    fn appear(&mut self, size: Size, state: WindowState, inbox: &mut Inbox) {
        self.toplevel.appear(size, state);
        while !self.toplevel.is_configured() && !inbox.is_closed() {
            let events = self.compositor.await_events();
            self.hear_all(events, inbox);
        }
        self.collect(inbox);
    }

    fn collect(&mut self, inbox: &mut Inbox) {
        let events = self.compositor.take_events();
        self.hear_all(events, inbox);
        self.toplevel.report(inbox);
        self.keyboard.repeat(inbox);
        inbox.close_if(!self.compositor.flush());
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        let repeat = self.keyboard.next_repeat().map(|time| time.saturating_duration_since(Instant::now()));
        sleeper.watch(
            &[self.compositor.connection().as_fd().as_raw_fd()],
            repeat.into_iter().chain(timeout).min(),
        );
    }

    fn show(&mut self, canvas: &Canvas, area: Rect) {
        self.toplevel.show(canvas, area);
        // A broken connection is found by the next `collect`.
        self.compositor.flush();
    }

    fn resize(&mut self, size: Size) {
        self.toplevel.resize(size);
    }

    fn set_full_screen(&mut self, on: bool) {
        self.toplevel.set_full_screen(on);
    }

    /// Wayland does not tell where the window is, so a screen reader is told where the desktop is in it.
    fn origin(&self) -> Point {
        self.toplevel.frame().inside().origin()
    }

    fn accept_text(&mut self, field: Option<Rect>) {
        self.text_input.accept(field.map(|area| self.toplevel.frame().in_units(area)));
    }

    fn clipboard(&self) -> Clipboard {
        Clipboard::new(self.selection.clone())
    }
}
