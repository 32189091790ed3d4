//! The desktop as the page's script sees it. The script reports each event, and then calls [`Page::turn`].
//! Places and sizes are in the device's pixels.

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

use super::address::parse_query;
use super::aria::node_id;
use super::browser::Browser;
use super::input::{Mouse, Taker, keystroke};
use super::loans;
use super::platform::Platform;
use super::screen::{PageArea, Screen};
use super::store::LocalStore;
use crate::desktop::apps::Message;
use crate::desktop::shell::{Desktop, WebPage};
use crate::engine::Seed;
use crate::formats::link::Link;
use crate::formats::{self, MAX_BYTES, Problem, Record, WthorNames, link, printable};
use crate::game::play::Backup;
use crate::host::disc::DiscError;
use crate::host::start::Loaded;
use crate::host::turn::turn;
use crate::messages::{Language, Token};
use crate::rules::BySide;
use crate::wimp::{AccessRequest, Button, Input, Modifiers, Point, Size};

/// How the player has come to the page.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Visit {
    /// The address with no query and no fragment, for links.
    pub address: String,
    pub query: String,
    /// What follows `#`.
    pub fragment: String,
    /// The browser's, best first.
    pub languages: Vec<String>,
    pub by_touch: bool,
    /// The seed, unless the query has one.
    pub random: u64,
    pub can_share: bool,
}

#[wasm_bindgen]
impl Visit {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Visit {
        Visit::default()
    }
}

#[wasm_bindgen]
pub struct Page {
    desktop: Desktop,
    browser: Browser,
    started: Instant,
    mouse: Mouse,
    /// A finger has lifted since the last turn.
    has_lifted: bool,
    /// The files of one drop. One that is too large has no bytes.
    files: Vec<(String, Option<Vec<u8>>)>,
    /// A WTHOR base takes its names from the files that come with it.
    wthor_names: WthorNames,
}

#[wasm_bindgen]
impl Page {
    #[wasm_bindgen(constructor)]
    pub fn new(platform: Platform, visit: Visit, width: i32, height: i32, ratio: f64) -> Page {
        loans::borrow_from(&platform);
        let area = PageArea { size: Size::new(width, height), ratio, full_screen: false };
        let (mut flags, bad_flag) = parse_query(&visit.query, Seed(visit.random));
        let mut screen = Screen::new(area, flags.scale);
        (flags.opens_game, flags.finger) = (screen.is_small(visit.by_touch), visit.by_touch);
        // Names in the query are those of the link's game, and go for nothing if the link is bad.
        let mut fragment = visit.fragment.as_str();
        if !fragment.is_empty() && flags.for_match.names != BySide::default() {
            match link::read(fragment) {
                Ok(Link { game, .. }) => {
                    (flags.for_match.game, fragment) = (Some(Record { game, ..Record::default() }), "")
                }
                Err(_) => flags.for_match.names = BySide::default(),
            }
        }
        let language = visit.languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default();
        let mut store = LocalStore::new(platform.clone());
        let loaded = Loaded::from(&mut store, language, flags);
        screen.choose_scale(loaded.scale());
        let mut desktop = loaded.start(screen.desktop(), screen.status());
        desktop.enter_page(WebPage { address: visit.address, can_share: visit.can_share, is_hidden: false });

        let (browser, (mouse, files, wthor_names)) =
            (Browser::new(platform, screen, store), Default::default());
        let mut page =
            Page { desktop, browser, started: Instant::now(), has_lifted: false, mouse, files, wthor_names };
        page.open_link(fragment);
        if let Some(flag) = bad_flag {
            page.desktop.tell(&page.language().fill(Token::WebBadFlag, &[&printable(&flag)]));
        }
        page
    }

    /// How many milliseconds until the next turn, which may be infinitely many. Nothing once the player has left.
    pub fn turn(&mut self) -> Option<f64> {
        // A tap that a slow phone is late in reporting must not become a long press.
        let limit = self.desktop.deadline().filter(|_| self.has_lifted).unwrap_or(Duration::MAX);
        let now = self.started.elapsed().min(limit.saturating_sub(Duration::from_millis(1)));
        self.has_lifted = false;
        let ControlFlow::Continue(next) = turn(&mut self.desktop, &mut self.browser, now) else {
            return None;
        };
        let wait = next.map(|next| next.saturating_sub(self.started.elapsed()));
        Some(wait.map_or(f64::INFINITY, |wait| wait.as_secs_f64() * 1e3))
    }

    pub fn retry_saves(&mut self) {
        self.browser.retry_saves();
    }

    /// A window that is already open may have been waiting for its values.
    pub fn supply_book(&mut self, bytes: &[u8]) {
        crate::game::play::Book::supply(bytes);
        self.browser.refresh();
    }

    pub fn resize(&mut self, width: i32, height: i32, ratio: f64, full_screen: bool) {
        self.browser.resize(PageArea { size: Size::new(width, height), ratio, full_screen });
    }

    pub fn go_back(&mut self) {
        self.desktop_now().go_back();
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.desktop_now().set_hidden(is_hidden);
    }

    /// The page is about to be closed or loaded again.
    pub fn leave(&mut self) {
        self.desktop_now().send(Message::Leaving);
    }

    pub fn repaint(&mut self) {
        self.browser.repaint();
    }

