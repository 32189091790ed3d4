//! Windows that every RISC OS program shares: the icon bar, the message box, a question and the Info box.

use super::layout::{
    Arrange, Plan, Stack, at_right, button, column, control, default_button, display, form, picture, row,
    rule, space, text,
};
use super::{Action, Align, Control, Kind, MenuName, Point, Shape, Size, Sprite, Style, View, sprite};
use crate::messages::Token;

/// As on RISC OS.
const MESSAGE_WIDTH: i32 = 368;
const ICON_GAP: i32 = 8;

/// `devices` run in from the left, and `applications` from the right.
pub fn icon_bar(
    style: Style,
    devices: Vec<Control>,
    applications: Vec<Control>,
    menu: Option<MenuName>,
) -> Plan<'static> {
    let icons =
        row().gap(ICON_GAP).with_all(devices).with(space().grows()).with_all(applications.into_iter().rev());
    let icons = icons.padded(ICON_GAP, 6).inside(control(Kind::List, ""));
    Plan::bare(View { menu, ..View::titled(style.text(Token::IconBar), Token::HelpIconBar) }, icons)
        .icon_bar()
}

/// A "Message from" box, which grows to hold its words. `default` is the harmless answer, which Return and
/// Escape both give.
pub fn message_box(
    style: Style,
    sprite: Sprite,
    words: &str,
    default: (Token, Action),
    other: Option<(Token, Action)>,
) -> Plan<'static> {
    let art = vec![
        Shape::sprite(Point::new(21, 17), sprite),
        Shape::sprite(Point::new(17, 86), sprite!("warning")),
    ];
    let message = row()
        .with(picture(Size::new(68, 140), |_| art))
        .with(text(Align::Centre, words).readable().padded(6, 0).grows());
    let other = other.map(|(label, action)| {
        button(style.text(label)).named("agree").help(Token::HelpGoAhead).action(action).at_least(93, 0)
    });
    let (label, action) = default;
    let default = default_button(style.text(label)).named("dismiss").help(Token::HelpDismiss);
    let answers = at_right().gap(10).with_all(other).with(default.action(action.clone()).at_least(89, 0));
    let content =
        column().gap(0).with(message.padded(0, 10).grows()).with(rule()).with(answers.padded(12, 9));
    let title = style.language.fill(Token::MessageFrom, &[&style.text(Token::AppName)]);
    let view = View { escape: Some(action), ..View::titled(title, Token::HelpMessage) };
    Plan::bare(view, content.wide(MESSAGE_WIDTH)).modal()
}

/// A question that must be answered, or closed by Escape, before anything else is done.
pub fn question_box(view: View, words: &str, answers: Stack<'static>) -> Plan<'static> {
    let content = column().gap(10).with(text(Align::Centre, words).readable().at_least(0, 64)).with(answers);
    Plan::bare(view, content.padded(13, 12).wide(MESSAGE_WIDTH)).modal()
}

/// An "About this program" box, for a program with this name, purpose and author.
pub fn info_box(style: Style, about: [Token; 3]) -> Plan<'static> {
    let [name, purpose, author] = about.map(|token| style.text(token));
    let values = [name, purpose, author, env!("CARGO_PKG_VERSION")];
    let width = (style.look.font.widest(values) + 16).max(238);
    let labels = [Token::InfoName, Token::InfoPurpose, Token::InfoAuthor, Token::InfoVersion];
    let fields = labels.into_iter().zip(values).fold(form(), |fields, (label, value)| {
        let field = display(Align::Centre, style.text(label), value).readable();
        fields.field(style.text(label), Token::HelpInfoBox, field.wide(width))
    });
    Plan::dialogue(View::titled(style.text(Token::InfoTitle), Token::HelpInfoBox), fields).transient()
}
