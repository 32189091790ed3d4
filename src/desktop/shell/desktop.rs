//! The desktop as its host sees it, and the loop that follows each change through.

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use super::aids::{Aids, Desk, Order};
use super::context::Hands;
use super::layout::Places;
use super::services::{Alert, Deferred};
use super::speech::{SPEECH_KEYS, SpeechKey};
use super::tasks::Tasks;
use super::{
    Content, Job, Keymap, Layout, Notification, Reply, Request, SystemWindow, Task, TaskId, Ticket, Usage,
    UtteranceId,
};
use crate::game::play::{Answer, Importance, Purpose, Question, Sound};
use crate::game::training::Day;
use crate::messages::Token;
use crate::settings::choices::{Choice, Choices, Named, Value};
use crate::settings::storage::Update;
use crate::wimp::{
    AccessTree, Action, Canvas, Input, Key, Keystroke, Node, Rect, Scale, Signal, Size, Wimp, WindowStatus,
    look_up,
};

/// How the desktop begins.
pub struct Start {
    pub tasks: Vec<Task>,
    pub choices: Choices,
    /// Changes to those, from flags. They are remembered.
    pub chosen: Vec<Choice>,
    pub screen: Size,
    pub layout: Layout,
    pub keymap: Keymap,
    pub today: Day,
    /// Whether the host knows that its screen is worked by touch. If not, the first touch shows it.
    pub finger: bool,
}

#[derive(Clone)]
pub struct Desktop {
    wimp: Wimp,
    tasks: Tasks,
    canvas: Canvas,
    aids: Aids,
    places: Places,
    /// When the last key was accepted, for the pause after each.
    last_key: Option<Duration>,
    is_touched: bool,
}

/// What the host tells it.
impl Desktop {
    pub fn new(Start { tasks, choices, chosen, screen, layout, keymap, today, finger }: Start) -> Desktop {
        let tasks = Tasks::new(tasks, choices, keymap, Hands { finger, keys: false }, screen);
        let (wimp, places) = (Wimp::new(tasks.context().style), Places::new(tasks.kept_windows()));
        let mut desktop = Desktop {
            wimp,
            tasks,
            canvas: Canvas::default(),
            aids: Aids::default(),
            places,
            last_key: None,
            is_touched: false,
        };
        desktop.set_today(today);
        chosen.into_iter().for_each(|choice| desktop.set_choice(choice));
        desktop.start(&layout);
        desktop.settle();
        desktop
    }

    /// Call [`tick`](Desktop::tick) first, so that the input has its time.
    pub fn input(&mut self, input: Input) {
        let Input::Key(stroke) = input else {
            return self.point(input);
        };
        if !self.tasks.context().hands.keys && !self.is_in_field() {
            self.set_hands(Hands { keys: true, ..self.tasks.context().hands });
        }
        if self.takes_as_switch(stroke) {
        } else if stroke.key == Key::Escape || !self.awaits_raw_key() {
            let meant = self.tasks.context().keymap.meant(stroke, || self.is_in_field());
            meant.into_iter().for_each(|meant| self.deliver(Input::Key(meant)));
        } else if !stroke.repeat {
            self.offer_key(stroke);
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
        let (due, before) = (self.deadline().is_some_and(|deadline| deadline <= now), deadlines(&self.tasks));
        self.wimp.tick(self.wimp.now().max(now));
        self.cue_voice();
        self.notify_all(Notification::Tick);
        // A deadline that slides with the clock is an animation's.
        if due || before != deadlines(&self.tasks) {
            self.settle();
        }
        self.with_aids(Aids::tick);
        self.show_aids();
    }

    pub fn set_today(&mut self, today: Day) {
        self.tasks.context_mut().today = today;
    }

    /// Goes to whoever is still asking its question.
    pub fn answer(&mut self, answer: Answer) {
        let asker = self.tasks.needs().position(|needs| needs.question.as_ref() == Some(answer.question()));
        if let Some(index) = asker {
            self.tasks.notify(&self.wimp, TaskId(index), Notification::Answer(answer));
            self.settle();
        }
    }

    pub fn reply(&mut self, ticket: Ticket, reply: Reply) {
        let language = self.choices().language();
        if let Some((task, read)) = self.tasks.services_mut().finish_job(ticket, reply, language) {
            self.tasks.notify(&self.wimp, task, Notification::Reply(read));
        }
        self.settle();
    }

    /// The end of an utterance, or a sentence that says why it could not be spoken.
    pub fn spoken(&mut self, id: UtteranceId, outcome: Result<(), String>) {
        match self.tasks.services_mut().announcer_mut().finish(id, outcome) {
            Some(why) => self.tell(&why),
            None => self.cue_voice(),
        }
    }

    /// Gives the programs a message from outside.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.tasks.services_mut().defer(Deferred::Act(message.into()));
        self.settle();
    }

