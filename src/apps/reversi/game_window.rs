//! The game window: buttons along the top, the board and the players, and the status line.

use super::{GameAction, GameMenu, Reversi, panel};
use crate::board::{Marks, Placement, SURROUND};
use crate::desktop::Context;
use crate::engine::Level;
use crate::messages::Token;
use crate::play::{Command, Mode};
use crate::preferences::Setting;
use crate::rules::Squares;
use crate::wimp::{
    Align, Cargo, Class, Control, ControlId, FIELD_HEIGHT, Kind, Point, Rect, Scrolling, Size, Spot, Style,
    Template, View, button_width,
};

pub const MISS_BUTTON: ControlId = ControlId::new("miss");
pub const NEXT_BUTTON: ControlId = ControlId::new("next");
pub const STATUS_LINE: ControlId = ControlId::new("status");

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
    pub(super) fn game_template(&self, context: &Context, room: Size) -> Template {
        let style = context.style;
        let toolbar = button_widths(style).iter().sum::<i32>() + 3 * GAP + 2 * MARGIN;
        let status = style.look.font.width(STATUS_SAMPLE) + CORNER + MARGIN + 12;
        let least_height =
            (8 * SMALLEST_PITCH + SURROUND).max(panel::height(context.preferences.keyboard)) + TRIM;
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

    pub(super) fn game_view(&self, context: &Context, size: Size) -> View<Reversi> {
        let style = context.style;
        let pitch = ((size.height - TRIM - SURROUND).min(size.width - width_for(0)) / 8).max(SMALLEST_PITCH);
        let side = 8 * pitch + SURROUND;
        let panel_width = (size.width - side - 3 * MARGIN).min(panel::WIDEST);
        let middle = Rect::new(0, TOOLBAR, size.width, size.height - TRIM);
        let both = middle.centred(Size::new(
            side + MARGIN + panel_width,
            side.max(panel::height(context.preferences.keyboard)),
        ));
        let panel = Rect::new(both.right() - panel_width + 2, both.y, panel_width, both.height);
        let status = Rect::new(MARGIN, size.height - MARGIN - STATUS, size.width - MARGIN - CORNER, STATUS);

        let mut controls = self.toolbar(style, size.width);
        let placement = Placement { origin: both.origin() - Point::new(2, 0), pitch };
        let play = |square| Command::Play(square).into();
        controls.push(self.board.control(self.session.position(), &self.marks(), style, placement, play));
        controls.extend(self.panel(context, panel));
        controls.push(self.status_line(style, status, self.presence.review_edge));
        View {
            menu: Some(GameMenu::Main),
            escape: Some(GameAction::Escape),
            accepts: Some(Cargo::Load),
            ..View::new(style.text(Token::AppName), Token::HelpGameWindow, controls)
        }
    }

    fn marks(&self) -> Marks<'_> {
        let (session, choices) = (&self.session, self.session.choices());
        let for_a_person =
            session.review().is_some() || !session.mode().computer_plays(session.position().mover());
        let marks_legal = choices.legal_move_marks && for_a_person;
        Marks {
            last_move: session.last_move().filter(|_| choices.last_move_mark),
            hint: session.hint(),
            legal: if marks_legal { session.position().legal_squares() } else { Squares::NONE },
            values: session.review().filter(|_| choices.move_values).map_or(&[], |review| review.values()),
        }
    }

    fn toolbar(&self, style: Style, width: i32) -> Vec<Control<Reversi>> {
        let [mode, level, miss, next] = button_widths(style);
        let button = |x, width, label| {
            Control::new(Kind::Button, Rect::new(x, MARGIN, width, FIELD_HEIGHT), style.text(label))
        };
        let setting = |x, width, name, value| {
            button(x, width, value).spoken(format!("{}, {}", style.text(name), style.text(value)))
        };
        vec![
            setting(MARGIN, mode, Token::ModeMenu, self.mode().token())
                .named("mode")
                .help(Token::HelpModeButton)
                .menu(GameMenu::Mode),
            setting(MARGIN + mode + GAP, level, Token::ChoiceLevel, self.session.choices().level.token())
                .named("level")
                .help(Token::HelpLevelButton)
                .menu(GameMenu::Choice(Token::ChoiceLevel)),
            button(width - MARGIN - next - GAP - miss, miss, Token::MissButton)
                .id(MISS_BUTTON)
                .help(Token::HelpMissButton)
                .action(Command::MissTurn),
            button(width - MARGIN - next, next, Token::NextButton)
                .id(NEXT_BUTTON)
                .help(Token::HelpNextButton)
                .action(Command::NextGame),
        ]
    }

    /// If the sentences do not all fit, the earliest give way; in a review, which starts with the move, the latest.
    /// `covered_from` is where the review's window begins, if it lies over this one.
    fn status_line(&self, style: Style, mut rect: Rect, covered_from: Option<i32>) -> Control<Reversi> {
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
            .id(STATUS_LINE)
            .help(Token::HelpStatus)
    }
}
