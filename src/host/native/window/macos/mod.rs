//! minifb's window on macOS, with its input read from AppKit. The host's pixels here are points.

mod events;
mod keyboard;
mod pointer;

use std::time::Duration;

use events::EventMonitor;
use objc2::rc::{Retained, autoreleasepool};
use objc2::{MainThreadMarker, MainThreadOnly, Message};
use objc2_app_kit::{
    NSApplication, NSEventMask, NSEventType, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior,
    NSWindowStyleMask,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSSize};
use pointer::Pointer;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::backend::{Backend, WindowError, open_minifb};
use super::{Inbox, Sleeper};
use crate::wimp::{Canvas, Monitor, Point, Rect, Scale, Size, WindowState};

/// Input ends a sleep at once, but a waker is noticed only this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(20);

struct MacWindow {
    minifb: minifb::Window,
    window: Retained<NSWindow>,
    view: Retained<NSView>,
    events: EventMonitor,
    pointer: Pointer,
}

pub fn connect() -> Result<(Box<dyn Backend>, Monitor), WindowError> {
    let refused = |cause: &str| WindowError::Refused(cause.into());
    let main_thread = MainThreadMarker::new().ok_or_else(|| refused("not on the main thread"))?;
    let screen = NSScreen::mainScreen(main_thread).ok_or_else(|| refused("no screen"))?;
    let monitor = monitor_of(&screen);
    let mut minifb = open_minifb(monitor.window_for(None, None))?;
    let view = appkit_view(&minifb).ok_or_else(|| refused("no view"))?;
    let window = view.window().ok_or_else(|| refused("no window"))?;
    window.setContentMinSize(to_points(monitor.smallest_window()));
    window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
    // Until its first update has ended, minifb drops a frame, and follows a null pointer on any input.
    let events = EventMonitor::new();
    minifb.update();
    events.pass_events_on();
    Ok((Box::new(MacWindow { minifb, window, view, events, pointer: Pointer::default() }), monitor))
}

fn appkit_view(minifb: &minifb::Window) -> Option<Retained<NSView>> {
    let RawWindowHandle::AppKit(handle) = minifb.window_handle().ok()?.as_raw() else { return None };
    // SAFETY: the handle is a live NSView, and this is the main thread.
    Some(unsafe { handle.ns_view.cast::<NSView>().as_ref() }.retain())
}

impl MacWindow {
    fn is_full_screen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }

    fn read_events(&mut self, inbox: &mut Inbox) {
        for event in self.events.take() {
            match event.r#type() {
                _ if event.windowNumber() != self.window.windowNumber() => {}
                NSEventType::KeyDown if keyboard::is_quit(&event) => inbox.close_if(true),
                NSEventType::KeyDown => keyboard::deliver(&event, inbox),
                _ => self.pointer.handle(&event, &self.view, inbox),
            }
        }
    }
}

impl Backend for MacWindow {
    fn appear(&mut self, size: Size, state: WindowState, inbox: &mut Inbox) {
        self.resize(size);
        self.window.center();
        if state.maximised {
            self.window.zoom(None);
        }
        self.set_full_screen(state.full_screen);
        self.collect(inbox);
    }

    fn collect(&mut self, inbox: &mut Inbox) {
        autoreleasepool(|_| {
            self.minifb.update();
            let full_screen = self.is_full_screen();
            inbox.set_state(WindowState { maximised: !full_screen && self.window.isZoomed(), full_screen });
            if let Some(screen) = self.window.screen() {
                inbox.set_monitor(monitor_of(&screen));
            }
            inbox.resize(from_points(self.view.bounds().size));
            self.read_events(inbox);
            self.pointer.follow(&self.window, &self.view, inbox);
            inbox.close_if(!self.minifb.is_open());
            // minifb's own flag never changes.
            inbox.set_focused(self.window.isKeyWindow());
        });
    }

    fn sleep(&mut self, _: &Sleeper, timeout: Option<Duration>) {
        let length = timeout.map_or(LONGEST_SLEEP, |timeout| timeout.min(LONGEST_SLEEP));
        autoreleasepool(|_| {
            let until = NSDate::dateWithTimeIntervalSinceNow(length.as_secs_f64());
            // SAFETY: it is a constant of Foundation's.
            let mode = unsafe { NSDefaultRunLoopMode };
            let application = NSApplication::sharedApplication(self.window.mtm());
            application.nextEventMatchingMask_untilDate_inMode_dequeue(
                NSEventMask::Any,
                Some(&until),
                mode,
                false,
            );
        });
    }

    /// minifb can only show the whole picture.
    fn show(&mut self, canvas: &Canvas, _: Rect) {
        let (width, height) = (canvas.size().width as usize, canvas.size().height as usize);
        // A frame that cannot be shown is no reason to end the game, and the next one may be.
        let _ = autoreleasepool(|_| self.minifb.update_with_buffer(canvas.pixels(), width, height));
    }

    /// The top left corner stays where it is.
    fn resize(&mut self, size: Size) {
        let (mut frame, old, new) = (self.window.frame(), self.view.bounds().size, to_points(size));
        frame.size.width += new.width - old.width;
        frame.size.height += new.height - old.height;
        frame.origin.y -= new.height - old.height;
        self.window.setFrame_display(frame, true);
    }

    fn set_full_screen(&mut self, on: bool) {
        if on != self.is_full_screen() {
            self.window.toggleFullScreen(None);
        }
    }

    fn origin(&self) -> Point {
        let (x, y) = self.minifb.get_position();
        Point::new(x as i32, y as i32)
    }
}

fn monitor_of(screen: &NSScreen) -> Monitor {
    Monitor::new(from_points(screen.frame().size), Scale::ONE)
}

fn from_points(size: NSSize) -> Size {
    Size::new(size.width as i32, size.height as i32)
}

fn to_points(size: Size) -> NSSize {
    NSSize::new(size.width.into(), size.height.into())
}
