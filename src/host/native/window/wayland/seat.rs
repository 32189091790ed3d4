//! The compositor's keyboard and pointer.

use std::time::{Duration, Instant};

use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_pointer::{self, Axis, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum};

use super::Inbox;
use super::keymap::Keymap;
use crate::host::native::window::keysym::KeyPress;
use crate::wimp::{Button, Point};

/// The first version that counts the notches of a wheel.
const SEAT_VERSION: u32 = 5;
/// How far compositors say that a wheel scrolls for one notch.
const NOTCH: f64 = 15.0;
/// Linux's codes for the buttons.
const BUTTONS: [(u32, Button); 3] = [(0x110, Button::Select), (0x112, Button::Menu), (0x111, Button::Adjust)];

pub struct Seat {
    devices: Devices,
    queue: EventQueue<Devices>,
    keymap: Option<Keymap>,
    /// The delay before a held key repeats, and the time between repeats.
    repeat_timing: Option<(Duration, Duration)>,
    held: Option<HeldKey>,
    pointer: Point,
    /// Across and down, in notches and parts of one.
    wheel: [f64; 2],
    /// The distance that follows a count of notches is not counted again.
    notched: bool,
}

struct HeldKey {
    code: u32,
    press: KeyPress,
    next: Instant,
}

impl Seat {
    pub fn new(connection: &Connection) -> Seat {
        let (mut queue, mut devices) = (connection.new_event_queue(), Devices::default());
        connection.display().get_registry(&queue.handle(), ());
        // Once for the seat and again for its devices, which must be ours before the window shows.
        // A broken connection is found by the first `collect`.
        let _ = queue.roundtrip(&mut devices).and_then(|_| queue.roundtrip(&mut devices));
        Seat {
            devices,
            queue,
            keymap: None,
            repeat_timing: None,
            held: None,
            pointer: Point::ORIGIN,
            wheel: [0.0; 2],
            notched: false,
        }
    }

