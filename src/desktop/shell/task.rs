//! A running program with its own types hidden, so that the desktop can hold many in one list.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::handle::{Shell, ShellState};
use super::keys::KeyGroup;
use super::tasks::Tasks;
use super::{Context, DiscEntry, Icons, Manifest, Needs, Notification, Program};
use crate::messages::Phrase;
use crate::settings::storage::Saved;
use crate::wimp::{
    Area, Binding, Keystroke, Menu, Size, Template, Translator, View, Vocabulary, fingerprint, look_up,
};

/// A program's place in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TaskId(pub(super) usize);

/// One of a program's windows or menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    pub(super) task: TaskId,
    fingerprint: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WindowId {
    IconBar,
    Message,
    Of(Handle),
}

/// An action of the program that made it.
#[derive(Clone)]
pub struct Addressed(pub(super) TaskId, Rc<dyn Any>);

#[derive(Clone)]
pub enum Deed {
    Of(Addressed),
    /// Closes the message box, agreeing to what it asks or not.
    Answer {
        agreed: bool,
    },
}

/// Gives out handles for one program's windows and menus, and remembers what each stands for.
#[derive(Clone)]
pub(super) struct Handles<P: Vocabulary> {
    pub task: TaskId,
    windows: RefCell<HashMap<Handle, P::Window>>,
    menus: RefCell<HashMap<Handle, P::Menu>>,
}

impl<P: Vocabulary> Handles<P> {
    pub fn own_window(&self, id: WindowId) -> Option<P::Window> {
        let WindowId::Of(handle) = id else { return None };
        self.windows.borrow().get(&handle).cloned()
    }

    pub fn address(&self, action: P::Action) -> Addressed {
        Addressed(self.task, Rc::new(action))
    }
}

impl<P: Vocabulary> Translator<P, Tasks> for Handles<P> {
    fn window(&self, window: P::Window) -> WindowId {
        let handle = Handle { task: self.task, fingerprint: fingerprint(&window) };
        self.windows.borrow_mut().insert(handle, window);
        WindowId::Of(handle)
    }

    fn menu(&self, menu: P::Menu) -> Handle {
        let handle = Handle { task: self.task, fingerprint: fingerprint(&menu) };
        self.menus.borrow_mut().insert(handle, menu);
        handle
    }

    fn action(&self) -> impl Fn(P::Action) -> Deed + 'static {
        let task = self.task;
        move |action| Deed::Of(Addressed(task, Rc::new(action)))
    }
}

/// A program, ready to be given to the desktop.
pub struct Task(pub(super) Box<dyn Hosted>);

