//! The desktop as its host sees it.

use std::rc::Rc;
use std::time::Duration;

use super::context::Hands;
use super::dispatcher::Dispatcher;
use super::router::Router;
use super::services::{Alert, Deferred};
use super::tasks::Tasks;
use super::{Keymap, Layout, Notification, Reply, Request, Task, TaskId, Ticket, Usage, UtteranceId};
use crate::game::play::{Answer, Question};
use crate::game::training::Day;
use crate::messages::Token;
use crate::settings::choices::{Choice, Choices, Named, Value};
use crate::settings::storage::{Shared, Update};
use crate::wimp::{AccessTree, Action, Canvas, Input, Rect, Scale, Size, WindowStatus};
#[cfg(any(target_family = "wasm", feature = "internals"))]
use crate::wimp::{Key, Keystroke};

/// How the desktop begins.
pub struct Start {
    pub tasks: Vec<Task>,
    pub choices: Choices,
    /// Changes to those, from flags. They are remembered.
    pub chosen: Vec<Choice>,
    pub screen: Size,
    pub layout: Layout,
    pub keymap: Shared<Keymap>,
    pub today: Day,
    /// Whether the host knows that its screen is worked by touch. If not, the first touch shows it.
    pub finger: bool,
}

#[derive(Clone)]
pub struct Desktop {
    dispatcher: Dispatcher,
    canvas: Canvas,
    router: Router,
}

/// What the host tells it.
impl Desktop {
    pub fn new(Start { tasks, choices, chosen, screen, layout, keymap, today, finger }: Start) -> Desktop {
        let tasks = Tasks::new(tasks, choices, keymap, Hands { finger, keys: false }, screen);
        let mut desktop = Desktop {
            dispatcher: Dispatcher::new(tasks),
            canvas: Canvas::default(),
            router: Router::default(),
        };
        desktop.set_today(today);
        chosen.into_iter().for_each(|choice| desktop.dispatcher.set_choice(choice));
        desktop.dispatcher.start(&layout);
        desktop.settle();
        desktop
    }

    /// Call [`tick`](Desktop::tick) first, so that the input has its time.
    pub fn input(&mut self, input: Input) {
        self.router.input(input, &mut self.dispatcher);
    }

