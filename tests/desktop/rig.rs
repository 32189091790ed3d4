//! A stand-in for the machine: a clock that tests wind on, a temporary disc, and a record of what was
//! said and played.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fs;
use std::hash::Hash;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use reversi::internals::desktop::apps;
use reversi::internals::desktop::apps::reversi::{GameWindow, Launch, Reversi};
use reversi::internals::desktop::shell::{Cue, Desktop, Layout, Request, Start, Task, Utterance};
use reversi::internals::engine::{Computer, Seed};
use reversi::internals::settings::choices::Choices;

use reversi::internals::game::play::{Command, MatchFlags, Session, Sound};
use reversi::internals::host::start::{Flags, Loaded};
use reversi::internals::host::turn::turn;
use reversi::internals::messages::{Language, Token};
use reversi::internals::wimp::{
    Button, Canvas, Input, Key, Keystroke, Modifiers, Node, Point, Rect, Role, Size, WindowId,
};
use reversi::rules::{BySide, Side};
use tempfile::TempDir;

use crate::memory::Memory;
use crate::stand_in::StandIn;

/// Black wins 13-0.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Black must now miss a turn.
pub const BLACK_IS_STUCK: &str = "d3c3b3b2f5a3a1c1";
/// A 32-32 draw, in which two turns are missed.
pub const DRAW: &str = "e6f4g3e7f7g7c4b3d6e3f2c7d7e2b8c3a2h2g8e1f3b4f1c5h4h3d1b2g4g2c6g1d3c1d2c2f8b7b6g5a1a5h7d8f6a7c8a8a3b5a4f5h1g6h5a6b1e8h6h8";

#[derive(Clone)]
pub struct Rig {
    pub desktop: Desktop,
    pub now: Duration,
    pub said: Vec<String>,
    /// Each utterance, as it is begun.
    pub spoken: Vec<String>,
    pub speaking: Option<Utterance>,
    /// While this is on, an utterance lasts until `finish_speaking`.
    pub slow_voice: bool,
    /// `None` is a request for silence.
    pub sounds: Vec<Option<Sound>>,
    pub exited: bool,
    pub clipboard: String,
    /// While this is off, the engine is still thinking.
    pub thinks: bool,
    /// While this is on, the disc claims to change and does not, so that clones of a rig can share it.
    pub frozen_disc: bool,
    /// Where stored files go, if they are wanted.
    memory: Option<Memory>,
    data: Rc<TempDir>,
    computer: Rc<RefCell<Computer>>,
}

pub fn session(choices: Choices) -> Session {
    Session::new(None, choices, Seed(1995))
}

pub fn flatten(node: &Node) -> Vec<&Node> {
    [node].into_iter().chain(node.children.iter().flat_map(flatten)).collect()
}

impl Rig {
    pub fn start(session: Session, layout: Layout, launch: Launch) -> Rig {
        let choices = *session.choices();
        Rig::running(apps::all(Reversi::new(session, Vec::new(), launch)), choices, layout)
    }

    pub fn running(tasks: Vec<Task>, choices: Choices, layout: Layout) -> Rig {
        let start = Start {
            today: Default::default(),
            finger: false,
            tasks,
            choices,
            chosen: Vec::new(),
            screen: layout.desktop_size().filter(|size| size.width < 640).unwrap_or(Size::SMALLEST_SCREEN),
            layout,
            keymap: Default::default(),
        };
        Rig::around(Desktop::new(start), None)
    }

    fn around(desktop: Desktop, memory: Option<Memory>) -> Rig {
        let mut rig = Rig {
            desktop,
            now: Duration::ZERO,
            said: Vec::new(),
            spoken: Vec::new(),
            speaking: None,
            slow_voice: false,
            sounds: Vec::new(),
            exited: false,
            clipboard: String::new(),
            thinks: true,
            frozen_disc: false,
            memory,
            data: Rc::new(TempDir::new().unwrap()),
            computer: Rc::default(),
        };
        rig.serve();
        rig
    }

    /// Starts from the stored files, as a copy of the program does, and keeps them up to date.
    pub fn stored_in(memory: &Memory) -> Rig {
        let names = BySide { black: Some("Ann".into()), white: Some("Bob".into()) };
        let for_match = MatchFlags { names, level: None, seed: Seed(1), game: None };
        let flags = Flags {
            play: false,
            opens_game: true,
            finger: false,
            for_match,
            scale: None,
            chosen: Vec::new(),
        };
        let loaded = Loaded::from(&mut memory.clone(), Language::English, flags);
        Rig::around(loaded.start(Size::SMALLEST_SCREEN, Default::default()), Some(memory.clone()))
    }

    /// As a newcomer finds it.
    pub fn new() -> Rig {
        Rig::start(session(Choices::default()), Layout::default(), Launch::Desktop)
    }

