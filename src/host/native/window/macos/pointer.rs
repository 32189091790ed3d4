//! The mouse on macOS, and the hiding of the system's pointer while the desktop draws its own.

use objc2_app_kit::{NSCursor, NSEvent, NSEventModifierFlags, NSEventType, NSView, NSWindow};
use objc2_foundation::NSPoint;

use super::super::mouse::Mouse;
use super::Inbox;
use crate::wimp::{Button, Point, Rect};

const MIDDLE_BUTTON: isize = 2;
/// How far a touchpad scrolls, in points, to count as a notch of a wheel.
const POINTS_A_NOTCH: f64 = 16.0;

#[derive(Default)]
pub struct Pointer {
    mouse: Mouse,
    /// The left button went down with Control, which makes it Menu: few Macs have a middle button.
    left_is_menu: bool,
    hidden: bool,
}

impl Pointer {
    pub fn handle(&mut self, event: &NSEvent, view: &NSView, inbox: &mut Inbox) {
        let at = in_view(view, event.locationInWindow());
        let kind = event.r#type();
        if kind == NSEventType::LeftMouseDown {
            self.left_is_menu = event.modifierFlags().contains(NSEventModifierFlags::Control);
        }
        let button = match kind {
            NSEventType::LeftMouseDown | NSEventType::LeftMouseUp if self.left_is_menu => Button::Menu,
            NSEventType::LeftMouseDown | NSEventType::LeftMouseUp => Button::Select,
            NSEventType::RightMouseDown | NSEventType::RightMouseUp => Button::Adjust,
            NSEventType::OtherMouseDown | NSEventType::OtherMouseUp
                if event.buttonNumber() == MIDDLE_BUTTON =>
            {
                Button::Menu
            }
            NSEventType::ScrollWheel => {
                let notch = if event.hasPreciseScrollingDeltas() { POINTS_A_NOTCH } else { 1.0 };
                let (across, down) = (-event.scrollingDeltaX() / notch, -event.scrollingDeltaY() / notch);
                return self.mouse.turn_wheel(across, down, at, inbox);
            }
            _ => return,
        };
        inbox.shift(event.modifierFlags().contains(NSEventModifierFlags::Shift));
        if matches!(kind, NSEventType::LeftMouseUp | NSEventType::RightMouseUp | NSEventType::OtherMouseUp) {
            self.mouse.release(button, at, inbox);
        } else if is_inside(at, inbox) {
            self.mouse.press(button, at, inbox);
        }
    }

    /// Call it after the events, since it looks at the mouse as it is now.
    pub fn follow(&mut self, window: &NSWindow, view: &NSView, inbox: &mut Inbox) {
        // AppKit keeps the release to itself when it resizes the window.
        if NSEvent::pressedMouseButtons() == 0 {
            self.mouse.let_go(inbox);
        }
        let at = in_view(view, window.mouseLocationOutsideOfEventStream());
        let over_desktop = window.isKeyWindow() && is_inside(at, inbox);
        if over_desktop || self.mouse.is_dragging() {
            self.mouse.move_to(at, inbox);
        } else {
            inbox.pointer_left();
        }
        self.set_hidden(over_desktop);
    }

    /// AppKit counts these calls, and hides the pointer over the whole screen.
    fn set_hidden(&mut self, hidden: bool) {
        match (std::mem::replace(&mut self.hidden, hidden), hidden) {
            (false, true) => NSCursor::hide(),
            (true, false) => NSCursor::unhide(),
            _ => {}
        }
    }
}

impl Drop for Pointer {
    fn drop(&mut self) {
        self.set_hidden(false);
    }
}

/// AppKit measures from the bottom.
fn in_view(view: &NSView, in_window: NSPoint) -> Point {
    let point = view.convertPoint_fromView(in_window, None);
    Point::new(point.x.floor() as i32, (view.bounds().size.height - point.y).floor() as i32)
}

fn is_inside(at: Point, inbox: &Inbox) -> bool {
    Rect::at(Point::ORIGIN, inbox.size()).contains(at)
}
