//! What a program is to the desktop.

use std::hash::Hash;
use std::time::Duration;

use super::{Context, DiscEntry, Notification, Shell};
use crate::game::play::Question;
use crate::messages::Phrase;
use crate::settings::storage::Saved;
use crate::wimp::layout::Plan;
use crate::wimp::{Binding, Button, Control, Keystroke, Menu, MenuName, ProgramAction};

/// A program describes its windows and menus whenever it is asked, and changes only when it is given a [`Shell`].
///
/// A window, a menu or an action finds its program by its type, so no two programs may share one.
pub trait Program: Clone + 'static {
    type Window: Clone + Hash;
    type Menu: Hash;
    type Action: Clone + ProgramAction;
    /// What programs send each other. All that name the type receive it.
    type Message: Clone + ProgramAction;

    /// What does not change about it.
    fn manifest(&self) -> Manifest<Self> {
        Manifest::default()
    }

    /// Reads its own stored files, before the desktop starts.
    fn load(&mut self, _saved: &mut Saved) {}

    /// What a window holds. The toolkit works out its size, and places its controls.
    fn plan<'a>(&'a self, window: &'a Self::Window, context: &'a Context) -> Plan<'a>;

    fn menu(&self, _menu: &Self::Menu, _context: &Context) -> Menu {
        Menu::default()
    }

    /// What it has on the icon bar just now.
    fn icons(&self, _context: &Context) -> Icons {
        Icons::default()
    }

    fn needs(&self, _context: &Context) -> Needs {
        Needs::default()
    }

    /// The action for a key, if it wants it. `bound` is what the manifest binds it to. The program with the
    /// focus is asked first, and then the others.
    fn claim_key(
        &self,
        _stroke: Keystroke,
        bound: Option<Self::Action>,
        shell: &Shell,
    ) -> Option<Self::Action> {
        bound.filter(|_| shell.has_focus())
    }

    /// Does what a control, a menu row or a key stands for.
    fn act(&mut self, _action: Self::Action, _shell: &mut Shell) {}

    fn receive(&mut self, _message: Self::Message, _shell: &mut Shell) {}

    fn notify(&mut self, _notification: Notification, _shell: &mut Shell) {}

    /// One of its kept windows was open when the last run ended.
    fn reopen(&mut self, window: Self::Window, shell: &mut Shell) {
        shell.open(window);
    }

    /// One of its windows was closed: by the player, with this button or its like, or by the program.
    fn on_close(&mut self, _window: Self::Window, _button: Button, _shell: &mut Shell) {}
}

/// What does not change about a program.
pub struct Manifest<P: Program> {
    /// Its name in the Task display, if it is not that of its application on the disc.
    pub name: Option<Phrase>,
    /// Whether it is part of the system, which cannot be quit.
    pub is_module: bool,
    /// What it puts on the magazine disc.
    pub disc: Vec<DiscEntry>,
    /// The windows whose places are kept between runs, under their names in the file.
    pub kept: Vec<(&'static str, P::Window)>,
    /// The heading over its keys, in the list of them all.
    pub keys_heading: Phrase,
    /// Lines for that list about keys that it claims without binding them: their names, and their help.
    pub typed_keys: Vec<(Phrase, Phrase)>,
    pub keys: Vec<Binding<P::Action>>,
}

impl<P: Program> Default for Manifest<P> {
    fn default() -> Self {
        let keys_heading = Phrase::Fixed("");
        Manifest {
            name: None,
            is_module: false,
            disc: Vec::new(),
            kept: Vec::new(),
            keys_heading,
            typed_keys: Vec::new(),
            keys: Vec::new(),
        }
    }
}

/// The toolkit places them. Each needs a name.
#[derive(Default)]
pub struct Icons {
    /// On the left.
    pub devices: Vec<Control>,
    /// On the right.
    pub applications: Vec<Control>,
    /// The menu of the backdrop, and of the icon bar between icons.
    pub backdrop_menu: Option<MenuName>,
}

/// What a program is waiting for.
#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// When it next wants a [`Notification::Tick`].
    pub deadline: Option<Duration>,
    /// What the engine should be thinking about. When it changes, the old thought is dropped.
    pub question: Option<Question>,
    /// Whether a movement of the pointer can change what it shows.
    pub pointer: bool,
    /// Whether it wants a [`Notification::Usage`].
    pub usage: bool,
    /// Whether it wants the next key as it is pressed, whatever that means to the desktop.
    pub raw_key: bool,
}