    /// Shows a sentence in a message box.
    pub fn tell(&mut self, sentence: &str) {
        self.tasks.services_mut().post(Alert::telling(sentence, None));
        self.settle();
    }

    /// The host calls it whenever the status changes. The desktop's own size comes as an input.
    pub fn follow_window(&mut self, status: WindowStatus) {
        let before = std::mem::replace(&mut self.tasks.context_mut().window, status);
        self.canvas.set_scale(status.scale);
        if before.is_full_screen() != status.is_full_screen() {
            let language = self.choices().language();
            let [label, value] =
                [Token::FullScreen, status.is_full_screen().token()].map(|token| language.text(token));
            self.tasks.services_mut().report(language.fill(Token::SayChosen, &[&label, &value]));
        }
        self.settle();
    }

    /// Says so if `wanted` is more than the screen holds, in a way that holds up no key.
    pub fn check_scale(&mut self, wanted: Option<Scale>) {
        let (largest, language) = (self.tasks.context().window.largest_scale, self.choices().language());
        let Some(wanted) = wanted.filter(|&wanted| wanted > largest) else { return };
        let [wanted, largest] = [wanted, largest].map(|scale| Some(scale).name(language));
        let sentence = language.fill(Token::ScaleTooLarge, &[&wanted, &largest]);
        self.tasks.services_mut().report(sentence.clone());
        self.tasks.services_mut().backdrop_mut().remark = Some(sentence);
        self.settle();
    }

    #[cfg(any(target_family = "wasm", feature = "internals"))]
    pub fn enter_page(&mut self, page: super::WebPage) {
        for group in &mut self.tasks.context_mut().keys {
            group.bound.retain(|binding| !binding.0.is_kept_by_browsers());
        }
        self.tasks.context_mut().page = Some(page);
        self.settle();
    }

    /// Answers [`wants_usage`](Desktop::wants_usage). `total` is the memory that the whole process has in use.
    pub fn measure(&mut self, total: Option<usize>) {
        let usage =
            Usage { tasks: self.tasks.usage(&self.wimp), screen: size_of_val(self.canvas.pixels()), total };
        self.notify_all(Notification::Usage(Rc::new(usage)));
        self.settle();
    }

    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.tasks.set_keys(keymap, self.tasks.context().hands);
    }
}

/// What the host asks it.
impl Desktop {
    pub fn choices(&self) -> &Choices {
        &self.tasks.context().choices
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.tasks.services_mut().take_requests()
    }

    /// When the desktop next needs a tick, if nothing else happens.
    pub fn deadline(&self) -> Option<Duration> {
        let aids = self.aids.deadline(self.wimp.now(), self.choices());
        let own = [self.wimp.deadline(), self.tasks.services().announcer().deadline(), aids];
        self.tasks.needs().map(|needs| needs.deadline).chain(own).flatten().min()
    }

    /// The most pressing of the programs' questions. The others wait their turn.
    pub fn question(&self) -> Option<Question> {
        let questions = self.tasks.needs().filter_map(|needs| needs.question);
        questions.min_by_key(|question| question.purpose() == Purpose::Review)
    }

    pub fn wants_usage(&self) -> bool {
        self.tasks.needs().any(|needs| needs.usage)
    }

    /// Whether the next key is wanted for itself, and not for its job.
    pub fn awaits_raw_key(&self) -> bool {
        self.tasks.needs().any(|needs| needs.raw_key)
    }

    pub fn layout(&self) -> Layout {
        self.places.layout(&self.wimp, self.tasks.context().window.geometry)
    }

    /// The windows' places, if they have changed since the last call and none is on the move.
    pub fn take_layout(&mut self) -> Option<Update> {
        Some(self.layout()).filter(|_| !self.wimp.is_dragging()).and_then(|layout| self.places.update(layout))
    }

    /// Brings the canvas up to date, and returns the part that changed, in the device's pixels.
    pub fn draw(&mut self) -> Rect {
        self.wimp.draw(&self.tasks, &mut self.canvas)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn focused_field(&self) -> Option<Node> {
        self.wimp.focused_field()
    }

    pub fn access_tree(&self) -> AccessTree {
        self.wimp.access_tree(self.tasks.context().style.text(Token::AppName))
    }
}

/// What only a page tells it, and asks it.
#[cfg(any(target_family = "wasm", feature = "internals"))]
impl Desktop {
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.tasks.context_mut().page.iter_mut().for_each(|page| page.is_hidden = is_hidden);
        self.settle();
    }

