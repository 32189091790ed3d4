//! The shell: it runs [`Program`]s and names none. It owns the icon bar, the message box, the
//! choices, the bell and the announcer.
//!
//! The [`Desktop`] is a value. Input, replies and the time go in; pixels, [`Request`]s and an
//! accessibility tree come out.

mod aids;
mod alert;
mod announcer;
mod commentary;
mod dispatch;
mod effects;
mod handle;
mod host_window;
mod input;
#[cfg(feature = "internals")]
mod inspect;
mod jobs;
mod keymap;
mod keys;
mod layout;
mod outside;
mod program;
mod running;
mod speech;
mod task;
mod tasks;
mod web_page;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use crate::game::play::{Answer, Purpose, Question};
use crate::game::training::Day;
use crate::messages::Token;
use crate::settings::choices::{Choice, Choices};
use crate::settings::storage::Update;
use crate::wimp::{
    AccessTree, Action, Canvas, Input, Rect, Size, Style, Wimp, WindowId, WindowName, WindowStatus,
};
use aids::Aids;
use alert::Alert;
use announcer::Announcer;
use effects::Effect;
pub use handle::Shell;
use jobs::Jobs;
pub use keymap::{Keymap, Reserved};
pub use keys::KeyGroup;
pub use layout::Layout;
pub use outside::{Catalogue, Content, Job, Reply, Request, Ticket, Transfer};
pub use program::{Context, DiscEntry, Icons, Manifest, Needs, Notification, Program};
pub use running::{TaskUsage, Usage};
pub use speech::{Cue, SpeechQueue, Utterance, UtteranceId};
pub use task::{Task, TaskId};
pub use tasks::SystemWindow;
use tasks::{Tasks, style_for};
pub use web_page::{PageRequest, WebPage};

/// How the desktop begins.
pub struct Start {
    pub tasks: Vec<Task>,
    pub choices: Choices,
    /// Changes to those, from flags. They are remembered.
    pub chosen: Vec<Choice>,
    pub screen: Size,
    pub layout: Layout,
    pub keymap: Keymap,
}

#[derive(Clone)]
pub struct Desktop {
    wimp: Wimp,
    tasks: Tasks,
    canvas: Canvas,
    effects: VecDeque<Effect>,
    requests: Vec<Request>,
    jobs: Jobs,
    announcer: Announcer,
    aids: Aids,
    /// Since the desktop started.
    now: Duration,
    /// When the last key was accepted, for the pause after each.
    last_key: Option<Duration>,
    /// The window in which the last key finished a typed move.
    swallows_return: Option<WindowId>,
    kept: Vec<(&'static str, WindowName)>,
    stored_layout: Option<Layout>,
    /// After a shutdown, the windows as they were.
    halted: Option<Layout>,
}

impl Desktop {
    pub fn new(Start { tasks: list, choices, chosen, screen, layout, keymap }: Start) -> Desktop {
        let (mut disc, mut kept, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        for registration in list.iter().map(|task| task.0.registration()) {
            disc.extend(registration.disc);
            kept.extend(registration.kept);
            keys.push(registration.keys);
        }
        disc.sort_by_key(|entry| entry.name);
        let (style, keys) = (style_for(&choices, screen.as_screen()), KeyGroup::gather(keys.into_iter()));
        let context = Context {
            choices,
            today: Day::default(),
            style: Style { keys: keymap.names(), ..style },
            keymap,
            window: WindowStatus::default(),
            page: None,
            disc,
            keys,
            open: Vec::new(),
        };
        let tasks =
            Tasks { list, context, alerts: VecDeque::new(), prompt: None, banner: Vec::new(), remark: None };
        let mut desktop = Desktop {
            wimp: Wimp::new(&tasks),
            tasks,
            canvas: Canvas::default(),
            effects: VecDeque::new(),
            requests: Vec::new(),
            jobs: Jobs::default(),
            announcer: Announcer::default(),
            aids: Aids::default(),
            now: Duration::ZERO,
            last_key: None,
            swallows_return: None,
            kept,
            stored_layout: None,
            halted: None,
        };
        for choice in chosen {
            desktop.set_choice(choice);
        }
        desktop.restore(&layout);
        desktop.settle();
        desktop
    }

    fn restore(&mut self, layout: &Layout) {
        layout.restore_places(&mut self.wimp, &self.kept);
        self.wimp.open(&self.tasks, SystemWindow::IconBar.into());
        self.notify_all(|| Notification::Starting);
        for window in layout.open_windows(&self.kept) {
            self.drain();
            self.call_all(|task, shell| task.reopen(&window, shell));
        }
        self.drain();
        self.notify_all(|| Notification::Started);
        self.drain();
        layout.restore_toggles(&mut self.wimp, &self.tasks, &self.kept);
    }

    /// Input that switches, dwelling and the keymap have finished with.
    fn deliver(&mut self, input: Input) {
        self.tasks.remark.take_if(|_| matches!(input, Input::Key(_) | Input::Pressed(..)));
        if let Input::Resized(size) = input {
            self.tasks.context.style.screen = size.as_screen();
        }
        let is_followed = || self.wimp.follows_pointer() || self.tasks.needs().any(|needs| needs.pointer);
        // Most movement changes nothing but the pointer, so there is nothing to describe again.
        let is_idle = matches!(input, Input::PointerMoved(_)) && !is_followed();
        if !matches!(input, Input::Key(stroke) if !self.accepts(stroke)) {
            if !self.listen_to(&input) {
                self.wimp.input(&self.tasks, input);
            }
            if !is_idle {
                self.settle();
            }
        }
    }

    /// Moves the clock on to `now`, the time since the desktop started.
    pub fn tick(&mut self, now: Duration) {
        let deadlines = |tasks: &Tasks| tasks.needs().map(|needs| needs.deadline).collect::<Vec<_>>();
        let (due, before) = (self.deadline().is_some_and(|deadline| deadline <= now), deadlines(&self.tasks));
        self.now = self.now.max(now);
        self.wimp.tick(self.now);
        self.give_up_on_voice();
        self.notify_all(|| Notification::Tick);
        // A deadline that slides with the clock is an animation's.
        if due || before != deadlines(&self.tasks) {
            self.settle();
        }
        self.tick_aids();
    }

    /// When the desktop next needs a tick, if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        self.tasks
            .needs()
            .filter_map(|needs| needs.deadline)
            .chain(self.wimp.deadline())
            .chain(self.announcer.deadline())
            .chain(self.aids_deadline())
            .min()
    }

