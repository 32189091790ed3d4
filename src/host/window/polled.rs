//! Input as minifb gives it, for Windows and macOS: keys in order through its callback, and
//! the mouse by looking often.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as HostKey, MouseButton, MouseMode};

use super::{
    Backend, Framebuffer, Inbox, Opened, Screen, Sleeper, Viewport, WindowError, open_minifb, show_whole,
};
use crate::wimp::{Button, Key, Keystroke, Modifiers, Point, Rect, Size};

/// How often we look while the mouse is in use, when it is not, and for how long it counts as in use.
const QUICK_POLL: Duration = Duration::from_millis(2);
const SLOW_POLL: Duration = Duration::from_millis(10);
const ATTENTION: Duration = Duration::from_secs(3);

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Select),
    (MouseButton::Middle, Button::Menu),
    (MouseButton::Right, Button::Adjust),
];

/// What minifb reports for one notch to the right, and one down.
const NOTCH: (f32, f32) = if cfg!(windows) { (12.0, -12.0) } else { (-1.0, -1.0) };

#[cfg_attr(target_os = "linux", expect(dead_code, reason = "only its keyboard can be tested here"))]
pub fn open(scale: Option<u8>) -> Result<Opened, WindowError> {
    let screen = screen();
    let view = screen.view(scale, None);
    Ok((Box::new(PolledWindow::open(view.host)?), screen, view))
}

struct PolledWindow {
    window: minifb::Window,
    keyboard: Rc<RefCell<Keyboard>>,
    pixels: Vec<u32>,
    mouse: Mouse,
}

#[derive(Default)]
struct Mouse {
    at: Point,
    down: [bool; BUTTONS.len()],
    /// Parts of a notch, from a touchpad.
    wheel: (f32, f32),
    last_used: Option<Instant>,
}

impl PolledWindow {
    fn open(size: Size) -> Result<PolledWindow, WindowError> {
        let mut window = open_minifb(size)?;
        let keyboard = Rc::default();
        window.set_input_callback(Box::new(Callback(Rc::clone(&keyboard))));
        Ok(PolledWindow { window, keyboard, pixels: Vec::new(), mouse: Mouse::default() })
    }

    /// The wheel is cleared by each update, and showing a frame is one.
    fn note_wheel(&mut self) {
        if let Some((across, down)) = self.window.get_scroll_wheel() {
            self.mouse.wheel.0 += across / NOTCH.0;
            self.mouse.wheel.1 += down / NOTCH.1;
        }
    }

    fn read_mouse(&mut self, inbox: &mut Inbox) {
        let Some((x, y)) = self.window.get_unscaled_mouse_pos(MouseMode::Pass) else { return };
        let (mouse, at) = (&mut self.mouse, Point::new(x as i32, y as i32));
        let inside = Rect::at(Point::ORIGIN, inbox.view().host).contains(at);
        if !inside && !mouse.down.contains(&true) {
            return inbox.pointer_left();
        }
        if std::mem::replace(&mut mouse.at, at) != at {
            mouse.last_used = Some(Instant::now());
            inbox.point_at(at);
        }
        for (was_down, (host_button, button)) in mouse.down.iter_mut().zip(BUTTONS) {
            let down = self.window.get_mouse_down(host_button);
            if std::mem::replace(was_down, down) != down {
                mouse.last_used = Some(Instant::now());
                inbox.button(button, down, at);
            }
        }
        let notches = Point::new(mouse.wheel.0 as i32, mouse.wheel.1 as i32);
        if notches != Point::ORIGIN {
            mouse.wheel = (mouse.wheel.0.fract(), mouse.wheel.1.fract());
            inbox.wheel(notches, at);
        }
    }
}

