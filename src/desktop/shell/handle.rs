//! A program's hold on the desktop. Changes to windows are made, in order, once the program has returned.

use std::any::{Any, TypeId};
use std::hash::Hash;
use std::rc::Rc;
use std::time::Duration;

use super::services::{Alert, Deferred, Requester, Services};
use super::{Context, Job, Keymap, Notification, PageRequest, Request, SystemWindow, TaskId};
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Importance, Sound};
use crate::game::training::Day;
use crate::messages::{Language, Phrase, Token, Words};
use crate::settings::choices::{Choice, Choices};
use crate::settings::storage::Update;
use crate::wimp::{Action, ControlId, Shape, Signal, Wimp, WindowId, WindowName, Workspace};

pub struct Shell<'a> {
    task: TaskId,
    /// The type by which the program names its windows.
    family: TypeId,
    wimp: &'a Wimp,
    context: &'a Context,
    services: &'a mut Services,
}

/// Looking.
impl<'a> Shell<'a> {
    pub(super) fn new(
        task: TaskId,
        family: TypeId,
        wimp: &'a Wimp,
        context: &'a Context,
        services: &'a mut Services,
    ) -> Self {
        Shell { task, family, wimp, context, services }
    }

    /// The time since the desktop started.
    pub fn now(&self) -> Duration {
        self.wimp.now()
    }

    pub fn today(&self) -> Day {
        self.context.today
    }

    pub fn context(&self) -> &'a Context {
        self.context
    }

    pub fn choices(&self) -> &'a Choices {
        &self.context.choices
    }

    pub fn language(&self) -> Language {
        self.context.style.language
    }

    /// The language, with the player's names for the keys.
    pub fn words(&self) -> Words {
        self.context.style.words()
    }

    pub fn is_open(&self, window: impl Any + Hash) -> bool {
        self.wimp.windows().is_open(WindowId::of(&window))
    }

    /// Its own, back to front.
    pub fn open_windows<W: Any + Clone>(&self) -> Vec<W> {
        self.wimp.windows().all().iter().filter_map(|window| window.name().get().cloned()).collect()
    }

    /// Which of its own windows has the focus, and which control in that.
    pub fn focus<W: Any + Clone>(&self) -> Option<(W, Option<ControlId>)> {
        Some((self.wimp.windows().focused()?.name().get::<W>()?.clone(), self.focused_control()))
    }

    pub fn has_focus(&self) -> bool {
        self.wimp.windows().focus().is_some_and(|(window, _)| window.family() == self.family)
    }

    /// The control with the focus, if that is in one of its own windows.
    pub fn focused_control(&self) -> Option<ControlId> {
        self.wimp.windows().focus().filter(|_| self.has_focus())?.1
    }

    pub fn icon_has_focus(&self, icon: ControlId) -> bool {
        self.wimp.windows().focus() == Some((SystemWindow::IconBar.id(), Some(icon)))
    }

    /// Whether the focus is outlined, as it is for someone who is using the keyboard.
    pub fn focus_is_shown(&self) -> bool {
        self.wimp.workspace().keyboard_is_in_use() || self.choices().keyboard
    }

    /// Whether any job has yet to be answered.
    pub fn is_busy(&self) -> bool {
        self.services.has_jobs()
    }

    /// Whether a message is in its box, or about to be.
    pub fn message_is_open(&self) -> bool {
        self.services.alert().is_some()
    }

    /// What the thing under the pointer, or with the focus, is for.
    pub fn help(&self) -> Phrase {
        self.wimp.help()
    }

    /// Whether speech has yet to finish a sentence that must be heard. More of them should wait.
    pub fn speech_is_behind(&self) -> bool {
        self.services.announcer().is_behind()
    }
}

/// Windows and the focus.
impl Shell<'_> {
    /// Opens or raises a window, and gives it the focus.
    pub fn open(&mut self, window: impl Any + Hash) {
        let name = WindowName::from(window);
        self.services.change(move |workspace, programs| workspace.open(programs, name.clone()));
        self.services.defer(Deferred::Notify(Notification::AnyWindowOpened));
    }

    /// Opens or raises a window, and leaves the focus where it is.
    pub fn show(&mut self, window: impl Any + Hash) {
        let name = WindowName::from(window);
        self.services.change(move |workspace, programs| workspace.show(programs, name.clone()));
    }

    /// Raises a window as far as it can go without hiding the focus.
    pub fn keep_in_front(&mut self, window: impl Any + Hash) {
        self.show(window);
        self.services.change(|workspace, _| workspace.windows_mut().uncover_focus());
    }

    pub fn close(&mut self, window: impl Any + Hash) {
        self.services.close(WindowId::of(&window));
    }

    pub fn close_menus(&mut self) {
        self.services.change(|workspace, _| workspace.close_menus());
    }

    /// Gives a window the focus without raising it.
    pub fn give_focus(&mut self, window: impl Any + Hash) {
        let id = WindowId::of(&window);
        self.services.change(move |workspace, _| workspace.windows_mut().give_focus(id));
    }

    /// Chooses the control that has the focus whenever its window has.
    pub fn focus_control(&mut self, window: impl Any + Hash, control: ControlId) {
        let id = WindowId::of(&window);
        self.services.change(move |workspace, _| workspace.windows_mut().focus_control(id, control));
    }

    pub fn focus_icon(&mut self, icon: ControlId) {
        self.give_focus(SystemWindow::IconBar);
        self.focus_control(SystemWindow::IconBar, icon);
    }

    /// Outlines the focus until the mouse is next used.
    pub fn show_focus(&mut self) {
        self.services.change(Workspace::show_focus);
    }

    /// Selects the control that has the focus, if it can be selected.
    pub fn select_focused(&mut self) {
        self.services
            .defer(Deferred::Change(Rc::new(|workspace, _| workspace.focus_selector().map(Signal::Act))));
    }

    /// Lays the windows out again, after a change made on `Settled` or before their boxes are read.
    pub fn redescribe(&mut self) {
        self.services.change(Workspace::describe);
    }

    /// Puts the focus on a square whose name has been typed. People end that with Return, which must not play it again.
    pub fn focus_typed(&mut self, window: impl Any + Hash, square: ControlId) {
        self.services.replace_typed_move(Some(WindowId::of(&window)));
        self.focus_control(window, square);
    }
}

