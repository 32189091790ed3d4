//! The host that is a web page. `docs/web.md` describes it.

mod aria;
mod drive;
mod errands;
mod keys;
mod platform;
mod pointing;
mod screen;
mod store;

use std::collections::VecDeque;
use std::mem;

pub use aria::node_id;
use aria::{Outline, TabStops};
use errands::Errands;
pub use keys::KeyEvent;
pub use platform::Platform;
pub use pointing::{Finger, Mouse};
pub use screen::{PageArea, Screen};
pub use store::LocalStore;

use crate::desktop::shell::{Cue, Desktop, PageRequest, Request, UtteranceId};
use crate::game::play::Question;
use crate::host::beeper;
use crate::host::turn::{Arrival, Host};
use crate::messages::{Language, Token};
use crate::wimp::{AccessTree, Input, Key, Keystroke, Modifiers, Point, Role, Scale};

/// The browser resamples if its device has another.
const SAMPLE_RATE: u32 = 48_000;

pub struct Browser {
    platform: Platform,
    screen: Screen,
    store: LocalStore,
    errands: Errands,
    arrived: VecDeque<Arrival>,
    /// What the worker is thinking about.
    question: Option<Question>,
    speaking: Option<UtteranceId>,
    /// Those of one turn are announced together, or each would cut the last one short.
    sentences: Vec<String>,
    mirrored: Option<(AccessTree, Scale)>,
    tab_stops: TabStops,
}

impl Browser {
    pub fn new(platform: Platform, screen: Screen, store: LocalStore) -> Browser {
        Browser {
            errands: Errands::new(platform.clone()),
            platform,
            screen,
            store,
            arrived: VecDeque::new(),
            question: None,
            speaking: None,
            sentences: Vec::new(),
            mirrored: None,
            tab_stops: TabStops::default(),
        }
    }

    pub fn post(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.arrived.extend(inputs.into_iter().map(Arrival::Input));
    }

    pub fn to_desktop(&self, x: f64, y: f64) -> Point {
        self.screen.to_desktop(Point::new(x as i32, y as i32))
    }

    pub fn resize(&mut self, area: PageArea) {
        if mem::replace(&mut self.screen.area, area) != area {
            self.refit();
        }
    }

    pub fn repaint(&mut self) {
        self.screen.forget();
    }

    fn refit(&mut self) {
        self.arrived.push_back(Arrival::Window(self.screen.status()));
        self.post([Input::Resized(self.screen.desktop())]);
    }

    /// Whether the desktop has taken the key.
    pub fn key(&mut self, event: &KeyEvent) -> bool {
        let focus = self.mirrored.as_ref().and_then(|(tree, _)| Some(tree.path_to_focus().last()?.role));
        let stroke = event.keystroke(focus.unwrap_or(Role::Desktop));
        self.post(stroke.map(Input::Key));
        stroke.is_some()
    }

    pub fn paste(&mut self, text: String) {
        self.errands.pasted = Some(text);
        self.post([Input::Key(Keystroke::new(
            Key::Char('v'),
            Modifiers { shift: false, ctrl: true },
            false,
        ))]);
    }

    pub fn clipboard_answered(&mut self, errand: u32, text: Option<String>, language: Language) {
        self.arrived.extend(self.errands.clipboard_answered(errand, text, language));
    }

    /// Takes the worker's answer, as JSON.
    pub fn answered(&mut self, answer: &str) -> serde_json::Result<()> {
        self.arrived.push_back(Arrival::Answer(serde_json::from_str(answer)?));
        self.question = None;
        Ok(())
    }

    pub fn spoken(&mut self, succeeded: bool, language: Language) {
        let outcome = if succeeded { Ok(()) } else { Err(language.text(Token::WebNoVoice).into()) };
        self.arrived.extend(self.speaking.take().map(|id| Arrival::Spoken(id, outcome)));
    }

    fn mirror(&mut self, tree: AccessTree, scale: Scale) {
        if self.mirrored.as_ref().is_none_or(|shown| (&shown.0, shown.1) != (&tree, scale))
            && let Ok(json) = serde_json::to_string(&Outline::new(&tree, scale, &mut self.tab_stops))
        {
            self.platform.mirror(&json);
            self.mirrored = Some((tree, scale));
        }
    }
}

impl Host for Browser {
    fn next_arrival(&mut self, language: Language) -> Option<Arrival> {
        self.arrived.extend(self.store.take_sentences(language).into_iter().map(Arrival::Notice));
        self.arrived.pop_front()
    }

    fn serve(&mut self, request: Request, language: Language) {
        match request {
            Request::Say(sentence) => self.sentences.push(sentence),
            Request::Voice(Cue::Speak(utterance)) => {
                self.speaking = Some(utterance.id);
                self.platform.speak(&utterance.words, utterance.language.tag(), utterance.rate.factor());
            }
            Request::Voice(Cue::Hush) => self.platform.hush(),
            Request::Play(sound) => self.platform.play(&beeper::samples(sound, SAMPLE_RATE), SAMPLE_RATE),
            Request::Silence => self.platform.silence(),
            Request::Do(ticket, job) => self.arrived.extend(self.errands.start(ticket, job, language)),
            Request::Store(update) => self.store.save(&update),
            Request::SetScale(scale) => {
                self.screen.chosen = scale;
                self.refit();
            }
            Request::SetFullScreen(on) => self.platform.set_full_screen(on),
            Request::Page(PageRequest::Download(name, text)) => {
                self.platform.download(&name.to_string(), text.as_bytes());
            }
            Request::Page(PageRequest::DownloadSaved(directory, name)) => {
                let failure = self.errands.download(&directory, &name).err();
                self.arrived.extend(failure.map(|error| Arrival::Notice(error.sentence(language))));
            }
            Request::Page(PageRequest::PickFiles) => self.platform.pick_files(),
            Request::Exit => {}
        }
    }

    fn think_about(&mut self, question: Option<Question>) {
        if question != self.question {
            self.platform.think(question.as_ref().and_then(|question| serde_json::to_string(question).ok()));
            self.question = question;
        }
    }

    fn show(&mut self, desktop: &mut Desktop) {
        self.errands.pasted = None;
        let damage = desktop.draw();
        self.screen.present(&self.platform, desktop.canvas(), damage);
        self.mirror(desktop.access_tree(), self.screen.scale());
        if !self.sentences.is_empty() {
            self.platform.announce(mem::take(&mut self.sentences));
        }
    }
}
