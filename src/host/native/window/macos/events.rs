//! Hears each of AppKit's input events, whether minifb or we take it from the queue.

use std::cell::{Cell, RefCell};
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;

use block2::RcBlock;
use objc2::Message;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType};

use super::keyboard;

const INPUT: NSEventMask = NSEventMask::LeftMouseDown
    .union(NSEventMask::LeftMouseUp)
    .union(NSEventMask::RightMouseDown)
    .union(NSEventMask::RightMouseUp)
    .union(NSEventMask::OtherMouseDown)
    .union(NSEventMask::OtherMouseUp)
    .union(NSEventMask::ScrollWheel)
    .union(NSEventMask::KeyDown)
    .union(NSEventMask::FlagsChanged);

#[derive(Default)]
struct Heard {
    events: RefCell<Vec<Retained<NSEvent>>>,
    passing_on: Cell<bool>,
}

pub struct EventMonitor {
    heard: Rc<Heard>,
    registration: Option<Retained<AnyObject>>,
}

impl EventMonitor {
    /// It keeps every event to itself until [`EventMonitor::pass_events_on`].
    pub fn new() -> EventMonitor {
        let heard = Rc::<Heard>::default();
        let shared = Rc::clone(&heard);
        let handler = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during the call.
            let event = unsafe { pointer.as_ref() };
            shared.events.borrow_mut().push(event.retain());
            // Cmd-Q would end the process on the spot, with the windows' places not saved.
            let quits = event.r#type() == NSEventType::KeyDown && keyboard::is_quit(event);
            if shared.passing_on.get() && !quits { pointer.as_ptr() } else { null_mut() }
        });
        // SAFETY: the handler returns the event that it was given, or null. It runs on the main thread.
        let registration = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(INPUT, &handler) };
        EventMonitor { heard, registration }
    }

    pub fn pass_events_on(&self) {
        self.heard.passing_on.set(true);
    }

    pub fn take(&self) -> Vec<Retained<NSEvent>> {
        self.heard.events.take()
    }
}

impl Drop for EventMonitor {
    fn drop(&mut self) {
        if let Some(registration) = &self.registration {
            // SAFETY: it is what AppKit returned for the monitor, and is removed once.
            unsafe { NSEvent::removeMonitor(registration) };
        }
    }
}
