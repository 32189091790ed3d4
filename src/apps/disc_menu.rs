//! `!Menu`: the magazine disc's own menu, which describes the game and runs it.

use super::WindowId;
use super::action::Action;
use super::programs::Apps;
use super::reversi::ICON;
use crate::messages::Token;
use crate::wimp::{
    Align, Class, Control, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Point, Rect, Scrolling, Shape, Size,
    Style, Template, View, button_width, sprite,
};

const SIZE: Size = Size::new(400, 276);

pub fn template() -> Template {
    Template::fixed(Class::Ordinary(Scrolling::None), SIZE)
}

pub fn view(style: Style) -> View<Apps> {
    let picture = |rect: Rect, sprite| Control::picture(rect, vec![Shape::sprite(Point::ORIGIN, sprite)]);
    let width = button_width(style, [Token::DiscMenuRun, Token::DiscMenuRead]).max(90);
    let run = Rect::new(SIZE.width - 16 - width, SIZE.height - 42, width + 8, DEFAULT_BUTTON_HEIGHT);
    let read = Rect::new(run.x - 10 - width, run.y + 4, width, FIELD_HEIGHT);
    let controls = vec![
        picture(Rect::new(50, 8, 300, 56), sprite!("banner")),
        Control::new(Kind::GroupBox, Rect::new(8, 72, 384, 154), style.text(Token::DiscMenuItem)),
        picture(Rect::new(22, 104, 34, 34), ICON),
        Control::text(Rect::new(68, 90, 314, 128), Align::Left, style.text(Token::DiscMenuText)).readable(),
        Control::new(Kind::Button, read, style.text(Token::DiscMenuRead))
            .help(Token::HelpDiscMenuRead)
            .action(Action::Open(WindowId::ReadMe)),
        Control::new(Kind::DefaultButton, run, style.text(Token::DiscMenuRun))
            .help(Token::HelpDiscMenuRun)
            .action(Action::RunReversi),
    ];
    View::new(style.text(Token::DiscMenuTitle), Token::HelpDiscMenu, controls)
}
