//! The desktop as its host sees it. Input passes the switches, the keymap and speech on its way to the toolkit.

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use super::aids::{Aids, Desk, Order};
use super::context::Hands;
use super::dispatcher::Dispatcher;
use super::services::{Alert, Deferred};
use super::speech::{SPEECH_KEYS, SpeechKey};
use super::tasks::Tasks;
use super::{Keymap, Layout, Notification, Reply, Request, Task, TaskId, Ticket, Usage, UtteranceId};
use crate::game::play::{Answer, Importance, Purpose, Question};
use crate::game::training::Day;
use crate::messages::Token;
use crate::settings::choices::{Choice, Choices, Named, Value};
use crate::settings::storage::{Shared, Update};
use crate::wimp::{
    AccessTree, Action, Canvas, Input, Key, Keystroke, Node, Rect, Scale, Size, WindowStatus, look_up,
};

/// After a pause this long, a key first looks for changes that another copy has made to the keys.
const KEYS_CHECKED: Duration = Duration::from_secs(1);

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
    inner: Dispatcher,
    canvas: Canvas,
    aids: Aids,
    /// Only to see what other copies change. Whoever changes a key here stores it.
    stored_keys: Shared<Keymap>,
    /// When the last key was accepted, for the pause after each.
    last_key: Option<Duration>,
    is_touched: bool,
}

/// What the host tells it.
impl Desktop {
    pub fn new(Start { tasks, choices, chosen, screen, layout, keymap, today, finger }: Start) -> Desktop {
        let tasks = Tasks::new(tasks, choices, Keymap::clone(&keymap), Hands { finger, keys: false }, screen);
        let mut desktop = Desktop {
            inner: Dispatcher::new(tasks),
            canvas: Canvas::default(),
            aids: Aids::default(),
            stored_keys: keymap,
            last_key: None,
            is_touched: false,
        };
        desktop.set_today(today);
        chosen.into_iter().for_each(|choice| desktop.inner.set_choice(choice));
        desktop.inner.start(&layout);
        desktop.settle();
        desktop
    }

    /// Call [`tick`](Desktop::tick) first, so that the input has its time.
    pub fn input(&mut self, input: Input) {
        let Input::Key(stroke) = input else {
            return self.point(input);
        };
        if self.last_key.is_none_or(|last| last + KEYS_CHECKED <= self.inner.wimp().now()) {
            self.follow_stored_keys();
        }
        if !self.inner.context().hands.keys && !self.is_in_field() {
            self.set_hands(Hands { keys: true, ..self.inner.context().hands });
        }
        if self.takes_as_switch(stroke) {
        } else if stroke.key == Key::Escape || !self.awaits_raw_key() {
            let meant = self.inner.context().keymap.meant(stroke, || self.is_in_field());
            meant.into_iter().for_each(|meant| self.deliver(Input::Key(meant)));
        } else if !stroke.repeat {
            self.inner.offer_key(stroke);
            self.settle();
        }
        self.with_aids(Aids::offer_if_stuck);
    }

    /// In place of [`input`](Desktop::input), for a key with which the host itself would edit a field.
    /// False if it must not, because the key was a switch or came too soon after another.
    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn admits_key(&mut self, stroke: Keystroke) -> bool {
        let is_admitted = !self.takes_as_switch(stroke) && self.accepts(stroke);
        self.with_aids(Aids::offer_if_stuck);
        is_admitted
    }

    /// Moves the clock on to `now`, the time since the desktop started.
    pub fn tick(&mut self, now: Duration) {
        let deadlines = |tasks: &Tasks| tasks.needs().map(|needs| needs.deadline).collect::<Vec<_>>();
        let (due, before) =
            (self.deadline().is_some_and(|deadline| deadline <= now), deadlines(self.inner.tasks()));
        let now = self.inner.wimp().now().max(now);
        self.inner.wimp_mut().tick(now);
        self.cue_voice();
        self.inner.notify_all(Notification::Tick);
        // A deadline that slides with the clock is an animation's.
        if due || before != deadlines(self.inner.tasks()) {
            self.settle();
        }
        self.with_aids(Aids::tick);
        self.show_aids();
    }

    pub fn set_today(&mut self, today: Day) {
        self.inner.tasks_mut().context_mut().today = today;
    }

    /// Goes to whoever is still asking its question.
    pub fn answer(&mut self, answer: Answer) {
        let asker =
            self.inner.tasks().needs().position(|needs| needs.question.as_ref() == Some(answer.question()));
        if let Some(index) = asker {
            self.inner.notify(TaskId(index), Notification::Answer(answer));
            self.settle();
        }
    }

    pub fn reply(&mut self, ticket: Ticket, reply: Reply) {
        let language = self.choices().language();
        if let Some((task, read)) = self.inner.services().finish_job(ticket, reply, language) {
            self.inner.notify(task, Notification::Reply(read));
        }
        self.settle();
    }

