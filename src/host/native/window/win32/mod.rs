//! minifb's window on Windows, with its messages and painting taken over.

mod keyboard;
mod placement;
mod pointer;
mod procedure;

use std::ptr::null_mut;
use std::time::Duration;

use keyboard::Keyboard;
use placement::{FullScreen, MonitorInfo};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    BITMAPINFO, BITMAPINFOHEADER, DIB_RGB_COLORS, GetDC, ReleaseDC, SetDIBitsToDevice,
};
use windows_sys::Win32::System::Threading::INFINITE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::GetFocus;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::backend::{Backend, WindowError, open_minifb};
use super::mouse::Mouse;
use super::{Inbox, Sleeper, pixels};
use crate::wimp::{Canvas, Monitor, Point, Rect, Size, WindowState};

const ICON: &[u8] = include_bytes!("../../../../../resources/sprites/host_icon.png");

struct Win32Window {
    /// Closes the window when it is dropped.
    _owner: minifb::Window,
    handle: HWND,
    keyboard: Keyboard,
    mouse: Mouse,
    full_screen: Option<FullScreen>,
    pixels: Vec<u32>,
}

pub fn connect() -> Result<(Box<dyn Backend>, Monitor), WindowError> {
    placement::use_real_pixels();
    let owner = open_minifb(MonitorInfo::showing(null_mut()).monitor().window_for(None, None))?;
    let handle = owner.get_window_handle();
    procedure::install(handle);
    set_icon(handle);
    let (keyboard, mouse, full_screen, pixels) = Default::default();
    let window = Win32Window { _owner: owner, handle, keyboard, mouse, full_screen, pixels };
    Ok((Box::new(window), MonitorInfo::showing(handle).monitor()))
}

impl Win32Window {
    fn read_state(&self, inbox: &mut Inbox) {
        if let Some(size) = placement::inner_size(self.handle) {
            let full_screen = self.full_screen.as_ref();
            let maximised =
                full_screen.map_or(placement::is_maximised(self.handle), FullScreen::was_maximised);
            inbox.set_state(WindowState { maximised, full_screen: full_screen.is_some() });
            inbox.set_monitor(MonitorInfo::showing(self.handle).monitor());
            inbox.resize(size);
        }
        inbox.expose(procedure::EXPOSED.take());
        inbox.close_if(procedure::CLOSED.get());
        // SAFETY: it takes no arguments.
        inbox.set_focused(unsafe { GetFocus() } == self.handle);
    }
}

impl Backend for Win32Window {
    fn appear(&mut self, size: Size, state: WindowState, inbox: &mut Inbox) {
        placement::resize(self.handle, size);
        if state.maximised {
            placement::maximise(self.handle);
        }
        self.set_full_screen(state.full_screen);
        self.read_state(inbox);
    }

    fn collect(&mut self, inbox: &mut Inbox) {
        let mut message = MSG::default();
        // SAFETY: the message is live.
        while unsafe { PeekMessageW(&mut message, null_mut(), 0, 0, PM_REMOVE) } != 0 {
            let taken = message.hwnd == self.handle
                && (self.keyboard.handle(&message, inbox)
                    || pointer::handle(&mut self.mouse, &message, inbox));
            if !taken {
                // SAFETY: the message came from this thread's queue.
                unsafe {
                    TranslateMessage(&message);
                    DispatchMessageW(&message);
                }
            }
        }
        pointer::end_broken_drag(&mut self.mouse, self.handle, inbox);
        self.full_screen.iter_mut().for_each(|full_screen| full_screen.hold(self.handle));
        self.read_state(inbox);
    }

    /// A waker posts a message too.
    fn sleep(&mut self, _: &Sleeper, timeout: Option<Duration>) {
        let milliseconds = |time: Duration| time.as_micros().div_ceil(1000).try_into().unwrap_or(INFINITE);
        let timeout = timeout.map_or(INFINITE, milliseconds);
        // SAFETY: there are no handles to wait for.
        unsafe { MsgWaitForMultipleObjectsEx(0, null_mut(), timeout, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
    }

    fn show(&mut self, canvas: &Canvas, area: Rect) {
        pixels::copy(canvas, area, &mut self.pixels);
        paint(self.handle, area, &self.pixels);
    }

    fn resize(&mut self, size: Size) {
        placement::resize(self.handle, size);
    }

    fn set_full_screen(&mut self, on: bool) {
        if on {
            self.full_screen.get_or_insert_with(|| FullScreen::enter(self.handle));
        } else if let Some(full_screen) = self.full_screen.take() {
            full_screen.leave(self.handle);
        }
    }

    fn origin(&self) -> Point {
        placement::origin(self.handle)
    }
}

fn paint(window: HWND, area: Rect, pixels: &[u32]) {
    let (width, height) = (area.width as u32, area.height as u32);
    assert_eq!(pixels.len(), (width * height) as usize, "the pixels must fill the area");
    let header = BITMAPINFOHEADER {
        biSize: size_of::<BITMAPINFOHEADER>() as u32,
        biWidth: area.width,
        // Negative, for rows from the top down.
        biHeight: -area.height,
        biPlanes: 1,
        biBitCount: 32,
        ..Default::default()
    };
    let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
    // SAFETY: the format describes the pixels, and the context is given back.
    unsafe {
        let (context, bits) = (GetDC(window), pixels.as_ptr().cast());
        SetDIBitsToDevice(
            context,
            area.x,
            area.y,
            width,
            height,
            0,
            0,
            0,
            height,
            bits,
            &format,
            DIB_RGB_COLORS,
        );
        ReleaseDC(window, context);
    }
}

fn set_icon(window: HWND) {
    const ICON_FORMAT: u32 = 0x30000;
    // SAFETY: the pointer and the length describe a PNG file, which is a form of icon resource.
    unsafe {
        let icon = CreateIconFromResourceEx(ICON.as_ptr(), ICON.len() as u32, 1, ICON_FORMAT, 0, 0, 0);
        for which in [ICON_SMALL, ICON_BIG] {
            SendMessageW(window, WM_SETICON, which as usize, icon as isize);
        }
    }
}
