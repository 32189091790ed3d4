//! `!Menu`: the magazine disc's own menu, which describes the game and runs it.

use std::convert::Infallible;

use crate::desktop::{Context, DiscEntry, Manifest, Message, Notification, Program, Shell};
use crate::messages::Token;
use crate::wimp::{
    Align, Area, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Menu, Point, Rect, Scrolling,
    Shape, Size, Style, Template, View, Vocabulary, button_width, sprite,
};

const SIZE: Size = Size::new(400, 276);

const NAME: &str = "!Menu";

#[derive(Clone, Debug)]
pub struct DiscMenu;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiscMenuWindow;

impl Vocabulary for DiscMenu {
    type Window = DiscMenuWindow;
    type Menu = Infallible;
    type Action = Message;
}

impl Program for DiscMenu {
    fn manifest(&self) -> Manifest<Self> {
        let disc = vec![DiscEntry::new(NAME, sprite!("disc_menu"), Token::HelpMenuApp)];
        Manifest { disc, kept: vec![("menu", DiscMenuWindow)], ..Manifest::default() }
    }

    fn template(&self, _: &DiscMenuWindow, _: Size, _: &Context) -> Template {
        Template::fixed(Class::Ordinary(Scrolling::None), SIZE)
    }

    fn view(&self, _: &DiscMenuWindow, _: Area, context: &Context) -> View<Self> {
        view(context.style)
    }

    fn menu(&self, menu: &Infallible, _: &Context) -> Menu<Self> {
        match *menu {}
    }

    fn act(&mut self, message: Message, shell: &mut Shell<Self>) {
        shell.send(message);
    }

    fn notify(&mut self, notification: Notification<Self>, shell: &mut Shell<Self>) {
        if let Notification::Message(Message::Run(NAME)) | Notification::Reopen(_) = notification {
            shell.open(DiscMenuWindow);
        }
    }
}

fn view(style: Style) -> View<DiscMenu> {
    let picture = |rect: Rect, sprite| Control::picture(rect, vec![Shape::sprite(Point::ORIGIN, sprite)]);
    let width = button_width(style, [Token::DiscMenuRun, Token::DiscMenuRead]).max(90);
    let run = Rect::new(SIZE.width - 16 - width, SIZE.height - 42, width + 8, DEFAULT_BUTTON_HEIGHT);
    let read = Rect::new(run.x - 10 - width, run.y + 4, width, FIELD_HEIGHT);
    let controls = vec![
        picture(Rect::new(50, 8, 300, 56), sprite!("banner")),
        Control::new(Kind::GroupBox, Rect::new(8, 72, 384, 154), style.text(Token::DiscMenuItem)),
        picture(Rect::new(22, 104, 34, 34), sprite!("reversi")),
        Control::text(Rect::new(68, 90, 314, 128), Align::Left, style.text(Token::DiscMenuText)).readable(),
        Control::new(Kind::Button, read, style.text(Token::DiscMenuRead))
            .help(Token::HelpDiscMenuRead)
            .named("read")
            .action(Message::Run("ReadMe")),
        Control::new(Kind::DefaultButton, run, style.text(Token::DiscMenuRun))
            .help(Token::HelpDiscMenuRun)
            .named("run")
            .action(Message::Run("!Reversi")),
    ];
    View::new(style.text(Token::DiscMenuTitle), Token::HelpDiscMenu, controls)
}
