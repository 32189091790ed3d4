//! Where the window is and how large, in real pixels.

use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    ClientToScreen, GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::wimp::{Monitor, Point, Rect, Scale, Size};

/// Stops Windows from stretching the picture. It must come before the first window.
pub fn use_real_pixels() {
    // SAFETY: the context is one of Windows' constants.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
}

pub struct MonitorInfo {
    whole: Rect,
    /// What the taskbar leaves.
    work: Rect,
    density: Scale,
}

impl MonitorInfo {
    /// The one that shows most of the window, or the main one for a null window.
    pub fn showing(window: HWND) -> MonitorInfo {
        let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        let (mut across, mut down) = (USER_DEFAULT_SCREEN_DPI, USER_DEFAULT_SCREEN_DPI);
        // SAFETY: the results go to live values, and the structure states its size.
        unsafe {
            let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY);
            GetMonitorInfoW(monitor, &mut info);
            GetDpiForMonitor(monitor, MDT_EFFECTIVE_DPI, &mut across, &mut down);
        }
        let density = Scale::nearest(f64::from(across) / f64::from(USER_DEFAULT_SCREEN_DPI));
        MonitorInfo { whole: from_edges(info.rcMonitor), work: from_edges(info.rcWork), density }
    }

    pub fn monitor(&self) -> Monitor {
        Monitor::new(self.whole.size(), self.density)
    }
}

pub fn from_edges(edges: RECT) -> Rect {
    Rect::new(edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top)
}

/// Where the inside of the window starts on the screen.
pub fn origin(window: HWND) -> Point {
    let mut corner = POINT::default();
    // SAFETY: the result goes to a live value.
    unsafe { ClientToScreen(window, &mut corner) };
    Point::new(corner.x, corner.y)
}

/// None while the window is minimised.
pub fn inner_size(window: HWND) -> Option<Size> {
    let mut edges = RECT::default();
    // SAFETY: the result goes to a live value.
    let minimised = unsafe { GetClientRect(window, &mut edges) == 0 || IsIconic(window) != 0 };
    Some(from_edges(edges)).filter(|area| !minimised && !area.is_empty()).map(Rect::size)
}

/// With the title bar and borders.
pub fn outer_size(window: HWND, inner: Size) -> Size {
    let mut edges = RECT { left: 0, top: 0, right: inner.width, bottom: inner.height };
    // SAFETY: the result goes to a live value.
    unsafe { AdjustWindowRectExForDpi(&mut edges, style(window), 0, 0, GetDpiForWindow(window)) };
    from_edges(edges).size()
}

fn style(window: HWND) -> WINDOW_STYLE {
    // SAFETY: every window has a style.
    unsafe { GetWindowLongW(window, GWL_STYLE) as WINDOW_STYLE }
}

pub fn place(window: HWND, outer: Rect) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: it takes no pointer but the window, which Windows checks.
    unsafe { SetWindowPos(window, null_mut(), outer.x, outer.y, outer.width, outer.height, flags) };
}

/// Keeps the top left corner where it is, unless that would put part of the window off the monitor.
pub fn resize(window: HWND, inner: Size) {
    let mut edges = RECT::default();
    // SAFETY: the result goes to a live value.
    unsafe { GetWindowRect(window, &mut edges) };
    let (size, work) = (outer_size(window, inner), MonitorInfo::showing(window).work);
    let x = edges.left.min(work.right() - size.width).max(work.x);
    let y = edges.top.min(work.bottom() - size.height).max(work.y);
    place(window, Rect::at(Point::new(x, y), size));
}

pub fn is_maximised(window: HWND) -> bool {
    style(window) & WS_MAXIMIZE != 0
}

pub fn maximise(window: HWND) {
    // SAFETY: it takes no pointer but the window, which Windows checks.
    unsafe { ShowWindow(window, SW_MAXIMIZE) };
}

/// A window that fills its monitor, and what it was before.
pub struct FullScreen {
    style: WINDOW_STYLE,
    placement: WINDOWPLACEMENT,
    /// So few that a window manager which refuses is not fought for ever.
    tries_left: u8,
}

impl FullScreen {
    pub fn enter(window: HWND) -> FullScreen {
        let mut placement =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        let style = style(window);
        // SAFETY: the result goes to a live value, which states its size.
        unsafe {
            GetWindowPlacement(window, &mut placement);
            SetWindowLongW(window, GWL_STYLE, (style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE)) as i32);
        }
        place(window, MonitorInfo::showing(window).whole);
        FullScreen { style, placement, tries_left: 10 }
    }

    /// Fills the monitor again after a change of resolution, or when Wine acts late on an earlier size.
    pub fn hold(&mut self, window: HWND) {
        let whole = MonitorInfo::showing(window).whole;
        if self.tries_left > 0 && inner_size(window).is_some_and(|size| size != whole.size()) {
            self.tries_left -= 1;
            place(window, whole);
        }
    }

    pub fn was_maximised(&self) -> bool {
        self.style & WS_MAXIMIZE != 0
    }

    pub fn leave(self, window: HWND) {
        let frame_only = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
        // SAFETY: the placement is one that Windows filled in.
        unsafe {
            SetWindowLongW(window, GWL_STYLE, (self.style & !WS_MAXIMIZE) as i32);
            SetWindowPlacement(window, &self.placement);
            SetWindowPos(window, null_mut(), 0, 0, 0, 0, frame_only);
        }
    }
}
