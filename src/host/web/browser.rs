//! Serves the desktop's requests through the page's script, and queues what comes back.

use std::collections::VecDeque;
use std::mem;

use super::aria::{Outline, TabStops};
use super::drive::LocalDrive;
use super::platform::Platform;
use super::screen::{PageArea, Screen};
use super::store::LocalStore;
use crate::desktop::shell::{Cue, Desktop, Job, PageRequest, Request, Ticket, UtteranceId};
use crate::game::play::Question;
use crate::host::beeper;
use crate::host::disc::Drive;
use crate::host::jobs::{JobRunner, TextClipboard};
use crate::host::turn::{Arrival, Host};
use crate::messages::{Language, Token};
use crate::wimp::{AccessTree, Input, Key, Keystroke, Modifiers, Point, Role, Scale};

/// The browser resamples if its device has another.
const SAMPLE_RATE: u32 = 48_000;

/// The clipboard as the browser has reported it: its text, or `None` if we may not use it.
struct ReportedClipboard(Option<String>);

impl TextClipboard for ReportedClipboard {
    fn copy_text(&mut self, _: &str) -> Result<(), Token> {
        self.0.take().map(drop).ok_or(Token::HostClipboardUnavailable)
    }

    fn paste_text(&mut self) -> Result<String, Token> {
        let text = self.0.take().ok_or(Token::WebPasteRefused)?;
        if text.trim().is_empty() { Err(Token::HostClipboardNoText) } else { Ok(text) }
    }
}

pub struct Browser {
    platform: Platform,
    screen: Screen,
    store: LocalStore,
    /// The jobs that wait for the clipboard. The script answers each by its place here.
    waiting: Vec<Option<(Ticket, Job)>>,
    /// What came with the player's own paste key, for which the browser asks no permission.
    pasted: Option<String>,
    /// What the page says about a save that has failed.
    warning: Option<&'static str>,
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
            platform,
            screen,
            store,
            waiting: Vec::new(),
            pasted: None,
            warning: None,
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
        Point::new(x as i32, y as i32).unscaled(self.screen.scale())
    }

    pub fn resize(&mut self, area: PageArea) {
        if self.screen.resize(area) {
            self.refit();
        }
    }

    pub fn repaint(&mut self) {
        self.screen.forget();
    }

    /// Has every window described again.
    pub fn refresh(&mut self) {
        self.arrived.push_back(Arrival::Window(self.screen.status()));
    }

    fn refit(&mut self) {
        self.refresh();
        self.post([Input::Resized(self.screen.desktop())]);
    }

    /// The role of whatever has the focus.
    pub fn focus(&self) -> Role {
        let focus = self.mirrored.as_ref().and_then(|(tree, _)| Some(tree.path_to_focus().last()?.role));
        focus.unwrap_or(Role::Desktop)
    }

    pub fn retry_saves(&mut self) {
        self.store.retry();
    }

    pub fn paste(&mut self, text: String) {
        let ctrl = Modifiers { shift: false, ctrl: true };
        self.pasted = Some(text);
        self.post([Input::Key(Keystroke::new(Key::Char('v'), ctrl, false))]);
    }

    pub fn clipboard_answered(&mut self, job: usize, text: Option<String>, language: Language) {
        if let Some((ticket, job)) = self.waiting.get_mut(job).and_then(Option::take) {
            self.run(ticket, job, text, language);
        }
    }

    fn run(&mut self, ticket: Ticket, job: Job, clipboard: Option<String>, language: Language) {
        let (drive, clipboard) = (LocalDrive::new(self.platform.clone()), ReportedClipboard(clipboard));
        self.arrived.push_back(Arrival::Reply(ticket, JobRunner { drive, clipboard }.run(job, language)));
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
        let warning = self.store.failure().map(|token| language.text(token));
        if warning != self.warning {
            self.platform.warn(warning);
            let is_new = mem::replace(&mut self.warning, warning).is_none();
            self.arrived.extend(warning.filter(|_| is_new).map(|words| Arrival::Notice(words.into())));
        }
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
            Request::Do(ticket, job) => {
                match &job {
                    Job::Copy(text) => self.platform.copy(self.waiting.len(), text),
                    Job::Paste | Job::PasteText if self.pasted.is_none() => {
                        self.platform.paste(self.waiting.len())
                    }
                    _ => return self.run(ticket, job, self.pasted.clone(), language),
                }
                self.waiting.push(Some((ticket, job)));
            }
            Request::Store(update) => self.store.save(update),
            Request::SetScale(scale) => {
                self.screen.choose_scale(scale);
                self.refit();
            }
            Request::SetFullScreen(on) => self.platform.set_full_screen(on),
            Request::Page(PageRequest::Download(name, text)) => {
                self.platform.download(&name.to_string(), text.as_bytes());
            }
            Request::Page(PageRequest::DownloadSaved(directory, name)) => {
                let drive = LocalDrive::new(self.platform.clone()).within(&directory);
                match drive.and_then(|drive| drive.bytes(&name)) {
                    Ok(bytes) => self.platform.download(&name.to_string(), &bytes),
                    Err(error) => self.arrived.push_back(Arrival::Notice(error.sentence(language))),
                }
            }
            Request::Page(PageRequest::PickFiles) => self.platform.pick_files(),
            Request::Page(PageRequest::Share(link)) => self.platform.share(&link),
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
        self.pasted = None;
        let damage = desktop.draw();
        self.screen.present(&self.platform, desktop.canvas(), damage);
        self.mirror(desktop.access_tree(), self.screen.scale());
        self.platform.set_dialogues(desktop.dialogues());
        if !self.sentences.is_empty() {
            self.platform.announce(mem::take(&mut self.sentences));
        }
    }
}
