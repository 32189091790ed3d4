//! The question about a board that does not say whose turn it is.

use super::ListAction;
use crate::desktop::apps::reversi::{GameAction, GameWindow};
use crate::messages::Token;
use crate::rules::Side;
use crate::wimp::{
    Align, Class, Control, Kind, NARROWEST_MESSAGE, Rect, Size, Style, Template, View, WIDEST_MESSAGE,
};

pub fn template(room: Size) -> Template {
    Template::fixed(Class::Modal, Size::new(room.width.clamp(NARROWEST_MESSAGE, WIDEST_MESSAGE), 124))
}

pub fn view(style: Style, size: Size) -> View {
    let pitch = (size.width - 14) / 3;
    let cancel = GameAction::Close(GameWindow::WhoMoves);
    let answers = [
        ("black", Token::ValueBlack, ListAction::LoadBoard(Side::Black).into()),
        ("white", Token::ValueWhite, ListAction::LoadBoard(Side::White).into()),
        ("cancel", Token::Cancel, cancel.clone()),
    ];
    let buttons =
        answers.into_iter().zip(0..).map(|((name, label, action), place): ((_, _, GameAction), _)| {
            Control::new(Kind::Button, Rect::new(13 + pitch * place, 84, pitch - 12, 28), style.text(label))
                .named(name)
                .action(action)
        });
    let question = Control::text(
        Rect::new(13, 10, size.width - 26, 64),
        Align::Centre,
        style.text(Token::WhoMovesQuestion),
    );
    let controls = [question.readable()].into_iter().chain(buttons).collect();
    View {
        escape: Some(cancel.into()),
        ..View::new(style.text(Token::WhoMovesTitle), Token::HelpWhoMoves, controls)
    }
}
