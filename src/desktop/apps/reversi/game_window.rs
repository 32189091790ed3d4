//! The game window: buttons along the top, the board, the panel and the status line.

use super::layout::{self, GameLayout};
use super::{GameAction, GameMenu, Reversi};
use crate::desktop::board::{Marks, Placement};
use crate::desktop::shell::Context;
use crate::engine::Level;
use crate::game::play::{Command, LevelChoice, Mode};
use crate::messages::Token;
use crate::rules::Squares;
use crate::settings::preferences::{Setting, Value};
use crate::wimp::{
    Align, Cargo, Class, Colour, Control, ControlId, Kind, Point, Rect, Scrolling, Shape, Size, Spot, Style,
    Template, View, button_width,
};

pub const MISS_BUTTON: ControlId = ControlId::new("miss");
pub const NEXT_BUTTON: ControlId = ControlId::new("next");

const GAP: i32 = 5;

/// For instance "Level 4 of 20".
fn level_label(level: Level, is_automatic: bool, style: Style) -> String {
    style.language.fill(
        if is_automatic { Token::AutomaticButton } else { Token::LevelButton },
        &[&level.number(), &Level::ALL.len()],
    )
}

/// The widths of the four buttons.
fn button_widths(style: Style) -> [i32; 4] {
    [
        button_width(style, Mode::VALUES.iter().map(|mode| mode.token())),
        style
            .look
            .font
            .widest([false, true].map(|is_automatic| level_label(Level::Champion, is_automatic, style)))
            + 16,
        button_width(style, [Token::MissButton, Token::MustMissButton]),
        button_width(style, [Token::NextButton]),
    ]
}

fn toolbar_width(style: Style) -> i32 {
    button_widths(style).iter().sum::<i32>() + 3 * GAP
}

impl Reversi {
    pub(super) fn game_template(&self, context: &Context, room: Size) -> Template {
        let class = Class::Ordinary(Scrolling::None);
        if layout::is_narrow(room) {
            return Template::fixed(class, room);
        }
        let (smallest, size) = layout::sizes(context.style, room, toolbar_width(context.style));
        Template { class, spot: Spot(96, 11), size, smallest, largest: room }
    }

    pub(super) fn game_view(&self, context: &Context, size: Size) -> View {
        let layout = GameLayout::new(context.style, size, toolbar_width(context.style));
        let placement = Placement { origin: layout.board.origin(), pitch: layout.pitch };
        let play = |square| Command::Play(square);
        let mut controls = self.toolbar(&layout);
        controls.push(self.board.control(
            self.session.position(),
            &self.marks(),
            layout.style,
            placement,
            play,
        ));
        controls.extend(self.panel(context, &layout));
        controls.push(self.status_line(layout.style, layout.status));
        View {
            menu: Some(GameMenu::Main.into()),
            escape: Some(GameAction::Escape.into()),
            accepts: Some(Cargo::Load),
            keep_clear: vec![layout.board, layout.toolbar, layout.status],
            stays_put: true,
            look: Some(layout.style.look),
            ..View::new(context.style.text(Token::AppName), Token::HelpGameWindow, controls)
        }
    }

    fn marks(&self) -> Marks<'_> {
        let (session, choices) = (&self.session, self.session.choices());
        let for_a_person =
            session.review().is_some() || !session.mode().computer_plays(session.position().mover());
        let marks_legal = (choices.legal_move_marks || self.pacing.marks_until.is_some()) && for_a_person;
        Marks {
            last_move: session.last_move().filter(|_| choices.last_move_mark),
            hint: session.hint(),
            legal: if marks_legal { session.position().legal_squares() } else { Squares::NONE },
            values: session.move_values(),
            mistake: session.mistaken_square(),
            reason: session.reason_squares(),
        }
    }

    /// Whether the game waits for a person to miss their turn.
    pub(super) fn must_miss(&self) -> bool {
        let session = &self.session;
        session.position().must_pass()
            && !session.is_over()
            && session.review().is_none()
            && session.due().is_none()
    }

    fn toolbar(&self, layout: &GameLayout) -> Vec<Control> {
        let (style, bar, gap) = (layout.style, layout.toolbar, layout.zoom.of(GAP));
        // On a phone the boxes beside the names have to do for the mode.
        let has_mode = toolbar_width(style) <= bar.width;
        let [mode, level, miss, next] = button_widths(style);
        let level = level.min(bar.width - miss - next - 2 * gap);
        let button = |x, width, label: &str| Control::new(Kind::Button, Rect { x, width, ..bar }, label);
        let spoken = |name, value: &str| format!("{}, {value}", style.text(name));
        let (mode_name, chosen) = (style.text(self.mode().token()), self.session.choices().level);
        let mode_button = button(bar.x, mode, mode_name).spoken(spoken(Token::ModeMenu, mode_name));
        let mode_button =
            has_mode.then(|| mode_button.named("mode").help(Token::HelpModeButton).menu(GameMenu::Mode));
        let place = level_label(self.session.level(), chosen == LevelChoice::Automatic, style);
        let level_button = button(if has_mode { bar.x + mode + gap } else { bar.x }, level, &place)
            .spoken(spoken(Token::ChoiceLevel, &format!("{}, {place}", chosen.name(style.language))));
        let miss_button = |label| button(bar.right() - next - gap - miss, miss, style.text(label));
        let miss_button = match self.must_miss() {
            true => miss_button(Token::MustMissButton)
                .spoken(spoken(Token::MissButton, style.text(Token::NoMove)))
                .art(
                    Shape::outline(Rect::at(Point::ORIGIN, Size::new(miss, bar.height)), 3, Colour::Red)
                        .into(),
                ),
            false => miss_button(Token::MissButton),
        };
        let others = [
            level_button
                .named("level")
                .help(Token::HelpLevelButton)
                .menu(GameMenu::Choice(Token::ChoiceLevel)),
            miss_button.id(MISS_BUTTON).help(Token::HelpMissButton).action(Command::MissTurn),
            button(bar.right() - next, next, style.text(Token::NextButton))
                .id(NEXT_BUTTON)
                .help(Token::HelpNextButton)
                .action(Command::NextGame),
        ];
        mode_button.into_iter().chain(others).collect()
    }

    /// If the sentences do not all fit, the earliest give way; in a review, which starts with the move, the latest.
    fn status_line(&self, style: Style, rect: Rect) -> Control {
        let (font, status) =
            (style.look.font, self.aside.as_ref().map_or(&self.status[..], std::slice::from_ref));
        let fits = |text: &String| {
            font.wrap(text, rect.width - 12).len() as i32 <= (rect.height - 4) / font.height()
        };
        let count = status.len();
        let without = |dropped| match self.session.review().is_some() || self.is_naming() {
            true => status[..count - dropped].join(" "),
            false => status[dropped..].join(" "),
        };
        let text = (0..count).map(without).find(fits).unwrap_or_else(|| without(count.saturating_sub(1)));
        Control::new(Kind::Display(Align::Left, text), rect, "")
            .spoken(status.join(" "))
            .named("status")
            .help(Token::HelpStatus)
    }
}