    /// With the game window open on a new match.
    pub fn playing(black: &str, white: &str, choices: Choices) -> Rig {
        let mut session = session(choices);
        session.apply(Command::NewMatch(BySide { black: black.into(), white: white.into() }));
        Rig::start(session, Layout::default(), Launch::Game)
    }

    pub fn two_players() -> Rig {
        Rig::playing("Ann", "Bob", Choices::default())
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data.path().join("Games")
    }

    pub fn put_file(&self, name: &str, text: &str) {
        fs::create_dir_all(self.games_folder()).unwrap();
        fs::write(self.games_folder().join(name), text).unwrap();
    }

    pub fn free_engine_tables(&self) {
        self.computer.take();
    }

    pub fn session(&self) -> &Session {
        self.desktop.program::<Reversi>().expect("Reversi is on the desktop").session()
    }

    /// Takes turns of the real main loop, until nothing more arrives.
    fn serve(&mut self) {
        self.take_turns();
        if !self.slow_voice {
            self.finish_speaking();
        }
    }

    fn take_turns(&mut self) {
        let mut host = StandIn {
            arrived: VecDeque::new(),
            requests: Vec::new(),
            clipboard: &mut self.clipboard,
            thinks: self.thinks,
            frozen_disc: self.frozen_disc,
            folder: self.data.path(),
            computer: &mut self.computer.borrow_mut(),
        };
        loop {
            self.exited |= turn(&mut self.desktop, &mut host, self.now).is_break();
            if host.arrived.is_empty() {
                break;
            }
        }
        for request in host.requests {
            match request {
                Request::Say(sentence) => self.said.push(sentence),
                Request::Voice(Cue::Speak(utterance)) => {
                    self.spoken.push(utterance.words.clone());
                    self.speaking = Some(utterance);
                }
                Request::Voice(Cue::Hush) => self.speaking = None,
                Request::Play(sound) => self.sounds.push(Some(sound)),
                Request::Store(update) => self.memory.iter().for_each(|memory| memory.save(&update)),
                Request::Silence => self.sounds.push(None),
                _ => {}
            }
        }
    }

