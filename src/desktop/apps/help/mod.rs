//! `!Help`: interactive help, the ReadMe and the list of keys.

mod page;

use crate::wimp::layout::{Plan, control};
use std::mem;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, DiscEntry, Icons, Manifest, Needs, Notification, Program, Shell};
use crate::messages::{Phrase, Token};
use crate::wimp::{Item, Kind, Menu, ProgramAction, sprite};

const NAME: &str = "!Help";
const README: &str = "ReadMe";

#[derive(Clone, Debug, Default)]
pub struct Help {
    /// What interactive help says, while its window is open.
    shown: Option<Phrase>,
    /// Whether its icon is on the icon bar.
    running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HelpWindow {
    Interactive,
    ReadMe,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HelpMenu;

#[derive(Clone, Copy, Debug)]
pub enum HelpAction {
    Open(HelpWindow),
    Quit,
}

impl ProgramAction for HelpAction {}

impl Program for Help {
    type Window = HelpWindow;
    type Menu = HelpMenu;
    type Action = HelpAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        let readme = DiscEntry::new(README, sprite!("text_file"), Token::HelpReadMe);
        Manifest {
            disc: vec![
                DiscEntry::new(NAME, sprite!("help"), Token::HelpHelpApp),
                DiscEntry { label: Token::ReadMeName.into(), ..readme },
            ],
            kept: vec![
                ("help", HelpWindow::Interactive),
                ("readme", HelpWindow::ReadMe),
                ("keys", HelpWindow::Keys),
            ],
            ..Manifest::default()
        }
    }

    fn plan<'a>(&'a self, window: &HelpWindow, context: &'a Context) -> Plan<'a> {
        match window {
            HelpWindow::Interactive => {
                page::interactive(self.shown.map_or("", |help| context.style.text(help)), context.style)
            }
            HelpWindow::ReadMe => page::readme(context),
            HelpWindow::Keys => page::key_list(context),
        }
    }

    fn icons(&self, context: &Context) -> Icons {
        let icon = control(Kind::BareIcon(sprite!("help")), context.style.text(Token::AssistantName));
        let icon = icon
            .named("help")
            .help(Token::HelpHelpApp)
            .action(HelpAction::Open(HelpWindow::Interactive))
            .menu(HelpMenu);
        Icons { applications: self.running.then_some(icon).into_iter().collect(), ..Icons::default() }
    }

    fn menu(&self, _: &HelpMenu, Context { style, .. }: &Context) -> Menu {
        let item = |label, help, action| Item::action(style.text(label), help, action);
        let items = vec![
            item(Token::ReadMeName, Token::HelpReadMe, HelpAction::Open(HelpWindow::ReadMe)),
            item(Token::KeysTitle, Token::HelpKeysItem, HelpAction::Open(HelpWindow::Keys)),
            item(Token::Quit, Token::HelpQuitTask, HelpAction::Quit),
        ];
        Menu { title: style.text(Token::AssistantName).into(), items }
    }

    fn act(&mut self, action: HelpAction, shell: &mut Shell) {
        match action {
            HelpAction::Open(window @ HelpWindow::Interactive) => {
                self.running = true;
                shell.show(window);
            }
            HelpAction::Open(window) => shell.open(window),
            HelpAction::Quit => {
                self.running = false;
                shell.close(HelpWindow::Interactive);
            }
        }
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        match message {
            Message::Run(NAME) => self.act(HelpAction::Open(HelpWindow::Interactive), shell),
            Message::Run(README) => shell.open(HelpWindow::ReadMe),
            Message::ListKeys => shell.open(HelpWindow::Keys),
            _ => {}
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Quit => self.act(HelpAction::Quit, shell),
            Notification::AnyWindowOpened if shell.is_open(HelpWindow::Interactive) => {
                shell.keep_in_front(HelpWindow::Interactive)
            }
            Notification::Settled => self.follow(shell),
            _ => {}
        }
    }

    fn reopen(&mut self, window: HelpWindow, shell: &mut Shell) {
        self.act(HelpAction::Open(window), shell);
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { pointer: self.shown.is_some(), ..Needs::default() }
    }
}

impl Help {
    fn follow(&mut self, shell: &mut Shell) {
        let help = shell.is_open(HelpWindow::Interactive).then(|| shell.help());
        if mem::replace(&mut self.shown, help) != help {
            shell.redescribe();
        }
        // Keys raise the window that they go to, which would bury the help about it.
        if help.is_some() && shell.focus_is_shown() {
            shell.keep_in_front(HelpWindow::Interactive);
        }
    }
}
