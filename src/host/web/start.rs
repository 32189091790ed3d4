//! From the page's address and what the browser has kept, to a desktop.

use wasm_bindgen::prelude::wasm_bindgen;

use super::address::PageFlags;
use crate::desktop::apps;
use crate::desktop::apps::reversi::{Launch, Reversi};
use crate::desktop::shell::{Desktop, Layout, Message, Start, Task, WebPage};
use crate::engine::Seed;
use crate::formats::{Record, link};
use crate::game::play::{MatchFlags, Session};
use crate::host::web::browser::{Browser, LocalStore, PageArea, Platform, Screen};
use crate::messages::Language;
use crate::rules::BySide;
use crate::settings::preferences::Preferences;
use crate::settings::storage::Saved;
use crate::wimp::Size;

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
    /// The seed, unless the query has one.
    pub random: u64,
}

#[wasm_bindgen]
impl Visit {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Visit {
        Visit::default()
    }
}

pub fn start(platform: Platform, visit: Visit, area: PageArea) -> (Desktop, Browser) {
    let flags = PageFlags::parse(&visit.query);
    let language = visit.languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default();
    let mut store = LocalStore::new(platform.clone());
    let mut saved = Saved::open(&mut store, language);
    let preferences = Preferences::load(&mut saved);
    let screen = Screen::new(area, flags.scale.or(preferences.scale));

    let wishes = match_flags(&flags, &visit);
    let has_game = wishes.game.is_some();
    let is_phone = screen.desktop().width < Size::SMALLEST_SCREEN.width;
    let launch = match (flags.play, has_game || is_phone) {
        (true, _) => Launch::GameAlone,
        (false, true) => Launch::Game,
        (false, false) => Launch::Desktop,
    };
    let (session, events) = Session::start(&mut saved, wishes);
    let mut tasks = apps::all(Reversi::new(session, events, launch));
    Task::load_all(&mut tasks, &mut saved);
    let layout: Layout = saved.load().unwrap_or_default();
    saved.close();

    let chosen = flags.chosen.clone();
    let mut desktop = Desktop::new(Start { tasks, preferences, chosen, screen: screen.desktop(), layout });
    desktop.enter_page(WebPage { address: visit.address });
    desktop.follow_window(screen.status());
    desktop.check_scale(screen.chosen);
    if !has_game {
        open_link(&mut desktop, &visit.fragment);
    }
    if let Some(complaint) = flags.complaint(desktop.preferences().language()) {
        desktop.tell(&complaint);
    }
    (desktop, Browser::new(platform, screen, store))
}

/// Names in the query are those of the link's game, and go for nothing if the link is bad.
fn match_flags(flags: &PageFlags, visit: &Visit) -> MatchFlags {
    let is_named_link = flags.names != BySide::default() && !visit.fragment.is_empty();
    let game = is_named_link.then(|| link::read(&visit.fragment).ok()).flatten();
    let names =
        if visit.fragment.is_empty() || game.is_some() { flags.names.clone() } else { BySide::default() };
    MatchFlags {
        names,
        level: flags.level,
        seed: Seed(flags.seed.unwrap_or(visit.random)),
        game: game.map(|game| Record { game, ..Record::default() }),
    }
}

pub fn open_link(desktop: &mut Desktop, fragment: &str) {
    if fragment.is_empty() {
        return;
    }
    match link::read(fragment) {
        Ok(game) => desktop.send(Message::TakeLinkedGame(game)),
        Err(why) => desktop.tell(&why.sentence(desktop.preferences().language())),
    }
}