    pub fn finish_speaking(&mut self) -> &mut Rig {
        if let Some(utterance) = self.speaking.take() {
            self.desktop.spoken(utterance.id, Ok(()));
            self.serve();
        }
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Rig {
        self.desktop.input(input);
        self.serve();
        self
    }

    /// Winds the clock on, stopping at each deadline as the host does.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Rig {
        let end = self.now + Duration::from_millis(milliseconds);
        self.serve();
        while self.now < end {
            let next = self.desktop.deadline().map_or(end, |deadline| deadline.clamp(self.now, end));
            self.now = next;
            self.serve();
            assert!(self.desktop.deadline().is_none_or(|due| due > next), "the host would spin at {next:?}");
        }
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Rig {
        self.input(Input::Key(key.into()))
    }

    pub fn ctrl(&mut self, key: Key) -> &mut Rig {
        self.input(Input::Key(Keystroke { modifiers: Modifiers { ctrl: true, shift: false }, ..key.into() }))
    }

    /// A line end is Return.
    pub fn text(&mut self, text: &str) -> &mut Rig {
        text.chars()
            .fold(self, |rig, symbol| rig.key(if symbol == '\n' { Key::Return } else { Key::Char(symbol) }))
    }

    /// Types a game's moves, with M wherever a turn must be missed on the way.
    pub fn play(&mut self, moves: &str) -> &mut Rig {
        for square in moves.as_bytes().chunks(2) {
            if self.session().position().must_pass() {
                self.text("m");
            }
            self.text(str::from_utf8(square).unwrap());
        }
        self
    }

    pub fn click_at(&mut self, button: Button, at: Point) -> &mut Rig {
        self.input(Input::PointerMoved(at))
            .input(Input::Pressed(button, at))
            .input(Input::Released(button, at))
    }

    pub fn click(&mut self, name: &str) -> &mut Rig {
        self.click_with(Button::Select, name)
    }

    pub fn click_with(&mut self, button: Button, name: &str) -> &mut Rig {
        self.scroll_to(name);
        self.click_at(button, self.node(name).bounds.centre())
    }

    /// Turns the wheel over a node's window, until the node is in it.
    fn scroll_to(&mut self, name: &str) {
        for _ in 0..50 {
            let (tree, node) = (self.desktop.access_tree(), self.node(name));
            let holds = |top: &&Node| flatten(top).iter().any(|inner| inner.id == node.id);
            let Some(window) = tree.root.children.iter().find(holds).filter(|top| top.role == Role::Window)
            else {
                return;
            };
            let (y, bounds) = (node.bounds.centre().y, window.bounds);
            let notches = Point::new(0, i32::from(y > bounds.bottom() - 4) - i32::from(y < bounds.y + 20));
            if notches == Point::ORIGIN {
                return;
            }
            self.input(Input::Wheel { at: bounds.centre(), notches });
        }
        panic!("{name:?} cannot be scrolled into view");
    }

    pub fn double_click(&mut self, name: &str) -> &mut Rig {
        self.click(name).click(name)
    }

    pub fn drag(&mut self, button: Button, from: Point, to: Point) -> &mut Rig {
        self.input(Input::Pressed(button, from))
            .input(Input::PointerMoved(to))
            .input(Input::Released(button, to))
    }

    /// Opens the game's menu with the mouse, and clicks each of `rows` in turn. The first may be in a submenu.
    pub fn choose(&mut self, rows: &[&str]) -> &mut Rig {
        self.click_with(Button::Menu, "a1");
        let is_offered = |rig: &Rig| {
            rows.first().is_none_or(|row| rig.find(row).is_some_and(|node| node.role == Role::MenuItem))
        };
        for submenu in ["Game", "Show", "File", "Options"] {
            if !is_offered(self) {
                self.click(submenu);
            }
        }
        rows.iter().fold(self, |rig, row| rig.click(row))
    }

    /// The last node, so the frontmost menu's, whose name is `name` or starts with it and a comma.
    pub fn find(&self, name: &str) -> Option<Node> {
        let (tree, start) = (self.desktop.access_tree(), format!("{name},"));
        let named = |node: &&Node| node.label == name || node.label.starts_with(&start);
        let nodes = flatten(&tree.root);
        let usable = nodes.iter().copied().filter(named).rfind(|node| node.interactive);
        usable.or(nodes.iter().copied().rfind(|node| named(node) && node.role != Role::Desktop)).cloned()
    }

    pub fn node(&self, name: &str) -> Node {
        self.find(name).unwrap_or_else(|| panic!("nothing is called {name:?} among {:#?}", self.names()))
    }

    pub fn names(&self) -> Vec<String> {
        flatten(&self.desktop.access_tree().root).into_iter().map(|node| node.label.clone()).collect()
    }

    pub fn focus(&self) -> Node {
        let tree = self.desktop.access_tree();
        flatten(&tree.root)
            .into_iter()
            .find(|node| node.id == tree.focus)
            .expect("the focus is in the tree")
            .clone()
    }

    pub fn has_menu(&self) -> bool {
        self.desktop.access_tree().root.children.iter().any(|node| node.role == Role::Menu)
    }

    /// Takes any program's name for one of its windows.
    pub fn id(&self, window: impl Any + Hash) -> WindowId {
        (&window as &dyn Any).downcast_ref().copied().unwrap_or_else(|| WindowId::of(&window))
    }

    pub fn is_open(&self, window: impl Any + Hash) -> bool {
        self.desktop.bounds(self.id(window)).is_some()
    }

    #[track_caller]
    pub fn bounds(&self, window: impl Any + Hash) -> Rect {
        self.desktop.bounds(self.id(window)).expect("the window is open")
    }

    /// The squares of the game window.
    pub fn board(&self) -> Rect {
        let (tree, game) = (self.desktop.access_tree(), self.bounds(GameWindow::Game));
        let windows = tree.root.children.iter().filter(|window| window.bounds == game);
        windows.flat_map(flatten).find(|node| node.role == Role::Grid).expect("it has a board").bounds
    }

    pub fn last_said(&self) -> &str {
        self.said.last().map_or("", String::as_str)
    }

    pub fn counts(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.session().position().count(side))
    }

    pub fn turns(&self) -> usize {
        self.session().game().moves().len()
    }

    /// The next frame, which must be the same drawn in part as drawn whole.
    pub fn frame(&mut self) -> Canvas {
        let mut whole = Canvas::default();
        self.desktop.draw();
        self.desktop.draw_afresh(&mut whole);
        assert!(whole.pixels() == self.desktop.canvas().pixels(), "a partial redraw left stale pixels");
        whole
    }
}

/// The pixels of `area`, row by row.
pub fn pixels_in(frame: &Canvas, area: Rect) -> Vec<u32> {
    let area = area.intersection(Rect::at(Point::ORIGIN, frame.size()));
    let row =
        |y: i32| (area.x..area.right()).map(move |x| frame.pixels()[(y * frame.size().width + x) as usize]);
    (area.y..area.bottom()).flat_map(row).collect()
}

/// Every sentence of interactive help.
pub fn help_tokens() -> impl Iterator<Item = Token> {
    let is_help = |token: &Token| format!("{token:?}").starts_with("Help") && *token != Token::HelpTitleBar;
    Token::ALL.iter().copied().filter(is_help)
}
