//! The dialogue in which keys are changed or turned off. The desktop does the translating.

mod view;

use crate::wimp::layout::Plan;
use std::convert::Infallible;
use view::KeysAction;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Keymap, Needs, Notification, Program, Reserved, Shell};
use crate::messages::{Phrase, Token};
use crate::wimp::{Chord, Keystroke};

#[derive(Clone, Debug, Default)]
pub struct KeyChoices {
    selected: usize,
    is_listening: bool,
    /// What came of the last change.
    status: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeysWindow;

/// Each default key that can be changed, and its job.
fn jobs(context: &Context) -> Vec<(Chord, Phrase)> {
    let mut jobs = Vec::new();
    for job in context.keys.iter().flat_map(|group| group.jobs()) {
        if Reserved::of(job.0).is_none() && !jobs.contains(&job) {
            jobs.push(job);
        }
    }
    jobs
}

impl Program for KeyChoices {
    type Window = KeysWindow;
    type Menu = Infallible;
    type Action = KeysAction;
    type Message = Message;

    fn plan<'a>(&'a self, _: &KeysWindow, context: &'a Context) -> Plan<'a> {
        view::plan(&context.keymap, &jobs(context), self.selected, self.status.as_deref(), context.style)
    }

    fn claim_key(&self, stroke: Keystroke, _: Option<KeysAction>, _: &Shell) -> Option<KeysAction> {
        self.is_listening.then(|| KeysAction::Assign(stroke.chord()))
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { raw_key: self.is_listening, ..Needs::default() }
    }

    fn act(&mut self, action: KeysAction, shell: &mut Shell) {
        let (language, was_listening) = (shell.language(), std::mem::take(&mut self.is_listening));
        let Some(&(default, job)) = jobs(shell.context()).get(self.selected) else { return };
        let (mut keymap, job) =
            (Keymap::clone(&shell.context().keymap), language.text(job).trim_end_matches('.'));
        self.status = match action {
            KeysAction::Select(index) => {
                self.selected = index;
                None
            }
            KeysAction::Escape if !was_listening => return shell.close(KeysWindow),
            KeysAction::Escape => Some(language.text(Token::KeyUnchanged).into()),
            KeysAction::Listen => {
                self.is_listening = true;
                Some(language.fill(Token::KeyPressNew, &[&job]))
            }
            KeysAction::Assign(key) => Some(assign(&mut keymap, default, key, job, shell.context())),
            KeysAction::Restore => Some(assign(&mut keymap, default, default, job, shell.context())),
            KeysAction::TurnOff => {
                keymap.set(default, None);
                Some(language.fill(Token::KeyTurnedOff, &[&job]))
            }
            KeysAction::RestoreAll => {
                keymap = Keymap::default();
                Some(language.text(Token::KeysRestored).into())
            }
            KeysAction::ToggleSquares => {
                keymap.ignores_squares ^= true;
                None
            }
        };
        shell.set_keymap(keymap);
        self.status.iter().for_each(|status| shell.say(status.clone()));
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::ChooseKeys = message {
            self.status = None;
            shell.open(KeysWindow);
            shell.focus_control(KeysWindow, view::LINES.nth(self.selected));
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Settled if self.is_listening && !shell.has_focus() => {
                (self.is_listening, self.status) = (false, None);
                shell.redescribe();
            }
            _ => {}
        }
    }
}

/// Makes the change unless it clashes, and says which.
fn assign(keymap: &mut Keymap, default: Chord, key: Chord, job: &str, context: &Context) -> String {
    let language = context.style.language;
    let name = key.name(language);
    let has_it = |other: &(Chord, Phrase)| other.0 != default && keymap.key_for(other.0) == Some(key);
    match (Reserved::of(key), jobs(context).into_iter().find(has_it)) {
        (Some(Reserved::Fixed), _) => language.fill(Token::KeyIsFixed, &[&name]),
        (Some(Reserved::Square), _) => language.fill(Token::KeyIsSquare, &[&name]),
        _ if context.page.is_some() && key.is_kept_by_browsers() => {
            language.fill(Token::WebKeyKept, &[&name])
        }
        (Some(Reserved::Nameless), _) => language.text(Token::KeyIsUnusable).into(),
        (None, Some((_, other))) => {
            language.fill(Token::KeyClashes, &[&name, &language.text(other).trim_end_matches('.')])
        }
        (None, None) => {
            keymap.set(default, Some(key));
            language.fill(Token::KeyChanged, &[&name, &job])
        }
    }
}
