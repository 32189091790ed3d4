//! The question about a board that does not say whose turn it is.

use crate::desktop::apps::reversi::action::{GameAction, GameWindow, ListAction};
use crate::messages::Token;
use crate::rules::Side;
use crate::wimp::layout::{Arrange, Plan, button, buttons, column, text};
use crate::wimp::{Align, MESSAGE_WIDTH, Style, View};

pub fn plan(style: Style) -> Plan<'static> {
    let cancel = GameAction::Close(GameWindow::WhoMoves);
    let answers = [
        button(style.text(Token::ValueBlack)).named("black").action(ListAction::LoadBoard(Side::Black)),
        button(style.text(Token::ValueWhite)).named("white").action(ListAction::LoadBoard(Side::White)),
        button(style.text(Token::Cancel)).named("cancel").action(cancel.clone()),
    ];
    let question = text(Align::Centre, style.text(Token::WhoMovesQuestion)).readable().at_least(0, 64);
    let content = column().gap(10).with(question).with(buttons(answers.map(|answer| answer.wide(0))).gap(12));
    let view = View {
        escape: Some(cancel.into()),
        ..View::titled(style.text(Token::WhoMovesTitle), Token::HelpWhoMoves)
    };
    Plan::bare(view, content.padded(13, 12).wide(MESSAGE_WIDTH)).modal()
}
