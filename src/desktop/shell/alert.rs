//! The message box.

use super::jobs::Errand;
use super::tasks::SystemWindow;
use super::{Desktop, Job, Notification};
use crate::game::play::{Importance, Sound};
use crate::messages::Token;
use crate::wimp::{MessageBox, ProgramAction, Style, WindowName, sprite};

/// The action that closes the message box, agreeing to what it asks or not.
pub(super) struct Agreed(pub bool);

impl ProgramAction for Agreed {}

#[derive(Clone)]
pub(super) struct Alert {
    pub text: String,
    /// The label of the button that agrees, and the job that it starts.
    pub question: Option<(Token, Job, Errand)>,
    /// The dialogue that comes back, if the player does not agree.
    pub dialogue: Option<WindowName>,
}

impl Alert {
    pub fn telling(text: &str, dialogue: Option<WindowName>) -> Alert {
        // Errors are worded for the command line, where they have no full stop.
        let stop =
            |line: &str| if line.ends_with(char::is_alphanumeric) { format!("{line}.") } else { line.into() };
        Alert { text: text.lines().map(stop).collect::<Vec<_>>().join("\n"), question: None, dialogue }
    }

    pub fn message_box(&self, style: Style) -> MessageBox<'_> {
        // Nothing is destroyed by a Return that was meant for something else.
        let default = if self.question.is_some() { Token::Cancel } else { Token::Ok };
        MessageBox {
            program: style.text(Token::AppName),
            sprite: sprite!("reversi"),
            text: &self.text,
            default: (default, Agreed(false).into()),
            other: self.question.as_ref().map(|&(label, ..)| (label, Agreed(true).into())),
        }
    }
}

impl Desktop {
    pub(super) fn post(&mut self, alert: Alert) {
        if self.tasks.alerts.iter().all(|waiting| waiting.text != alert.text) {
            self.tasks.alerts.push_back(alert);
        }
        if !self.wimp.is_open(SystemWindow::Message.id()) {
            self.show_alert();
        }
    }

    fn show_alert(&mut self) {
        if let Some(text) = self.tasks.alerts.front().map(|alert| alert.text.clone()) {
            self.say(text, Importance::Passing);
            self.wimp.open(&self.tasks, SystemWindow::Message.into());
            self.play(Sound::Bell);
        }
    }

    pub(super) fn answer_alert(&mut self, agreed: bool) {
        let Some(Alert { question, dialogue, .. }) = self.tasks.alerts.pop_front() else { return };
        self.wimp.close(SystemWindow::Message.id());
        self.send_later(Notification::Aside(None));
        match (question.filter(|_| agreed), dialogue) {
            (Some((_, job, errand)), _) => self.start_job(job, errand),
            (None, Some(window)) if self.tasks.alerts.is_empty() => self.wimp.open(&self.tasks, window),
            (None, _) => {}
        }
        self.show_alert();
    }

    pub(super) fn is_asking(&self) -> bool {
        self.tasks.alerts.front().is_some_and(|alert| alert.question.is_some())
    }
}