    /// The most pressing of the programs' questions. The others wait their turn.
    pub fn question(&self) -> Option<Question> {
        let questions = self.tasks.needs().filter_map(|needs| needs.question);
        questions.min_by_key(|question| question.purpose() == Purpose::Review)
    }

    /// Goes to whoever is still asking its question.
    pub fn answer(&mut self, answer: Answer) {
        let asker = self.tasks.needs().position(|needs| needs.question.as_ref() == Some(answer.question()));
        if let Some(index) = asker {
            self.notify(TaskId(index), Notification::Answer(answer));
            self.settle();
        }
    }

    /// Gives the programs a message from outside.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.effects.push_back(Effect::Act(message.into()));
        self.settle();
    }

    /// Shows a sentence in a message box.
    pub fn tell(&mut self, sentence: &str) {
        self.post(Alert::telling(sentence, None));
        self.settle();
    }

    pub fn set_today(&mut self, today: Day) {
        self.tasks.context.today = today;
    }

    pub fn choices(&self) -> &Choices {
        &self.tasks.context.choices
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    pub fn layout(&self) -> Layout {
        Layout::of(&self.wimp, &self.kept, self.tasks.context.window.geometry)
    }

    /// The windows' places, if they have changed since the last call and none is on the move.
    pub fn take_layout(&mut self) -> Option<Update> {
        let layout = Some(self.layout()).filter(|_| !self.wimp.is_dragging() && self.halted.is_none())?;
        let is_new = self.stored_layout.replace(layout.clone()).as_ref() != Some(&layout);
        is_new.then(|| Update::whole(layout))
    }

    /// Brings the canvas up to date, and returns the part that changed, in the device's pixels.
    pub fn draw(&mut self) -> Rect {
        self.wimp.draw(&self.tasks, &mut self.canvas)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn access_tree(&self) -> AccessTree {
        self.wimp.access_tree(self.tasks.context.style.text(Token::AppName))
    }

    fn drain(&mut self) {
        loop {
            self.tasks.context.open = self.wimp.open_windows().collect();
            if let Some(effect) = self.effects.pop_front() {
                self.carry_out(effect);
            } else if let Some(signal) = self.wimp.next_signal() {
                self.dispatch(signal);
            } else {
                return;
            }
        }
    }

    /// Follows a change through, until the screen agrees with the programs again.
    fn settle(&mut self) {
        self.drain();
        self.wimp.describe(&self.tasks);
        if self.choices().keyboard {
            self.wimp.uncover_focus();
        }
        self.notify_all(|| Notification::Settled);
        self.drain();
        self.settle_aids();
        let thinking = self.question().is_some_and(|question| question.purpose() != Purpose::Review);
        self.wimp.set_busy(thinking || self.jobs.are_running());
        self.comment();
    }
}