/// Words, sounds and the world outside.
impl Shell<'_> {
    /// Gives a message to every program, or does an action of its own, after all that it has asked for so far.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.services.defer(Deferred::Act(message.into()));
    }

    /// Gives a sentence to the announcer.
    pub fn say(&mut self, sentence: String) {
        self.announce(sentence, Importance::Passing);
    }

    /// Likewise, for a sentence that the player's next key may have to leave uninterrupted.
    pub fn announce(&mut self, sentence: String, importance: Importance) {
        self.services.say(sentence, importance);
    }

    pub fn play(&mut self, sound: Sound) {
        self.services.play(sound, &self.context.choices);
    }

    pub fn silence(&mut self) {
        self.services.request(Request::Silence);
    }

    /// Sets the line on the backdrop. There is none after a shutdown, which takes the icon bar away.
    pub fn prompt(&mut self, prompt: Option<Phrase>) {
        self.services.backdrop_mut().prompt = prompt.filter(|_| self.is_open(SystemWindow::IconBar));
    }

    /// Draws on the backdrop, from the middle of the screen.
    pub fn banner(&mut self, art: Vec<Shape>) {
        self.services.backdrop_mut().banner = art;
    }

    /// Puts a sentence in a message box.
    pub fn tell(&mut self, text: &str) {
        self.services.post(Alert::telling(text, None));
    }

    /// Says why what was typed in a dialogue will not do, and then brings the dialogue back.
    pub fn refuse(&mut self, why: &str, dialogue: impl Any + Hash) {
        self.services.post(Alert::telling(why, Some(dialogue.into())));
    }

    /// Starts a job only if the player presses the button with this label.
    pub fn ask(&mut self, text: String, agree: Token, job: Job) {
        self.services.post(Alert {
            text,
            question: Some((agree, job, self.requester(None))),
            dialogue: None,
        });
    }

    pub fn start(&mut self, job: Job) {
        self.services.start_job(job, self.requester(None));
    }

    /// The dialogue comes back if the job is refused.
    pub fn start_from(&mut self, dialogue: impl Any + Hash, job: Job) {
        self.services.start_job(job, self.requester(Some(dialogue.into())));
    }

    /// Saves a picture of one control, or of the whole screen.
    pub fn photograph(
        &mut self,
        subject: Option<(impl Any + Hash, ControlId)>,
        file: (Directory, FileName),
        dialogue: impl Any + Hash,
    ) {
        let subject = subject.map(|(window, control)| (WindowId::of(&window), control));
        self.services.defer(Deferred::Photograph(subject, file, self.requester(Some(dialogue.into()))));
    }

    fn requester(&self, dialogue: Option<WindowName>) -> Requester {
        Requester { task: self.task, dialogue }
    }

    /// Changes a choice, and says so.
    pub fn choose(&mut self, choice: Choice) {
        self.services.defer(Deferred::Choose(choice));
    }

    /// Has every key translated by this from now on, and stores it.
    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.services.defer(Deferred::SetKeymap(keymap));
    }

    /// The context tells when the host has done it.
    pub fn set_full_screen(&mut self, on: bool) {
        self.services.request(Request::SetFullScreen(on));
    }

    /// Only if the context has a page.
    pub fn ask_page(&mut self, request: PageRequest) {
        self.services.request(Request::Page(request));
    }

    pub fn store(&mut self, update: Update) {
        self.services.request(Request::Store(update));
    }

    pub fn quit(&mut self, task: TaskId) {
        self.services.defer(Deferred::Quit(task));
    }

    /// Quits every program, and takes the icon bar away.
    pub fn shut_down(&mut self) {
        self.services.defer(Deferred::ShutDown);
    }

    pub fn restart(&mut self) {
        self.services.defer(Deferred::Restart);
    }

    /// Leaves the whole program.
    pub fn exit(&mut self) {
        self.services.request(Request::Exit);
    }
}
