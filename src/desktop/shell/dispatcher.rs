//! Passes signals and deferred work between the toolkit and the programs, until none is left.

use super::aids::Desk;
use super::layout::Places;
use super::services::{Deferred, Requester, Services};
use super::tasks::Tasks;
use super::{Content, Context, Job, Layout, Notification, Request, SystemWindow, TaskId};
use crate::game::play::{Importance, Sound};
use crate::messages::Token;
use crate::settings::choices::Choice;
use crate::settings::storage::Update;
use crate::wimp::{Class, Input, Keystroke, Signal, Wimp, WindowId};

#[derive(Clone)]
pub(super) struct Dispatcher {
    wimp: Wimp,
    tasks: Tasks,
    places: Places,
}

impl Dispatcher {
    pub fn new(tasks: Tasks) -> Dispatcher {
        Dispatcher {
            wimp: Wimp::new(tasks.context().style),
            places: Places::new(tasks.kept_windows()),
            tasks,
        }
    }

    pub fn wimp(&self) -> &Wimp {
        &self.wimp
    }

    pub fn wimp_mut(&mut self) -> &mut Wimp {
        &mut self.wimp
    }

    pub fn tasks(&self) -> &Tasks {
        &self.tasks
    }

    pub fn tasks_mut(&mut self) -> &mut Tasks {
        &mut self.tasks
    }

    pub fn context(&self) -> &Context {
        self.tasks.context()
    }

    pub fn services(&mut self) -> &mut Services {
        self.tasks.services_mut()
    }

    /// What the aids can see.
    pub fn desk(&self) -> Desk<'_> {
        let (wimp, Context { choices, style, .. }) = (&self.wimp, self.context());
        let is_speaking = self.tasks.services().announcer().deadline().is_some();
        Desk { now: wimp.now(), choices, style: *style, is_speaking, wimp, orders: Vec::new() }
    }

    pub fn layout(&self) -> Layout {
        self.places.layout(&self.wimp, self.context().window.geometry)
    }

    pub fn take_layout(&mut self) -> Option<Update> {
        Some(self.layout()).filter(|_| !self.wimp.is_dragging()).and_then(|layout| self.places.update(layout))
    }

    pub fn input(&mut self, input: Input) {
        self.wimp.input(&self.tasks, input);
    }

    /// Drains, and then has the programs describe their windows again.
    pub fn describe(&mut self) {
        self.drain();
        self.wimp.describe(&self.tasks);
    }

    pub fn notify(&mut self, task: TaskId, notification: Notification) {
        self.tasks.notify(&self.wimp, task, notification);
    }

    /// Tells speech what has changed on the screen.
    pub fn comment(&mut self) {
        let (choices, title) = (self.context().choices, self.context().style.text(Token::AppName));
        self.tasks.services_mut().announcer_mut().comment(&choices, || self.wimp.access_tree(title));
    }

    pub fn cue_voice(&mut self) {
        let choices = self.context().choices;
        self.tasks.services_mut().cue_voice(&choices, self.wimp.now());
    }

    pub fn start(&mut self, layout: &Layout) {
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

    pub fn drain(&mut self) {
        loop {
            self.tasks.context_mut().open =
                self.wimp.windows().all().iter().map(|window| window.id()).collect();
            if let Some(work) = self.tasks.services_mut().next_deferred() {
                self.carry_out(work);
            } else if let Some(signal) = self.wimp.workspace_mut().next_signal() {
                self.dispatch(signal);
            } else if let Some(text) = self.unshown_alert() {
                let choices = self.context().choices;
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
            Signal::Paste(window) => {
                if let Some(task) = self.tasks.owner_of(window) {
                    self.services().start_job(Job::PasteText, Requester { task, dialogue: None });
                }
            }
            Signal::Refused => self.refuse(),
            Signal::Closed(window, button) => {
                self.tasks.context_mut().open.retain(|&id| id != window.id());
                self.tasks.call_all(&self.wimp, |task, shell| task.closed(&window, button, shell));
                self.notify_all(Notification::Aside(None));
            }
        }
    }

    pub fn offer_key(&mut self, stroke: Keystroke) {
        let is_asking = match self.wimp.windows().topmost(Class::Modal) {
            Some(modal) if modal.id() != WindowId::of(&SystemWindow::Message) => !self.places.is_shut_down(),
            _ => self.tasks.services().alert().is_some_and(|alert| alert.question.is_some()),
        };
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
        let (choices, services) = (self.context().choices, self.tasks.services_mut());
        let text = |token| choices.language().text(token).to_owned();
        if services.alert().is_some() || self.wimp.windows().topmost(Class::Modal).is_some() {
            services.say(text(Token::AnswerFirst), Importance::Passing);
            services.defer(Deferred::Notify(Notification::Aside(Some(text(Token::AnswerFirst)))));
        } else if !self.places.is_shut_down() {
            services.report(text(Token::CannotDropThere));
        }
        services.play(Sound::Bell, &choices);
    }

    pub fn carry_out(&mut self, work: Deferred) {
        match work {
            Deferred::Change(change) => {
                change(self.wimp.workspace_mut(), &self.tasks)
                    .into_iter()
                    .for_each(|signal| self.dispatch(signal));
            }
            Deferred::Act(action) => self.tasks.act(&self.wimp, &action),
            Deferred::Notify(notification) => self.notify_all(notification),
            Deferred::Choose(choice) => self.choose_aloud(choice),
            Deferred::SetKeymap(keymap) => self.tasks.change_keys(|stored| **stored = keymap),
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

    pub fn notify_all(&mut self, notification: Notification) {
        self.tasks.call_all(&self.wimp, |task, shell| task.notify(notification.clone(), shell));
    }

    fn choose_aloud(&mut self, choice: Choice) {
        let before = self.context().choices;
        self.set_choice(choice);
        let (after, services) = (self.context().choices, self.tasks.services_mut());
        services.report(choice.sentence(after.language()));
        if choice == Choice::Sound(false) {
            services.request(Request::Silence);
        } else if before.scale != after.scale {
            services.request(Request::SetScale(after.scale));
        }
    }

    pub fn set_choice(&mut self, choice: Choice) {
        self.tasks.choose(choice);
        if let Choice::Speech(_) = choice {
            let choices = self.context().choices;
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
