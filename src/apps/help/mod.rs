//! `!Help`: interactive help, the ReadMe and the list of keys.

mod page;

use std::convert::Infallible;
use std::mem;

use crate::desktop::{Context, DiscEntry, Manifest, Message, Needs, Notification, Program, Shell};
use crate::messages::{Phrase, Token};
use crate::wimp::{
    Align, Area, Class, Colour, Control, Menu, Rect, Scrolling, Size, Spot, Template, View, Vocabulary,
    sprite,
};

const NAME: &str = "!Help";
const README: &str = "ReadMe";

#[derive(Clone, Debug, Default)]
pub struct Help {
    /// What interactive help says, while its window is open.
    shown: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HelpWindow {
    Interactive,
    ReadMe,
    Keys,
}

impl Vocabulary for Help {
    type Window = HelpWindow;
    type Menu = Infallible;
    type Action = Infallible;
}

impl Program for Help {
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

    fn template(&self, window: &HelpWindow, room: Size, _: &Context) -> Template {
        match window {
            HelpWindow::Interactive => Template {
                spot: Spot(50, 100),
                ..Template::fixed(Class::Ordinary(Scrolling::None), Size::new(617, 82))
            },
            HelpWindow::ReadMe => page::template(Spot(60, 50), room),
            HelpWindow::Keys => page::template(Spot(100, 50), room),
        }
    }

    fn view(&self, window: &HelpWindow, area: Area, context: &Context) -> View<Self> {
        match window {
            HelpWindow::Interactive => {
                let (style, rect) =
                    (context.style, Rect::new(6, 2, area.size.width - 12, area.size.height - 4));
                let text = Control::text(rect, Align::Left, self.shown.map_or("", |help| style.text(help)));
                View {
                    background: Colour::White,
                    ..View::new(style.text(Token::HelpTitleBar), Token::HelpHelpWindow, vec![text])
                }
            }
            HelpWindow::ReadMe => page::readme(context, area),
            HelpWindow::Keys => page::key_list(context, area),
        }
    }

    fn menu(&self, menu: &Infallible, _: &Context) -> Menu<Self> {
        match *menu {}
    }

    fn act(&mut self, action: Infallible, _: &mut Shell<Self>) {
        match action {}
    }

    fn notify(&mut self, notification: Notification<Self>, shell: &mut Shell<Self>) {
        match notification {
            Notification::Message(Message::Run(NAME)) | Notification::Reopen(HelpWindow::Interactive) => {
                shell.show(HelpWindow::Interactive);
            }
            Notification::Message(Message::Run(README)) => shell.open(HelpWindow::ReadMe),
            Notification::Message(Message::ListKeys) => shell.open(HelpWindow::Keys),
            Notification::Reopen(window) => shell.open(window),
            Notification::AnyWindowOpened if shell.is_open(HelpWindow::Interactive) => {
                shell.show(HelpWindow::Interactive)
            }
            Notification::Settled => self.follow(shell),
            _ => {}
        }
    }

    fn needs(&self) -> Needs {
        Needs { pointer: self.shown.is_some(), ..Needs::default() }
    }
}

impl Help {
    fn follow(&mut self, shell: &mut Shell<Self>) {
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
