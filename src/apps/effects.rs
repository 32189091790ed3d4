//! How a program asks for things that are not its own to change.

use std::collections::VecDeque;

use super::action::Action;
use super::notice::Notice;
use super::reversi::Subject;
use super::{Job, Request, WindowId};
use crate::record::FileName;
use crate::wimp::ControlId;

#[derive(Clone, Debug)]
pub enum Effect {
    Do(Action),
    /// Opens or raises a window and gives it the focus, with none of the ceremony of `Action::Open`.
    Front(WindowId),
    /// Opens or raises a window. It takes the focus only for someone who is using the keyboard.
    Offer(WindowId),
    Focus(WindowId, ControlId),
    /// Gives a window the focus, and outlines it.
    ShowFocus(WindowId),
    /// Moves the game window clear of this one, as far as the screen allows.
    MakeRoomFor(WindowId),
    /// Keeps interactive help in front of a window that has just opened.
    RaiseHelp,
    CloseMenus,
    Notice(Notice),
    /// Saves a picture, which only the desktop can take.
    Photograph(Subject, FileName),
    Request(Request),
}

/// Carried out in order once the program has finished.
#[derive(Clone, Debug, Default)]
pub struct Effects(VecDeque<Effect>);

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.0.push_back(effect);
    }

    pub fn pop(&mut self) -> Option<Effect> {
        self.0.pop_front()
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.push(Effect::Do(action.into()));
    }

    pub fn request(&mut self, request: Request) {
        self.push(Effect::Request(request));
    }

    pub fn start(&mut self, job: Job) {
        self.request(Request::Do(job));
    }

    /// Puts a sentence in a message box.
    pub fn tell(&mut self, text: String) {
        // Errors are worded for the command line, where they have no full stop.
        let stop =
            |line: &str| if line.ends_with(char::is_alphanumeric) { format!("{line}.") } else { line.into() };
        let text = text.lines().map(stop).collect::<Vec<_>>().join("\n");
        self.push(Effect::Notice(Notice { text, question: None }));
    }
}
