//! A program's hold on the desktop. It can look at once; what it asks for is done, in order, when it returns.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::hash::Hash;
use std::time::Duration;

use super::alert::Alert;
use super::effects::Effect;
use super::jobs::Errand;
use super::task::TaskId;
use super::tasks::SystemWindow;
use super::{Context, Job, Keymap, Request};
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Importance, Sound};
use crate::game::training::Day;
use crate::messages::{Language, Phrase, Token, Words};
use crate::settings::choices::{Choice, Choices};
use crate::settings::storage::Update;
use crate::wimp::{Action, ControlId, Shape, Wimp, WindowId, WindowName};

pub struct Shell<'a> {
    pub(super) task: TaskId,
    /// The type by which the program names its windows.
    pub(super) family: TypeId,
    pub(super) wimp: &'a Wimp,
    pub(super) context: &'a Context,
    pub(super) now: Duration,
    pub(super) has_jobs: bool,
    pub(super) speech_is_behind: bool,
    pub(super) effects: &'a mut VecDeque<Effect>,
}

/// Looking.
impl<'a> Shell<'a> {
    /// The time since the desktop started.
    pub fn now(&self) -> Duration {
        self.now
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
        self.wimp.is_open(WindowId::of(&window))
    }

    /// Its own, back to front.
    pub fn open_windows<W: Any + Clone>(&self) -> Vec<W> {
        self.wimp.open_windows().filter_map(|id| self.wimp.name_of(id)?.get().cloned()).collect()
    }

    /// Which of its own windows has the focus, and which control in that.
    pub fn focus<W: Any + Clone>(&self) -> Option<(W, Option<ControlId>)> {
        let (window, control) = self.wimp.focus()?;
        Some((self.wimp.name_of(window)?.get::<W>()?.clone(), control))
    }

    pub fn has_focus(&self) -> bool {
        self.wimp.focus().is_some_and(|(window, _)| window.family() == self.family)
    }

    /// The control with the focus, if that is in one of its own windows.
    pub fn focused_control(&self) -> Option<ControlId> {
        self.wimp.focus().filter(|_| self.has_focus())?.1
    }

    pub fn icon_has_focus(&self, icon: ControlId) -> bool {
        self.wimp.focus() == Some((SystemWindow::IconBar.id(), Some(icon)))
    }

    /// Whether the focus is outlined, as it is for someone who is using the keyboard.
    pub fn focus_is_shown(&self) -> bool {
        self.wimp.keyboard_is_in_use() || self.choices().keyboard
    }

    /// Whether any job has yet to be answered.
    pub fn is_busy(&self) -> bool {
        self.has_jobs
    }

    pub fn message_is_open(&self) -> bool {
        self.wimp.is_open(SystemWindow::Message.id())
    }

    /// What the thing under the pointer, or with the focus, is for.
    pub fn help(&self) -> Phrase {
        self.wimp.help()
    }
}

/// Windows and the focus.
impl Shell<'_> {
    fn push(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    /// Opens or raises a window, and gives it the focus.
    pub fn open(&mut self, window: impl Any + Hash) {
        self.push(Effect::Open(window.into()));
    }

    /// Opens or raises a window, and leaves the focus where it is.
    pub fn show(&mut self, window: impl Any + Hash) {
        self.push(Effect::Show(window.into()));
    }

    /// Raises a window as far as it can go without hiding the focus.
    pub fn keep_in_front(&mut self, window: impl Any + Hash) {
        self.push(Effect::KeepInFront(window.into()));
    }

    pub fn close(&mut self, window: impl Any + Hash) {
        self.push(Effect::Close(WindowId::of(&window)));
    }

    pub fn close_menus(&mut self) {
        self.push(Effect::CloseMenus);
    }

    /// Gives a window the focus without raising it.
    pub fn give_focus(&mut self, window: impl Any + Hash) {
        self.push(Effect::GiveFocus(WindowId::of(&window)));
    }

    /// Chooses the control that has the focus whenever its window has.
    pub fn focus_control(&mut self, window: impl Any + Hash, control: ControlId) {
        self.push(Effect::FocusControl(WindowId::of(&window), control));
    }

    pub fn focus_icon(&mut self, icon: ControlId) {
        self.push(Effect::GiveFocus(SystemWindow::IconBar.id()));
        self.push(Effect::FocusControl(SystemWindow::IconBar.id(), icon));
    }

    /// Outlines the focus until the mouse is next used.
    pub fn show_focus(&mut self) {
        self.push(Effect::ShowFocus);
    }

    /// Selects the control that has the focus, if it can be selected.
    pub fn select_focused(&mut self) {
        self.push(Effect::SelectFocused);
    }

    /// Lays the windows out again, after a change made on `Settled` or before their boxes are read.
    pub fn redescribe(&mut self) {
        self.push(Effect::Redescribe);
    }

    /// People end a typed move with Return, which would otherwise play at the cursor as well.
    pub fn swallow_return(&mut self, window: impl Any + Hash) {
        self.push(Effect::SwallowReturn(WindowId::of(&window)));
    }

    /// Does one of its own actions, once all that it has asked for so far is done.
    pub fn then(&mut self, action: impl Into<Action>) {
        self.push(Effect::Act(action.into()));
    }
}