    /// The end of an utterance, or a sentence that says why it could not be spoken.
    pub fn spoken(&mut self, id: UtteranceId, outcome: Result<(), String>) {
        match self.inner.services().announcer_mut().finish(id, outcome) {
            Some(why) => self.tell(&why),
            None => self.cue_voice(),
        }
    }

    /// Gives the programs a message from outside.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.inner.services().defer(Deferred::Act(message.into()));
        self.settle();
    }

    /// Shows a sentence in a message box.
    pub fn tell(&mut self, sentence: &str) {
        self.inner.services().post(Alert::telling(sentence, None));
        self.settle();
    }

    /// The host calls it whenever the status changes. The desktop's own size comes as an input.
    pub fn follow_window(&mut self, status: WindowStatus) {
        let before = std::mem::replace(&mut self.inner.tasks_mut().context_mut().window, status);
        self.canvas.set_scale(status.scale);
        if before.is_full_screen() != status.is_full_screen() {
            let language = self.choices().language();
            let [label, value] =
                [Token::FullScreen, status.is_full_screen().token()].map(|token| language.text(token));
            self.inner.services().report(language.fill(Token::SayChosen, &[&label, &value]));
        }
        self.settle();
    }

    /// Says so if `wanted` is more than the screen holds, in a way that holds up no key.
    pub fn check_scale(&mut self, wanted: Option<Scale>) {
        let (largest, language) = (self.inner.context().window.largest_scale, self.choices().language());
        let Some(wanted) = wanted.filter(|&wanted| wanted > largest) else { return };
        let [wanted, largest] = [wanted, largest].map(|scale| Some(scale).name(language));
        let sentence = language.fill(Token::ScaleTooLarge, &[&wanted, &largest]);
        self.inner.services().report(sentence.clone());
        self.inner.services().backdrop_mut().remark = Some(sentence);
        self.settle();
    }

    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn enter_page(&mut self, page: super::WebPage) {
        for group in &mut self.inner.tasks_mut().context_mut().keys {
            group.bound.retain(|binding| !binding.0.is_kept_by_browsers());
        }
        self.inner.tasks_mut().context_mut().page = Some(page);
        self.settle();
    }

    /// Answers [`wants_usage`](Desktop::wants_usage). `total` is the memory that the whole process has in use.
    pub fn measure(&mut self, total: Option<usize>) {
        let usage = Usage {
            tasks: self.inner.tasks().usage(self.inner.wimp()),
            screen: size_of_val(self.canvas.pixels()),
            total,
        };
        self.inner.notify_all(Notification::Usage(Rc::new(usage)));
        self.settle();
    }

    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.inner.carry_out(Deferred::SetKeymap(keymap));
    }
}

/// What the host asks it.
impl Desktop {
    pub fn choices(&self) -> &Choices {
        &self.inner.context().choices
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.inner.services().take_requests()
    }

    /// When the desktop next needs a tick, if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        let aids = self.aids.deadline(self.inner.wimp().now(), self.choices());
        let own = [self.inner.wimp().deadline(), self.inner.tasks().services().announcer().deadline(), aids];
        self.inner.tasks().needs().map(|needs| needs.deadline).chain(own).flatten().min()
    }

    /// The most pressing of the programs' questions. The others wait their turn.
    pub fn question(&self) -> Option<Question> {
        let questions = self.inner.tasks().needs().filter_map(|needs| needs.question);
        questions.min_by_key(|question| question.purpose() == Purpose::Review)
    }

    pub fn wants_usage(&self) -> bool {
        self.inner.tasks().needs().any(|needs| needs.usage)
    }

    /// Whether the next key is wanted for itself, and not for its job.
    pub fn awaits_raw_key(&self) -> bool {
        self.inner.tasks().needs().any(|needs| needs.raw_key)
    }

    #[cfg(feature = "internals")]
    pub fn layout(&self) -> Layout {
        self.inner.layout()
    }

    /// The windows' places, if they have changed since the last call and none is on the move.
    pub fn take_layout(&mut self) -> Option<Update> {
        self.inner.take_layout()
    }

    /// Brings the canvas up to date, and returns the part that changed, in the device's pixels.
    pub fn draw(&mut self) -> Rect {
        self.inner.wimp().draw(self.inner.tasks(), &mut self.canvas)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn focused_field(&self) -> Option<Node> {
        self.inner.wimp().focused_field()
    }

    pub fn access_tree(&self) -> AccessTree {
        self.inner.wimp().access_tree(self.inner.context().style.text(Token::AppName))
    }
}

