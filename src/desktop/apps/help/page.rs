//! The program's windows: interactive help, the ReadMe and the list of keys.

use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::wimp::layout::{
    Arrange, Column, Element, Line, Plan, column, control, line, sized_as, text, underlined,
};
use crate::wimp::{Align, Colour, Control, Kind, Spot, Style, View};

/// The longest help is about this wide, on one line.
const LONGEST_HELP: i32 = 2200;

const README: [(Token, &[Token]); 4] = [
    (Token::AppName, &[Token::ReadMeAbout]),
    (Token::ReadMeRules, &[Token::ReadMeStart, Token::ReadMeTrap, Token::ReadMeEnd]),
    (Token::ReadMePlaying, &[Token::ReadMeNames, Token::ReadMeMoves, Token::ReadMeMenus]),
    (Token::ReadMeNoMouse, &[Token::ReadMeKeyboard]),
];

pub fn interactive(help: &str, style: Style) -> Plan<'static> {
    let longest = "words ".repeat((LONGEST_HELP / style.look.font.width("words ")) as usize);
    let content = sized_as(text(Align::Left, longest), text(Align::Left, help)).padded(6, 2).wide(617);
    let view = View::titled(style.text(Token::HelpTitleBar), Token::HelpHelpWindow);
    Plan::bare(View { background: Colour::White, beside_board: true, ..view }, content).at(Spot(50, 100))
}

pub fn readme(context: &Context) -> Plan<'static> {
    let style = context.style;
    // Someone who has only touched the screen has no last section, and no keys after it.
    let has_keys = !style.text(Token::ReadMeNoMouse).is_empty();
    let sections =
        README.iter().filter(|(title, _)| !style.text(*title).is_empty()).flat_map(|&(title, paragraphs)| {
            let paragraphs = paragraphs.iter().map(move |&token| paragraph(style.text(token)).padded(0, 3));
            [heading(style.text(title))].into_iter().chain(paragraphs)
        });
    page(style, Token::ReadMeTitle, sections.chain(keys(context).filter(|_| has_keys))).at(Spot(60, 50))
}

pub fn key_list(context: &Context) -> Plan<'static> {
    page(context.style, Token::KeysTitle, keys(context)).at(Spot(100, 50))
}

fn keys(Context { style, keys, .. }: &Context) -> impl Iterator<Item = Element<'static>> {
    let columns = [Column::new(140, Align::Left).shrinks_to(80).wraps(), Column::prose()];
    keys.iter().flat_map(move |group| {
        let lines = group.lines(style.words()).into_iter().map(move |(keys, help)| {
            let help = style.text(help);
            line(format!("{keys}, {help}")).texts(columns, [&keys, help]).control(Control::readable).into()
        });
        [heading(style.text(group.heading))].into_iter().chain(lines)
    })
}

/// It can take the focus, so that the arrows read through the page.
fn paragraph(words: &str) -> Line<'static> {
    line(words).text(Column::prose(), words).control(Control::readable)
}

fn heading(words: &str) -> Element<'static> {
    column().with(underlined(paragraph(words).control(|line| line.colour(Colour::DarkBlue)))).padded(0, 5)
}

fn page(style: Style, title: Token, lines: impl Iterator<Item = Element<'static>>) -> Plan<'static> {
    let list =
        column().gap(0).with_all(lines).padded(0, 4).wide(500).inside(control(Kind::List, "").named("line"));
    Plan::list(
        View { background: Colour::White, ..View::titled(style.text(title), Token::HelpPage) },
        23,
        list,
    )
}