    pub fn next_repeat(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.next)
    }

    /// `density` is how many pixels make one of the compositor's units.
    pub fn collect(&mut self, density: f64, inbox: &mut Inbox) {
        inbox.closed |= self.queue.dispatch_pending(&mut self.devices).is_err();
        for event in std::mem::take(&mut self.devices.events) {
            match event {
                Event::Keyboard(event) => self.handle_keyboard(event, inbox),
                Event::Pointer(event) => self.handle_pointer(event, density, inbox),
                Event::KeyboardGone => self.held = None,
            }
        }
        if let (Some(held), Some((_, interval))) = (&mut self.held, self.repeat_timing)
            && held.next <= Instant::now()
        {
            held.next = Instant::now() + interval;
            if !(inbox.key_filter)(held.press.key) {
                held.press.deliver(true, inbox);
            }
        }
    }

    fn handle_keyboard(&mut self, event: wl_keyboard::Event, inbox: &mut Inbox) {
        match event {
            wl_keyboard::Event::Keymap { fd, size, .. } => {
                self.keymap = Keymap::read(fd.into(), size as usize)
            }
            wl_keyboard::Event::Enter { .. } => inbox.focused = true,
            wl_keyboard::Event::Leave { .. } => (inbox.focused, self.held) = (false, None),
            wl_keyboard::Event::Modifiers { mods_depressed, mods_latched, mods_locked, group, .. } => {
                if let Some(keymap) = &mut self.keymap {
                    keymap.set_modifiers([mods_depressed, mods_latched, mods_locked], group);
                }
            }
            wl_keyboard::Event::RepeatInfo { rate, delay } => {
                let delay = Duration::from_millis(delay.unsigned_abs().into());
                self.repeat_timing =
                    Duration::from_secs(1).checked_div(rate.unsigned_abs()).map(|gap| (delay, gap));
                self.held = None;
            }
            wl_keyboard::Event::Key { key, state, .. } => {
                self.handle_key(key, state == WEnum::Value(KeyState::Pressed), inbox);
            }
            _ => {}
        }
    }

    fn handle_key(&mut self, code: u32, pressed: bool, inbox: &mut Inbox) {
        self.held.take_if(|held| pressed || held.code == code);
        let Some(keymap) = &mut self.keymap else { return };
        let key = keymap.look_up(code, pressed);
        if !(inbox.key_filter)(key)
            && pressed
            && let Some(press) = keymap.press(key)
        {
            press.deliver(false, inbox);
            let timing = self.repeat_timing.filter(|_| keymap.repeats(code));
            self.held = timing.map(|(delay, _)| HeldKey { code, press, next: Instant::now() + delay });
        }
    }

    fn handle_pointer(&mut self, event: wl_pointer::Event, density: f64, inbox: &mut Inbox) {
        match event {
            wl_pointer::Event::Enter { surface_x, surface_y, .. }
            | wl_pointer::Event::Motion { surface_x, surface_y, .. } => {
                self.pointer =
                    Point::new((surface_x * density).floor() as i32, (surface_y * density).floor() as i32);
                inbox.point_at(self.pointer);
            }
            wl_pointer::Event::Leave { .. } => inbox.pointer_left(),
            wl_pointer::Event::Button { button, state, .. } => {
                if let Some(&(_, button)) = BUTTONS.iter().find(|(code, _)| *code == button) {
                    inbox.shift(self.keymap.as_ref().is_some_and(Keymap::shift_is_held));
                    inbox.button(button, state == WEnum::Value(ButtonState::Pressed), self.pointer);
                }
            }
            wl_pointer::Event::AxisDiscrete { axis, discrete } => {
                self.notched = true;
                self.scroll(axis, discrete.into(), inbox);
            }
            wl_pointer::Event::Axis { axis, value, .. } if !self.notched => {
                self.scroll(axis, value / NOTCH, inbox)
            }
            wl_pointer::Event::Frame => self.notched = false,
            _ => {}
        }
    }

    fn scroll(&mut self, axis: WEnum<Axis>, notches: f64, inbox: &mut Inbox) {
        self.wheel[usize::from(axis == WEnum::Value(Axis::VerticalScroll))] += notches;
        let whole = Point::new(self.wheel[0] as i32, self.wheel[1] as i32);
        if whole != Point::ORIGIN {
            self.wheel = self.wheel.map(f64::fract);
            inbox.wheel(whole, self.pointer);
        }
    }
}

enum Event {
    Keyboard(wl_keyboard::Event),
    Pointer(wl_pointer::Event),
    KeyboardGone,
}

/// Follows the devices as they come and go, and keeps their events in order.
#[derive(Default)]
struct Devices {
    seat: Option<WlSeat>,
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    events: Vec<Event>,
}

impl Dispatch<WlRegistry, ()> for Devices {
    fn event(
        devices: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, version } = event
            && interface == "wl_seat"
        {
            devices.seat.get_or_insert_with(|| registry.bind(name, version.min(SEAT_VERSION), queue, ()));
        }
    }
}

impl Dispatch<WlSeat, ()> for Devices {
    fn event(
        devices: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(present) } = event else { return };
        if present.contains(Capability::Keyboard) {
            devices.keyboard.get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(keyboard) = devices.keyboard.take() {
            if keyboard.version() >= wl_keyboard::REQ_RELEASE_SINCE {
                keyboard.release();
            }
            devices.events.push(Event::KeyboardGone);
        }
        if present.contains(Capability::Pointer) {
            devices.pointer.get_or_insert_with(|| seat.get_pointer(queue, ()));
        } else if let Some(pointer) = devices.pointer.take()
            && pointer.version() >= wl_pointer::REQ_RELEASE_SINCE
        {
            pointer.release();
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Devices {
    fn event(
        devices: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        devices.events.push(Event::Keyboard(event));
    }
}

impl Dispatch<WlPointer, ()> for Devices {
    fn event(
        devices: &mut Self,
        pointer: &WlPointer,
        event: wl_pointer::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_pointer::Event::Enter { serial, .. } = event {
            pointer.set_cursor(serial, None, 0, 0);
        }
        devices.events.push(Event::Pointer(event));
    }
}
