//! Beside the board: the two players, the square being typed and, in keyboard mode, the chief keys.

use super::{GameAction, Reversi, counter};
use crate::apps::WindowId;
use crate::apps::action::Action;
use crate::apps::programs::Apps;
use crate::messages::Token;
use crate::play::{Name, Setting};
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
    ControlId(Token::HelpNameField, side as usize)
}

/// A triangle that points at the board, drawn a column at a time.
fn turn_arrow() -> Vec<Shape> {
    (0..8).map(|x| Shape::Fill(Rect::new(x, 7 - x, 1, 2 * x + 1), Colour::Red)).collect()
}

impl Reversi {
    pub(super) fn panel(&self, style: Style, rect: Rect) -> Vec<Control<Apps>> {
        let band = |top, height| Rect { y: rect.y + top, height, ..rect };
        let mut controls = vec![
            self.player_box(Side::Black, style, band(TOP, PLAYER - 2)),
            self.player_box(Side::White, style, band(TOP + PLAYER, PLAYER - 2)),
        ];
        let entry = band(TOP + 2 * PLAYER + 2, DEFAULT_BUTTON_HEIGHT);
        if self.is_naming() {
            let start = Rect { x: entry.right() - 120, width: 120, ..entry };
            let button = Control::new(Kind::DefaultButton, start, style.text(Token::StartButton));
            controls.push(button.help(Token::HelpStartButton).action(GameAction::AcceptNames));
        } else {
            controls.extend(self.typed_square(style, Rect { y: entry.y + 4, height: FIELD_HEIGHT, ..entry }));
        }
        if self.session.choices().keyboard {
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
            controls.push(all.help(Token::HelpKeysItem).action(Action::Open(WindowId::Keys)));
        }
        controls
    }

    fn player_box(&self, side: Side, style: Style, rect: Rect) -> Control<Apps> {
        let (position, colour) = (self.session.position(), style.text(side.token()));
        let name = Rect::new(rect.x + 10, rect.y + 19, rect.width - 20, FIELD_HEIGHT);
        let name_label = style.language.fill(Token::NameLabel, &[&colour]);
        let name = match &self.naming {
            Some(names) => {
                let edit = match side {
                    Side::Black => |name| GameAction::EditName(Side::Black, name).into(),
                    Side::White => |name| GameAction::EditName(Side::White, name).into(),
                };
                let field = Kind::Field { text: names[side].clone(), limit: Name::LONGEST, edit };
                Control::new(field, name, name_label).help(name_field(side).0)
            }
            None => Control::new(Kind::Display(Align::Centre, self.session.name(side)), name, name_label)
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
            Control::picture(row, counter::counter(Rect::new(0, 0, 36, 36), side, 1.0)),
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

    fn typed_square(&self, style: Style, rect: Rect) -> Vec<Control<Apps>> {
        let label = style.text(Token::TypedLabel);
        let field = Rect { x: rect.x + style.look.font.width(label) + 8, width: 44, ..rect };
        let typed =
            if self.entry.is_empty() { String::new() } else { format!("{}_", self.entry).to_uppercase() };
        let note = Rect { x: field.right(), width: rect.right() - field.right(), ..rect };
        let silent = (!self.session.choices().sound)
            .then(|| Control::text(note, Align::Right, style.text(Token::SoundIsOff)));
        let controls = [
            Control::text(Rect { width: field.x - rect.x, ..rect }, Align::Left, label).spoken(String::new()),
            Control::new(Kind::Display(Align::Centre, typed), field, label).help(Token::HelpTyped),
        ];
        controls.into_iter().chain(silent).collect()
    }
}
