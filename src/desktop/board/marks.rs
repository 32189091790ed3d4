//! What a board shows besides its counters, as drawings and in words.

use super::counter;
use crate::engine::Line;
use crate::formats::NumberedMove;
use crate::game::analysis::signed_counters;
use crate::game::play::value_in_words;
use crate::messages::{Language, Token};
use crate::rules::{Move, Side, Square, Squares};
use crate::wimp::{Colour, Point, Rect, Shape, Size, Style};

#[derive(Clone, Debug, Default)]
pub struct Marks<'a> {
    pub last_move: Option<Square>,
    pub hint: Option<Square>,
    pub legal: Squares,
    /// What each move is worth, best first.
    pub values: &'a [Line],
    /// A move that should not have been played here.
    pub mistake: Option<Square>,
    /// The squares that a reason is about.
    pub reason: Squares,
    /// The moves whose numbers are shown.
    pub numbers: Vec<NumberedMove>,
    /// Whether the board is turned round, with h8 at the top left.
    pub is_whites_view: bool,
}

impl Marks<'_> {
    fn number(&self, square: Square) -> Option<u8> {
        self.numbers.iter().find(|played| played.square == square).map(|played| played.number)
    }

    /// The last move's number is underlined, since its mark would hide it.
    fn number_art(&self, square: Square, side: Side, rect: Rect, style: Style) -> Option<Vec<Shape>> {
        let (text, font) = (self.number(square)?.to_string(), style.look.font);
        let ink = if side == Side::Black { Colour::CounterWhite } else { Colour::CounterBlack };
        let rect = rect.moved(Point::new(-1, -1));
        let words = rect.centred(Size::new(font.width(&text), font.height()));
        let line = Shape::Fill(Rect { y: words.bottom() - 2, height: 2, ..words }, Colour::Red);
        let line = (self.last_move == Some(square)).then_some(line);
        Some(line.into_iter().chain([Shape::centred_text(rect, text, font, ink)]).collect())
    }

    fn value(&self, square: Square) -> Option<&Line> {
        self.values.iter().find(|line| line.first() == Move::Place(square))
    }

    /// A square's name, followed by what the analysis has marked there.
    pub(super) fn spoken(&self, square: Square, name: String, language: Language) -> String {
        let valued = match self.value(square) {
            Some(line) => language.fill(Token::FindingSquareValue, &[&name, &value_in_words(line, language)]),
            None if let Some(number) = self.number(square) => {
                language.fill(Token::SquareNumbered, &[&name, &number])
            }
            None => name,
        };
        match self.mistake == Some(square) {
            true => language.fill(Token::FindingSquarePlayed, &[&valued]),
            false if self.reason.contains(square) => language.fill(Token::FindingSquareReason, &[&valued]),
            false => valued,
        }
    }

    /// All that is drawn on a square. Its counter, if it has one, has `turned` this far over to `side`.
    pub(super) fn art(
        &self,
        square: Square,
        side: Option<Side>,
        turned: f32,
        rect: Rect,
        style: Style,
    ) -> Vec<Shape> {
        let mut art = if self.reason.contains(square) { counter::reason_mark(rect) } else { Vec::new() };
        match side {
            Some(side) => {
                art.extend(counter::counter(rect, side, turned));
                let last = || {
                    (self.last_move == Some(square))
                        .then(|| counter::last_move_mark(rect))
                        .into_iter()
                        .collect()
                };
                art.extend(self.number_art(square, side, rect, style).unwrap_or_else(last));
            }
            None => art.extend(self.on_empty_square(square, rect, style)),
        }
        art
    }

    fn on_empty_square(&self, square: Square, rect: Rect, style: Style) -> Vec<Shape> {
        match self.value(square) {
            Some(line) => self.value_art(square, line, rect, style),
            None if self.mistake == Some(square) => counter::mistake_mark(rect),
            None if self.hint == Some(square) => counter::hint_mark(rect).into(),
            None if self.legal.contains(square) && style.look.palette.is_high_contrast() => {
                counter::bold_legal_mark(rect).into()
            }
            None if self.legal.contains(square) => counter::legal_mark(rect).into(),
            None => Vec::new(),
        }
    }

    /// The best values lie on cream, and those that are proved are underlined.
    fn value_art(&self, square: Square, line: &Line, rect: Rect, style: Style) -> Vec<Shape> {
        let (text, font) = (signed_counters(line.score), style.look.font);
        let mut art = Vec::new();
        if self.values.first().is_some_and(|best| best.score == line.score) {
            art.push(Shape::Fill(rect.centred(Size::new(rect.width - 2, 18)), Colour::Cream));
        }
        if self.hint == Some(square) {
            let corner = Rect::at(rect.origin(), Size::new(rect.width / 2, rect.height / 2));
            art.extend(counter::hint_mark(corner.moved(Point::new(-3, -3))));
        } else if self.mistake == Some(square) {
            art.extend(Shape::outline(rect.inset(1), 4, Colour::Red));
        }
        let words = rect.centred(Size::new(font.width(&text), font.height()));
        art.extend(
            line.exact
                .then_some(Shape::rule(Rect { y: words.bottom() - 1, height: 1, ..words }, Colour::Black)),
        );
        art.push(Shape::centred_text(rect, text, font, Colour::Black));
        art
    }
}
