//! A running program with its own types hidden, so that the desktop can hold many in one list.

use std::any::{Any, TypeId};

use super::keys::KeyGroup;
use super::{Context, DiscEntry, Icons, Manifest, Needs, Notification, Program, Shell};
use crate::messages::Phrase;
use crate::settings::storage::Saved;
use crate::wimp::layout::Plan;
use crate::wimp::{Action, Binding, Button, Keystroke, Menu, MenuName, WindowName, look_up};

/// A program, ready to be given to the desktop.
pub struct Task(pub(super) Box<dyn Hosted>);

impl Task {
    pub fn new<P: Program>(program: P) -> Task {
        Task(Box::new(Running { keys: program.manifest().keys, program }))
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
pub(super) trait Hosted {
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
    fn program(&self) -> &dyn Any;
}

#[derive(Clone)]
struct Running<P: Program> {
    program: P,
    keys: Vec<Binding<P::Action>>,
}

impl<P: Program> Hosted for Running<P> {
    fn load(&mut self, saved: &mut Saved) {
        self.program.load(saved);
    }

    fn registration(&self) -> Registration {
        let Manifest { name, is_module, disc, kept, keys_heading: heading, typed_keys: typed, keys } =
            self.program.manifest();
        let bound = keys.iter().map(|&(chord, _, help)| (chord, (), help)).collect();
        let name = name.or(disc.iter().find_map(|entry| entry.name.strip_prefix('!')).map(Phrase::Fixed));
        let kept = kept.into_iter().map(|(name, window)| (name, window.into())).collect();
        Registration { name, is_module, disc, kept, keys: KeyGroup { heading, typed, bound } }
    }

    fn family(&self) -> TypeId {
        TypeId::of::<P::Window>()
    }

    fn plan<'a>(&'a self, window: &'a WindowName, context: &'a Context) -> Option<Plan<'a>> {
        Some(self.program.plan(window.get()?, context))
    }

    fn menu(&self, menu: &MenuName, context: &Context) -> Option<Menu> {
        Some(self.program.menu(menu.get()?, context))
    }

    fn icons(&self, context: &Context) -> Icons {
        self.program.icons(context)
    }

    fn needs(&self, context: &Context) -> Needs {
        self.program.needs(context)
    }

    fn claim_key(&self, stroke: Keystroke, shell: &Shell) -> Option<Action> {
        Some(self.program.claim_key(stroke, look_up(&self.keys, stroke), shell)?.into())
    }

    fn act(&mut self, action: &Action, shell: &mut Shell) {
        if let Some(own) = action.get::<P::Action>() {
            self.program.act(own.clone(), shell);
        } else if let Some(message) = action.get::<P::Message>() {
            self.program.receive(message.clone(), shell);
        }
    }

    fn reopen(&mut self, window: &WindowName, shell: &mut Shell) {
        if let Some(own) = window.get::<P::Window>() {
            self.program.reopen(own.clone(), shell);
        }
    }

    fn closed(&mut self, window: &WindowName, button: Button, shell: &mut Shell) {
        if let Some(own) = window.get::<P::Window>() {
            self.program.on_close(own.clone(), button, shell);
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        self.program.notify(notification, shell);
    }

    fn duplicate(&self) -> Task {
        Task(Box::new(self.clone()))
    }

    fn program(&self) -> &dyn Any {
        &self.program
    }
}