/// Words, sounds and the world outside.
impl Shell<'_> {
    /// Gives a message to every program.
    pub fn send(&mut self, message: impl Into<Action>) {
        self.then(message);
    }

    /// Has every key translated from now on.
    pub fn set_keymap(&mut self, keymap: Keymap) {
        self.push(Effect::SetKeymap(keymap));
    }

    /// Gives a sentence to the announcer.
    pub fn say(&mut self, sentence: String) {
        self.announce(sentence, Importance::Passing);
    }

    /// Likewise, for a sentence that the player's next key may have to leave uninterrupted.
    pub fn announce(&mut self, sentence: String, importance: Importance) {
        self.push(Effect::Say(sentence, importance));
    }

    /// Whether speech has yet to finish a sentence that must be heard. More of them should wait.
    pub fn speech_is_behind(&self) -> bool {
        self.speech_is_behind
    }

    pub fn play(&mut self, sound: Sound) {
        self.push(Effect::Play(sound));
    }

    pub fn silence(&mut self) {
        self.push(Effect::Request(Request::Silence));
    }

    /// Sets the line on the backdrop.
    pub fn prompt(&mut self, prompt: Option<Phrase>) {
        self.push(Effect::Prompt(prompt));
    }

    /// Puts a sentence in a message box.
    pub fn tell(&mut self, text: &str) {
        self.push(Effect::Alert(Alert::telling(text, None)));
    }

    /// Says why what was typed in a dialogue will not do, and then brings the dialogue back.
    pub fn refuse(&mut self, why: &str, dialogue: impl Any + Hash) {
        self.push(Effect::Alert(Alert::telling(why, Some(dialogue.into()))));
    }

    /// Starts a job only if the player presses the button with this label.
    pub fn ask(&mut self, text: String, agree: Token, job: Job) {
        self.push(Effect::Alert(Alert {
            text,
            question: Some((agree, job, self.errand(None))),
            dialogue: None,
        }));
    }

    pub fn start(&mut self, job: Job) {
        self.push(Effect::Start(job, self.errand(None)));
    }

    /// The dialogue comes back if the job is refused.
    pub fn start_from(&mut self, dialogue: impl Any + Hash, job: Job) {
        self.push(Effect::Start(job, self.errand(Some(dialogue.into()))));
    }

    /// Saves a picture of one control, or of the whole screen.
    pub fn photograph(
        &mut self,
        subject: Option<(impl Any + Hash, ControlId)>,
        file: (Directory, FileName),
        dialogue: impl Any + Hash,
    ) {
        let subject = subject.map(|(window, control)| (WindowId::of(&window), control));
        self.push(Effect::Photograph(subject, file, self.errand(Some(dialogue.into()))));
    }

    fn errand(&self, dialogue: Option<WindowName>) -> Errand {
        Errand { task: self.task, dialogue }
    }

    /// Changes a choice, and says so.
    pub fn choose(&mut self, choice: Choice) {
        self.push(Effect::Choose(choice));
    }

    /// The context tells when the host has done it.
    pub fn set_full_screen(&mut self, on: bool) {
        self.push(Effect::Request(Request::SetFullScreen(on)));
    }

    /// Only if the context has a page.
    pub fn ask_page(&mut self, request: super::PageRequest) {
        self.push(Effect::Request(Request::Page(request)));
    }

    pub fn store(&mut self, update: Update) {
        self.push(Effect::Request(Request::Store(update)));
    }

    /// Draws on the backdrop, from the middle of the screen.
    pub fn banner(&mut self, art: Vec<Shape>) {
        self.push(Effect::Banner(art));
    }

    pub fn quit(&mut self, task: TaskId) {
        self.push(Effect::Quit(task));
    }

    /// Quits every program, and takes the icon bar away.
    pub fn shut_down(&mut self) {
        self.push(Effect::ShutDown);
    }

    pub fn restart(&mut self) {
        self.push(Effect::Restart);
    }

    /// Leaves the whole program.
    pub fn exit(&mut self) {
        self.push(Effect::Request(Request::Exit));
    }
}
