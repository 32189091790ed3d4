//! The host that has a window, a disc and threads.

pub mod access;
#[cfg(windows)]
pub mod console;
pub mod fonts;
pub mod hang_up;
pub mod speech;
pub mod store;
mod thinker;
pub mod window;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::beeper::Beeper;
use super::disc::GamesFolder;
use super::jobs::thread::JobThread;
use super::turn::{Arrival, Host, turn};
use crate::desktop::shell::{Desktop, Request};
use crate::game::play::Question;
use crate::messages::{Language, Token};
use crate::wimp::WindowStatus;
use access::ScreenReader;
use speech::{Printer, Voice};
use store::Store;
use thinker::Thinker;
use window::HostWindow;

/// The devices and threads that serve one desktop.
pub struct Machine {
    window: HostWindow,
    /// What the desktop was last told of the window.
    status: WindowStatus,
    store: Store,
    beeper: Beeper,
    reader: ScreenReader,
    voice: Voice,
    thinker: Thinker,
    jobs: JobThread,
    /// From the other threads.
    replies: Receiver<Arrival>,
    arrived: VecDeque<Arrival>,
    /// If sentences also go to standard output.
    printer: Option<Printer>,
}

impl Machine {
    /// # Errors
    /// If the system will not start a thread.
    #[cfg_attr(not(target_os = "linux"), expect(unused_mut, reason = "only Linux filters keys"))]
    pub fn new(mut window: HostWindow, store: Store, announce: bool) -> io::Result<Machine> {
        let (sender, replies) = mpsc::channel();
        let waker = window.waker();
        store.on_notice(move || waker.wake());
        let waker = window.waker();
        let post = move |reply| {
            let _ = sender.send(reply);
            waker.wake();
        };
        let reader = ScreenReader::new(window.waker());
        #[cfg(target_os = "linux")]
        window.filter_keys(reader.key_filter());
        let spoken = post.clone();
        Ok(Machine {
            voice: Voice::start(move |id, outcome| spoken(Arrival::Spoken(id, outcome)))?,
            thinker: Thinker::start(post.clone())?,
            jobs: JobThread::start(GamesFolder::new(store.folder()), window.clipboard(), post)?,
            reader,
            beeper: Beeper::default(),
            arrived: VecDeque::new(),
            status: window.status(),
            window,
            store,
            replies,
            printer: announce.then(|| Printer::start(io::stdout())).transpose()?,
        })
    }

    /// Runs the desktop until the player leaves it or closes its window.
    pub fn run(mut self, mut desktop: Desktop) {
        let started = Instant::now();
        let mut has_warned = false;
        loop {
            let flow = turn(&mut desktop, &mut self, started.elapsed());
            let (ControlFlow::Continue(deadline), true) = (flow, self.window.is_open()) else {
                let language = desktop.choices().language();
                let Some(warning) = self.store.last_warning().map(|notice| notice.sentence(language)) else {
                    break;
                };
                if std::mem::replace(&mut has_warned, true) || !self.window.is_open() {
                    let _ = writeln!(io::stderr(), "{warning}");
                    break;
                }
                desktop.tell(&format!("{warning} {}", language.text(Token::StoreQuitAgain)));
                continue;
            };
            let inputs = self.window.wait(deadline.map(|time| time.saturating_sub(started.elapsed())));
            let status = self.window.status();
            if std::mem::replace(&mut self.status, status) != status {
                self.arrived.push_back(Arrival::Window(status));
            }
            self.arrived.extend(inputs.into_iter().chain(self.reader.take_inputs()).map(Arrival::Input));
        }
        self.jobs.finish();
        self.printer.into_iter().for_each(Printer::finish);
    }

    fn say(&mut self, sentence: &str) {
        self.printer.iter().for_each(|printer| printer.print(sentence));
        self.reader.announce(sentence);
    }
}

impl Host for Machine {
    fn next_arrival(&mut self, language: Language) -> Option<Arrival> {
        self.arrived
            .extend(self.store.notices().iter().map(|notice| Arrival::Notice(notice.sentence(language))));
        let arrival = self.arrived.pop_front().or_else(|| self.replies.try_recv().ok())?;
        if let Arrival::Answer(_) = arrival {
            self.thinker.forget();
        }
        Some(arrival)
    }

    fn serve(&mut self, request: Request, language: Language) {
        match request {
            Request::Say(sentence) => self.say(&sentence),
            Request::Voice(cue) => self.voice.cue(cue),
            Request::Play(sound) => self.beeper.play(sound),
            Request::Silence => self.beeper.stop(),
            Request::Do(ticket, job) => self.jobs.send(ticket, job, language),
            Request::Store(update) => self.store.save(update),
            Request::SetScale(scale) => self.window.set_scale(scale),
            Request::SetFullScreen(on) => self.window.set_full_screen(on),
            Request::Page(_) | Request::Exit => {}
        }
    }

    fn memory_in_use(&self) -> Option<usize> {
        memory_stats::memory_stats().map(|stats| stats.physical_mem)
    }

    fn think_about(&mut self, question: Option<Question>) {
        self.thinker.think_about(question);
    }

    fn show(&mut self, desktop: &mut Desktop) {
        let damage = desktop.draw();
        self.window.present(desktop.canvas(), damage);
        #[cfg(target_os = "linux")]
        self.window.follow_field(desktop.focused_field());
        self.reader.set_focused(self.window.has_focus());
        self.reader.update(|| desktop.access_tree(), self.window.scale(), self.window.origin());
    }
}
