//! The question about a board that does not say whose turn it is.

use super::ListAction;
use crate::apps::reversi::{GameAction, GameWindow, Reversi};
use crate::messages::Token;
use crate::rules::Side;
use crate::wimp::{Align, Class, Control, Kind, Rect, Size, Style, Template, View};

pub fn template() -> Template {
    Template::fixed(Class::Modal, Size::new(368, 124))
}

pub fn view(style: Style) -> View<Reversi> {
    let cancel = GameAction::Close(GameWindow::WhoMoves);
    let answers = [
        ("black", Token::ValueBlack, ListAction::LoadBoard(Side::Black).into()),
        ("white", Token::ValueWhite, ListAction::LoadBoard(Side::White).into()),
        ("cancel", Token::Cancel, cancel.clone()),
    ];
    let buttons =
        answers.into_iter().zip(0..).map(|((name, label, action), place): ((_, _, GameAction), _)| {
            Control::new(Kind::Button, Rect::new(13 + 118 * place, 84, 106, 28), style.text(label))
                .named(name)
                .action(action)
        });
    let question =
        Control::text(Rect::new(13, 10, 342, 64), Align::Centre, style.text(Token::WhoMovesQuestion));
    let controls = [question.readable()].into_iter().chain(buttons).collect();
    View {
        escape: Some(cancel),
        ..View::new(style.text(Token::WhoMovesTitle), Token::HelpWhoMoves, controls)
    }
}
