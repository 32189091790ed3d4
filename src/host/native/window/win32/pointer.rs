//! Windows' mouse messages. They queue with the keys, so none is lost and their order is kept.

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::System::SystemServices::MK_SHIFT;
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetCapture, ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::super::mouse::Mouse;
use super::{Inbox, placement};
use crate::wimp::{Button, Point};

/// Returns whether the message was ours.
pub fn handle(mouse: &mut Mouse, message: &MSG, inbox: &mut Inbox) -> bool {
    let at = Point::new((message.lParam as i16).into(), ((message.lParam >> 16) as i16).into());
    let was_dragging = mouse.is_dragging();
    if matches!(message.message, WM_LBUTTONUP | WM_RBUTTONUP) {
        inbox.shift(message.wParam & MK_SHIFT as usize != 0);
    }
    match message.message {
        WM_LBUTTONDOWN => mouse.press(Button::Select, at, inbox),
        WM_MBUTTONDOWN => mouse.press(Button::Menu, at, inbox),
        WM_RBUTTONDOWN => mouse.press(Button::Adjust, at, inbox),
        WM_LBUTTONUP => mouse.release(Button::Select, at, inbox),
        WM_MBUTTONUP => mouse.release(Button::Menu, at, inbox),
        WM_RBUTTONUP => mouse.release(Button::Adjust, at, inbox),
        WM_MOUSEMOVE => {
            mouse.move_to(at, inbox);
            ask_to_hear_of_leaving(message.hwnd);
        }
        WM_MOUSELEAVE if !was_dragging => inbox.pointer_left(),
        WM_MOUSEWHEEL | WM_MOUSEHWHEEL => {
            let notches = f64::from((message.wParam >> 16) as i16) / f64::from(WHEEL_DELTA);
            let (across, down) =
                if message.message == WM_MOUSEWHEEL { (0.0, -notches) } else { (notches, 0.0) };
            // These two alone give a place on the screen.
            let origin = placement::origin(message.hwnd);
            mouse.turn_wheel(across, down, Point::new(at.x - origin.x, at.y - origin.y), inbox);
        }
        _ => return false,
    }
    // SAFETY: the window is this thread's. With the capture, a drag goes on outside it.
    unsafe {
        match (was_dragging, mouse.is_dragging()) {
            (false, true) => _ = SetCapture(message.hwnd),
            (true, false) => _ = ReleaseCapture(),
            _ => {}
        }
    }
    true
}

/// Alt-Tab, for one, takes the mouse away in the middle of a drag.
pub fn end_broken_drag(mouse: &mut Mouse, window: HWND, inbox: &mut Inbox) {
    // SAFETY: it takes no arguments.
    if unsafe { GetCapture() } != window {
        mouse.let_go(inbox);
    }
}

fn ask_to_hear_of_leaving(window: HWND) {
    let size = size_of::<TRACKMOUSEEVENT>() as u32;
    let mut request = TRACKMOUSEEVENT { cbSize: size, dwFlags: TME_LEAVE, hwndTrack: window, dwHoverTime: 0 };
    // SAFETY: the request is live, and states its size.
    unsafe { TrackMouseEvent(&mut request) };
}
