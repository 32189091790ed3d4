//! The acorn: the Task display, shutting down and starting again.

mod banner;
mod windows;

use crate::wimp::info_box;
use crate::wimp::layout::{Plan, control};
use std::rc::Rc;
use std::time::Duration;
pub use windows::{TaskAction, TaskMenu, TaskWindow};

use crate::desktop::apps::{ChoicesWindow, Message};
use crate::desktop::shell::{Context, Icons, Manifest, Needs, Notification, Program, Shell, Usage};
use crate::messages::Token;
use crate::wimp::{Action, Chord, Item, Key, Keystroke, Kind, Menu, Modifiers, sprite};

const SHUTDOWN: Chord = Chord(Key::Function(12), Modifiers { shift: true, ctrl: true });
const BANNER_TIME: Duration = Duration::from_secs(2);
/// How often an open Task display is brought up to date.
const REFRESH: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct TaskManager {
    shows_banner: bool,
    banner_until: Option<Duration>,
    usage: Rc<Usage>,
    measuring: Measuring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measuring {
    No,
    Now,
    At(Duration),
}

impl TaskManager {
    pub fn new(shows_banner: bool) -> TaskManager {
        TaskManager { shows_banner, banner_until: None, usage: Rc::default(), measuring: Measuring::No }
    }
}

impl Program for TaskManager {
    type Window = TaskWindow;
    type Menu = TaskMenu;
    type Action = TaskAction;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        Manifest {
            name: Some(Token::TaskManager.into()),
            is_module: true,
            kept: vec![("tasks", TaskWindow::Tasks)],
            keys_heading: Token::KeysDesktop.into(),
            keys: vec![(SHUTDOWN, TaskAction::Shutdown, Token::KeyShutdown.into())],
            ..Manifest::default()
        }
    }

    fn icons(&self, context: &Context) -> Icons {
        let acorn = control(Kind::BareIcon(sprite!("acorn")), context.style.text(Token::TaskManager));
        let acorn = acorn
            .named("acorn")
            .help(Token::HelpAcorn)
            .action(TaskAction::Open(TaskWindow::Tasks))
            .menu(TaskMenu);
        Icons { applications: vec![acorn], backdrop_menu: Some(TaskMenu.into()), ..Icons::default() }
    }

    fn plan<'a>(&'a self, window: &TaskWindow, context: &'a Context) -> Plan<'a> {
        match window {
            TaskWindow::Tasks => windows::tasks(&self.usage, context.style),
            TaskWindow::Info => {
                info_box(context.style, [Token::SystemName, Token::SystemPurpose, Token::SystemAuthor])
            }
            TaskWindow::Shutdown => windows::shutdown(context.style),
        }
    }

    fn menu(&self, _: &TaskMenu, Context { style, .. }: &Context) -> Menu {
        let item = |label, help, action: Action| Item::action(style.text(label), help, action);
        let items = vec![
            Item::dialogue(style.text(Token::InfoItem), Token::HelpInfoBox, TaskWindow::Info),
            item(Token::TasksTitle, Token::HelpTasks, TaskAction::Open(TaskWindow::Tasks).into()),
            item(Token::HelpTitleBar, Token::HelpHelpApp, Message::Run("!Help").into()),
            item(Token::KeysTitle, Token::HelpKeysItem, Message::ListKeys.into())
                .shortcut(Chord::symbol('?')),
            item(Token::AccessItem, Token::HelpAccess, Message::Choose(ChoicesWindow::Switches).into()),
            item(Token::ChangeKeysItem, Token::HelpChangeKeys, Message::ChooseKeys.into()),
            item(Token::ExitItem, Token::HelpExit, TaskAction::Exit.into()).separated(),
            item(Token::Shutdown, Token::HelpShutdown, TaskAction::Shutdown.into()),
        ];
        Menu { title: style.text(Token::TaskMenu).into(), items }
    }

    fn claim_key(&self, stroke: Keystroke, bound: Option<TaskAction>, shell: &Shell) -> Option<TaskAction> {
        match shell.is_open(TaskWindow::Shutdown) {
            true => {
                (bound.is_some() || matches!(stroke.key, Key::Char('x' | 'X'))).then_some(TaskAction::Exit)
            }
            false => bound,
        }
    }

    fn needs(&self, _: &Context) -> Needs {
        let refresh = if let Measuring::At(time) = self.measuring { Some(time) } else { None };
        Needs {
            deadline: refresh.into_iter().chain(self.banner_until).min(),
            usage: self.measuring == Measuring::Now,
            ..Needs::default()
        }
    }

    fn act(&mut self, action: TaskAction, shell: &mut Shell) {
        match action {
            TaskAction::Open(window) => {
                self.measuring = Measuring::Now;
                shell.open(window);
            }
            TaskAction::Quit(task) => {
                self.measuring = Measuring::Now;
                shell.quit(task);
            }
            TaskAction::Shutdown => {
                shell.shut_down();
                shell.banner(Vec::new());
                shell.open(TaskWindow::Shutdown);
                shell.say(shell.language().text(Token::MaySwitchOff).into());
            }
            TaskAction::Restart => {
                self.shows_banner = true;
                shell.close(TaskWindow::Shutdown);
                shell.restart();
            }
            TaskAction::Exit => shell.exit(),
        }
    }

    fn notify(&mut self, notification: Notification, shell: &mut Shell) {
        match notification {
            Notification::Starting if self.shows_banner => {
                self.banner_until = Some(shell.now() + BANNER_TIME);
                shell.banner(banner::art(shell.context().style));
            }
            Notification::Tick => {
                if self.banner_until.take_if(|until| *until <= shell.now()).is_some() {
                    shell.banner(Vec::new());
                }
                if matches!(self.measuring, Measuring::At(time) if time <= shell.now()) {
                    self.measuring = Measuring::Now;
                }
            }
            Notification::Usage(usage) => {
                self.usage = usage;
                self.measuring = if shell.is_open(TaskWindow::Tasks) {
                    Measuring::At(shell.now() + REFRESH)
                } else {
                    Measuring::No
                };
            }
            _ => {}
        }
    }

    fn reopen(&mut self, window: TaskWindow, shell: &mut Shell) {
        self.act(TaskAction::Open(window), shell);
    }
}