    /// The desktop, told the time. Otherwise a clock that starts now would be charged from the last turn.
    fn desktop_now(&mut self) -> &mut Desktop {
        self.desktop.tick(self.started.elapsed());
        &mut self.desktop
    }

    fn language(&self) -> Language {
        self.desktop.choices().language()
    }
}

/// The mouse, a finger and the keys.
#[wasm_bindgen]
impl Page {
    pub fn mouse(&mut self, x: f64, y: f64, buttons: u8, shift: bool) {
        self.browser.post(self.mouse.update(self.browser.to_desktop(x, y), buttons, shift));
    }

    /// The mouse has left the page, or the browser has taken a touch for itself, as for a pinch.
    pub fn pointer_left(&mut self) {
        self.browser.post([Input::PointerLeft]);
    }

    pub fn wheel(&mut self, x: f64, y: f64, across: i32, down: i32) {
        self.browser
            .post([Input::Wheel { at: self.browser.to_desktop(x, y), notches: Point::new(across, down) }]);
    }

    pub fn finger_down(&mut self, x: f64, y: f64) {
        self.browser.post([Input::Touched(self.browser.to_desktop(x, y))]);
    }

    pub fn finger_moved(&mut self, x: f64, y: f64) {
        self.browser.post([Input::PointerMoved(self.browser.to_desktop(x, y))]);
    }

    pub fn finger_up(&mut self, x: f64, y: f64) {
        self.has_lifted = true;
        self.browser
            .post([Input::Released(Button::Select, self.browser.to_desktop(x, y)), Input::PointerLeft]);
    }

    /// Whether the desktop has taken the key, so that the browser should do nothing about it.
    pub fn key(&mut self, key: &str, code: &str, shift: bool, ctrl: bool, repeat: bool) -> bool {
        let Some(stroke) = keystroke(key, code, Modifiers { shift, ctrl }, repeat) else { return false };
        match Taker::of(stroke, self.browser.focus()) {
            Taker::Browser if !self.desktop.awaits_raw_key() => false,
            Taker::Field => !self.desktop_now().admits_key(stroke),
            Taker::Desktop | Taker::Browser => {
                self.browser.post([Input::Key(stroke)]);
                true
            }
        }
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
    pub fn open_link(&mut self, fragment: &str) {
        match link::read(fragment) {
            _ if fragment.is_empty() => {}
            Ok(link) => self.desktop_now().send(Message::TakeLink(link)),
            Err(why) => self.desktop.tell(&why.sentence(self.language())),
        }
    }

    pub fn paste(&mut self, text: String) {
        self.browser.paste(text);
    }

    /// A file of more bytes need not be read.
    pub fn largest_file() -> usize {
        MAX_BYTES
    }

    /// It has no bytes if it is too large.
    pub fn add_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        match (name.to_ascii_uppercase().as_str(), bytes) {
            (file, Some(bytes)) if WthorNames::PLAYERS.contains(&file) => self.wthor_names.players = bytes,
            (file, Some(bytes)) if WthorNames::TOURNAMENTS.contains(&file) => {
                self.wthor_names.tournaments = bytes
            }
            (_, bytes) => self.files.push((name, bytes)),
        }
    }

    pub fn open_files(&mut self) {
        let names = mem::take(&mut self.wthor_names);
        if self.files.is_empty() && !(names.players.is_empty() && names.tournaments.is_empty()) {
            let (file, error) = (WthorNames::PLAYERS[0].into(), Problem::WthorNames.into());
            self.desktop.tell(&DiscError::Content { file, error }.sentence(self.language()));
        }
        for (name, bytes) in mem::take(&mut self.files) {
            if let Some(bytes) = bytes.as_ref().filter(|bytes| Backup::is_in(bytes)) {
                match Backup::read(bytes, self.language()) {
                    Ok(backup) => self.desktop_now().send(Message::Restore(backup.into())),
                    Err(why) => self.desktop.tell(&why),
                }
                continue;
            }
            let bytes = bytes.ok_or(Problem::TooLarge.into());
            match bytes.and_then(|bytes| formats::read_with_names(&bytes, &names)) {
                Ok(games) => self
                    .desktop_now()
                    .send(Message::TakeGames { source: printable(&name), games: games.into() }),
                Err(error) => {
                    self.desktop
                        .tell(&DiscError::Content { file: name.into(), error }.sentence(self.language()));
                }
            }
        }
    }

    pub fn file_unreadable(&mut self, name: &str) {
        self.desktop.tell(&self.language().fill(Token::WebFileUnreadable, &[&printable(name)]));
    }
}

/// The ends of what the platform was asked to begin.
#[wasm_bindgen]
impl Page {
    pub fn answered(&mut self, answer: &str) -> Result<(), JsError> {
        Ok(self.browser.answered(answer)?)
    }

    pub fn engine_missing(&mut self) {
        self.desktop.tell(self.language().text(Token::WebNoEngine));
    }

    pub fn share_failed(&mut self) {
        self.desktop.tell(self.language().text(Token::LinkNotShared));
    }

    /// With no text, the browser has refused.
    pub fn clipboard_answered(&mut self, job: usize, text: Option<String>) {
        self.browser.clipboard_answered(job, text, self.language());
    }

    pub fn spoken(&mut self, succeeded: bool) {
        self.browser.spoken(succeeded, self.language());
    }
}
