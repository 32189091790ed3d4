//! The whole desktop as one value, which a host or a test drives.

mod perform;
mod signals;
mod voice;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use voice::Voice;

use super::action::Action;
use super::effects::Effects;
use super::filer::{Filer, Folder};
use super::programs::Apps;
use super::reversi::{Reversi, STATUS_LINE};
use super::system::REVERSI_ICON;
use super::{Layout, Reply, Request, WindowId};
use crate::messages::Token;
use crate::play::{Event, Purpose, Question, Session};
use crate::wimp::{AccessTree, Canvas, Input, Key, Keystroke, Programs, Rect, Size, Wimp};

/// How the desktop begins.
pub struct Start {
    pub session: Session,
    /// What the session has to say for itself: that it was resumed, for instance.
    pub events: Vec<Event>,
    pub screen: Size,
    pub layout: Layout,
    pub launch: Launch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Launch {
    /// Reversi waits on the icon bar, unless its window was open last time.
    Desktop,
    /// The game window opens at once.
    Game,
    /// Likewise, and quitting Reversi leaves the program.
    GameAlone,
}

#[derive(Clone)]
pub struct Desktop {
    wimp: Wimp<Apps>,
    apps: Apps,
    canvas: Canvas,
    effects: Effects,
    requests: Vec<Request>,
    voice: Voice,
    /// Since the desktop started.
    now: Duration,
    /// When the last key was accepted, for the pause after each.
    last_key: Option<Duration>,
    /// How many jobs have not been answered.
    jobs: usize,
    /// The Save or Rename box whose outcome is not yet known. It comes back if that is a refusal.
    awaiting: Option<WindowId>,
    /// The game window's box before and after it made room for the review.
    displaced: Option<(Rect, Rect)>,
    quit_leaves: bool,
}

impl Desktop {
    pub fn new(Start { session, events, screen, layout, launch }: Start) -> Desktop {
        let opens_game = launch != Launch::Desktop || session.choices().keyboard;
        let reversi = Reversi::new(session);
        let apps = Apps {
            reversi,
            filer: Filer::default(),
            notices: VecDeque::new(),
            help: Token::HelpBackdrop,
            prompt: None,
            review_edge: None,
            largest_scale: u8::MAX,
        };
        let mut desktop = Desktop {
            wimp: Wimp::new(&apps, screen),
            apps,
            canvas: Canvas::default(),
            effects: Effects::default(),
            requests: Vec::new(),
            voice: Voice::default(),
            now: Duration::ZERO,
            last_key: None,
            jobs: 0,
            awaiting: None,
            displaced: None,
            quit_leaves: launch == Launch::GameAlone,
        };
        layout.restore_places(&mut desktop.wimp);
        desktop.apps.reversi.report(&events, &mut desktop.effects);
        desktop.wimp.open(&desktop.apps, WindowId::IconBar);
        desktop.act(Action::Open(WindowId::Filer(Folder::Disc)));
        desktop.apps.reversi.set_running(true);
        layout.windows_to_reopen().for_each(|window| desktop.act(Action::Open(window)));
        if opens_game {
            desktop.act(Action::Open(WindowId::Game));
        } else if desktop.wimp.is_open(WindowId::Game) {
            desktop.wimp.give_focus(WindowId::Game);
        } else {
            desktop.act(Action::RunReversi);
        }
        desktop.settle();
        desktop
    }

