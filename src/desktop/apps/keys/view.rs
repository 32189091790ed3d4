//! A pane of buttons, above the list of keys.

use super::{KeyChoices, KeysAction, jobs};
use crate::desktop::shell::Context;
use crate::messages::Token;
use crate::wimp::{
    Align, Class, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Rect, Scrolling, Size, Spot, Style,
    Template, TextColumn, View,
};

pub const LINES: ControlId = ControlId::new("key");

const MARGIN: i32 = 6;
const WIDEST: i32 = 560;
const NARROWEST: i32 = 270;
const LINE: i32 = 20;

/// How many of the four buttons share a row, and the height of the status above them.
fn pane_shape(width: i32) -> (i32, i32) {
    if width < WIDEST { (2, 5 * LINE - 2) } else { (4, 3 * LINE - 2) }
}

fn pane_height(width: i32) -> i32 {
    let (across, status) = pane_shape(width);
    status + 2 * MARGIN + (4 / across + 1) * (FIELD_HEIGHT + MARGIN)
}

pub fn template(room: Size) -> Template {
    let width = if room.width < WIDEST + 20 { NARROWEST } else { WIDEST };
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(50, 50),
        size: Size::new(WIDEST, (room.height - 16).min(560)),
        smallest: Size::new(width, pane_height(width) + 4 * LINE),
        largest: Size::new(WIDEST, 4000),
    }
}

impl KeyChoices {
    pub(super) fn window(&self, context: &Context, across: i32) -> View {
        let (style, names, mut bottom) = (context.style, (across / 3).min(124), 0);
        let line = |(index, (default, job))| {
            let key = self.keymap.key_for(default);
            let name = key.map_or(style.text(Token::NoKey).into(), |key| key.name(style.language));
            let (job, width) = (style.text(job), across - names - 2 * MARGIN);
            let lines = style.look.font.wrap(job, width).len().max(style.look.font.wrap(&name, names).len());
            let rect = Rect::new(0, bottom, across, lines as i32 * LINE + 4);
            bottom = rect.bottom();
            let column =
                |left, width, text: &str| TextColumn { left, width, align: Align::Left, text: text.into() };
            let columns = vec![column(MARGIN, names, &name), column(MARGIN + names, width, job)];
            Control::new(Kind::Line(columns), rect, format!("{name}, {job}"))
                .id(LINES.nth(index))
                .help(Token::HelpKeyLine)
                .on(index == self.selected)
                .select(KeysAction::Select(index))
                .action(KeysAction::Listen)
        };
        let lines: Vec<_> = jobs(context).into_iter().enumerate().map(line).collect();
        let list = Control::new(Kind::List, Rect::new(0, 0, across, bottom), style.text(Token::KeysTitle));
        View {
            background: Colour::White,
            pane: self.pane(style, across),
            pane_height: pane_height(across),
            extent: Size::new(0, bottom),
            escape: Some(KeysAction::Escape.into()),
            ..View::new(style.text(Token::ChangeKeysTitle), Token::HelpChangeKeys, vec![list.children(lines)])
        }
    }

    fn pane(&self, style: Style, width: i32) -> Vec<Control> {
        let (across, (columns, height)) = (width - 2 * MARGIN, pane_shape(width));
        let words = self.status.clone().unwrap_or(style.text(Token::KeysPrompt).into());
        let status =
            Control::new(Kind::Display(Align::Left, words), Rect::new(MARGIN, MARGIN, across, height), "");
        let buttons = [
            (Token::KeyChangeButton, Token::HelpKeyChange, KeysAction::Listen),
            (Token::KeyOffButton, Token::HelpKeyOff, KeysAction::TurnOff),
            (Token::KeyDefaultButton, Token::HelpKeyDefault, KeysAction::Restore),
            (Token::KeysDefaultButton, Token::HelpKeysDefault, KeysAction::RestoreAll),
        ];
        let (pitch, top) =
            ((across + MARGIN) / columns, |row| height + 2 * MARGIN + row * (FIELD_HEIGHT + MARGIN));
        let buttons = buttons.into_iter().zip(0..).map(|((label, help, action), number)| {
            let rect = Rect::new(
                MARGIN + number % columns * pitch,
                top(number / columns),
                pitch - MARGIN,
                FIELD_HEIGHT,
            );
            Control::new(Kind::Button, rect, style.text(label)).help(help).action(action)
        });
        let rect = Rect::new(MARGIN, top(4 / columns), across, FIELD_HEIGHT);
        let squares = Control::new(Kind::Option, rect, style.text(Token::SquareKeysOption))
            .help(Token::HelpSquareKeys)
            .on(!self.keymap.ignores_squares)
            .action(KeysAction::ToggleSquares);
        [status].into_iter().chain(buttons).chain([squares]).collect()
    }
}