impl Backend for PolledWindow {
    fn collect(&mut self, inbox: &mut Inbox) {
        // First what the last frame's update found, so that a short click is not written over.
        self.read_mouse(inbox);
        self.window.update();
        self.note_wheel();
        let (width, height) = self.window.get_size();
        if width > 0 && height > 0 {
            inbox.resize(Size::new(width as i32, height as i32));
        }
        inbox.closed = !self.window.is_open();
        self.keyboard.borrow_mut().strokes.drain(..).for_each(|stroke| inbox.key(stroke));
        self.read_mouse(inbox);
        let focused = self.window.is_active();
        if std::mem::replace(&mut inbox.focused, focused) != focused {
            // Keys that went down here may go up in another window.
            self.keyboard.borrow_mut().held.clear();
            inbox.expose(Rect::at(Point::ORIGIN, inbox.view().host));
        }
    }

    fn sleep(&mut self, sleeper: &Sleeper, timeout: Option<Duration>) {
        let in_use = self.mouse.last_used.is_some_and(|time| time.elapsed() < ATTENTION);
        let poll = if in_use { QUICK_POLL } else { SLOW_POLL };
        sleeper.nap(timeout.map_or(poll, |timeout| timeout.min(poll)));
    }

    /// The buffer is kept, because on Windows and macOS minifb repaints from it later.
    fn show(&mut self, frame: &Framebuffer, view: Viewport, _: &[Rect]) {
        frame.magnify(Rect::at(Point::ORIGIN, view.host), view.scale(), &mut self.pixels);
        show_whole(&mut self.window, &self.pixels, view.host);
        self.note_wheel();
    }

    /// minifb cannot resize a window, so a new one takes its place.
    fn resize(&mut self, size: Size, _: Size) {
        if let Ok(window) = PolledWindow::open(size) {
            *self = window;
        }
    }

    fn origin(&self) -> Point {
        let (x, y) = self.window.get_position();
        Point::new(x as i32, y as i32)
    }
}

struct Callback(Rc<RefCell<Keyboard>>);

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().add_char(code);
    }

    fn set_key_state(&mut self, key: HostKey, down: bool) {
        self.0.borrow_mut().set_key_state(key, down);
    }
}

#[derive(Default)]
struct Keyboard {
    strokes: Vec<Keystroke>,
    held: Vec<HostKey>,
    /// The last key to go down was down already. Its character follows.
    repeating: bool,
}

