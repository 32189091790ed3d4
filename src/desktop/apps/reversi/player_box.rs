//! One player's box: the name, whether the computer has the side, the count and whose turn it is.

use super::layout::GameLayout;
use super::names::name_field;
use super::{GameAction, Reversi};
use crate::desktop::board::counter;
use crate::game::play::{Command, Name};
use crate::messages::Token;
use crate::rules::{Outcome, Side};
use crate::settings::preferences::Setting;
use crate::wimp::{Align, Colour, Control, ControlId, FIELD_HEIGHT, Kind, Point, Rect, Shape, Size, Zoom};

pub const HEIGHT: i32 = 86;

/// A triangle that points at the board, drawn a column at a time.
fn turn_arrow(zoom: Zoom) -> Vec<Shape> {
    let length = zoom.of(8);
    (0..length).map(|x| Shape::Fill(Rect::new(x, length - 1 - x, 1, 2 * x + 1), Colour::Red)).collect()
}

impl Reversi {
    pub(super) fn player_box(&self, side: Side, layout: &GameLayout, rect: Rect) -> Control {
        let (style, zoom) = (layout.style, layout.zoom);
        let row = |top, height| {
            Rect::new(rect.x + zoom.of(9), rect.y + zoom.of(top), rect.width - zoom.of(18), zoom.of(height))
        };
        let (upper, lower, colour) = (row(18, FIELD_HEIGHT), row(47, 34), style.text(side.token()));
        let option = style.widest([Token::NameComputer]) + 28;
        // Two boxes side by side are too narrow to have the option beside the name.
        let is_cramped = layout.is_stacked();
        let beside = if is_cramped { lower } else { upper };
        let option = Rect { x: beside.right() - option, width: option, ..beside };
        let name =
            Rect { width: if is_cramped { upper.width } else { option.x - upper.x - zoom.of(6) }, ..upper };
        let disc = Rect { width: lower.height, ..lower };
        let (counter_art, number) =
            (counter(Rect { x: 0, y: 0, ..disc }, side, 1.0), self.session.position().count(side));
        let count = Rect { x: disc.right() + if is_cramped { 0 } else { zoom.of(4) }, ..disc };
        let count_kind = if is_cramped { Kind::Text(Align::Left) } else { Kind::Heading(Align::Right) };
        let mut parts = vec![
            self.name_control(side, layout, name),
            self.computer_option(side, layout, option),
            Control::picture(disc, counter_art),
            Control::new(count_kind, count, number.to_string()).help(Token::HelpCount),
        ];
        let standing = self.standing(side).map(|token| style.text(token));
        if let Some(standing) = standing.filter(|_| !is_cramped) {
            let arrow = Rect::new(count.right() + zoom.of(12), lower.y + zoom.of(9), zoom.of(8), zoom.of(15));
            let words = Rect {
                x: arrow.right() + zoom.of(6),
                width: lower.right() - arrow.right() - zoom.of(6),
                ..lower
            };
            parts.push(Control::picture(arrow, turn_arrow(zoom)));
            parts.push(Control::text(words, Align::Left, standing).help(Token::HelpTurn));
        }
        parts.extend(self.clock(side, layout, rect));
        let legend =
            standing.filter(|_| is_cramped).map_or(colour.into(), |standing| format!("{colour}: {standing}"));
        Control::new(Kind::GroupBox, rect, legend).children(parts)
    }

    /// It sits on the top edge of the player's box, so that it needs no room of its own.
    fn clock(&self, side: Side, layout: &GameLayout, rect: Rect) -> Option<Control> {
        let (left, style) = (self.session.time_left()?[side], layout.style);
        let size = Size::new(style.look.font.width("00:00") + layout.zoom.of(12), layout.zoom.of(17));
        let whole = Rect::at(Point::ORIGIN, size);
        let (paper, ink) = match self.session.running_clock() == Some(side) {
            _ if left.is_short() => (Colour::Red, Colour::White),
            true => (Colour::Black, Colour::White),
            false => (Colour::White, Colour::Black),
        };
        let art = vec![
            Shape::Fill(whole, Colour::Black),
            Shape::Fill(whole.inset(1), paper),
            Shape::centred_text(whole, left.to_string(), style.look.font, ink),
        ];
        let place = Rect::at(Point::new(rect.right() - layout.zoom.of(9) - size.width, rect.y), size);
        let clock = Control::new(Kind::Display(Align::Centre, String::new()), place, "");
        Some(clock.spoken(left.in_words(style.language)).help(Token::HelpTimeLeft).art(art))
    }

    fn standing(&self, side: Side) -> Option<Token> {
        let position = self.session.position();
        let on_time = self
            .session
            .result()
            .filter(|_| self.session.review().is_none())
            .and_then(|line| line.out_of_time);
        match on_time.map(|loser| Outcome::Win(loser.opponent())).or(position.outcome()) {
            _ if self.is_naming() => None,
            None if position.mover() != side => None,
            None => Some(if self.must_miss() { Token::NoMove } else { Token::ToPlay }),
            Some(Outcome::Win(winner)) => (winner == side).then_some(Token::Winner),
            Some(Outcome::Draw) => Some(Token::Drawn),
        }
    }

    fn name_control(&self, side: Side, layout: &GameLayout, rect: Rect) -> Control {
        let language = layout.style.language;
        let text = self.typing.name(side).map_or_else(|| self.session.name(side, language), String::from);
        let field = Kind::field(text, Name::LONGEST, move |name| GameAction::EditName(side, name));
        let label = language.fill(Token::NameLabel, &[&language.text(side.token())]);
        let field = Control::new(field, rect, label).id(name_field(side)).help(Token::HelpNameField);
        if self.is_naming() { field } else { field.action(GameAction::AcceptNames) }
    }

    fn computer_option(&self, side: Side, layout: &GameLayout, rect: Rect) -> Control {
        let (style, mode) = (layout.style, self.mode());
        let is_computers = mode.computer_plays(side);
        Control::new(Kind::Option, rect, style.text(Token::NameComputer))
            .spoken(style.language.fill(Token::ComputerOption, &[&style.text(side.token())]))
            .id(ControlId::new("computer").nth(side as usize))
            .help(Token::HelpComputerOption)
            .on(is_computers)
            .action(Command::SetMode(mode.with(side, !is_computers)))
    }
}
