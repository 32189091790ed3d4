//! The desktop as the page's script sees it. The script reports each event, and then calls [`Page::turn`].
//! Places and sizes are in the device's pixels.

use std::mem;
use std::ops::ControlFlow;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

use super::files::Delivery;
use super::start::{Visit, open_link, start};
use crate::desktop::shell::Desktop;
use crate::formats::MAX_BYTES;
use crate::host::turn::turn;
use crate::host::web::browser::{Browser, Finger, KeyEvent, Mouse, PageArea, Platform, node_id};
use crate::messages::{Language, Token};
use crate::wimp::{AccessRequest, Input, Modifiers, Point, Size};

#[wasm_bindgen]
pub struct Page {
    desktop: Desktop,
    browser: Browser,
    started: Instant,
    mouse: Mouse,
    finger: Finger,
    delivery: Delivery,
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(platform: Platform, visit: Visit, width: i32, height: i32, ratio: f64) -> Page {
        let area = PageArea { size: Size::new(width, height), ratio, full_screen: false };
        let (desktop, browser) = start(platform, visit, area);
        let (mouse, finger, delivery) = Default::default();
        Page { desktop, browser, started: Instant::now(), mouse, finger, delivery }
    }

    /// How many milliseconds until the next turn, which may be infinitely many. Nothing once the player has left.
    pub fn turn(&mut self) -> Option<f64> {
        let now = self.started.elapsed();
        self.browser.post(self.finger.tick(now));
        let ControlFlow::Continue(deadline) = turn(&mut self.desktop, &mut self.browser, now) else {
            return None;
        };
        let next = deadline.into_iter().chain(self.finger.deadline()).min();
        Some(
            next.map_or(f64::INFINITY, |next| {
                next.saturating_sub(self.started.elapsed()).as_secs_f64() * 1e3
            }),
        )
    }

    pub fn resize(&mut self, width: i32, height: i32, ratio: f64, full_screen: bool) {
        self.browser.resize(PageArea { size: Size::new(width, height), ratio, full_screen });
    }

    pub fn repaint(&mut self) {
        self.browser.repaint();
    }

    fn language(&self) -> Language {
        self.desktop.preferences().language()
    }
}

/// The mouse, a finger and the keys.
#[wasm_bindgen]
impl Page {
    pub fn mouse(&mut self, x: f64, y: f64, buttons: u8, shift: bool) {
        self.browser.post([Input::Shift(shift)]);
        self.browser.post(self.mouse.update(self.browser.to_desktop(x, y), buttons));
    }

    #[wasm_bindgen(js_name = mouseLeft)]
    pub fn mouse_left(&mut self) {
        self.browser.post([Input::PointerLeft]);
    }

    pub fn wheel(&mut self, x: f64, y: f64, across: i32, down: i32) {
        self.browser
            .post([Input::Wheel { at: self.browser.to_desktop(x, y), notches: Point::new(across, down) }]);
    }

    #[wasm_bindgen(js_name = fingerDown)]
    pub fn finger_down(&mut self, x: f64, y: f64) {
        self.browser.post(self.finger.down(self.browser.to_desktop(x, y), self.started.elapsed()));
    }

    #[wasm_bindgen(js_name = fingerMoved)]
    pub fn finger_moved(&mut self, x: f64, y: f64) {
        self.browser.post(self.finger.moved(self.browser.to_desktop(x, y)));
    }

    #[wasm_bindgen(js_name = fingerUp)]
    pub fn finger_up(&mut self) {
        self.browser.post(self.finger.up(self.started.elapsed()));
    }

    #[wasm_bindgen(js_name = fingerCancelled)]
    pub fn finger_cancelled(&mut self) {
        self.browser.post(self.finger.cancel());
    }

    /// Whether the key is the desktop's, so that the browser should do nothing about it.
    pub fn key(&mut self, key: &str, code: &str, shift: bool, ctrl: bool, repeat: bool) -> bool {
        self.browser.key(&KeyEvent { key, code, modifiers: Modifiers { shift, ctrl }, repeat })
    }
}

/// The elements that mirror the accessibility tree, by their ids.
#[wasm_bindgen]
impl Page {
    pub fn focus(&mut self, element: &str) {
        self.access(element, AccessRequest::Focus);
    }

    pub fn activate(&mut self, element: &str) {
        self.access(element, AccessRequest::Activate);
    }

    pub fn edit(&mut self, element: &str, text: String) {
        self.access(element, AccessRequest::SetText(text));
    }

    #[wasm_bindgen(js_name = placeCaret)]
    pub fn place_caret(&mut self, element: &str, characters_before: usize) {
        self.access(element, AccessRequest::PlaceCaret(characters_before));
    }

    fn access(&mut self, element: &str, request: AccessRequest) {
        self.browser.post(node_id(element).map(|node| Input::Access(node, request)));
    }
}

/// Games that come in.
#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        open_link(&mut self.desktop, fragment);
    }

    pub fn paste(&mut self, text: String) {
        self.browser.paste(text);
    }

    /// A file of more bytes need not be read.
    #[wasm_bindgen(js_name = largestFile)]
    pub fn largest_file() -> usize {
        MAX_BYTES
    }

    /// It has no bytes if it is too large.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        self.delivery.add(name, bytes);
    }

    #[wasm_bindgen(js_name = openFiles)]
    pub fn open_files(&mut self) {
        mem::take(&mut self.delivery).open(&mut self.desktop);
    }

    #[wasm_bindgen(js_name = fileUnreadable)]
    pub fn file_unreadable(&mut self, name: &str) {
        let name = crate::formats::printable(name);
        self.desktop.tell(&self.language().fill(Token::WebFileUnreadable, &[&name]));
    }
}

/// The ends of what the platform was asked to begin.
#[wasm_bindgen]
impl Page {
    pub fn answered(&mut self, answer: &str) -> Result<(), JsError> {
        Ok(self.browser.answered(answer)?)
    }

    #[wasm_bindgen(js_name = engineMissing)]
    pub fn engine_missing(&mut self) {
        self.desktop.tell(self.language().text(Token::WebNoEngine));
    }

    /// With no text, the browser has refused.
    #[wasm_bindgen(js_name = clipboardAnswered)]
    pub fn clipboard_answered(&mut self, errand: u32, text: Option<String>) {
        self.browser.clipboard_answered(errand, text, self.language());
    }

    pub fn spoken(&mut self, succeeded: bool) {
        self.browser.spoken(succeeded, self.language());
    }
}
