//! The acorn: the Task display, shutting down and starting again.

mod banner;
mod usage;

use std::rc::Rc;
use std::time::Duration;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, Icons, Manifest, Needs, Notification, Program, Shell, TaskId, Usage};
use crate::messages::Token;
use crate::wimp::{
    Action, Align, Area, Chord, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, InfoBox, Item, Key,
    Keystroke, Kind, Menu, Modifiers, ProgramAction, Rect, Size, Style, Template, View, sprite,
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskWindow {
    Tasks,
    Info,
    Shutdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TaskMenu;

#[derive(Clone, Debug)]
pub enum TaskAction {
    Open(TaskWindow),
    Quit(TaskId),
    Shutdown,
    Restart,
    Exit,
}

impl ProgramAction for TaskAction {}

impl TaskManager {
    pub fn new(shows_banner: bool) -> TaskManager {
        TaskManager { shows_banner, banner_until: None, usage: Rc::default(), measuring: Measuring::No }
    }
}

fn info(style: Style) -> InfoBox {
    let [name, purpose, author] =
        [Token::SystemName, Token::SystemPurpose, Token::SystemAuthor].map(|token| style.text(token));
    InfoBox([name, purpose, author, env!("CARGO_PKG_VERSION")].map(String::from))
}

fn shutdown_view(style: Style) -> View {
    let controls = vec![
        Control::text(Rect::new(12, 14, 227, 62), Align::Centre, style.text(Token::MaySwitchOff)).readable(),
        Control::new(Kind::Button, Rect::new(12, 92, 108, FIELD_HEIGHT), style.text(Token::SwitchOff))
            .named("off")
            .help(Token::HelpExit)
            .action(TaskAction::Exit),
        Control::new(
            Kind::DefaultButton,
            Rect::new(128, 88, 112, DEFAULT_BUTTON_HEIGHT),
            style.text(Token::Restart),
        )
        .named("restart")
        .help(Token::HelpRestart)
        .action(TaskAction::Restart),
    ];
    View {
        escape: Some(TaskAction::Restart.into()),
        stays_put: true,
        ..View::new(style.text(Token::Shutdown), Token::HelpShutdown, controls)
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
        let acorn = Control::new(
            Kind::BareIcon(sprite!("acorn")),
            Rect::default(),
            context.style.text(Token::TaskManager),
        );
        let acorn = acorn
            .named("acorn")
            .help(Token::HelpAcorn)
            .action(TaskAction::Open(TaskWindow::Tasks))
            .menu(TaskMenu);
        Icons { applications: vec![acorn], backdrop_menu: Some(TaskMenu.into()), ..Icons::default() }
    }

    fn template(&self, window: &TaskWindow, room: Size, context: &Context) -> Template {
        match window {
            TaskWindow::Tasks => usage::template(room),
            TaskWindow::Info => info(context.style).template(context.style, room),
            TaskWindow::Shutdown => Template::fixed(Class::Modal, Size::new(251, 136)),
        }
    }

    fn view(&self, window: &TaskWindow, area: Area, context: &Context) -> View {
        match window {
            TaskWindow::Tasks => usage::view(&self.usage, context.style, area.size),
            TaskWindow::Info => info(context.style).view(context.style, area.size),
            TaskWindow::Shutdown => shutdown_view(context.style),
        }
    }

    fn menu(&self, _: &TaskMenu, Context { style, .. }: &Context) -> Menu {
        let item = |label, help, action: Action| Item::action(style.text(label), help, action);
        let items = vec![
            Item::dialogue(style.text(Token::InfoItem), Token::HelpInfoBox, TaskWindow::Info),
            item(Token::TasksTitle, Token::HelpTasks, TaskAction::Open(TaskWindow::Tasks).into()),
            item(Token::HelpTitleBar, Token::HelpHelpApp, Message::Run("!Help").into()),
            item(Token::KeysTitle, Token::HelpKeysItem, Message::ListKeys.into()).shortcut("?"),
            item(Token::AccessItem, Token::HelpAccess, Message::ChooseAccess.into()),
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