    /// How many things Back could close: a menu, and the windows in front of the game's, or else of the rearmost.
    pub fn dialogues(&self) -> usize {
        use crate::wimp::Class;
        let windows = self.wimp.windows().all().iter().filter(|window| window.class() != Class::IconBar);
        let windows: Vec<_> = windows.collect();
        let is_box = windows.first().is_some_and(|window| window.class() == Class::Modal);
        let ground = windows.iter().position(|window| window.view().stays_put).unwrap_or(0);
        let menus = usize::from(!self.wimp.workspace().menus().is_empty());
        windows.len().saturating_sub(ground + usize::from(!is_box)) + menus
    }

    pub fn go_back(&mut self) {
        use crate::wimp::{Button, Class};
        let top = self.wimp.windows().all().iter().rfind(|window| window.class() != Class::IconBar);
        match top.map(|window| (window.id(), window.class())) {
            Some((_, Class::Modal)) => self.wimp.input(&self.tasks, Input::Key(Key::Escape.into())),
            _ if !self.wimp.workspace().menus().is_empty() => self.wimp.workspace_mut().close_menus(),
            Some((window, _)) => self.wimp.workspace_mut().close(window, Button::Select),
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
            self.set_hands(Hands { finger: true, ..self.tasks.context().hands });
            self.deliver(Input::PointerLeft);
        }
        self.show_aids();
    }

    fn set_hands(&mut self, hands: Hands) {
        self.tasks.set_keys(self.tasks.context().keymap.clone(), hands);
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
        let (now, pause) = (self.wimp.now(), self.choices().key_pause.duration());
        if self.last_key.is_some_and(|last| now < last + pause) {
            return false;
        }
        self.last_key = Some(now);
        let typed_in =
            self.tasks.services_mut().replace_typed_move(None).filter(|_| stroke.key == Key::Return);
        typed_in.is_none() || typed_in != self.wimp.windows().focus().map(|(window, _)| window)
    }

    fn is_in_field(&self) -> bool {
        self.focused_field().is_some()
    }

    /// Whatever the player does makes earlier remarks stale, written or spoken.
    fn note_activity(&mut self) {
        self.tasks.services_mut().backdrop_mut().remark = None;
        self.tasks.services_mut().announcer_mut().interrupt();
    }

    /// Takes input that switches, dwelling and the keymap have finished with.
    fn deliver(&mut self, input: Input) {
        match input {
            Input::Key(stroke) if !self.accepts(stroke) => return,
            Input::Key(_) | Input::Pressed(..) | Input::Access(..) => self.note_activity(),
            Input::Resized(size) => self.tasks.context_mut().style.screen = size.as_screen(),
            // Most movement changes nothing but the pointer, so there is nothing to describe again.
            Input::PointerMoved(_)
                if !self.wimp.follows_pointer() && !self.tasks.needs().any(|needs| needs.pointer) =>
            {
                return self.wimp.input(&self.tasks, input);
            }
            _ => {}
        }
        if !matches!(input, Input::Key(stroke) if self.takes_for_speech(stroke)) {
            self.wimp.input(&self.tasks, input);
        }
        self.settle();
    }

