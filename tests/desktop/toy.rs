//! A program that lives wholly in this file, to show that the desktop needs to be told nothing else.

use reversi::internals::desktop::apps;
use reversi::internals::desktop::apps::reversi::{Launch, Reversi};
use reversi::internals::desktop::board::{Board, Marks};
use reversi::internals::desktop::shell::{
    Context, DiscEntry, Icons, Job, Layout, Manifest, Notification, Program, Reply, Shell, Task,
};
use reversi::internals::messages::Phrase;
use reversi::internals::settings::choices::Choices;
use reversi::internals::wimp::View;
use reversi::internals::wimp::layout::{Arrange, Plan, button, column};
use reversi::internals::wimp::{
    AccessRequest, Button, Chord, Control, Input, Item, Key, Kind, Menu, ProgramAction, Rect, Role, Sheet,
    Sprite,
};
use reversi::rules::{Position, Square};

use crate::rig::{Rig, session};
use reversi::internals::desktop::apps::Message;

static SHEET: Sheet = Sheet::new(include_bytes!("../../resources/sprites/text_file.png"));
const NAME: &str = "!Tally";
const ADD_HELP: Phrase = Phrase::Fixed("This adds one to the tally.");

#[derive(Clone, Default)]
struct Tally {
    count: usize,
    board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TallyWindow;

#[derive(Clone, Copy)]
enum TallyAction {
    Open,
    Add,
    Name(Square),
    CountPasted,
}

impl ProgramAction for TallyAction {}

impl Program for Tally {
    type Window = TallyWindow;
    type Menu = ();
    type Action = TallyAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            disc: vec![DiscEntry::new(NAME, Sprite::whole(&SHEET), Phrase::Fixed("This counts."))],
            kept: vec![("tally", TallyWindow)],
            keys_heading: Phrase::Fixed("Keys for Tally"),
            // Reversi has this letter too.
            keys: vec![(Chord::plain(Key::Char('x')), TallyAction::Add, ADD_HELP)],
            ..Manifest::default()
        }
    }

    fn icons(&self, _: &Context) -> Icons {
        let icon = Control::new(Kind::BareIcon(Sprite::whole(&SHEET)), Rect::default(), "Tally icon");
        Icons { applications: vec![icon.named("tally").action(TallyAction::Open)], ..Icons::default() }
    }

    fn plan<'a>(&'a self, _: &TallyWindow, _: &Context) -> Plan<'a> {
        let add = button("Add").help(ADD_HELP).action(TallyAction::Add);
        let board = self.board.element(Position::default(), Marks::default(), TallyAction::Name);
        let view = View::titled(format!("Tally: {}", self.count), Phrase::Fixed("This counts."));
        Plan::dialogue(
            View { menu: Some(().into()), ..view },
            column().with(add).with(board.wide(240).tall(240)),
        )
    }

    fn menu(&self, (): &(), _: &Context) -> Menu {
        Menu {
            title: "Tally".into(),
            items: vec![Item::action("Count pasted games", ADD_HELP, TallyAction::CountPasted)],
        }
    }

    fn act(&mut self, action: TallyAction, shell: &mut Shell) {
        match action {
            TallyAction::Open => shell.open(TallyWindow),
            TallyAction::Add => self.count += 1,
            TallyAction::Name(square) => shell.say(format!("That is {square}.")),
            TallyAction::CountPasted => shell.start(Job::Paste),
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::Run(NAME) = message {
            shell.open(TallyWindow);
        }
    }

    fn notify(&mut self, notification: Notification, _: &mut Shell) {
        if let Notification::Reply(Reply::Games { games, .. }) = notification {
            self.count = games.len();
        }
    }
}

fn with_tally(layout: Layout) -> Rig {
    let mut tasks = apps::all(Reversi::new(session(Choices::default()), Vec::new(), Launch::Desktop));
    tasks.push(Task::new(Tally::default()));
    Rig::running(tasks, Choices::default(), layout)
}

#[test]
fn the_mouse_reaches_it_from_the_disc_and_the_icon_bar() {
    let mut rig = with_tally(Layout::default());
    assert!(rig.clone().double_click(NAME).is_open(TallyWindow));
    assert!(rig.click("Tally icon").click("Add").click("Add").find("Tally: 2").is_some());
    assert_eq!(rig.click("f5").last_said(), "That is f5.");
}

#[test]
fn keys_reach_it_and_its_own_come_first_while_it_has_the_focus() {
    let mut rig = with_tally(Layout::default());
    rig.key(Key::Function(12)).key(Key::End).key(Key::Return).text("\nx");
    assert!(rig.find("Tally: 2").is_some() && rig.find("Reversi").is_some());
    assert_eq!(rig.key(Key::Tab).key(Key::Right).focus().label, "b1, empty");
    rig.key(Key::Function(2));
    assert!(rig.find("Keys for Tally").is_some() && rig.find("X, This adds one to the tally.").is_some());
}

#[test]
fn help_and_a_screen_reader_reach_it() {
    let mut rig = with_tally(Layout::default());
    let add = rig.double_click("!Help").click("Tally icon").node("Add");
    rig.input(Input::PointerMoved(add.bounds.centre()));
    assert_eq!(rig.node("Interactive help").children[0].label, "This adds one to the tally.");
    assert_eq!((add.role, rig.node("Board").role), (Role::Button, Role::Grid));
    assert!(rig.input(Input::Access(add.id, AccessRequest::Activate)).find("Tally: 1").is_some());
}

#[test]
fn its_job_is_answered_to_it_alone_and_its_window_is_kept() {
    let mut rig = with_tally(Layout::default());
    rig.clipboard = "f5d6".into();
    rig.click("Tally icon").click_with(Button::Menu, "a1").click("Count pasted games");
    assert_eq!((rig.find("Tally: 1").is_some(), rig.turns()), (true, 0));
    assert!(with_tally(rig.desktop.layout()).is_open(TallyWindow));
}
