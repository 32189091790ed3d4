//! Carries out what the programs ask for, in order, once they have finished.

use super::alert::Alert;
use super::jobs::Errand;
use super::task::TaskId;
use super::tasks::style_for;
use super::{Content, Desktop, Job, Keymap, Notification, Request};
use crate::game::folder::{Directory, FileName};
use crate::game::play::{Importance, Sound};
use crate::messages::Phrase;
use crate::settings::choices::Choice;
use crate::wimp::{Action, Button, ControlId, Shape, WindowId, WindowName};

/// Each has its method on [`Shell`](super::Shell), which describes it.
#[derive(Clone)]
pub(super) enum Effect {
    Act(Action),
    Notify(Notification),
    SetKeymap(Keymap),
    Open(WindowName),
    Show(WindowName),
    KeepInFront(WindowName),
    Close(WindowId),
    GiveFocus(WindowId),
    FocusControl(WindowId, ControlId),
    ShowFocus,
    SelectFocused,
    CloseMenus,
    Redescribe,
    SwallowReturn(WindowId),
    Prompt(Option<Phrase>),
    Banner(Vec<Shape>),
    Quit(TaskId),
    ShutDown,
    Restart,
    Alert(Alert),
    Start(Job, Errand),
    Photograph(Option<(WindowId, ControlId)>, (Directory, FileName), Errand),
    Choose(Choice),
    Say(String, Importance),
    Play(Sound),
    Request(Request),
}

impl Desktop {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Act(action) => self.act(&action),
            Effect::SetKeymap(keymap) => self.set_keymap(keymap),
            Effect::Notify(notification) => self.notify_all(|| notification.clone()),
            Effect::Open(window) => {
                self.wimp.open(&self.tasks, window);
                self.notify_all(|| Notification::AnyWindowOpened);
            }
            Effect::Show(window) => self.wimp.show(&self.tasks, window),
            Effect::KeepInFront(window) => {
                self.wimp.show(&self.tasks, window);
                self.wimp.uncover_focus();
            }
            Effect::Close(window) if let Some(name) = self.wimp.name_of(window).cloned() => {
                self.wimp.close(window);
                self.closed(&name, Button::Select);
            }
            Effect::Close(_) => {}
            Effect::GiveFocus(window) => self.wimp.give_focus(window),
            Effect::FocusControl(window, control) => self.wimp.focus_control(window, control),
            Effect::ShowFocus => self.wimp.show_focus(&self.tasks),
            Effect::SelectFocused => {
                self.wimp.focus_selector().into_iter().for_each(|action| self.act(&action))
            }
            Effect::CloseMenus => self.wimp.close_menus(),
            Effect::Redescribe => self.wimp.describe(&self.tasks),
            Effect::SwallowReturn(window) => self.swallows_return = Some(window),
            Effect::Prompt(prompt) => self.tasks.prompt = prompt.filter(|_| self.halted.is_none()),
            Effect::Banner(art) => self.tasks.banner = art,
            Effect::Quit(task) => self.quit(task),
            Effect::ShutDown => self.shut_down(),
            Effect::Restart => self.restart(),
            Effect::Alert(alert) => self.post(alert),
            Effect::Start(job, errand) => self.start_job(job, errand),
            Effect::Photograph(subject, name, errand) => self.photograph(subject, name, errand),
            Effect::Choose(choice) => self.choose(choice),
            Effect::Say(sentence, importance) => self.say(sentence, importance),
            Effect::Play(sound) => self.play(sound),
            Effect::Request(request) => self.requests.push(request),
        }
    }

    fn choose(&mut self, choice: Choice) {
        let before = self.set_choice(choice);
        let after = *self.choices();
        self.report(choice.sentence(after.language()));
        self.requests.extend((choice == Choice::Sound(false)).then_some(Request::Silence));
        self.requests.extend((before.scale != after.scale).then_some(Request::SetScale(after.scale)));
    }

    /// Changes a choice without a word, and returns them all as they were.
    pub(super) fn set_choice(&mut self, choice: Choice) -> crate::settings::choices::Choices {
        let (before, context) = (*self.choices(), &mut self.tasks.context);
        context.choices.set(choice);
        context.style = crate::wimp::Style {
            keys: context.style.keys,
            ..style_for(&context.choices, context.style.screen)
        };
        if let Choice::Speech(_) = choice {
            self.speech_switched();
        }
        self.notify_all(|| Notification::Chosen(choice));
        before
    }

    fn photograph(
        &mut self,
        subject: Option<(WindowId, ControlId)>,
        (directory, name): (Directory, FileName),
        errand: Errand,
    ) {
        self.wimp.describe(&self.tasks);
        let whole = Some(self.wimp.screen_rect());
        if let Some(area) =
            subject.map_or(whole, |(window, control)| self.wimp.control_bounds(window, control))
        {
            let only = subject.map(|(window, _)| window);
            let (size, pixels) = self.wimp.photograph(&self.tasks, only, area).into_parts();
            self.start_job(
                Job::Write { name, content: Content::Picture(size, pixels), replace: false }
                    .within(directory),
                errand,
            );
        }
    }
}
