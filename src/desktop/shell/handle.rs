//! A program's hold on the desktop. It can look at once; what it asks for is done, in order, when it returns.

use std::collections::VecDeque;
use std::time::Duration;

use super::alert::Alert;
use super::effects::Effect;
use super::jobs::Errand;
use super::task::{Handles, TaskId, WindowId};
use super::tasks::Tasks;
use super::{Context, Job, Message, Request};
use crate::formats::{Directory, FileName};
use crate::game::play::{Importance, Sound};
use crate::game::training::Day;
use crate::messages::{Language, Phrase, Token};
use crate::settings::preferences::{Preference, Preferences};
use crate::settings::storage::Update;
use crate::wimp::{ControlId, Shape, Translator, Vocabulary, Wimp};

pub(super) struct ShellState<'a> {
    pub wimp: &'a Wimp<Tasks>,
    pub context: &'a Context,
    pub now: Duration,
    pub has_jobs: bool,
    pub speech_is_behind: bool,
    pub effects: &'a mut VecDeque<Effect>,
}

pub struct Shell<'a, P: Vocabulary> {
    handles: &'a Handles<P>,
    state: ShellState<'a>,
}

/// Looking.
impl<'a, P: Vocabulary> Shell<'a, P> {
    pub(super) fn new(handles: &'a Handles<P>, state: ShellState<'a>) -> Self {
        Shell { handles, state }
    }

    /// The time since the desktop started.
    pub fn now(&self) -> Duration {
        self.state.now
    }

    pub fn today(&self) -> Day {
        self.state.context.today
    }

    pub fn context(&self) -> &'a Context {
        self.state.context
    }

    pub fn preferences(&self) -> &'a Preferences {
        &self.state.context.preferences
    }

    pub fn language(&self) -> Language {
        self.state.context.style.language
    }

    pub fn is_open(&self, window: P::Window) -> bool {
        self.state.wimp.is_open(self.handles.window(window))
    }

    /// Its own, back to front.
    pub fn open_windows(&self) -> Vec<P::Window> {
        self.state.wimp.open_windows().filter_map(|id| self.handles.own_window(id)).collect()
    }

    /// Which of its own windows has the focus, and which control in that.
    pub fn focus(&self) -> Option<(P::Window, Option<ControlId>)> {
        let (window, control) = self.state.wimp.focus()?;
        Some((self.handles.own_window(window)?, control))
    }

    pub fn has_focus(&self) -> bool {
        self.focus().is_some()
    }

    pub fn icon_has_focus(&self, icon: ControlId) -> bool {
        self.state.wimp.focus() == Some((WindowId::IconBar, Some(icon)))
    }

    /// Whether the focus is outlined, as it is for someone who is using the keyboard.
    pub fn focus_is_shown(&self) -> bool {
        self.state.wimp.keyboard_is_in_use() || self.preferences().keyboard
    }

    /// Whether any job has yet to be answered.
    pub fn is_busy(&self) -> bool {
        self.state.has_jobs
    }

    pub fn message_is_open(&self) -> bool {
        self.state.wimp.is_open(WindowId::Message)
    }

    /// What the thing under the pointer, or with the focus, is for.
    pub fn help(&self) -> Phrase {
        self.state.wimp.help()
    }
}

/// Windows and the focus.
impl<P: Vocabulary> Shell<'_, P> {
    fn push(&mut self, effect: Effect) {
        self.state.effects.push_back(effect);
    }

    /// Opens or raises a window, and gives it the focus.
    pub fn open(&mut self, window: P::Window) {
        self.push(Effect::Open(self.handles.window(window)));
    }

    /// Opens or raises a window, and leaves the focus where it is.
    pub fn show(&mut self, window: P::Window) {
        self.push(Effect::Show(self.handles.window(window)));
    }

    /// Raises a window as far as it can go without hiding the focus.
    pub fn keep_in_front(&mut self, window: P::Window) {
        self.push(Effect::KeepInFront(self.handles.window(window)));
    }

    pub fn close(&mut self, window: P::Window) {
        self.push(Effect::Close(self.handles.window(window)));
    }

    pub fn close_menus(&mut self) {
        self.push(Effect::CloseMenus);
    }

    /// Gives a window the focus without raising it.
    pub fn give_focus(&mut self, window: P::Window) {
        self.push(Effect::GiveFocus(self.handles.window(window)));
    }

    /// Chooses the control that has the focus whenever its window has.
    pub fn focus_control(&mut self, window: P::Window, control: ControlId) {
        self.push(Effect::FocusControl(self.handles.window(window), control));
    }

    pub fn focus_icon(&mut self, icon: ControlId) {
        self.push(Effect::GiveFocus(WindowId::IconBar));
        self.push(Effect::FocusControl(WindowId::IconBar, icon));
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
    pub fn swallow_return(&mut self, window: P::Window) {
        self.push(Effect::SwallowReturn(self.handles.window(window)));
    }

    /// Does one of its own actions, once all that it has asked for so far is done.
    pub fn then(&mut self, action: P::Action) {
        self.push(Effect::Act(self.handles.address(action)));
    }
}

/// Words, sounds and the world outside.
impl<P: Vocabulary> Shell<'_, P> {
    pub fn send(&mut self, message: Message) {
        self.push(Effect::Send(message));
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
        self.state.speech_is_behind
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
    pub fn refuse(&mut self, why: &str, dialogue: P::Window) {
        self.push(Effect::Alert(Alert::telling(why, Some(self.handles.window(dialogue)))));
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
    pub fn start_from(&mut self, dialogue: P::Window, job: Job) {
        self.push(Effect::Start(job, self.errand(Some(dialogue))));
    }

    /// Saves a picture of one control, or of the whole screen.
    pub fn photograph(
        &mut self,
        subject: Option<(P::Window, ControlId)>,
        file: (Directory, FileName),
        dialogue: P::Window,
    ) {
        let subject = subject.map(|(window, control)| (self.handles.window(window), control));
        self.push(Effect::Photograph(subject, file, self.errand(Some(dialogue))));
    }

    fn errand(&self, dialogue: Option<P::Window>) -> Errand {
        Errand { task: self.handles.task, dialogue: dialogue.map(|window| self.handles.window(window)) }
    }

    /// Changes a preference, and says so.
    pub fn prefer(&mut self, preference: Preference) {
        self.push(Effect::Prefer(preference));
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