    fn takes_for_speech(&mut self, stroke: Keystroke) -> bool {
        let key = look_up(SPEECH_KEYS, stroke)
            .filter(|_| !(matches!(stroke.key, Key::Char(_)) && self.is_in_field()));
        let (choices, services) = (*self.choices(), self.tasks.services_mut());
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

    fn offer_key(&mut self, stroke: Keystroke) {
        let is_asking = self.tasks.services().alert().is_some_and(|alert| alert.question.is_some());
        // As on RISC OS, a key with both Ctrl and Shift belongs to the system, and no question holds it up.
        let is_urgent = stroke.modifiers.ctrl && stroke.modifiers.shift;
        match self.tasks.claim_key(&self.wimp, stroke, self.places.is_shut_down()) {
            Some(_) if is_asking && !is_urgent => self.refuse(),
            Some(action) => self.tasks.act(&self.wimp, &action),
            None => {}
        }
    }

    /// Rings the bell, and says why for those who cannot hear it.
    fn refuse(&mut self) {
        let (choices, services) = (*self.choices(), self.tasks.services_mut());
        let text = |token| choices.language().text(token).to_owned();
        if services.alert().is_some() {
            services.say(text(Token::AnswerFirst), Importance::Passing);
            services.defer(Deferred::Notify(Notification::Aside(Some(text(Token::AnswerFirst)))));
        } else if !self.places.is_shut_down() {
            services.report(text(Token::CannotDropThere));
        }
        services.play(Sound::Bell, &choices);
    }

    fn show_aids(&mut self) {
        self.wimp.set_overlay(self.aids.overlay(&desk(&self.wimp, &self.tasks)));
    }

    fn with_aids<T>(&mut self, work: impl FnOnce(&mut Aids, &mut Desk) -> T) -> T {
        let mut desk = desk(&self.wimp, &self.tasks);
        let outcome = work(&mut self.aids, &mut desk);
        for order in desk.orders {
            match order {
                Order::Deliver(input) => self.deliver(input),
                Order::Inject(input) => {
                    self.wimp.input(&self.tasks, input);
                    self.drain();
                    self.wimp.describe(&self.tasks);
                }
                Order::LeanOn(at) => self.wimp.lean_on(at),
                Order::Say(sentence) => self.tasks.services_mut().say(sentence, Importance::Passing),
                Order::Report(sentence) => self.tasks.services_mut().report(sentence),
                Order::Choose(choice) => self.carry_out(Deferred::Choose(choice)),
                Order::Settle => self.settle(),
            }
        }
        outcome
    }
}

/// Following a change through.
impl Desktop {
    fn start(&mut self, layout: &Layout) {
        self.places.restore(layout, self.wimp.workspace_mut().windows_mut());
        self.wimp.workspace_mut().open(&self.tasks, SystemWindow::IconBar.into());
        self.notify_all(Notification::Starting);
        for window in self.places.open_in(layout) {
            self.drain();
            self.tasks.call_all(&self.wimp, |task, shell| task.reopen(&window, shell));
        }
        self.drain();
        self.notify_all(Notification::Started);
        self.drain();
        self.places.restore_toggles(layout, self.wimp.workspace_mut().windows_mut(), &self.tasks);
    }

    /// Goes on until the screen agrees with the programs again.
    fn settle(&mut self) {
        self.drain();
        self.wimp.describe(&self.tasks);
        if self.choices().keyboard {
            self.wimp.workspace_mut().windows_mut().uncover_focus();
        }
        self.notify_all(Notification::Settled);
        self.drain();
        self.with_aids(Aids::follow);
        self.with_aids(Aids::arrange);
        self.show_aids();
        let thinking = self.question().is_some_and(|question| question.purpose() != Purpose::Review);
        self.wimp.set_busy(thinking || self.tasks.services().has_jobs());
        let (choices, title) = (*self.choices(), self.tasks.context().style.text(Token::AppName));
        self.tasks.services_mut().announcer_mut().comment(&choices, || self.wimp.access_tree(title));
        self.cue_voice();
    }

    fn drain(&mut self) {
        loop {
            self.tasks.context_mut().open =
                self.wimp.windows().all().iter().map(|window| window.id()).collect();
            if let Some(work) = self.tasks.services_mut().next_deferred() {
                self.carry_out(work);
            } else if let Some(signal) = self.wimp.workspace_mut().next_signal() {
                self.dispatch(signal);
            } else if let Some(text) = self.unshown_alert() {
                let choices = *self.choices();
                self.tasks.services_mut().say(text, Importance::Passing);
                self.tasks.services_mut().play(Sound::Bell, &choices);
                self.wimp.workspace_mut().open(&self.tasks, SystemWindow::Message.into());
            } else {
                return;
            }
        }
    }

    fn unshown_alert(&self) -> Option<String> {
        let alert = self.tasks.services().alert()?;
        (!self.wimp.windows().is_open(SystemWindow::Message.id())).then(|| alert.text.clone())
    }

    fn dispatch(&mut self, signal: Signal) {
        match signal {
            Signal::Act(action) => self.tasks.act(&self.wimp, &action),
            Signal::Key(stroke) => self.offer_key(stroke),
            Signal::Refused => self.refuse(),
            Signal::Closed(window, button) => {
                self.tasks.context_mut().open.retain(|&id| id != window.id());
                self.tasks.call_all(&self.wimp, |task, shell| task.closed(&window, button, shell));
            }
        }
    }