/// What only a page tells it, and asks it.
#[cfg(any(target_family = "wasm", feature = "internals"))]
impl Desktop {
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.inner.tasks_mut().context_mut().page.iter_mut().for_each(|page| page.is_hidden = is_hidden);
        self.settle();
    }

    /// How many things Back could close: a menu, and the windows in front of the game's, or else of the rearmost.
    pub fn dialogues(&self) -> usize {
        use crate::wimp::Class;
        let windows =
            self.inner.wimp().windows().all().iter().filter(|window| window.class() != Class::IconBar);
        let windows: Vec<_> = windows.collect();
        let is_box = windows.first().is_some_and(|window| window.class() == Class::Modal);
        let ground = windows.iter().position(|window| window.view().stays_put).unwrap_or(0);
        let menus = usize::from(!self.inner.wimp().workspace().menus().is_empty());
        windows.len().saturating_sub(ground + usize::from(!is_box)) + menus
    }

    pub fn go_back(&mut self) {
        use crate::wimp::{Button, Class};
        let top = self.inner.wimp().windows().all().iter().rfind(|window| window.class() != Class::IconBar);
        match top.map(|window| (window.id(), window.class())) {
            Some((_, Class::Modal)) => self.inner.input(Input::Key(Key::Escape.into())),
            _ if !self.inner.wimp().workspace().menus().is_empty() => {
                self.inner.wimp_mut().workspace_mut().close_menus()
            }
            Some((window, _)) => self.inner.wimp_mut().workspace_mut().close(window, Button::Select),
            None => {}
        }
        self.settle();
    }
}

/// Input.
impl Desktop {
    fn point(&mut self, input: Input) {
        self.is_touched |= matches!(input, Input::Touched(_));
        let lifts =
            matches!(input, Input::Released(..) | Input::PointerLeft) && mem::take(&mut self.is_touched);
        self.with_aids(|aids, desk| aids.point(input, desk));
        // Controls grow only once the finger has gone, or they would move under it. It leaves no pointer behind.
        if lifts {
            self.set_hands(Hands { finger: true, ..self.inner.context().hands });
            self.deliver(Input::PointerLeft);
        }
        self.show_aids();
    }

    fn follow_stored_keys(&mut self) {
        Keymap::clone_from(&mut self.stored_keys, &self.inner.context().keymap);
        if self.stored_keys.refresh() {
            self.set_keymap(Keymap::clone(&self.stored_keys));
        }
    }

    fn set_hands(&mut self, hands: Hands) {
        let keymap = self.inner.context().keymap.clone();
        self.inner.tasks_mut().set_keys(keymap, hands);
    }

    fn takes_as_switch(&mut self, stroke: Keystroke) -> bool {
        let is_switch = self.with_aids(|aids, desk| aids.claims(stroke, desk));
        if is_switch && !stroke.repeat && self.accepts(stroke) {
            self.note_activity();
            self.with_aids(|aids, desk| aids.press_switch(stroke, desk));
        }
        is_switch
    }

    /// Whether a key counts. It does not if it comes too soon after another, or only ends a typed move.
    fn accepts(&mut self, stroke: Keystroke) -> bool {
        let (now, pause) = (self.inner.wimp().now(), self.choices().key_pause.duration());
        if self.last_key.is_some_and(|last| now < last + pause) {
            return false;
        }
        self.last_key = Some(now);
        let typed_in = self.inner.services().replace_typed_move(None).filter(|_| stroke.key == Key::Return);
        typed_in.is_none() || typed_in != self.inner.wimp().windows().focus().map(|(window, _)| window)
    }

    fn is_in_field(&self) -> bool {
        self.focused_field().is_some()
    }

    /// Whatever the player does makes earlier remarks stale, written or spoken.
    fn note_activity(&mut self) {
        self.inner.services().backdrop_mut().remark = None;
        self.inner.services().announcer_mut().interrupt();
    }

    /// Takes input that switches, dwelling and the keymap have finished with.
    fn deliver(&mut self, input: Input) {
        match input {
            Input::Key(stroke) if !self.accepts(stroke) => return,
            Input::Key(_) | Input::Pressed(..) | Input::Access(..) => self.note_activity(),
            Input::Resized(size) => self.inner.tasks_mut().context_mut().style.screen = size.as_screen(),
            // Most movement changes nothing but the pointer, so there is nothing to describe again.
            Input::PointerMoved(_)
                if !self.inner.wimp().follows_pointer()
                    && !self.inner.tasks().needs().any(|needs| needs.pointer) =>
            {
                return self.inner.input(input);
            }
            _ => {}
        }
        if !matches!(input, Input::Key(stroke) if self.takes_for_speech(stroke)) {
            self.inner.input(input);
        }
        self.settle();
    }

