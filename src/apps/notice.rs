//! The message box.

use super::Job;
use super::action::Action;
use super::programs::Apps;
use super::reversi::ICON;
use crate::messages::Token;
use crate::wimp::{MessageBox, Style};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: String,
    /// The label of the button that agrees, and the job that it starts.
    pub question: Option<(Token, Job)>,
}

impl Notice {
    pub fn message_box(&self, style: Style) -> MessageBox<'_, Apps> {
        // Nothing is destroyed by a Return that was meant for something else.
        let default = if self.question.is_some() { Token::Cancel } else { Token::Ok };
        MessageBox {
            program: style.text(Token::AppName),
            sprite: ICON,
            text: &self.text,
            default: (default, Action::Answer(None)),
            other: self.question.clone().map(|(label, job)| (label, Action::Answer(Some(job)))),
        }
    }
}
