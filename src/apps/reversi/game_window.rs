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
        let pitch = (((room.height * 9 / 10).max(392) - TRIM - SURROUND) / 8)
            .min((room.width - width_for(0)) / 8)
            .min(LARGEST_FIRST_PITCH);
        let size = Size::new(width_for(pitch), 8 * pitch + SURROUND + TRIM).max(smallest);
        Template {
            class: Class::Ordinary(Scrolling::None),
            spot: Spot(90, 20),
            size,
            smallest,
            largest: room,
        }
    }

    pub fn game_view(&self, style: Style, size: Size) -> View<Apps> {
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
        controls.push(self.status_line(style, status));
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

    /// If the sentences do not all fit, the earliest give way.
    fn status_line(&self, style: Style, rect: Rect) -> Control<Apps> {
        let fits = |text: &String| style.look.font.wrap(text, rect.width - 12).len() <= 2;
        let mut endings = (0..self.status.len()).map(|first| self.status[first..].join(" "));
        let text = endings.find(fits).or(self.status.last().cloned()).unwrap_or_default();
        Control::new(Kind::Display(Align::Left, text), rect, "")
            .spoken(self.status.join(" "))
            .help(Token::HelpStatus)
    }
}