    /// In place of [`input`](Desktop::input), for a key with which the host itself would edit a field.
    /// False if it must not, because the key was a switch or came too soon after another.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn admits_key(&mut self, stroke: Keystroke) -> bool {
        self.router.admits_key(stroke, &mut self.dispatcher)
    }

    /// Moves the clock on to `now`, the time since the desktop started.
    pub fn tick(&mut self, now: Duration) {
        let deadlines = |tasks: &Tasks| tasks.needs().map(|needs| needs.deadline).collect::<Vec<_>>();
        let (due, before) =
            (self.deadline().is_some_and(|deadline| deadline <= now), deadlines(self.dispatcher.tasks()));
        let now = self.dispatcher.wimp().now().max(now);
        self.dispatcher.wimp_mut().tick(now);
        self.dispatcher.cue_voice();
        self.dispatcher.notify_all(Notification::Tick);
        // A deadline that slides with the clock is an animation's.
        if due || before != deadlines(self.dispatcher.tasks()) {
            self.settle();
        }
        self.router.tick(&mut self.dispatcher);
    }

    pub fn set_today(&mut self, today: Day) {
        self.dispatcher.tasks_mut().context_mut().today = today;
    }

    /// Goes to whoever is still asking its question.
    pub fn answer(&mut self, answer: Answer) {
        let asker = self
            .dispatcher
            .tasks()
            .needs()
            .position(|needs| needs.question.as_ref() == Some(answer.question()));
        if let Some(index) = asker {
            self.dispatcher.notify(TaskId(index), Notification::Answer(answer));
            self.settle();
        }
    }

    pub fn reply(&mut self, ticket: Ticket, reply: Reply) {
        let language = self.choices().language();
        if let Some((task, read)) = self.dispatcher.services().finish_job(ticket, reply, language) {
            self.dispatcher.notify(task, Notification::Reply(read));
        }
        self.settle();
    }

    /// The end of an utterance, or a sentence that says why it could not be spoken.
    pub fn spoken(&mut self, id: UtteranceId, outcome: Result<(), String>) {
        match self.dispatcher.services().announcer_mut().finish(id, outcome) {
            Some(why) => self.tell(&why),
            None => self.dispatcher.cue_voice(),
        }
    }

    /// Gives the programs a message from outside.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.dispatcher.services().defer(Deferred::Act(message.into()));
        self.settle();
    }

    /// Shows a sentence in a message box.
    pub fn tell(&mut self, sentence: &str) {
        self.dispatcher.services().post(Alert::telling(sentence, None));
        self.settle();
    }

    /// The host calls it whenever the status changes. The desktop's own size comes as an input.
    pub fn follow_window(&mut self, status: WindowStatus) {
        let before = std::mem::replace(&mut self.dispatcher.tasks_mut().context_mut().window, status);
        self.canvas.set_scale(status.scale);
        // How it starts is no news.
        if before.is_full_screen() != status.is_full_screen() && !self.dispatcher.wimp().now().is_zero() {
            let language = self.choices().language();
            let [label, value] =
                [Token::FullScreen, status.is_full_screen().token()].map(|token| language.text(token));
            self.dispatcher.services().report(language.fill(Token::SayChosen, &[&label, &value]));
        }
        self.settle();
    }

    /// Says so if `wanted` is more than the screen holds, in a way that holds up no key.
    pub fn check_scale(&mut self, wanted: Option<Scale>) {
        let (largest, language) = (self.dispatcher.context().window.largest_scale, self.choices().language());
        let Some(wanted) = wanted.filter(|&wanted| wanted > largest) else { return };
        let [wanted, largest] = [wanted, largest].map(|scale| Some(scale).name(language));
        let sentence = language.fill(Token::ScaleTooLarge, &[&wanted, &largest]);
        self.dispatcher.services().report(sentence.clone());
        self.dispatcher.services().backdrop_mut().remark = Some(sentence);
        self.settle();
    }

    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn enter_page(&mut self, page: super::WebPage) {
        for group in &mut self.dispatcher.tasks_mut().context_mut().keys {
            group.bound.retain(|binding| !binding.0.is_kept_by_browsers());
        }
        self.dispatcher.tasks_mut().context_mut().page = Some(page);
        self.settle();
    }

    /// Answers [`wants_usage`](Desktop::wants_usage). `total` is the memory that the whole process has in use.
    pub fn measure(&mut self, total: Option<usize>) {
        let usage = Usage {
            tasks: self.dispatcher.tasks().usage(self.dispatcher.wimp()),
            screen: size_of_val(self.canvas.pixels()),
            total,
        };
        self.dispatcher.notify_all(Notification::Usage(Rc::new(usage)));
        self.settle();
    }

    fn settle(&mut self) {
        self.router.settle(&mut self.dispatcher);
    }
}

/// What the host asks it.
impl Desktop {
    pub fn choices(&self) -> &Choices {
        &self.dispatcher.context().choices
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.dispatcher.services().take_requests()
    }

    /// When the desktop next needs a tick, if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        let aids = self.router.aids().deadline(self.dispatcher.wimp().now(), self.choices());
        let own = [
            self.dispatcher.wimp().deadline(),
            self.dispatcher.tasks().services().announcer().deadline(),
            aids,
        ];
        self.dispatcher.tasks().needs().map(|needs| needs.deadline).chain(own).flatten().min()
    }

    /// The most pressing of the programs' questions.
    pub fn question(&self) -> Option<Question> {
        self.dispatcher.tasks().question()
    }

    pub fn wants_usage(&self) -> bool {
        self.dispatcher.tasks().needs().any(|needs| needs.usage)
    }

    /// Whether the next key is wanted for itself, and not for its job.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn awaits_raw_key(&self) -> bool {
        self.dispatcher.tasks().awaits_raw_key()
    }

    #[cfg(feature = "internals")]
    pub fn layout(&self) -> Layout {
        self.dispatcher.layout()
    }

    /// The windows' places, if they have changed since the last call and none is on the move.
    pub fn take_layout(&mut self) -> Option<Update> {
        self.dispatcher.take_layout()
    }

    /// Brings the canvas up to date, and returns the part that changed, in the device's pixels.
    pub fn draw(&mut self) -> Rect {
        self.dispatcher.wimp().draw(self.dispatcher.tasks(), &mut self.canvas)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    #[cfg(target_os = "linux")]
    pub fn focused_field(&self) -> Option<crate::wimp::Node> {
        self.dispatcher.wimp().focused_field()
    }

    pub fn access_tree(&self) -> AccessTree {
        self.dispatcher.wimp().access_tree(self.dispatcher.context().style.text(Token::AppName))
    }
}

