//! Windows of text that scrolls: the ReadMe and the list of keys.

use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::wimp::{
    Align, Area, Class, Colour, Control, Kind, Rect, Scrolling, Shape, Size, Spot, Style, Template,
    TextColumn, View,
};

const MARGIN: i32 = 8;
const LINE: i32 = 20;

enum Block {
    Heading(&'static str),
    Paragraph(&'static str),
    /// The names of some keys, and what they do.
    Key(String, &'static str),
}

const README: [(Token, &[Token]); 4] = [
    (Token::AppName, &[Token::ReadMeAbout]),
    (Token::ReadMeRules, &[Token::ReadMeStart, Token::ReadMeTrap, Token::ReadMeEnd]),
    (Token::ReadMePlaying, &[Token::ReadMeNames, Token::ReadMeMoves, Token::ReadMeMenus]),
    (Token::ReadMeNoMouse, &[Token::ReadMeKeyboard]),
];

pub fn template(spot: Spot, room: Size) -> Template {
    let size = Size::new(500, (room.height - 40).min(520));
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot,
        size,
        smallest: Size::new(260, 140),
        largest: Size::new(760, 4000),
    }
}

pub fn readme(context: &Context, area: Area) -> View {
    let style = context.style;
    let sections = README.iter().flat_map(|&(heading, paragraphs)| {
        let paragraphs = paragraphs.iter().map(|&token| Block::Paragraph(style.text(token)));
        [Block::Heading(style.text(heading))].into_iter().chain(paragraphs)
    });
    page(style, area, Token::ReadMeTitle, sections.chain(keys(context)).collect())
}

pub fn key_list(context: &Context, area: Area) -> View {
    page(context.style, area, Token::KeysTitle, keys(context).collect())
}

fn keys(Context { style, keys, .. }: &Context) -> impl Iterator<Item = Block> {
    keys.iter().flat_map(|group| {
        let lines =
            group.lines(style.language).into_iter().map(|(keys, help)| Block::Key(keys, style.text(help)));
        [Block::Heading(style.text(group.heading))].into_iter().chain(lines)
    })
}

/// Each block can take the focus, so that the arrows read through the page.
fn page(style: Style, area: Area, title: Token, blocks: Vec<Block>) -> View {
    let (font, width) = (style.look.font, area.size.width - 2 * MARGIN);
    let column = |left, width, text: &str| TextColumn { left, width, align: Align::Left, text: text.into() };
    let (names, mut bottom) = ((width * 3 / 8).min(140), MARGIN / 2);
    let lines = blocks.into_iter().map(|block| {
        let (columns, label, space) = match &block {
            Block::Heading(text) => (vec![column(MARGIN, width, text)], (*text).to_owned(), 14),
            Block::Paragraph(text) => (vec![column(MARGIN, width, text)], (*text).to_owned(), 8),
            Block::Key(keys, help) => (
                vec![column(MARGIN, names, keys), column(2 * MARGIN + names, width - names - MARGIN, help)],
                format!("{keys}, {help}"),
                2,
            ),
        };
        let count =
            columns.iter().map(|column| font.wrap(&column.text, column.width).len()).max().unwrap_or(1);
        let rect = Rect::new(0, bottom, area.size.width, count as i32 * LINE + space);
        bottom = rect.bottom();
        let line = Control::new(Kind::Line(columns), rect, label).readable();
        match block {
            Block::Heading(_) => {
                let rule = Shape::rule(Rect::new(MARGIN, rect.height - 5, width, 1), Colour::DarkBlue);
                line.colour(Colour::DarkBlue).art(vec![rule])
            }
            Block::Paragraph(_) | Block::Key(..) => line,
        }
    });
    let lines: Vec<_> = lines.collect();
    let extent = Size::new(0, bottom + MARGIN);
    let list = Control::new(Kind::List, Rect::new(0, 0, area.size.width, extent.height), "")
        .named("line")
        .children(lines);
    View { background: Colour::White, extent, ..View::new(style.text(title), Token::HelpPage, vec![list]) }
}
