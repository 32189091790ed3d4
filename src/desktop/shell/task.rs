//! A running program with its own types hidden, so that the desktop can hold many in one list.

use std::any::{Any, TypeId};

use super::keys::KeyGroup;
use super::{Context, DiscEntry, Icons, Manifest, Needs, Notification, Program, Shell};
use crate::messages::Phrase;
use crate::settings::storage::Saved;
use crate::wimp::layout::Plan;
use crate::wimp::{Action, Button, Keystroke, Menu, MenuName, WindowName, look_up};

/// A program, ready to be given to the desktop.
pub struct Task(pub(super) Box<dyn Hosted>);

impl Task {
    pub fn new<P: Program>(program: P) -> Task {
        Task(Box::new(program))
    }

    /// Lets each program read what earlier runs left for it.
    pub fn load_all(tasks: &mut [Task], saved: &mut Saved) {
        tasks.iter_mut().for_each(|task| task.0.load(saved));
    }
}

impl Clone for Task {
    fn clone(&self) -> Task {
        self.0.duplicate()
    }
}

/// What a manifest tells the desktop.
pub(super) struct Registration {
    /// Its name in the Task display.
    pub name: Option<Phrase>,
    pub is_module: bool,
    pub disc: Vec<DiscEntry>,
    pub kept: Vec<(&'static str, WindowName)>,
    pub keys: KeyGroup,
}

/// [`Program`], with no types of its own. It passes over any window, menu or action that is another's.
pub(super) trait Hosted: Any {
    fn load(&mut self, saved: &mut Saved);
    fn registration(&self) -> Registration;
    /// The type by which it names its windows.
    fn family(&self) -> TypeId;

    fn plan<'a>(&'a self, window: &'a WindowName, context: &'a Context) -> Option<Plan<'a>>;
    fn menu(&self, menu: &MenuName, context: &Context) -> Option<Menu>;
    fn icons(&self, context: &Context) -> Icons;
    fn needs(&self, context: &Context) -> Needs;
    fn claim_key(&self, stroke: Keystroke, shell: &Shell) -> Option<Action>;
    fn act(&mut self, action: &Action, shell: &mut Shell);
    fn reopen(&mut self, window: &WindowName, shell: &mut Shell);
    fn closed(&mut self, window: &WindowName, button: Button, shell: &mut Shell);
    fn notify(&mut self, notification: Notification, shell: &mut Shell);
    fn duplicate(&self) -> Task;
}

impl<P: Program> Hosted for P {
    fn load(&mut self, saved: &mut Saved) {
        Program::load(self, saved);
    }

    fn registration(&self) -> Registration {
        let Manifest { name, is_module, disc, kept, keys_heading: heading, typed_keys: typed, keys } =
            self.manifest();
        let bound = keys.iter().map(|&(chord, _, help)| (chord, (), help)).collect();
        let name = name.or(disc.iter().find_map(|entry| entry.name.strip_prefix('!')).map(Phrase::Fixed));
        let kept = kept.into_iter().map(|(name, window)| (name, window.into())).collect();
        Registration { name, is_module, disc, kept, keys: KeyGroup { heading, typed, bound } }
    }

    fn family(&self) -> TypeId {
        TypeId::of::<P::Window>()
    }

    fn plan<'a>(&'a self, window: &'a WindowName, context: &'a Context) -> Option<Plan<'a>> {
        Some(Program::plan(self, window.get()?, context))
    }

    fn menu(&self, menu: &MenuName, context: &Context) -> Option<Menu> {
        Some(Program::menu(self, menu.get()?, context))
    }

    fn icons(&self, context: &Context) -> Icons {
        Program::icons(self, context)
    }

    fn needs(&self, context: &Context) -> Needs {
        Program::needs(self, context)
    }

    fn claim_key(&self, stroke: Keystroke, shell: &Shell) -> Option<Action> {
        Some(Program::claim_key(self, stroke, look_up(&self.manifest().keys, stroke), shell)?.into())
    }

    fn act(&mut self, action: &Action, shell: &mut Shell) {
        if let Some(own) = action.get::<P::Action>() {
            Program::act(self, own.clone(), shell);
        } else if let Some(message) = action.get::<P::Message>() {
            Program::receive(self, message.clone(), shell);
        }
    }

    fn reopen(&mut self, window: &WindowName, shell: &mut Shell) {
        if let Some(own) = window.get::<P::Window>() {
            Program::reopen(self, own.clone(), shell);
        }
    }

    fn closed(&mut self, window: &WindowName, button: Button, shell: &mut Shell) {
        if let Some(own) = window.get::<P::Window>() {
            Program::on_close(self, own.clone(), button, shell);
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        Program::notify(self, notification, shell);
    }

    fn duplicate(&self) -> Task {
        Task(Box::new(self.clone()))
    }
}