    /// Call [`tick`](Desktop::tick) first, so that the input has its time.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Key(stroke) if !self.accepts(stroke) => return,
            // Most movement changes nothing but the pointer, so there is nothing to describe again.
            Input::PointerMoved(_) if !self.wimp.follows_pointer() && !self.wimp.is_open(WindowId::Help) => {
                return self.wimp.input(&self.apps, input);
            }
            _ => self.wimp.input(&self.apps, input),
        }
        self.settle();
    }

    fn accepts(&mut self, stroke: Keystroke) -> bool {
        let pause = self.session().choices().key_pause.duration();
        if self.last_key.is_some_and(|last| self.now < last + pause) {
            return false;
        }
        self.last_key = Some(self.now);
        // People end a typed move with Return, which would otherwise play at the cursor as well.
        let ends_typed_move = self.apps.reversi.take_just_typed() && stroke.key == Key::Return;
        !(ends_typed_move && self.wimp.focus().is_some_and(|(window, _)| window == WindowId::Game))
    }

    /// Moves the clock on to `now`, the time since the desktop started.
    pub fn tick(&mut self, now: Duration) {
        let due = self.deadline().is_some_and(|deadline| deadline <= now) || self.apps.reversi.is_animating();
        self.now = self.now.max(now);
        self.wimp.tick(self.now);
        self.apps.reversi.tick(self.now, &mut self.effects);
        if self.refresh_at().is_some_and(|time| time <= now) {
            self.apps.filer.refresh(&mut self.effects);
        }
        if due {
            self.settle();
        }
    }

    /// When the desktop next needs a tick, if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        [self.wimp.deadline(), self.apps.reversi.deadline(), self.refresh_at()].into_iter().flatten().min()
    }

    fn refresh_at(&self) -> Option<Duration> {
        self.apps.filer.refresh_at().filter(|_| self.wimp.is_open(WindowId::Filer(Folder::Games)))
    }

    pub fn reply(&mut self, reply: Reply) {
        self.receive(reply);
        self.settle();
    }

    /// Stops the menu from offering a scale that the host's screen cannot hold.
    pub fn limit_scale(&mut self, largest: u8) {
        self.apps.largest_scale = largest;
    }

    /// Shows a sentence in a message box.
    pub fn tell(&mut self, sentence: String) {
        self.effects.tell(sentence);
        self.settle();
    }

    /// What the engine should be thinking about. When it changes, the old thought is not wanted.
    pub fn question(&self) -> Option<Question> {
        self.apps.reversi.question()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    /// Brings the canvas up to date, and returns the part that changed.
    pub fn draw(&mut self) -> Rect {
        self.wimp.draw(&self.apps, &mut self.canvas)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn access_tree(&self) -> AccessTree {
        self.wimp.access_tree(self.apps.style().text(Token::AppName))
    }

    pub fn session(&self) -> &Session {
        self.apps.reversi.session()
    }

    /// Where the windows are, unless one is on the move.
    pub fn layout(&self) -> Option<Layout> {
        (!self.wimp.is_dragging()).then(|| Layout::of(&self.wimp))
    }

    fn act(&mut self, action: Action) {
        self.effects.act(action);
        self.drain();
    }

    fn drain(&mut self) {
        loop {
            if let Some(effect) = self.effects.pop() {
                self.carry_out(effect);
            } else if let Some(signal) = self.wimp.next_signal() {
                self.heed(signal);
            } else {
                return;
            }
        }
    }

    /// Follows a change through, until the screen agrees with the programs again.
    fn settle(&mut self) {
        self.drain();
        self.awaiting.take_if(|_| self.jobs == 0 && self.apps.notices.is_empty());
        self.wimp.describe(&self.apps);
        if let Some(prompt @ (Token::PromptStart | Token::PromptClick)) = &mut self.apps.prompt {
            let on_icon = self.wimp.focus() == Some((WindowId::IconBar, Some(REVERSI_ICON)));
            *prompt = if on_icon { Token::PromptStart } else { Token::PromptClick };
        }
        if self.apps.always_shows_focus() {
            self.wimp.uncover_focus();
        }
        let edge = self.review_edge();
        if mem::replace(&mut self.apps.review_edge, edge) != edge {
            self.wimp.describe(&self.apps);
        }
        self.apps.reversi.follow_focus(self.wimp.focus());
        let thinking = self.question().is_some_and(|question| question.purpose() != Purpose::Review);
        self.wimp.set_busy(thinking || self.jobs > 0);
        if self.wimp.is_open(WindowId::Help) {
            self.update_help();
        }
        let speech = self.voice.follow(&self.wimp, self.session().language());
        self.requests
            .extend(speech.filter(|_| self.apps.reversi.session().choices().speech).map(Request::Speak));
    }

    fn review_edge(&self) -> Option<i32> {
        let (review, game) = (self.wimp.bounds(WindowId::Review)?, self.wimp.place(WindowId::Game)?);
        let status = self.wimp.control_bounds(WindowId::Game, STATUS_LINE)?;
        let is_level = review.y < status.bottom() && status.y < review.bottom();
        let front =
            self.wimp.open_windows().filter(|id| matches!(id, WindowId::Game | WindowId::Review)).last();
        (is_level && front == Some(WindowId::Review)).then_some(review.x - game.x)
    }

    fn update_help(&mut self) {
        if mem::replace(&mut self.apps.help, self.wimp.help()) != self.apps.help {
            self.wimp.describe(&self.apps);
        }
        // Keys raise the window that they go to, which would bury the help about it.
        if self.wimp.focus_is_shown(&self.apps) {
            self.wimp.show(&self.apps, WindowId::Help);
            self.wimp.uncover_focus();
        }
    }
}

/// For tests and benchmarks.
#[cfg(feature = "internals")]
impl Desktop {
    /// The whole screen, drawn from nothing.
    pub fn draw_afresh(&self, canvas: &mut Canvas) {
        canvas.forget();
        self.wimp.draw(&self.apps, canvas);
    }

    pub fn scene(&self) -> crate::wimp::Scene {
        self.wimp.scene(&self.apps)
    }

    /// A window's box on the screen, if it is open.
    pub fn bounds(&self, window: WindowId) -> Option<Rect> {
        self.wimp.bounds(window)
    }

    /// The open windows, back to front.
    pub fn windows(&self) -> Vec<WindowId> {
        self.wimp.open_windows().collect()
    }
}
