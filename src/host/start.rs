//! From flags and stored files to a desktop, for any host.

use super::turn::today;
use crate::desktop::apps;
use crate::desktop::apps::reversi::{Launch, Reversi};
use crate::desktop::shell::{Desktop, Layout, Start, Task};
use crate::game::play::{MatchFlags, Session};
use crate::messages::Language;
use crate::settings::choices::Choice;
use crate::settings::storage::{Saved, Shared, Storage};
use crate::wimp::{Scale, Size, WindowStatus};

/// What the command line or the page's address asks for.
pub struct Flags {
    /// The game alone, without the rest of the desktop.
    pub play: bool,
    /// The game is opened even if no file asks for it.
    pub opens_game: bool,
    /// The screen is known to be worked by touch.
    pub finger: bool,
    pub for_match: MatchFlags,
    /// In place of the stored one, for this run alone.
    pub scale: Option<Scale>,
    /// These are remembered.
    pub chosen: Vec<Choice>,
}

/// A desktop that has read its files, and waits for the host to give it a screen.
pub struct Loaded {
    start: Start,
    scale: Option<Scale>,
}

impl Loaded {
    pub fn from(storage: &mut dyn Storage, system_language: Language, flags: Flags) -> Loaded {
        let launch = match (flags.play, flags.opens_game || flags.for_match.game.is_some()) {
            (true, _) => Launch::GameAlone,
            (false, true) => Launch::Game,
            (false, false) => Launch::Desktop,
        };
        let mut saved = Saved::open(storage, system_language);
        let (session, events) = Session::start(&mut saved, flags.for_match);
        let choices = *session.choices();
        let mut tasks = apps::all(Reversi::new(session, events, launch));
        Task::load_all(&mut tasks, &mut saved);
        let layout: Layout = saved.load().unwrap_or_default();
        let keymap = Shared::load(&mut saved);
        saved.close();
        let start = Start {
            tasks,
            choices,
            chosen: flags.chosen,
            screen: Size::default(),
            layout,
            keymap,
            today: today(),
            finger: flags.finger,
        };
        Loaded { start, scale: flags.scale.or(choices.scale) }
    }

    pub fn scale(&self) -> Option<Scale> {
        self.scale
    }

    pub fn layout(&self) -> &Layout {
        &self.start.layout
    }

    pub fn start(self, screen: Size, window: WindowStatus) -> Desktop {
        let mut desktop = Desktop::new(Start { screen, ..self.start });
        desktop.follow_window(window);
        desktop.check_scale(self.scale);
        desktop
    }
}
