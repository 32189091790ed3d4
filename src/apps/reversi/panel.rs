//! Beside the board: the two players, the square being typed and, in keyboard mode, the chief keys.

use super::{GameAction, Reversi};
use crate::board::counter;
use crate::desktop::{Context, Message};
use crate::messages::Token;
use crate::play::Name;
use crate::preferences::Setting;
use crate::rules::{Outcome, Side};
use crate::wimp::{
    Align, Colour, Control, ControlId, DEFAULT_BUTTON_HEIGHT, FIELD_HEIGHT, Kind, Rect, Shape, Style,
};

pub const NARROWEST: i32 = 204;
pub const WIDEST: i32 = 280;
const PLAYER: i32 = 94;
/// Lines the first box up with the top of the squares.
const TOP: i32 = 12;
const ENTRY: i32 = DEFAULT_BUTTON_HEIGHT + 4;
const KEY_LINE: i32 = 16;

pub fn height(keyboard_mode: bool) -> i32 {
    TOP + 2 * PLAYER + ENTRY + if keyboard_mode { 2 * KEY_LINE + 4 + FIELD_HEIGHT } else { 0 }
}

pub fn name_field(side: Side) -> ControlId {
    ControlId::new("name").nth(side as usize)
}

/// A triangle that points at the board, drawn a column at a time.
fn turn_arrow() -> Vec<Shape> {
    (0..8).map(|x| Shape::Fill(Rect::new(x, 7 - x, 1, 2 * x + 1), Colour::Red)).collect()
}

impl Reversi {
    pub(super) fn panel(&self, context: &Context, rect: Rect) -> Vec<Control<Reversi>> {
        let style = context.style;
        let band = |top, height| Rect { y: rect.y + top, height, ..rect };
        let mut controls = vec![
            self.player_box(Side::Black, style, band(TOP, PLAYER - 2)),
            self.player_box(Side::White, style, band(TOP + PLAYER, PLAYER - 2)),
        ];
        let entry = band(TOP + 2 * PLAYER + 2, DEFAULT_BUTTON_HEIGHT);
        if self.is_naming() {
            let start = Rect { x: entry.right() - 120, width: 120, ..entry };
            let button = Control::new(Kind::DefaultButton, start, style.text(Token::StartButton));
            controls.push(button.named("start").help(Token::HelpStartButton).action(GameAction::AcceptNames));
        } else {
            controls
                .extend(self.typed_square(context, Rect { y: entry.y + 4, height: FIELD_HEIGHT, ..entry }));
        }
        if context.preferences.keyboard {
            let top = TOP + 2 * PLAYER + ENTRY;
            let first = if self.is_naming() { Token::ChiefKeysName } else { Token::ChiefKeysMove };
            let chief_keys = [first, Token::ChiefKeysMenu];
            let lines = chief_keys
                .iter()
                .zip(0..)
                .map(|(&token, line)| (token, band(top + line * KEY_LINE, KEY_LINE)));
            controls.extend(lines.map(|(token, rect)| Control::text(rect, Align::Left, style.text(token))));
            let all = Control::new(
                Kind::Button,
                band(top + 2 * KEY_LINE + 4, FIELD_HEIGHT),
                style.text(Token::AllKeysButton),
            );
            controls.push(
                all.named("keys").help(Token::HelpKeysItem).action(GameAction::Send(Message::ListKeys)),
            );
        }
        controls
    }

    fn player_box(&self, side: Side, style: Style, rect: Rect) -> Control<Reversi> {
        let (position, colour) = (self.session.position(), style.text(side.token()));
        let name = Rect::new(rect.x + 10, rect.y + 19, rect.width - 20, FIELD_HEIGHT);
        let name_label = style.language.fill(Token::NameLabel, &[&colour]);
        let name = match &self.naming {
            Some(names) => {
                let field = Kind::field(names[side].clone(), Name::LONGEST, move |name| {
                    GameAction::EditName(side, name)
                });
                Control::new(field, name, name_label).id(name_field(side)).help(Token::HelpNameField)
            }
            None => Control::new(
                Kind::Display(Align::Centre, self.session.name(side, style.language)),
                name,
                name_label,
            )
            .help(Token::HelpName),
        };
        let row = Rect::new(rect.x + 10, rect.y + 49, 36, 36);
        let count = Control::new(
            Kind::Heading(Align::Right),
            Rect { x: row.right() + 6, ..row },
            position.count(side).to_string(),
        );
        let mut parts = vec![
            name,
            Control::picture(row, counter(Rect::new(0, 0, 36, 36), side, 1.0)),
            count.help(Token::HelpCount),
        ];
        let standing = match position.outcome() {
            _ if self.is_naming() => None,
            None => (position.mover() == side).then_some(Token::ToPlay),
            Some(Outcome::Win(winner)) => (winner == side).then_some(Token::Winner),
            Some(Outcome::Draw) => Some(Token::Drawn),
        };
        if let Some(standing) = standing {
            let words = Rect { x: row.x + 104, width: rect.width - 120, ..row };
            parts.push(Control::picture(Rect::new(words.x - 14, row.y + 11, 8, 15), turn_arrow()));
            parts.push(Control::text(words, Align::Left, style.text(standing)).help(Token::HelpTurn));
        }
        Control::new(Kind::GroupBox, rect, colour).children(parts)
    }

    fn typed_square(&self, context: &Context, rect: Rect) -> Vec<Control<Reversi>> {
        let style = context.style;
        let label = style.text(Token::TypedLabel);
        let field = Rect { x: rect.x + style.look.font.width(label) + 8, width: 44, ..rect };
        let typed = if self.board.entry.is_empty() {
            String::new()
        } else {
            format!("{}_", self.board.entry).to_uppercase()
        };
        let note = Rect { x: field.right(), width: rect.right() - field.right(), ..rect };
        let silent = (!context.preferences.sound)
            .then(|| Control::text(note, Align::Right, style.text(Token::SoundIsOff)));
        let controls = [
            Control::text(Rect { width: field.x - rect.x, ..rect }, Align::Left, label).spoken(String::new()),
            Control::new(Kind::Display(Align::Centre, typed), field, label).help(Token::HelpTyped),
        ];
        controls.into_iter().chain(silent).collect()
    }
}
