//! `!Menu`: the magazine disc's own menu, which describes the game and runs it.

use std::convert::Infallible;

use crate::desktop::apps::Message;
use crate::desktop::shell::{Context, DiscEntry, Manifest, Program, Shell};
use crate::messages::Token;
use crate::wimp::{
    Align, Area, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Point, Rect, Scrolling, Shape,
    Size, Style, Template, View, button_width, sprite,
};

const WIDEST: i32 = 400;
const NARROWEST: i32 = 270;

const NAME: &str = "!Menu";

#[derive(Clone, Debug)]
pub struct DiscMenu;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiscMenuWindow;

impl Program for DiscMenu {
    type Window = DiscMenuWindow;
    type Menu = Infallible;
    type Action = Infallible;
    type Message = Message;

    fn manifest(&self) -> Manifest<Self> {
        let disc = vec![DiscEntry::new(NAME, sprite!("disc_menu"), Token::HelpMenuApp)];
        Manifest { disc, kept: vec![("menu", DiscMenuWindow)], ..Manifest::default() }
    }

    fn template(&self, _: &DiscMenuWindow, room: Size, context: &Context) -> Template {
        let width = room.width.clamp(NARROWEST, WIDEST);
        Template::fixed(
            Class::Ordinary(Scrolling::None),
            Size::new(width, text_box(context.style, width).bottom() + 58),
        )
    }

    fn view(&self, _: &DiscMenuWindow, area: Area, context: &Context) -> View {
        view(context.style, area.size)
    }

    fn receive(&mut self, message: Message, shell: &mut Shell) {
        if let Message::Run(NAME) = message {
            shell.open(DiscMenuWindow);
        }
    }
}

fn text_box(style: Style, width: i32) -> Rect {
    let lines = style.look.font.wrap(style.text(Token::DiscMenuText), width - 86).len() as i32;
    Rect::new(68, 90, width - 86, (20 * lines + 8).max(128))
}

fn view(style: Style, size: Size) -> View {
    let text = text_box(style, size.width);
    let picture = |rect: Rect, sprite| Control::picture(rect, vec![Shape::sprite(Point::ORIGIN, sprite)]);
    let width = button_width(style, [Token::DiscMenuRun, Token::DiscMenuRead]).max(90);
    let run = Rect::new(size.width - 16 - width, size.height - 42, width + 8, DEFAULT_BUTTON_HEIGHT);
    let read = Rect::new(run.x - 10 - width, run.y + 4, width, FIELD_HEIGHT);
    let controls = vec![
        picture(Rect::new((size.width - 300) / 2, 8, 300, 56), sprite!("banner")),
        Control::new(
            Kind::GroupBox,
            Rect::new(8, 72, size.width - 16, text.height + 26),
            style.text(Token::DiscMenuItem),
        ),
        picture(Rect::new(22, 104, 34, 34), sprite!("reversi")),
        Control::text(text, Align::Left, style.text(Token::DiscMenuText)).readable(),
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