/// What only a page tells it, and asks it.
#[cfg(any(target_family = "wasm", feature = "internals"))]
impl Desktop {
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.dispatcher.tasks_mut().context_mut().page.iter_mut().for_each(|page| page.is_hidden = is_hidden);
        self.settle();
    }

    /// How many things Back could close: a menu, and the windows in front of the game's, or else of the rearmost.
    pub fn dialogues(&self) -> usize {
        use crate::wimp::Class;
        let windows =
            self.dispatcher.wimp().windows().all().iter().filter(|window| window.class() != Class::IconBar);
        let windows: Vec<_> = windows.collect();
        let is_box = windows.first().is_some_and(|window| window.class() == Class::Modal);
        let ground = windows.iter().position(|window| window.view().stays_put).unwrap_or(0);
        let menus = usize::from(!self.dispatcher.wimp().workspace().menus().is_empty());
        windows.len().saturating_sub(ground + usize::from(!is_box)) + menus
    }

    pub fn go_back(&mut self) {
        use crate::wimp::{Button, Class};
        let top =
            self.dispatcher.wimp().windows().all().iter().rfind(|window| window.class() != Class::IconBar);
        match top.map(|window| (window.id(), window.class())) {
            Some((_, Class::Modal)) => self.dispatcher.input(Input::Key(Key::Escape.into())),
            _ if !self.dispatcher.wimp().workspace().menus().is_empty() => {
                self.dispatcher.wimp_mut().workspace_mut().close_menus()
            }
            Some((window, _)) => self.dispatcher.wimp_mut().workspace_mut().close(window, Button::Select),
            None => {}
        }
        self.settle();
    }
}

/// What only tests and benchmarks may see.
#[cfg(feature = "internals")]
impl Desktop {
    /// The whole screen, drawn from nothing.
    pub fn draw_afresh(&self, canvas: &mut Canvas) {
        canvas.set_scale(self.canvas.scale());
        canvas.forget();
        self.dispatcher.wimp().draw(self.dispatcher.tasks(), canvas);
    }

    pub fn scene(&self) -> crate::wimp::Scene {
        self.dispatcher.wimp().scene(self.dispatcher.tasks())
    }

    pub fn program<P: super::Program>(&self) -> Option<&P> {
        self.dispatcher.tasks().program()
    }

    /// A window's box on the screen, if it is open.
    pub fn bounds(&self, window: crate::wimp::WindowId) -> Option<Rect> {
        Some(self.dispatcher.wimp().windows().get(window)?.outer())
    }

    /// The open windows, back to front.
    pub fn windows(&self) -> Vec<crate::wimp::WindowId> {
        self.dispatcher.wimp().windows().all().iter().map(|window| window.id()).collect()
    }

    /// For each program, whether one of its windows has the focus.
    pub fn focus_by_program(&self) -> Vec<bool> {
        let owner = self
            .dispatcher
            .wimp()
            .windows()
            .focus()
            .and_then(|(window, _)| self.dispatcher.tasks().owner_of(window));
        self.dispatcher.tasks().ids().map(|task| owner == Some(task)).collect()
    }

    /// The name of what a switch would choose, and its node unless it is on the pad.
    pub fn lit(&self) -> Option<(String, Option<crate::wimp::NodeId>)> {
        self.router.aids().lit(&self.dispatcher.desk())
    }

    /// Where the pad's key of this name is.
    pub fn pad_key(&self, name: &str) -> Option<Rect> {
        self.router.aids().pad_key(name, &self.dispatcher.desk())
    }

    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.dispatcher.carry_out(Deferred::SetKeymap(keymap));
    }

    /// Changes a choice as a dialogue would.
    pub fn change_choice(&mut self, choice: Choice) {
        self.dispatcher.set_choice(choice);
        self.settle();
    }
}
