//! The main loop, which joins the desktop to the machine.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::access::ScreenReader;
use super::beeper::Beeper;
use super::disc::GamesFolder;
use super::jobs::Office;
use super::speech::Speech;
use super::store::{Store, Stored};
use super::thinker::Thinker;
use super::window::HostWindow;
use crate::apps::{Desktop, Layout, Reply, Request};
use crate::play::Scale;
use crate::wimp::Input;

impl Stored for Layout {
    const NAME: &'static str = "windows";
    const VERSION: u32 = 1;
    const PER_COPY: bool = true;
}

/// The devices and threads that serve one desktop.
pub struct Machine {
    window: HostWindow,
    store: Store,
    saved_layout: Option<Layout>,
    beeper: Beeper,
    reader: ScreenReader,
    speech: Speech,
    thinker: Thinker,
    office: Office,
    replies: Receiver<Reply>,
    /// Whether sentences also go to standard output.
    announce: bool,
    started: Instant,
}

impl Machine {
    /// # Errors
    /// If the system will not start a thread.
    pub fn new(window: HostWindow, store: Store, announce: bool) -> io::Result<Machine> {
        let (sender, replies) = mpsc::channel();
        let waker = window.waker();
        store.on_notice(move || waker.wake());
        let waker = window.waker();
        let post = move |reply| {
            let _ = sender.send(reply);
            waker.wake();
        };
        Ok(Machine {
            thinker: Thinker::start(post.clone())?,
            office: Office::open(GamesFolder::new(store.folder()), post)?,
            reader: ScreenReader::new(window.waker()),
            beeper: Beeper::new(),
            speech: Speech::new(),
            started: Instant::now(),
            saved_layout: None,
            window,
            store,
            replies,
            announce,
        })
    }

    /// Runs the desktop until the player leaves it or closes its window.
    pub fn run(mut self, mut desktop: Desktop) {
        let (mut scale, mut inputs) = (desktop.session().choices().scale, Vec::new());
        while self.feed(&mut desktop, inputs).is_continue() && self.window.is_open() {
            if scale != desktop.session().choices().scale {
                scale = desktop.session().choices().scale;
                self.window.set_scale(scale.map(Scale::get));
            }
            self.thinker.think_about(desktop.question());
            self.show(&mut desktop);
            self.keep_layout(&desktop);
            let timeout = desktop.deadline().map(|time| time.saturating_sub(self.started.elapsed()));
            inputs = self.window.wait(timeout);
        }
        self.keep_layout(&desktop);
        self.office.close();
    }

    fn keep_layout(&mut self, desktop: &Desktop) {
        if let Some(moved) = desktop.layout().filter(|now| Some(now) != self.saved_layout.as_ref()) {
            self.store.save(self.saved_layout.insert(moved).clone());
        }
    }

    /// Tells the desktop all that has happened, and does what it asks after each thing.
    fn feed(&mut self, desktop: &mut Desktop, inputs: Vec<Input>) -> ControlFlow<()> {
        desktop.tick(self.started.elapsed());
        for input in inputs.into_iter().chain(self.reader.take_inputs()) {
            desktop.input(input);
            self.serve(desktop)?;
        }
        while let Ok(reply) = self.replies.try_recv() {
            if let Reply::Thought(..) = reply {
                self.thinker.forget();
            }
            desktop.reply(reply);
        }
        for notice in self.store.notices() {
            desktop.tell(notice.sentence(desktop.session().language()));
        }
        self.serve(desktop)
    }

    fn serve(&mut self, desktop: &mut Desktop) -> ControlFlow<()> {
        self.store.keep(desktop.session());
        let mut requests = desktop.take_requests();
        while !requests.is_empty() {
            for request in requests {
                match request {
                    Request::Say(sentence) => self.say(desktop, &sentence),
                    Request::Speak(words) => self.speak(desktop, &words),
                    Request::Play(sound) => self.beeper.play(sound),
                    Request::Silence => self.beeper.stop(),
                    Request::Do(job) => self.office.start(job, desktop.session().language()),
                    Request::Exit => return ControlFlow::Break(()),
                }
            }
            requests = desktop.take_requests();
        }
        ControlFlow::Continue(())
    }

    fn say(&mut self, desktop: &mut Desktop, sentence: &str) {
        if self.announce {
            // The game goes on even if whoever was listening has gone.
            let mut out = io::stdout().lock();
            let _ = writeln!(out, "{}", sentence.replace('\n', " ")).and_then(|()| out.flush());
        }
        self.reader.announce(sentence);
        if desktop.session().choices().speech {
            self.speak(desktop, sentence);
        }
    }

    fn speak(&mut self, desktop: &mut Desktop, words: &str) {
        let language = desktop.session().language();
        if let Err(missing) = self.speech.say(words, language) {
            desktop.tell(missing.sentence(language));
        }
    }

    fn show(&mut self, desktop: &mut Desktop) {
        let damage = desktop.draw();
        if !damage.is_empty() {
            self.window.present(desktop.canvas().pixels(), desktop.canvas().size(), damage);
        }
        self.reader.set_focused(self.window.has_focus());
        self.reader.update(|| desktop.access_tree(), self.window.scale(), self.window.origin());
    }
}