impl Task {
    pub fn new<P: Program>(program: P) -> Task {
        let handles =
            Handles { task: TaskId::default(), windows: RefCell::default(), menus: RefCell::default() };
        Task(Box::new(Running { program, handles, keys: Rc::new([]), title: None }))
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
    pub disc: Vec<DiscEntry>,
    pub kept: Vec<(&'static str, WindowId)>,
    pub keys: KeyGroup,
}

/// [`Program`], in the desktop's vocabulary. A handle that it never gave out gets `None`.
pub(super) trait Hosted {
    fn load(&mut self, saved: &mut Saved);
    fn register(&mut self, task: TaskId) -> Registration;
    fn template(&self, window: WindowId, room: Size, context: &Context) -> Option<Template>;
    fn view(&self, window: WindowId, area: Area, context: &Context) -> Option<View<Tasks>>;
    fn menu(&self, menu: Handle, context: &Context) -> Option<Menu<Tasks>>;
    fn icons(&self, context: &Context) -> Icons<Tasks>;
    fn needs(&self) -> Needs;
    fn memory(&self) -> usize;
    fn claim_key(&self, stroke: Keystroke, state: ShellState) -> Option<Addressed>;
    fn act(&mut self, action: &Addressed, state: ShellState);
    fn notify(&mut self, notification: Notification<Tasks>, state: ShellState);
    /// Its name, and whether it is a module.
    fn title(&self) -> Option<(Phrase, bool)>;
    fn duplicate(&self) -> Task;
    #[cfg(feature = "internals")]
    fn program(&self) -> &dyn Any;
    #[cfg(feature = "internals")]
    fn window_id(&self, window: &dyn Any) -> Option<WindowId>;
}

#[derive(Clone)]
struct Running<P: Program> {
    program: P,
    handles: Handles<P>,
    title: Option<(Phrase, bool)>,
    keys: Rc<[Binding<P::Action>]>,
}

impl<P: Program> Hosted for Running<P> {
    fn load(&mut self, saved: &mut Saved) {
        self.program.load(saved);
    }

    fn register(&mut self, task: TaskId) -> Registration {
        let Manifest { name, is_module, disc, kept, keys_heading: heading, typed_keys: typed, keys } =
            self.program.manifest();
        let bound = keys.iter().map(|&(chord, _, help)| (chord, (), help)).collect();
        let application = disc.iter().find(|entry| entry.name.starts_with('!'));
        self.title =
            name.or(application.map(|entry| Phrase::Fixed(&entry.name[1..]))).map(|name| (name, is_module));
        (self.handles.task, self.keys) = (task, keys.into());
        let kept = kept.into_iter().map(|(name, window)| (name, self.handles.window(window))).collect();
        Registration { disc, kept, keys: KeyGroup { heading, typed, bound } }
    }

    fn template(&self, window: WindowId, room: Size, context: &Context) -> Option<Template> {
        Some(self.program.template(&self.handles.own_window(window)?, room, context))
    }

    fn view(&self, window: WindowId, area: Area, context: &Context) -> Option<View<Tasks>> {
        Some(self.program.view(&self.handles.own_window(window)?, area, context).translate(&self.handles))
    }

    fn menu(&self, menu: Handle, context: &Context) -> Option<Menu<Tasks>> {
        let menu = self.handles.menus.borrow().get(&menu)?.clone();
        Some(self.program.menu(&menu, context).translate(&self.handles))
    }

    fn icons(&self, context: &Context) -> Icons<Tasks> {
        let Icons { devices, applications, backdrop_menu } = self.program.icons(context);
        let [devices, applications] = [devices, applications]
            .map(|icons| icons.into_iter().map(|icon| icon.translate(&self.handles)).collect());
        Icons { devices, applications, backdrop_menu: backdrop_menu.map(|menu| self.handles.menu(menu)) }
    }

    fn needs(&self) -> Needs {
        self.program.needs()
    }

    fn memory(&self) -> usize {
        size_of::<Self>() + self.program.memory()
    }

    fn claim_key(&self, stroke: Keystroke, state: ShellState) -> Option<Addressed> {
        let shell = Shell::new(&self.handles, state);
        Some(self.handles.address(self.program.claim_key(stroke, look_up(&self.keys, stroke), &shell)?))
    }

    fn act(&mut self, action: &Addressed, state: ShellState) {
        if let Some(action) = action.1.downcast_ref::<P::Action>() {
            self.program.act(action.clone(), &mut Shell::new(&self.handles, state));
        }
    }

    fn notify(&mut self, notification: Notification<Tasks>, state: ShellState) {
        let own = |window| self.handles.own_window(window);
        let notification = match notification {
            Notification::Reopen(window) => own(window).map(Notification::Reopen),
            Notification::Closed(window, button) => own(window).map(|own| Notification::Closed(own, button)),
            Notification::Starting => Some(Notification::Starting),
            Notification::Started => Some(Notification::Started),
            Notification::AnyWindowOpened => Some(Notification::AnyWindowOpened),
            Notification::Quit => Some(Notification::Quit),
            Notification::Tick => Some(Notification::Tick),
            Notification::Settled => Some(Notification::Settled),
            Notification::PreferencesChanged(before) => Some(Notification::PreferencesChanged(before)),
            Notification::Reply(reply) => Some(Notification::Reply(reply)),
            Notification::Answer(answer) => Some(Notification::Answer(answer)),
            Notification::Message(message) => Some(Notification::Message(message)),
        };
        if let Some(notification) = notification {
            self.program.notify(notification, &mut Shell::new(&self.handles, state));
        }
    }

    fn title(&self) -> Option<(Phrase, bool)> {
        self.title
    }

    fn duplicate(&self) -> Task {
        Task(Box::new(self.clone()))
    }

    #[cfg(feature = "internals")]
    fn program(&self) -> &dyn Any {
        &self.program
    }

    #[cfg(feature = "internals")]
    fn window_id(&self, window: &dyn Any) -> Option<WindowId> {
        Some(self.handles.window(window.downcast_ref::<P::Window>()?.clone()))
    }
}
