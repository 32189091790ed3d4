//! The acorn on the icon bar, and its menu.

use std::convert::Infallible;

use crate::desktop::{Context, Icons, Manifest, Message, Notification, Program, Shell};
use crate::messages::Token;
use crate::wimp::{
    Area, Chord, Control, Item, Key, Keystroke, Kind, Menu, Modifiers, Rect, Size, Template, View,
    Vocabulary, sprite,
};

const SHUTDOWN: Chord = Chord(Key::Function(12), Modifiers { shift: true, ctrl: true });

#[derive(Clone, Debug)]
pub struct TaskManager;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TaskMenu;

#[derive(Clone, Debug)]
pub enum TaskAction {
    Send(Message),
    Shutdown,
}

impl Vocabulary for TaskManager {
    type Window = Infallible;
    type Menu = TaskMenu;
    type Action = TaskAction;
}

impl Program for TaskManager {
    fn manifest(&self) -> Manifest<Self> {
        let keys = vec![(SHUTDOWN, TaskAction::Shutdown, Token::KeyShutdown.into())];
        Manifest { keys_heading: Token::KeysPlaying.into(), keys, ..Manifest::default() }
    }

    fn icons(&self, context: &Context) -> Icons<Self> {
        let acorn = Control::new(
            Kind::BareIcon(sprite!("acorn")),
            Rect::default(),
            context.style.text(Token::TaskManager),
        );
        let applications = vec![acorn.named("acorn").help(Token::HelpAcorn).menu(TaskMenu)];
        Icons { applications, backdrop_menu: Some(TaskMenu), ..Icons::default() }
    }

    fn template(&self, window: &Infallible, _: Size, _: &Context) -> Template {
        match *window {}
    }

    fn view(&self, window: &Infallible, _: Area, _: &Context) -> View<Self> {
        match *window {}
    }

    fn menu(&self, _: &TaskMenu, Context { style, .. }: &Context) -> Menu<Self> {
        let item = |label, help, action| Item::action(style.text(label), help, action);
        let items = vec![
            item(Token::HelpTitleBar, Token::HelpHelpApp, TaskAction::Send(Message::Run("!Help"))),
            item(Token::KeysTitle, Token::HelpKeysItem, TaskAction::Send(Message::ListKeys)).shortcut("?"),
            item(Token::Shutdown, Token::HelpShutdown, TaskAction::Shutdown).separated(),
        ];
        Menu { title: style.text(Token::TaskMenu).into(), items }
    }

    fn claim_key(&self, _: Keystroke, bound: Option<TaskAction>, _: &Shell<Self>) -> Option<TaskAction> {
        bound
    }

    fn act(&mut self, action: TaskAction, shell: &mut Shell<Self>) {
        match action {
            TaskAction::Send(message) => shell.send(message),
            TaskAction::Shutdown => shell.exit(),
        }
    }

    fn notify(&mut self, _: Notification<Self>, _: &mut Shell<Self>) {}
}
