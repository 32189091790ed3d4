//! The window procedure. Windows may call it from inside any of our calls, so it only takes notes.

use std::cell::Cell;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{GetUpdateRect, ValidateRect};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::placement::{MonitorInfo, from_edges, outer_size, place};
use crate::wimp::{Rect, Size};

thread_local! {
    pub static CLOSED: Cell<bool> = const { Cell::new(false) };
    /// The part of the window that needs painting.
    pub static EXPOSED: Cell<Rect> = Cell::default();
}

/// Takes the place of minifb's procedure.
pub fn install(window: HWND) {
    // SAFETY: the function has a window procedure's signature, and needs nothing of minifb's.
    unsafe { SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _) };
}

unsafe extern "system" fn procedure(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    match message {
        WM_CLOSE => CLOSED.set(true),
        WM_DPICHANGED => {
            // SAFETY: this message points to the place that Windows suggests.
            place(window, from_edges(unsafe { *(lparam as *const RECT) }));
        }
        WM_PAINT => {
            let mut area = RECT::default();
            // SAFETY: the window is live, and so is the rectangle.
            unsafe {
                GetUpdateRect(window, &mut area, 0);
                ValidateRect(window, null());
            }
            EXPOSED.set(EXPOSED.get().union(from_edges(area)));
        }
        WM_GETMINMAXINFO => {
            let smallest = MonitorInfo::showing(window).monitor().smallest_window();
            let Size { width: x, height: y } = outer_size(window, smallest);
            // SAFETY: this message points to limits that we may change.
            unsafe { (*(lparam as *mut MINMAXINFO)).ptMinTrackSize = POINT { x, y } };
        }
        // The desktop draws its own pointer, but the title bar and borders keep Windows'.
        WM_SETCURSOR if u32::from(lparam as u16) == HTCLIENT => {
            // SAFETY: null means no pointer.
            unsafe { SetCursor(null_mut()) };
            return 1;
        }
        // Alt alone would enter a menu bar that we do not have, and swallow the next key.
        WM_SYSCOMMAND if wparam as u32 & 0xFFF0 == SC_KEYMENU && lparam != LPARAM::from(b' ' as i16) => {}
        // SAFETY: the arguments are those that Windows gave.
        _ => return unsafe { DefWindowProcW(window, message, wparam, lparam) },
    }
    0
}
