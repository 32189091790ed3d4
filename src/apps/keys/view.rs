//! A pane of buttons, above the list of keys.

use super::{KeyChoices, KeysAction, jobs};
use crate::desktop::Context;
use crate::messages::Token;
use crate::wimp::{
    Align, Class, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Rect, Scrolling, Size, Spot, Style,
    Template, TextColumn, View,
};

pub const LINES: ControlId = ControlId::new("key");

const MARGIN: i32 = 6;
const WIDTH: i32 = 560;
const LINE: i32 = 20;
const NAMES: i32 = 124;
const STATUS: i32 = 58;
const PANE: i32 = STATUS + 2 * FIELD_HEIGHT + 4 * MARGIN;

pub fn template(room: Size) -> Template {
    Template {
        class: Class::Ordinary(Scrolling::Vertical),
        spot: Spot(50, 50),
        size: Size::new(WIDTH, (room.height - 16).min(560)),
        smallest: Size::new(WIDTH, PANE + 4 * LINE),
        largest: Size::new(WIDTH, 4000),
    }
}

impl KeyChoices {
    pub(super) fn window(&self, context: &Context) -> View<KeyChoices> {
        let (style, mut bottom) = (context.style, 0);
        let line = |(index, (default, job))| {
            let key = self.keymap.key_for(default);
            let name = key.map_or(style.text(Token::NoKey).into(), |key| key.name(style.language));
            let (job, width) = (style.text(job), WIDTH - NAMES - 2 * MARGIN);
            let rect = Rect::new(0, bottom, WIDTH, style.look.font.wrap(job, width).len() as i32 * LINE + 4);
            bottom = rect.bottom();
            let column =
                |left, width, text: &str| TextColumn { left, width, align: Align::Left, text: text.into() };
            let columns = vec![column(MARGIN, NAMES, &name), column(MARGIN + NAMES, width, job)];
            Control::new(Kind::Line(columns), rect, format!("{name}, {job}"))
                .id(LINES.nth(index))
                .help(Token::HelpKeyLine)
                .on(index == self.selected)
                .select(KeysAction::Select(index))
                .action(KeysAction::Listen)
        };
        let lines: Vec<_> = jobs(context).into_iter().enumerate().map(line).collect();
        let list = Control::new(Kind::List, Rect::new(0, 0, WIDTH, bottom), style.text(Token::KeysTitle));
        View {
            background: Colour::White,
            pane: self.pane(style),
            pane_height: PANE,
            extent: Size::new(0, bottom),
            escape: Some(KeysAction::Escape),
            ..View::new(style.text(Token::ChangeKeysTitle), Token::HelpChangeKeys, vec![list.children(lines)])
        }
    }

    fn pane(&self, style: Style) -> Vec<Control<KeyChoices>> {
        let across = WIDTH - 2 * MARGIN;
        let words = self.status.clone().unwrap_or(style.text(Token::KeysPrompt).into());
        let status =
            Control::new(Kind::Display(Align::Left, words), Rect::new(MARGIN, MARGIN, across, STATUS), "");
        let buttons = [
            (Token::KeyChangeButton, Token::HelpKeyChange, KeysAction::Listen),
            (Token::KeyOffButton, Token::HelpKeyOff, KeysAction::TurnOff),
            (Token::KeyDefaultButton, Token::HelpKeyDefault, KeysAction::Restore),
            (Token::KeysDefaultButton, Token::HelpKeysDefault, KeysAction::RestoreAll),
        ];
        let (pitch, top) = ((across + MARGIN) / 4, STATUS + 2 * MARGIN);
        let buttons = buttons.into_iter().zip(0..).map(|((label, help, action), number)| {
            let rect = Rect::new(MARGIN + number * pitch, top, pitch - MARGIN, FIELD_HEIGHT);
            Control::new(Kind::Button, rect, style.text(label)).help(help).action(action)
        });
        let rect = Rect::new(MARGIN, top + FIELD_HEIGHT + MARGIN, across, FIELD_HEIGHT);
        let squares = Control::new(Kind::Option, rect, style.text(Token::SquareKeysOption))
            .help(Token::HelpSquareKeys)
            .on(!self.keymap.ignores_squares)
            .action(KeysAction::ToggleSquares);
        [status].into_iter().chain(buttons).chain([squares]).collect()
    }
}