    fn carry_out(&mut self, work: Deferred) {
        match work {
            Deferred::Change(change) => {
                change(self.wimp.workspace_mut(), &self.tasks)
                    .into_iter()
                    .for_each(|signal| self.dispatch(signal));
            }
            Deferred::Act(action) => self.tasks.act(&self.wimp, &action),
            Deferred::Notify(notification) => self.notify_all(notification),
            Deferred::Choose(choice) => self.choose_aloud(choice),
            Deferred::SetKeymap(keymap) => self.set_keymap(keymap),
            Deferred::Photograph(subject, (directory, name), requester) => {
                self.wimp.describe(&self.tasks);
                if let Some(picture) = self.wimp.photograph(&self.tasks, subject) {
                    let content = Content::Picture(picture.size(), picture.pixels().into());
                    let job = Job::Write { name, content, replace: false }.within(directory);
                    self.tasks.services_mut().start_job(job, requester);
                }
            }
            Deferred::Quit(task) => self.tasks.quit(&self.wimp, task),
            Deferred::ShutDown => self.shut_down(),
            Deferred::Restart => self.places.restart().into_iter().for_each(|layout| self.start(&layout)),
        }
    }

    fn notify_all(&mut self, notification: Notification) {
        self.tasks.call_all(&self.wimp, |task, shell| task.notify(notification.clone(), shell));
    }

    fn cue_voice(&mut self) {
        let choices = *self.choices();
        self.tasks.services_mut().cue_voice(&choices, self.wimp.now());
    }

    fn choose_aloud(&mut self, choice: Choice) {
        let before = *self.choices();
        self.set_choice(choice);
        let (after, services) = (*self.choices(), self.tasks.services_mut());
        services.report(choice.sentence(after.language()));
        if choice == Choice::Sound(false) {
            services.request(Request::Silence);
        } else if before.scale != after.scale {
            services.request(Request::SetScale(after.scale));
        }
    }

    fn set_choice(&mut self, choice: Choice) {
        self.tasks.choose(choice);
        if let Choice::Speech(_) = choice {
            let choices = *self.choices();
            self.tasks.services_mut().announcer_mut().switch(&choices);
        }
        self.notify_all(Notification::Chosen(choice));
    }

    /// Leaves the screen empty. The stored layout stays as it was, for a restart or the next run.
    fn shut_down(&mut self) {
        self.wimp.workspace_mut().close_menus();
        self.places.shut_down(self.layout());
        self.tasks.services_mut().drop_alerts();
        for window in [SystemWindow::Message, SystemWindow::IconBar] {
            self.wimp.workspace_mut().windows_mut().close(window.id());
        }
        self.tasks.ids().for_each(|task| self.tasks.quit(&self.wimp, task));
    }
}

/// What only tests and benchmarks may see.
#[cfg(feature = "internals")]
impl Desktop {
    /// The whole screen, drawn from nothing.
    pub fn draw_afresh(&self, canvas: &mut Canvas) {
        canvas.set_scale(self.canvas.scale());
        canvas.forget();
        self.wimp.draw(&self.tasks, canvas);
    }

    pub fn scene(&self) -> crate::wimp::Scene {
        self.wimp.scene(&self.tasks)
    }

    pub fn program<P: super::Program>(&self) -> Option<&P> {
        self.tasks.program()
    }

    /// A window's box on the screen, if it is open.
    pub fn bounds(&self, window: crate::wimp::WindowId) -> Option<Rect> {
        Some(self.wimp.windows().get(window)?.outer())
    }

    /// The open windows, back to front.
    pub fn windows(&self) -> Vec<crate::wimp::WindowId> {
        self.wimp.windows().all().iter().map(|window| window.id()).collect()
    }

    /// For each program, whether one of its windows has the focus.
    pub fn focus_by_program(&self) -> Vec<bool> {
        let owner = self.wimp.windows().focus().and_then(|(window, _)| self.tasks.owner_of(window));
        self.tasks.ids().map(|task| owner == Some(task)).collect()
    }

    /// The name of what a switch would choose, and its node unless it is on the pad.
    pub fn lit(&self) -> Option<(String, Option<crate::wimp::NodeId>)> {
        self.aids.lit(&desk(&self.wimp, &self.tasks))
    }

    /// Where the pad's key of this name is.
    pub fn pad_key(&self, name: &str) -> Option<Rect> {
        self.aids.pad_key(name, &desk(&self.wimp, &self.tasks))
    }

    /// Changes a choice as a dialogue would.
    pub fn change_choice(&mut self, choice: Choice) {
        self.set_choice(choice);
        self.settle();
    }
}

fn desk<'a>(wimp: &'a Wimp, tasks: &'a Tasks) -> Desk<'a> {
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
