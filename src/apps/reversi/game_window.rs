//! The game window: buttons along the top, the board and the players, and the status line.

use super::board::SURROUND;
use super::{GameAction, Reversi, panel};
use crate::apps::action::MenuId;
use crate::apps::programs::Apps;
use crate::engine::Level;
use crate::messages::Token;
use crate::play::{Command, Mode, Setting};
use crate::wimp::{
    Align, Class, Control, ControlId, FIELD_HEIGHT, Kind, Point, Rect, Scrolling, Size, Spot, Style,
    Template, View, button_width,
};

pub const MISS_BUTTON: ControlId = ControlId(Token::HelpMissButton, 0);
pub const NEXT_BUTTON: ControlId = ControlId(Token::HelpNextButton, 0);
pub const STATUS_LINE: ControlId = ControlId(Token::HelpStatus, 0);

const MARGIN: i32 = 6;
const GAP: i32 = 5;
const TOOLBAR: i32 = MARGIN + FIELD_HEIGHT + 2;
const STATUS: i32 = 40;
/// The height of everything but the board.
const TRIM: i32 = TOOLBAR + STATUS + 2 * MARGIN;
/// Keeps the status line clear of the adjust-size tool.
const CORNER: i32 = 24;
const SMALLEST_PITCH: i32 = 27;
/// On a large screen the window opens no larger than this, which leaves room for others.
const LARGEST_FIRST_PITCH: i32 = 50;
/// Where it can be spared, this much of the height stays free, so that the scoresheet covers nothing.
const LEFT_FOR_SCORESHEET: i32 = 210;
/// The status line is this many average characters wide, at the least.
const STATUS_SAMPLE: &str = "The quick brown fox jumps over the lazy dog, then goes home to bed now.";

/// The widths of the four buttons.
fn button_widths(style: Style) -> [i32; 4] {
    [
        button_width(style, Mode::VALUES.iter().map(|mode| mode.token())),
        button_width(style, Level::VALUES.iter().map(|level| level.token())),
        button_width(style, [Token::MissButton]),
        button_width(style, [Token::NextButton]),
    ]
}

fn width_for(pitch: i32) -> i32 {
    8 * pitch + SURROUND + panel::NARROWEST + 3 * MARGIN
}

impl Reversi {
    pub fn game_template(&self, style: Style, room: Size) -> Template {
        let toolbar = button_widths(style).iter().sum::<i32>() + 3 * GAP + 2 * MARGIN;
        let status = style.look.font.width(STATUS_SAMPLE) + CORNER + MARGIN + 12;
        let least_height =
            (8 * SMALLEST_PITCH + SURROUND).max(panel::height(self.session.choices().keyboard)) + TRIM;
        let smallest = Size::new(toolbar.max(status).max(width_for(SMALLEST_PITCH)), least_height);
        let beside_others = room.height - LEFT_FOR_SCORESHEET;
        let height = if beside_others >= 440 { beside_others } else { (room.height * 9 / 10).max(392) };
        let pitch =
            ((height - TRIM - SURROUND) / 8).min((room.width - width_for(0)) / 8).min(LARGEST_FIRST_PITCH);
        let size = Size::new(width_for(pitch), 8 * pitch + SURROUND + TRIM).max(smallest);
        Template {
            class: Class::Ordinary(Scrolling::None),
            spot: Spot(90, 11),
            size,
            smallest,
            largest: room,
        }
    }

    pub fn game_view(&self, style: Style, size: Size, covered_from: Option<i32>) -> View<Apps> {
        let pitch = ((size.height - TRIM - SURROUND).min(size.width - width_for(0)) / 8).max(SMALLEST_PITCH);
        let side = 8 * pitch + SURROUND;
        let panel_width = (size.width - side - 3 * MARGIN).min(panel::WIDEST);
        let middle = Rect::new(0, TOOLBAR, size.width, size.height - TRIM);
        let both = middle.centred(Size::new(
            side + MARGIN + panel_width,
            side.max(panel::height(self.session.choices().keyboard)),
        ));
        let panel = Rect::new(both.right() - panel_width + 2, both.y, panel_width, both.height);
        let status = Rect::new(MARGIN, size.height - MARGIN - STATUS, size.width - MARGIN - CORNER, STATUS);

        let mut controls = self.toolbar(style, size.width);
        controls.push(self.board(style, both.origin() - Point::new(2, 0), pitch));
        controls.extend(self.panel(style, panel));
        controls.push(self.status_line(style, status, covered_from));
        View {
            menu: Some(MenuId::Reversi),
            escape: Some(GameAction::Escape.into()),
            ..View::new(style.text(Token::AppName), Token::HelpGameWindow, controls)
        }
    }

    fn toolbar(&self, style: Style, width: i32) -> Vec<Control<Apps>> {
        let [mode, level, miss, next] = button_widths(style);
        let button = |x, width, label| {
            Control::new(Kind::Button, Rect::new(x, MARGIN, width, FIELD_HEIGHT), style.text(label))
        };
        let setting = |x, width, name, value| {
            button(x, width, value).spoken(format!("{}, {}", style.text(name), style.text(value)))
        };
        vec![
            setting(MARGIN, mode, Token::ModeMenu, self.mode().token())
                .help(Token::HelpModeButton)
                .menu(MenuId::Mode),
            setting(MARGIN + mode + GAP, level, Token::ChoiceLevel, self.session.choices().level.token())
                .help(Token::HelpLevelButton)
                .menu(MenuId::Choice(Token::ChoiceLevel)),
            button(width - MARGIN - next - GAP - miss, miss, Token::MissButton)
                .help(MISS_BUTTON.0)
                .action(Command::MissTurn),
            button(width - MARGIN - next, next, Token::NextButton)
                .help(NEXT_BUTTON.0)
                .action(Command::NextGame),
        ]
    }

    /// If the sentences do not all fit, the earliest give way; in a review, which starts with the move, the latest.
    /// `covered_from` is where the review's window begins, if it lies over this one.
    fn status_line(&self, style: Style, mut rect: Rect, covered_from: Option<i32>) -> Control<Apps> {
        let fits_in = |text: &str, width: i32| style.look.font.wrap(text, width - 12).len() <= 2;
        let clear = covered_from.map_or(rect.width, |edge| rect.width.min(edge - 2 * MARGIN));
        // The summary may be too long for that, but the review shows it whole.
        if clear >= 8 * SMALLEST_PITCH && self.status.first().is_none_or(|first| fits_in(first, clear)) {
            rect.width = clear;
        }
        let fits = |text: &String| fits_in(text, rect.width);
        let count = self.status.len();
        let without = |dropped| match self.session.review() {
            Some(_) => self.status[..count - dropped].join(" "),
            None => self.status[dropped..].join(" "),
        };
        let text = (0..count).map(without).find(fits).unwrap_or_else(|| without(count.saturating_sub(1)));
        Control::new(Kind::Display(Align::Left, text), rect, "")
            .spoken(self.status.join(" "))
            .help(STATUS_LINE.0)
    }
}