    fn takes_for_speech(&mut self, stroke: Keystroke) -> bool {
        let key = look_up(SPEECH_KEYS, stroke)
            .filter(|_| !(matches!(stroke.key, Key::Char(_)) && self.is_in_field()));
        let (choices, services) = (*self.choices(), self.inner.services());
        match key.filter(|_| !stroke.repeat) {
            Some(SpeechKey::Toggle) => services.defer(Deferred::Choose(Choice::Speech(!choices.speech))),
            Some(SpeechKey::Stop) => services.announcer_mut().stop(),
            Some(SpeechKey::Repeat) => {
                services
                    .announcer_mut()
                    .repeat(&choices)
                    .into_iter()
                    .for_each(|words| services.request(Request::Say(words)));
            }
            None => {}
        }
        key.is_some()
    }

    fn show_aids(&mut self) {
        let overlay = self.aids.overlay(&desk(&self.inner));
        self.inner.wimp_mut().set_overlay(overlay);
    }

    fn with_aids<T>(&mut self, work: impl FnOnce(&mut Aids, &mut Desk) -> T) -> T {
        let mut desk = desk(&self.inner);
        let outcome = work(&mut self.aids, &mut desk);
        for order in desk.orders {
            match order {
                Order::Deliver(input) => self.deliver(input),
                Order::Inject(input) => {
                    self.inner.input(input);
                    self.inner.describe();
                }
                Order::LeanOn(at) => self.inner.wimp_mut().lean_on(at),
                Order::Say(sentence) => self.inner.services().say(sentence, Importance::Passing),
                Order::Report(sentence) => self.inner.services().report(sentence),
                Order::Choose(choice) => self.inner.carry_out(Deferred::Choose(choice)),
                Order::Settle => self.settle(),
            }
        }
        outcome
    }
}

/// Following a change through.
impl Desktop {
    /// Goes on until the screen agrees with the programs again.
    fn settle(&mut self) {
        self.inner.describe();
        if self.choices().keyboard {
            self.inner.wimp_mut().workspace_mut().windows_mut().uncover_focus();
        }
        self.inner.notify_all(Notification::Settled);
        self.inner.drain();
        self.with_aids(Aids::follow);
        self.with_aids(Aids::arrange);
        self.show_aids();
        let thinking = self.question().is_some_and(|question| question.purpose() != Purpose::Review);
        let is_busy = thinking || self.inner.services().has_jobs();
        self.inner.wimp_mut().set_busy(is_busy);
        self.inner.comment();
        self.cue_voice();
    }

    fn cue_voice(&mut self) {
        let (choices, now) = (*self.choices(), self.inner.wimp().now());
        self.inner.services().cue_voice(&choices, now);
    }
}

/// What only tests and benchmarks may see.
#[cfg(feature = "internals")]
impl Desktop {
    /// The whole screen, drawn from nothing.
    pub fn draw_afresh(&self, canvas: &mut Canvas) {
        canvas.set_scale(self.canvas.scale());
        canvas.forget();
        self.inner.wimp().draw(self.inner.tasks(), canvas);
    }

    pub fn scene(&self) -> crate::wimp::Scene {
        self.inner.wimp().scene(self.inner.tasks())
    }

    pub fn program<P: super::Program>(&self) -> Option<&P> {
        self.inner.tasks().program()
    }

    /// A window's box on the screen, if it is open.
    pub fn bounds(&self, window: crate::wimp::WindowId) -> Option<Rect> {
        Some(self.inner.wimp().windows().get(window)?.outer())
    }

    /// The open windows, back to front.
    pub fn windows(&self) -> Vec<crate::wimp::WindowId> {
        self.inner.wimp().windows().all().iter().map(|window| window.id()).collect()
    }

    /// For each program, whether one of its windows has the focus.
    pub fn focus_by_program(&self) -> Vec<bool> {
        let owner =
            self.inner.wimp().windows().focus().and_then(|(window, _)| self.inner.tasks().owner_of(window));
        self.inner.tasks().ids().map(|task| owner == Some(task)).collect()
    }

    /// The name of what a switch would choose, and its node unless it is on the pad.
    pub fn lit(&self) -> Option<(String, Option<crate::wimp::NodeId>)> {
        self.aids.lit(&desk(&self.inner))
    }

    /// Where the pad's key of this name is.
    pub fn pad_key(&self, name: &str) -> Option<Rect> {
        self.aids.pad_key(name, &desk(&self.inner))
    }

    /// Changes a choice as a dialogue would.
    pub fn change_choice(&mut self, choice: Choice) {
        self.inner.set_choice(choice);
        self.settle();
    }
}

fn desk(dispatcher: &Dispatcher) -> Desk<'_> {
    let (wimp, tasks) = (dispatcher.wimp(), dispatcher.tasks());
    let (context, is_speaking) = (tasks.context(), tasks.services().announcer().deadline().is_some());
    Desk {
        now: wimp.now(),
        choices: &context.choices,
        style: context.style,
        is_speaking,
        wimp,
        orders: Vec::new(),
    }
}