impl Keyboard {
    fn holds(&self, keys: [HostKey; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    fn ctrl(&self) -> bool {
        let command = cfg!(target_os = "macos") && self.holds([HostKey::LeftSuper, HostKey::RightSuper]);
        // Windows reports AltGr as Ctrl with Alt.
        command
            || (self.holds([HostKey::LeftCtrl, HostKey::RightCtrl])
                && !self.holds([HostKey::LeftAlt, HostKey::RightAlt]))
    }

    fn send(&mut self, key: Key) {
        let modifiers =
            Modifiers { shift: self.holds([HostKey::LeftShift, HostKey::RightShift]), ctrl: self.ctrl() };
        self.strokes.push(Keystroke { key, modifiers, repeat: self.repeating });
    }

    fn add_char(&mut self, code: u32) {
        match code {
            // Windows gives Ctrl with a letter as a control code, as it does Tab, Return and Backspace.
            1..=26 if self.ctrl() && !self.held.iter().any(|&key| special_key(key).is_some()) => {
                self.send(Key::Char(char::from(b'a' + code as u8 - 1)));
            }
            // macOS gives its arrows and function keys these characters as well.
            0xF700..=0xF8FF => {}
            _ => char::from_u32(code).into_iter().for_each(|character| self.send(Key::Char(character))),
        }
    }

    fn set_key_state(&mut self, key: HostKey, down: bool) {
        self.repeating = down && self.held.contains(&key);
        self.held.retain(|&held| held != key);
        if !down {
            return;
        }
        // macOS reports no release of a letter under Command, and no character for one under Ctrl.
        let letter = (key as u8).checked_sub(HostKey::A as u8).filter(|&index| index < 26);
        match letter {
            Some(index) if cfg!(target_os = "macos") && self.ctrl() => {
                if self.holds([HostKey::LeftCtrl, HostKey::RightCtrl]) {
                    self.send(Key::Char(char::from(b'a' + index)));
                }
            }
            _ => self.held.push(key),
        }
        special_key(key).into_iter().for_each(|key| self.send(key));
    }
}

fn special_key(key: HostKey) -> Option<Key> {
    let function_keys = HostKey::F1 as u8..=HostKey::F12 as u8;
    Some(match key {
        HostKey::Enter | HostKey::NumPadEnter => Key::Return,
        HostKey::Escape => Key::Escape,
        HostKey::Backspace => Key::Backspace,
        HostKey::Delete => Key::Delete,
        HostKey::Tab => Key::Tab,
        HostKey::Left => Key::Left,
        HostKey::Right => Key::Right,
        HostKey::Up => Key::Up,
        HostKey::Down => Key::Down,
        HostKey::Home => Key::Home,
        HostKey::End => Key::End,
        HostKey::PageUp => Key::PageUp,
        HostKey::PageDown => Key::PageDown,
        HostKey::Menu => Key::Menu,
        _ if function_keys.contains(&(key as u8)) => Key::Function(key as u8 - function_keys.start() + 1),
        _ => return None,
    })
}

#[cfg(windows)]
fn screen() -> Screen {
    #[link(name = "user32")]
    // SAFETY: this is the function's signature in winuser.h, and it accepts any index.
    unsafe extern "system" {
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    match Size::new(GetSystemMetrics(0), GetSystemMetrics(1)) {
        Size { width: 0, .. } => Screen::UNKNOWN,
        size => Screen::new(size),
    }
}

#[cfg(target_os = "macos")]
fn screen() -> Screen {
    #[link(name = "CoreGraphics", kind = "framework")]
    // SAFETY: these are the signatures in CGDirectDisplay.h, and an unknown display gives zero.
    unsafe extern "C" {
        safe fn CGMainDisplayID() -> u32;
        safe fn CGDisplayPixelsWide(display: u32) -> usize;
        safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    }
    let display = CGMainDisplayID();
    match Size::new(CGDisplayPixelsWide(display) as i32, CGDisplayPixelsHigh(display) as i32) {
        Size { width: 0, .. } => Screen::UNKNOWN,
        size => Screen::new(size),
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
fn screen() -> Screen {
    Screen::UNKNOWN
}

#[cfg(test)]
mod tests {
    use super::{HostKey, Key, Keyboard};

    #[test]
    fn keys_as_windows_reports_them_become_strokes() {
        let mut keyboard = Keyboard::default();
        let mut press = |keys: &[(HostKey, Option<char>)]| {
            for &(key, character) in keys {
                keyboard.set_key_state(key, true);
                character.into_iter().for_each(|character| keyboard.add_char(character.into()));
            }
            keys.iter().for_each(|&(key, _)| keyboard.set_key_state(key, false));
            keyboard
                .strokes
                .drain(..)
                .map(|stroke| (stroke.key, stroke.modifiers.ctrl, stroke.repeat))
                .collect::<Vec<_>>()
        };
        let (ctrl, y) = ((HostKey::LeftCtrl, None), (HostKey::Y, Some('y')));
        assert_eq!(press(&[y, y]), [(Key::Char('y'), false, false), (Key::Char('y'), false, true)]);
        assert_eq!(press(&[ctrl, (HostKey::U, Some('\u{15}'))]), [(Key::Char('u'), true, false)]);
        let alt_gr = [ctrl, (HostKey::RightAlt, None), (HostKey::E, Some('é'))];
        assert_eq!(press(&alt_gr), [(Key::Char('é'), false, false)]);
        assert_eq!(press(&[(HostKey::F12, None)]), [(Key::Function(12), false, false)]);
    }
}
