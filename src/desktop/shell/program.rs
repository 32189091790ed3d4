//! What a program is to the desktop.

use std::time::Duration;

use super::{Message, Reply, Shell};
use crate::game::play::{Answer, Question};
use crate::game::training::Day;
use crate::messages::Phrase;
use crate::settings::preferences::Preferences;
use crate::settings::storage::Saved;
use crate::wimp::{
    Area, Binding, Button, Control, Keystroke, Menu, Size, Sprite, Style, Template, View, Vocabulary,
    WindowStatus,
};

/// A program describes its windows and menus whenever it is asked, and changes only in `act` and `notify`.
pub trait Program: Vocabulary {
    /// Asked once, when the desktop starts.
    fn manifest(&self) -> Manifest<Self>;
    /// `room` is the largest work area that it can have: above the icon bar, or beside a board.
    fn template(&self, window: &Self::Window, room: Size, context: &Context) -> Template;
    fn view(&self, window: &Self::Window, area: Area, context: &Context) -> View<Self>;
    fn menu(&self, menu: &Self::Menu, context: &Context) -> Menu<Self>;
    /// Does what a control, a menu row or a key stands for.
    fn act(&mut self, action: Self::Action, shell: &mut Shell<Self>);
    fn notify(&mut self, notification: Notification<Self>, shell: &mut Shell<Self>);

    /// Reads its own stored files, before the desktop starts.
    fn load(&mut self, _saved: &mut Saved) {}

    /// What it has on the icon bar just now.
    fn icons(&self, _context: &Context) -> Icons<Self> {
        Icons::default()
    }

    /// The action for a key, if it wants it. `bound` is what the manifest binds it to. The program with the
    /// focus is asked first, and then the others.
    fn claim_key(
        &self,
        _stroke: Keystroke,
        bound: Option<Self::Action>,
        shell: &Shell<Self>,
    ) -> Option<Self::Action> {
        bound.filter(|_| shell.has_focus())
    }

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// The bytes of the games, lists and pictures that it holds, for the Task display.
    fn memory(&self) -> usize {
        0
    }
}

/// What does not change about a program.
pub struct Manifest<P: Vocabulary> {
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

impl<P: Vocabulary> Default for Manifest<P> {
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

/// Something on the disc. Opening it sends [`Message::Run`] with its name.
#[derive(Clone, Copy, Debug)]
pub struct DiscEntry {
    /// An application's starts with `!`.
    pub name: &'static str,
    pub label: Phrase,
    pub sprite: Sprite,
    pub help: Phrase,
}

impl DiscEntry {
    pub fn new(name: &'static str, sprite: Sprite, help: impl Into<Phrase>) -> DiscEntry {
        DiscEntry { name, label: Phrase::Fixed(name), sprite, help: help.into() }
    }
}

/// The toolkit places them. Each needs a name.
pub struct Icons<P: Vocabulary> {
    /// On the left.
    pub devices: Vec<Control<P>>,
    /// On the right.
    pub applications: Vec<Control<P>>,
    /// The menu of the backdrop, and of the icon bar between icons.
    pub backdrop_menu: Option<P::Menu>,
}

impl<P: Vocabulary> Default for Icons<P> {
    fn default() -> Self {
        Icons { devices: Vec::new(), applications: Vec::new(), backdrop_menu: None }
    }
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
    /// Whether it wants a [`Message::Usage`].
    pub usage: bool,
    /// Whether it wants the next key as it is pressed, whatever that means to the desktop.
    pub raw_key: bool,
}

pub enum Notification<P: Vocabulary> {
    /// The desktop is starting, and no window is open yet.
    Starting,
    /// One of its kept windows was open when the last run ended.
    Reopen(P::Window),
    /// Every window is back.
    Started,
    /// By the player, with this button or its like, or by the program.
    Closed(P::Window, Button),
    /// It should take its icon off the icon bar. Its windows are about to be closed.
    Quit,
    /// A window of any program has been opened or raised.
    AnyWindowOpened,
    /// The clock has moved on, perhaps not yet to the deadline.
    Tick,
    /// The screen agrees with the programs again, so places and the focus can be read.
    Settled,
    /// Holds the preferences as they were.
    PreferencesChanged(Preferences),
    /// What came of a job that reads.
    Reply(Reply),
    /// To the question that it is still asking.
    Answer(Answer),
    Message(Message),
}

/// What every program can see of the desktop.
#[derive(Clone, Debug)]
pub struct Context {
    pub preferences: Preferences,
    pub style: Style,
    pub today: Day,
    /// The host's.
    pub window: WindowStatus,
    /// If the host is a browser.
    pub page: Option<super::WebPage>,
    /// Every program's entries, by name.
    pub disc: Vec<DiscEntry>,
    pub keys: Vec<super::KeyGroup>,
}
